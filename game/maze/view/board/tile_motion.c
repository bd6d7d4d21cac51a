#include "game/maze/view/board/tile_motion.h"

#include "engine/gfx/draw/easing.h"

#include <string.h>

// Danger shows almost at once, as the rules are already there.
static const float OPEN_SECONDS = 0.22f, CLOSE_SECONDS = 0.08f, SLIDE_SECONDS = 0.13f;

tile_pose tile_pose_of(const maze_state *state, const maze_tiles *tiles, int tile) {
    const mechanic_view *kind = MECHANIC_VIEWS[tiles->defs[tile].kind];
    return kind->pose_tile ? kind->pose_tile(state, tiles, tile) : (tile_pose){0};
}

void tile_motion_begin(tile_motion *motion, const maze_state *state) {
    motion->shown = state->cells.tiles;
    motion->change_count = 0;
    for (int tile = 0; tile < motion->shown.count; tile++) {
        motion->poses[tile] = tile_pose_of(state, &motion->shown, tile);
    }
}

const tile_change *tile_motion_change_at(const tile_motion *motion, cell at) {
    for (int i = motion->change_count - 1; i >= 0; i--) {
        if (cell_equal(motion->changes[i].at, at)) {
            return &motion->changes[i];
        }
    }
    return NULL;
}

// Whether one may be the other, moved: a box on its goal is often another mark than a box elsewhere.
static bool are_alike(const maze_tiles *tiles, int a, int b) {
    return a != NO_TILE && b != NO_TILE &&
           (a == b || (tiles->defs[a].kind == tiles->defs[b].kind && tiles->defs[a].option != 0 &&
                       tiles->defs[a].option == tiles->defs[b].option));
}

// The next cell that has lost, between `before` and `after`, the tile that `at` has gained; or else `at`.
static cell source_of(const maze_tiles *before, const maze_tiles *after, cell at) {
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const cell next = cell_step(at, way);
        if (are_alike(after, tiles_at(before, next), tiles_at(after, at)) &&
            tiles_at(before, next) != tiles_at(after, next)) {
            return next;
        }
    }
    return at;
}

static void note_changes(tile_motion *motion, const maze_tiles *now, cell size) {
    const maze_tiles *shown = &motion->shown;
    for (cell at = {0, 0}; at.y < size.y; at.y++) {
        for (at.x = 0; at.x < size.x && motion->change_count < MOST_TILE_CHANGES; at.x++) {
            if (tiles_at(shown, at) != tiles_at(now, at)) {
                const bool has_slid_away = !cell_equal(source_of(now, shown, at), at);
                motion->changes[motion->change_count++] = (tile_change){
                    at, source_of(shown, now, at), has_slid_away ? NO_TILE : tiles_at(shown, at), 1};
            }
        }
    }
}

void tile_motion_advance(tile_motion *motion, const maze_state *state, bool is_sliding, float seconds) {
    const maze_tiles *now = &state->cells.tiles;
    for (int tile = 0; tile < now->count; tile++) {
        if (is_sliding && now->defs[tile].group > 0) {
            continue;
        }
        const tile_pose goal = tile_pose_of(state, now, tile);
        tile_pose *pose = &motion->poses[tile];
        pose->open = motion_toward(pose->open, goal.open,
                                   goal.open > pose->open ? OPEN_SECONDS : CLOSE_SECONDS, seconds);
        pose->warning = motion_toward(pose->warning, goal.warning, MARK_FADE_SECONDS, seconds);
    }
    int kept = 0;
    for (int i = 0; i < motion->change_count; i++) {
        tile_change change = motion->changes[i];
        change.left =
            motion_toward(change.left, 0, cell_equal(change.at, change.from) ? OPEN_SECONDS : SLIDE_SECONDS,
                          is_sliding ? 0 : seconds);
        motion->changes[kept] = change;
        kept += change.left > 0;
    }
    motion->change_count = kept;
    if (now->count > 0 && memcmp(motion->shown.map, now->map, sizeof now->map) != 0) {
        note_changes(motion, now, (cell){state->walls.now.width, state->walls.now.height});
        motion->shown = *now;
    }
}
