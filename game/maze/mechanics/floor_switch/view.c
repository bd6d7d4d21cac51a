// Switches: a round button with its group's emblem, and a lamp that swings to the other side as it flips.
// While the player is near, lights drift from it to its gates.
#include "game/maze/view/board/tile_parts.h"

enum { NEAR_CELLS = 2 };

typedef struct {
    tile_signal signal;
    struct {
        cell from;
        float presence;
    } links[TILES_MOST]; // by tile
} floor_switch_view;
MECHANIC_VIEW_STATE(floor_switch_view);

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    floor_switch_view *view = self;
    if (event->kind == EVENT_MECHANIC && event->mechanic == MECHANIC_FLOOR_SWITCH) {
        effects_add_ring(fx, cell_centre(event->at), 1.1f, 0.35f,
                         tile_ink(tile_picture_in(ctx, event->detail).colour));
        tile_signal_send(&view->signal, ctx, event->at, event->detail, fx);
    }
}

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    (void)board;
    floor_switch_view *view = self;
    const maze_state *state = ctx->state;
    tile_signal_advance(&view->signal, seconds);
    bool is_near[TILES_MOST] = {false};
    for (cell at = {0, state->player.y - NEAR_CELLS}; at.y <= state->player.y + NEAR_CELLS; at.y++) {
        for (at.x = state->player.x - NEAR_CELLS; at.x <= state->player.x + NEAR_CELLS; at.x++) {
            const int tile = tiles_of_kind_at(&state->cells.tiles, MECHANIC_FLOOR_SWITCH, at);
            if (tile != NO_TILE && cell_distance(at, state->player) <= NEAR_CELLS) {
                is_near[tile] = state->phase == MAZE_PLAYING;
                view->links[tile].from = at;
            }
        }
    }
    for (int tile = 0; tile < TILES_MOST; tile++) {
        view->links[tile].presence =
            motion_toward(view->links[tile].presence, is_near[tile] ? 1 : 0, APPEAR_SECONDS, seconds);
    }
}

static void draw_over(const void *self, const view_context *ctx) {
    const floor_switch_view *view = self;
    for (int tile = 0; tile < ctx->state->cells.tiles.count; tile++) {
        tile_draw_links(ctx, view->links[tile].from, tile, view->links[tile].presence);
    }
    tile_signal_draw(&view->signal, ctx);
}

static tile_pose pose_tile(const maze_state *state, const maze_tiles *tiles, int tile) {
    return (tile_pose){
        state && (state->motion.floor_switch.flipped & tile_group_bit(&tiles->defs[tile])) ? 1 : 0};
}

static void draw_tile(canvas *frame, const maze_theme *theme, const tile_picture *button) {
    (void)theme;
    const rgba ink = tile_ink(button->colour);
    const float flipped = button->pose.open;
    shape base = tile_square(button, 0.84f, 1);
    base.fill = rgba_fade(rgba_shade(button->colour, 0.08f), 0.9f);
    base.border = fmaxf(1, 0.02f * button->size);
    base.border_colour = rgba_fade(ink, 0.5f);
    canvas_shape(frame, &base);
    shape cap = tile_square(button, button->is_plain ? 0.76f : 0.58f, 1);
    cap.fill = rgba_shade(button->colour, mix(0.45f, 0.1f, flipped));
    cap.fill_bottom = rgba_shade(button->colour, mix(0.16f, 0.3f, flipped));
    tile_draw_outline(frame, button, cap, 0.04f, ink);
    if (!button->is_plain) {
        const float lamp_angle = TAU / 2 * (1 + ease_in_out(flipped));
        for (int side = -1; side <= 1; side += 2) {
            neon_arc(frame, button->centre, 0.385f * button->size, lamp_angle, 0.13f * TAU * (float)side,
                     0.075f * button->size, ink);
        }
    }
    tile_draw_emblem(frame, button->variant, button->centre, 0.28f * button->size, neon_hot(ink, 0.3f));
}

const mechanic_view FLOOR_SWITCH_MECHANIC_VIEW = {
    .title = "floor_switch.title",
    .title_only_alone = true,
    .observe = observe,
    .advance = advance,
    .draw_over = draw_over,
    .draw_tile = draw_tile,
    .pose_tile = pose_tile,
};
