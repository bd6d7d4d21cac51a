#include "game/maze/view/hud/minimap.h"

#include "engine/base/hash.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/maze/view/actors/figure.h"
#include "game/maze/view/board/darkness.h"
#include "game/maze/view/board/tiles.h"

// In pixels at 720p.
static const float LEAST_LENGTH = 100, USUAL_SIDE = 190, PADDING = 7;
static const float CORNER_SHARE = 0.27f; // of the window, when it has to lie over it

// A long board may be longer than `side`, by as much as it is thinner.
static overview place_at(const view_context *ctx, rect room, float side, point anchor) {
    const grid *board = &ctx->state->walls.now;
    const float stretch =
        sqrtf((float)max_int(board->width, board->height) / (float)min_int(board->width, board->height));
    const bool wide = board->width >= board->height;
    const rect most = {0, 0, fminf(room.width, side * (wide ? stretch : 1)),
                       fminf(room.height, side * (wide ? 1 : stretch))};
    overview map = overview_place(ctx->frame, &ctx->theme, board, most);
    map.box.x = roundf(room.x + anchor.x * (room.width - map.box.width));
    map.box.y = roundf(room.y + anchor.y * (room.height - map.box.height));
    return map;
}

static void draw_overview(const overview *map, const view_context *ctx, point player, float padding) {
    const maze_state *state = ctx->state;
    const atlas_entry *picture = overview_picture(map, hash_text(HASH_START, "minimap"));
    const uint64_t stamp = overview_hash_cells(
        overview_hash_cells(overview_hash_theme(HASH_START, &ctx->theme), &state->walls.now), &state->coins);
    if (picture && atlas_renew(&ctx->frame->atlas, picture, stamp)) {
        overview_paint(map, picture, &state->walls.now, &state->coins);
    }
    canvas_sprite(ctx->frame, picture, map->box, WHITE);
    mechanic_views_draw_overview(map, maze_current_level(state), &state->motion);
    tiles_draw_overview(map, &state->cells.tiles, state);
    actors_draw_overview(map, maze_current_level(state), state);
    darkness_cover_overview(map, player, ctx->sight.radius, padding / 2);

    const point scale = point_scale(map->cell, 1 / ctx->size);
    const rect seen = {map->box.x + (ctx->window.x - ctx->origin.x) * scale.x,
                       map->box.y + (ctx->window.y - ctx->origin.y) * scale.y, ctx->window.width * scale.x,
                       ctx->window.height * scale.y};
    canvas_shape(ctx->frame, &(shape){.box = rect_grow(seen, 1),
                                      .radius = 0.06f * ctx->size,
                                      .fill = rgba_fade(WHITE, 0.1f),
                                      .border = fmaxf(1, 0.04f * ctx->size),
                                      .border_colour = rgba_fade(WHITE, 0.8f)});
    if (!ctx->sight.hides_door) {
        overview_draw_figure(map, maze_door_unlocked(state) ? FIGURE_DOOR_OPEN : FIGURE_DOOR_LOCKED,
                             cell_centre(maze_current_level(state)->door));
    }
    if (maze_key_shows(state) && (state->compass || view_sees(ctx, cell_centre(state->key), -0.5f))) {
        overview_draw_figure(map, FIGURE_KEY, cell_centre(state->key));
    }
    overview_draw_figure(map, FIGURE_PLAYER, player);
}

static float length_of(const overview *map) {
    return fmaxf(map->box.width, map->box.height);
}

// Over the board it fades away as the player comes near.
static float clearance(const view_context *ctx, rect box, point player) {
    const point at = view_point(ctx, player);
    const point nearest = {clamp(at.x, box.x, rect_right(box)), clamp(at.y, box.y, rect_bottom(box))};
    return saturate(point_distance(at, nearest) / ctx->size - 1.5f);
}

void minimap_draw(const ui_context *ui, const view_context *ctx, const rect *spare, int spare_count,
                  point player) {
    const float padding = ui_pixels(ui, PADDING);
    overview map = {0};
    for (int i = 0; i < spare_count; i++) {
        const rect room = rect_grow(spare[i], -padding);
        const overview tried = place_at(ctx, room, USUAL_SIDE * ui->scale, (point){0.5f, 0});
        map = !rect_is_empty(room) && length_of(&tried) > length_of(&map) ? tried : map;
    }
    const bool placed = length_of(&map) >= LEAST_LENGTH * ui->scale;
    const float opacity = ctx->frame->pen.opacity;
    if (!placed) {
        map = place_at(ctx, rect_grow(ctx->window, -2 * padding),
                       CORNER_SHARE * fminf(ctx->window.width, ctx->window.height), (point){1, 0});
        ctx->frame->pen.opacity *= clearance(ctx, map.box, player);
    }
    if (!rect_is_empty(map.box)) {
        const rect plate = rect_grow(map.box, padding);
        ui_shadow(ui, rect_grow(plate, placed ? 0 : padding / 2), 1.5f * padding, 7);
        canvas_shape(ui->frame, &(shape){.box = plate, .radius = 1.5f * padding, .fill = UI_CARD_BOTTOM});
        ui_glass(ui, plate, 1.5f * padding, 0);
        draw_overview(&map, ctx, player, padding);
    }
    ctx->frame->pen.opacity = opacity;
}
