// Portals: a whirl of light in a dark well. The two ends of a pair share a colour and the symbol in the
// middle.
#include "game/maze/view/board/tiles.h"

#include "engine/gfx/draw/easing.h"
#include "engine/gfx/text/text.h"
#include "game/maze/view/neon.h"

// Lengths are in cells, and times in seconds.
static const float RIM_RADIUS = 0.43f, EYE_RADIUS = 0.2f, ARM_TURN = 0.3f * TAU, WHIRL_PERIOD = 3.2f;
static const float JUMP_SECONDS = 0.55f, SWALLOW_SHARE = 0.4f, HINT_PERIOD = 1.2f;
static const float LEAST_WHIRL_SIZE = 17; // in pixels; a smaller portal is only its rim and its symbol
enum { ARMS = 3, ARM_SEGMENTS = 7, STREAK_SEGMENTS = 24, MOST_JUMPS = 3 };

typedef struct {
    cell from, to;
    rgba colour;
    float left; // from 1 down to 0
} portal_jump;

typedef struct {
    portal_jump jumps[MOST_JUMPS];
    unsigned jumps_made;
    struct {
        cell exit;
        float presence;
    } hints[TILES_MOST]; // where a portal beside the player would lead, by tile
} portal_view;
MECHANIC_VIEW_STATE(portal_view);

// A script may have taken the portal away.
static rgba colour_at(const view_context *ctx, cell at) {
    const int tile = maze_tile_at(ctx->state, at);
    return tile == NO_TILE ? WHITE : tile_picture_in(ctx, tile).colour;
}

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    portal_view *view = self;
    if (event->kind == EVENT_MOVED && event->mechanic == MECHANIC_PORTAL) {
        const rgba colour = colour_at(ctx, event->at);
        view->jumps[view->jumps_made++ % MOST_JUMPS] = (portal_jump){event->from, event->at, colour, 1};
        effects_add_ring(fx, cell_centre(event->at), 1.3f, 0.45f, rgba_fade(colour, 0.7f));
        effects_add_sparks(fx, cell_centre(event->at), 22, 6, colour);
    }
}

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    (void)board;
    portal_view *view = self;
    const maze_state *state = ctx->state;
    const maze_tiles *tiles = &state->cells.tiles;
    for (int i = 0; i < MOST_JUMPS; i++) {
        view->jumps[i].left = motion_toward(view->jumps[i].left, 0, JUMP_SECONDS, seconds);
    }
    bool beside[TILES_MOST] = {false};
    for (direction way = 0; way < DIRECTION_COUNT && state->phase == MAZE_PLAYING; way++) {
        const cell next = cell_step(state->player, way);
        const int tile = tiles_of_kind_at(tiles, MECHANIC_PORTAL, next);
        if (tile != NO_TILE && !grid_has(&state->walls.now, next)) {
            beside[tile] = tiles_find_twin(tiles, next, &view->hints[tile].exit);
        }
    }
    for (int tile = 0; tile < tiles->count; tile++) {
        const bool leads_on = beside[tile] && !grid_has(&state->walls.now, view->hints[tile].exit);
        view->hints[tile].presence =
            motion_toward(view->hints[tile].presence, leads_on ? 1 : 0, APPEAR_SECONDS, seconds);
    }
}

static void draw_spokes(canvas *frame, point centre, float size, int count, float angle, rgba colour) {
    for (int i = 0; i < count; i++) {
        canvas_line(frame, centre, point_toward(centre, angle + TAU * (float)i / (float)count, 0.4f * size),
                    fmaxf(1, 0.24f * size), colour);
    }
}

// Within a square of `size` pixels. Once the shapes have run out, pairs go by number.
static void draw_symbol(canvas *frame, int variant, point centre, float size, rgba colour) {
    switch (variant) {
    case 0:
        glyph_triangle(frame, rect_around(glyph_point(centre, size, 0, -0.12f), 1.05f * size, 0.95f * size),
                       0, colour);
        break;
    case 1:
        canvas_shape(frame, &(shape){.box = rect_around(centre, 0.78f * size, 0.78f * size),
                                     .radius = 0.08f * size,
                                     .fill = colour});
        break;
    case 2:
        draw_spokes(frame, centre, size, 4, 0, colour);
        break;
    case 3:
        canvas_ring(frame, centre, 0.36f * size, fmaxf(1, 0.22f * size), colour);
        break;
    case 4:
        for (int side = -1; side <= 1; side += 2) {
            canvas_line(frame, glyph_point(centre, size, -0.32f, 0.22f * (float)side),
                        glyph_point(centre, size, 0.32f, 0.22f * (float)side), fmaxf(1, 0.24f * size),
                        colour);
        }
        break;
    case 5:
        draw_spokes(frame, centre, size, 3, TAU / 4, colour);
        break;
    default:
        text_draw(frame, &(text_style){.weight = FONT_HEAVY, .size = 1.05f * size, .colour = colour},
                  NUMERAL(variant + 1), centre);
        break;
    }
}

// Each arm begins as a bright point on the rim, and thins out as it winds in toward the symbol.
static void draw_whirl(canvas *frame, const tile_picture *portal, rgba bright) {
    const float turned = -TAU * motion_cycle(portal->time, WHIRL_PERIOD);
    for (int arm = 0; arm < ARMS; arm++) {
        const float start = turned + TAU * (float)arm / ARMS;
        const point tip = point_toward(portal->centre, start, RIM_RADIUS * portal->size);
        point from = tip;
        for (int i = 1; i <= ARM_SEGMENTS; i++) {
            const float along = (float)i / ARM_SEGMENTS;
            const point to = point_toward(portal->centre, start + ARM_TURN * along,
                                          mix(RIM_RADIUS, EYE_RADIUS, along) * portal->size);
            canvas_line(frame, from, to, fmaxf(1, mix(0.07f, 0.018f, along) * portal->size),
                        rgba_mix(bright, rgba_shade(portal->colour, 0.85f), along));
            from = to;
        }
        canvas_disc(frame, tip, 0.045f * portal->size, rgba_mix(bright, WHITE, 0.7f));
    }
}

static void draw_tile(canvas *frame, const maze_theme *theme, const tile_picture *portal) {
    (void)theme;
    const float size = portal->size;
    const bool whirls = size >= LEAST_WHIRL_SIZE;
    // The well is dark whatever the colour, so a dark colour is lightened to show on it.
    const rgba bright = rgba_mix(portal->colour, WHITE, fmaxf(0.2f, 0.6f - rgba_luma(portal->colour)));
    const rect well = rect_around(portal->centre, 2 * RIM_RADIUS * size, 2 * RIM_RADIUS * size);
    const float breath = motion_pulse(portal->time, WHIRL_PERIOD / 2);
    canvas_shape(frame, &(shape){.box = well,
                                 .radius = size,
                                 .fill = rgba_fade(portal->colour, 0.6f + 0.2f * breath),
                                 .softness = 0.12f * size,
                                 .additive = true});
    canvas_disc(frame, portal->centre, RIM_RADIUS * size, rgba_shade(portal->colour, whirls ? 0.72f : 0.2f));
    if (whirls) {
        canvas_shape(frame, &(shape){.box = rect_grow(well, -0.13f * size),
                                     .radius = size,
                                     .fill = rgba_shade(portal->colour, 0.12f),
                                     .softness = 0.15f * size});
    }
    canvas_ring(frame, portal->centre, RIM_RADIUS * size, fmaxf(1, 0.045f * size), bright);
    if (whirls) {
        draw_whirl(frame, portal, bright);
    }
    draw_symbol(frame, portal->variant, portal->centre, (whirls ? 0.27f : 0.46f) * size,
                rgba_mix(bright, WHITE, 0.7f));
}

// An arc that bows upward, so that it is not taken for a way along the floor.
static point point_on_arc(const portal_jump *jump, float along) {
    const point from = cell_centre(jump->from), to = cell_centre(jump->to);
    const float side = to.x >= from.x ? -TAU / 4 : TAU / 4;
    const float bow = fminf(0.5f * point_distance(from, to), 4) * along * (1 - along);
    return point_toward(point_mix(from, to, along), atan2f(to.y - from.y, to.x - from.x) + side, bow);
}

// It is whole at once, as the player is already there, and then drains into the exit, which leads the eye.
static void draw_streak(const view_context *ctx, const portal_jump *jump) {
    const float tail = ctx->options.reduced_motion ? 0 : ease_in_out(1 - jump->left);
    const float strength = saturate(2 * jump->left) * (ctx->options.reduced_flashes ? 0.4f : 1);
    point from = view_point(ctx, point_on_arc(jump, tail));
    for (int i = 1; i <= STREAK_SEGMENTS; i++) {
        const float near_head = (float)i / STREAK_SEGMENTS;
        const point to = view_point(ctx, point_on_arc(jump, mix(tail, 1, near_head)));
        const float width = mix(0.025f, 0.13f, near_head) * ctx->size;
        const rgba colour = rgba_mix(jump->colour, WHITE, 0.6f * near_head);
        canvas_shape(ctx->frame,
                     &(shape){.box = rect_around(point_mix(from, to, 0.5f), point_distance(from, to) + 0.5f,
                                                 width * strength),
                              .angle = atan2f(to.y - from.y, to.x - from.x),
                              .fill = rgba_fade(colour, strength * mix(0.45f, 1, near_head))});
        neon_halo(ctx->frame, to, mix(0.35f, 0.6f, near_head) * ctx->size,
                  rgba_fade(jump->colour, 0.3f * strength));
        if (rect_contains(ctx->window, to)) {
            canvas_glow_disc(ctx->frame, to, 1.5f * width, jump->colour, TILE_GLOW * strength);
        }
        from = to;
    }
}

// What is left of the player at the entrance shrinks into it.
static void draw_swallow(const view_context *ctx, const portal_jump *jump) {
    const float left = saturate(1 - (1 - jump->left) / SWALLOW_SHARE);
    const point centre = view_point(ctx, cell_centre(jump->from));
    canvas_ring(ctx->frame, centre, mix(EYE_RADIUS, 0.85f, left * left) * ctx->size, 0.06f * ctx->size,
                rgba_fade(jump->colour, left));
    canvas_disc(ctx->frame, centre, PLAYER_RADIUS * left * ctx->size,
                rgba_mix(jump->colour, view_colour(ctx, THEME_PLAYER), left));
}

// Four arrowheads that point in at the exit.
static void draw_hint(const view_context *ctx, cell exit, float presence) {
    const point centre = view_point(ctx, cell_centre(exit));
    const float reach =
        0.62f + 0.07f * motion_pulse(view_idle_time(ctx), HINT_PERIOD) + 0.3f * (1 - presence);
    const rgba colour = rgba_fade(rgba_mix(colour_at(ctx, exit), WHITE, 0.45f), presence);
    for (int corner = 0; corner < 4; corner++) {
        const float angle = TAU * ((float)corner + 0.5f) / 4;
        glyph_chevron(ctx->frame, point_toward(centre, angle, reach * ctx->size), 0.27f * ctx->size,
                      angle + TAU / 2, colour);
    }
}

static void draw_over(const void *self, const view_context *ctx) {
    const portal_view *view = self;
    for (int tile = 0; tile < TILES_MOST; tile++) {
        if (view->hints[tile].presence > 0) {
            draw_hint(ctx, view->hints[tile].exit, view->hints[tile].presence);
        }
    }
    for (const portal_jump *jump = view->jumps; jump < view->jumps + MOST_JUMPS; jump++) {
        if (jump->left > 0) {
            draw_streak(ctx, jump);
        }
        if (jump->left > 0 && !ctx->options.reduced_motion) {
            draw_swallow(ctx, jump);
        }
    }
}

const mechanic_view PORTAL_MECHANIC_VIEW = {
    .title = "portal.title",
    .observe = observe,
    .advance = advance,
    .draw_over = draw_over,
    .draw_tile = draw_tile,
};
