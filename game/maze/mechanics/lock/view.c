// Locks: a padlock that fills its cell, with its colour's emblem for a keyhole. Opened, it springs its
// shackle and fades to a trace on the floor.
#include "game/maze/view/board/tile_parts.h"

static tile_pose pose_tile(const maze_state *state, const maze_tiles *tiles, int tile) {
    return (tile_pose){state && (state->motion.colour_key.held & tile_group_bit(&tiles->defs[tile])) ? 1 : 0};
}

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    (void)self;
    const int tile = tiles_of_kind_at(&ctx->state->cells.tiles, MECHANIC_LOCK, event->at);
    if (event->kind == EVENT_BUMP && tile != NO_TILE) {
        effects_add_ring(fx, cell_centre(event->at), 0.9f, 0.35f,
                         tile_ink(tile_picture_in(ctx, tile).colour));
    }
}

static void draw_tile(canvas *frame, const maze_theme *theme, const tile_picture *lock) {
    (void)theme;
    const float open = lock->pose.open, size = lock->size;
    const rgba ink = tile_ink(lock->colour);
    const rgba line = rgba_fade(ink, mix(1, 0.22f, open));
    const shape shackle = {
        .box = rect_around(tile_point(lock, 0.2f * ease_overshoot(open), -0.17f), 0.42f * size, 0.5f * size),
        .radius = size,
        .square_foot = true};
    shape body = {.box = rect_around(tile_point(lock, 0, 0.13f), 0.8f * size, 0.58f * size),
                  .radius = 0.11f * size};
    if (open == 1) { // no shackle is drawn, as the body would no longer hide its foot
        body.border = fmaxf(1, 0.025f * size);
        body.border_colour = rgba_fade(ink, 0.3f);
        canvas_shape(frame, &body);
    } else {
        tile_draw_outline(frame, lock, shackle, 0.07f, rgba_fade(ink, 1 - open));
        body.fill = rgba_fade(rgba_shade(lock->colour, 0.42f), 1 - open);
        body.fill_bottom = rgba_fade(rgba_shade(lock->colour, 0.14f), 1 - open);
        tile_draw_outline(frame, lock, body, 0.055f, line);
    }
    tile_draw_emblem(frame, lock->variant, tile_point(lock, 0, 0.13f), 0.31f * size, neon_hot(line, 0.3f));
}

const mechanic_view LOCK_MECHANIC_VIEW = {
    .title = "lock.title",
    .observe = observe,
    .draw_tile = draw_tile,
    .pose_tile = pose_tile,
};
