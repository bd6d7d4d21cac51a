#include "game/maze/view/hud/preview.h"

#include "engine/base/hash.h"
#include "game/maze/rules/actors/distances.h"
#include "game/maze/rules/generator/sequence.h"
#include "game/maze/view/actors/figure.h"
#include "game/maze/view/board/darkness.h"
#include "game/maze/view/board/tiles.h"

enum { PREVIEW_SEED = 7, TRAIN_HEAD_STEPS = 2, TRAIN_TAIL_STEPS = 5 };

// Of everything that the first layout and its coins depend on.
static uint64_t hash_level(const maze_level *level) {
    const int numbers[] = {level->start.x,         level->start.y,    level->door.x,      level->door.y,
                           level->key_drawn,       level->key.x,      level->key.y,       level->random_coins,
                           level->density_percent, level->seed_fixed, (int)level->layout, level->keyless};
    uint64_t hash = hash_bytes(HASH_START, (byte_span){(const uint8_t *)numbers, sizeof numbers});
    hash = overview_hash_cells(hash_number(hash, level->seed), &level->fixed_walls);
    const grid tiles = maze_level_tile_cells(level);
    hash = overview_hash_cells(hash, &tiles);
    return overview_hash_cells(overview_hash_cells(hash, &level->shifting), &level->drawn_coins);
}

// A level for points starts empty and hatches its actors later, so the picture shows a train of the first
// kind.
static void draw_train(const overview *map, const maze_level *level) {
    if (!maze_level_is_scored(level) || level->actors.count == 0 || level->actors.items[0].placed) {
        return;
    }
    const maze_deal deal = maze_deal_level(level, PREVIEW_SEED, 0);
    const grid floor = grid_complement(&deal.sequence.walls);
    distance_map distances;
    distances_begin(&distances, &floor);
    distances_add_goal(&distances, level->start);
    cell at = {0, 0};
    while (grid_find(&floor, &at) && distances_at(&distances, at, TRAIN_TAIL_STEPS) != TRAIN_TAIL_STEPS) {
        at.x++;
    }
    for (int steps = TRAIN_TAIL_STEPS; steps >= TRAIN_HEAD_STEPS && grid_has(&floor, at); steps--) {
        actor_draw_overview(map, level, 0, at);
        at = cell_step(at, distances_way(&distances, at));
    }
}

void maze_preview_draw(canvas *frame, const maze_level *level, const maze_theme *theme, rect box) {
    const float rim = fmaxf(2, roundf(fminf(box.width, box.height) * 0.022f));
    const overview map = overview_place(frame, theme, &level->fixed_walls, rect_grow(box, -rim));
    const uint64_t key = overview_hash_theme(hash_level(level), theme);
    const atlas_entry *picture = overview_picture(&map, key);
    if (!picture) {
        return;
    }
    if (atlas_renew(&frame->atlas, picture, key)) {
        const maze_deal deal = maze_deal_level(level, PREVIEW_SEED, 0);
        overview_paint(&map, picture, &deal.sequence.walls, &deal.coins);
    }
    canvas_shape(frame, &(shape){.box = map.box,
                                 .radius = rim,
                                 .fill = rgba_fade(theme_rgba(theme, THEME_WALL), 0.5f),
                                 .softness = rim - 1,
                                 .additive = true});
    canvas_sprite(frame, picture, map.box, WHITE);
    const maze_motion motion = mechanic_views_pose_preview(level);
    const rect clip = frame->pen.clip;
    frame->pen.clip =
        level->light_radius > 0 ? rect_overlap(clip, map.box) : clip; // no icon may stick out of the dark
    mechanic_views_draw_overview(&map, level, &motion);
    tiles_draw_overview(&map, &level->tiles, NULL);
    actors_draw_overview(&map, level, NULL);
    draw_train(&map, level);
    if (level->key_drawn) {
        overview_draw_figure(&map, FIGURE_KEY, cell_centre(level->key));
    }
    if (maze_level_has_door(level)) {
        overview_draw_figure(&map, FIGURE_DOOR_LOCKED, cell_centre(level->door));
    }
    darkness_cover_overview(&map, cell_centre(level->start), darkness_radius_of(level), 0);
    frame->pen.clip = clip;
    overview_draw_figure(&map, FIGURE_PLAYER, cell_centre(level->start));
}
