#include "tools/bots/known_walls.h"

#include "engine/base/hash.h"
#include "game/maze/rules/board/motion.h"

// Which of these cells of the generator's would show on the board, were they walls of the newest layout.
static grid showing(const maze_level *level, const maze_motion *motion, const grid *cells) {
    const grid *bare = &level->fixed_walls;
    const grid filled = grid_union(bare, cells);
    const grid with = motion_board(level, motion, bare, &filled);
    const grid without = motion_board(level, motion, bare, bare);
    return grid_minus(&with, &without);
}

// The newest layout as far as its shift has come, and the one before it elsewhere.
static grid as_far_as_shown(const maze_level *level, const maze_motion *motion, const grid *before,
                            const grid *newest) {
    if (motion_shift_is_over(level, motion)) {
        return *newest;
    }
    grid shown = showing(level, motion, &level->shifting);
    for (cell at = {0, 0}; grid_find(&level->shifting, &at); at.x++) {
        if (motion_carries(level, motion, at)) { // it shows somewhere else
            grid alone = grid_of_cell(&shown, at);
            const grid place = showing(level, motion, &alone);
            grid_put(&shown, at, !grid_is_empty(&place));
        }
    }
    grid known = *before;
    grid_copy_within(&known, newest, &shown);
    return known;
}

void known_walls_read(known_walls *known, const maze_state *state, int lead) {
    const maze_level *level = maze_current_level(state);
    const maze_walls *walls = &state->walls;
    maze_motion motion = state->motion;
    int shift_in = state->shift_in;
    bool shifted = false;
    for (int left = lead; left > 0;) {
        const int ticks = min_int(motion_next_change(level, &motion, shift_in).left, left);
        shifted |= motion_pass(level, &motion, &shift_in, ticks).shifted;
        left -= ticks;
    }
    known->level = level;
    known->layouts[0] = walls->old;
    known->layouts[1] = shifted ? walls->laid : as_far_as_shown(level, &motion, &walls->old, &walls->laid);
    known->layouts[2] =
        shifted ? as_far_as_shown(level, &motion, &walls->laid, &walls->next) : known->layouts[1];
}

uint64_t known_walls_hash(const known_walls *known) {
    const grid *last = &known->layouts[2];
    return hash_bytes(HASH_START,
                      (byte_span){(const uint8_t *)last->rows, (size_t)last->height * sizeof last->rows[0]});
}

wall_moment wall_moment_now(const maze_state *state) {
    return (wall_moment){state->motion, state->shift_in, 0, state->walls.now};
}

void known_walls_pass(const known_walls *known, wall_moment *when, int ticks, grid *walled) {
    for (int left = ticks; left > 0;) {
        const int passed =
            min_int(motion_next_change(known->level, &when->motion, when->shift_in).left, left);
        const motion_news news = motion_pass(known->level, &when->motion, &when->shift_in, passed);
        left -= passed;
        when->shifts = min_int(when->shifts + news.shifted, 2);
        if (news.shifted || news.slid) {
            when->walls = motion_board(known->level, &when->motion, &known->layouts[when->shifts],
                                       &known->layouts[min_int(when->shifts + 1, 2)]);
            *walled = grid_union(walled, &when->walls);
        }
    }
}
