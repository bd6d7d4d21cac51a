// Closing ring: ash behind a red fence, arrows on the ring that goes next, and a green square that stays.
#include "game/maze/view/mechanic_view.h"

#include "engine/gfx/draw/easing.h"

static const float CLOSE_SECONDS = 0.45f, FENCE_WIDTH = 0.07f, FENCE_GLOW = 2.2f, ARROW_PERIOD = 1.3f;

static int distance_from_door(const maze_level *level, cell at) {
    return max_int(max_int(at.x - level->door.x, level->door.x - at.x),
                   max_int(at.y - level->door.y, level->door.y - at.y));
}

static cell_range square_of(const maze_level *level, int radius) {
    const cell door = level->door;
    return (cell_range){max_int(door.x - radius, 0), max_int(door.y - radius, 0),
                        min_int(door.x + radius + 1, level->fixed_walls.width),
                        min_int(door.y + radius + 1, level->fixed_walls.height)};
}

cell_range decor_ring_interior(const maze_level *level, const maze_motion *motion) {
    return square_of(level, motion->active >> MECHANIC_RING & 1U ? motion->ring.radius : GRID_MAX_SIDE);
}

static bool still_closes(const maze_state *state) {
    return state->motion.ring.radius > maze_current_level(state)->ring.least_radius;
}

static void observe(decor_view *decor, const view_context *ctx, const maze_event *event) {
    if (event->kind == EVENT_LEVEL_BEGAN) {
        decor->ring.first_radius = ctx->state->motion.ring.radius;
        decor->ring.radius = (float)decor->ring.first_radius;
    }
}

static void advance(decor_view *decor, board_view *board, const view_context *ctx, float seconds) {
    (void)board;
    const ring_state *ring = &ctx->state->motion.ring;
    const float goal = (float)ring->radius;
    decor->ring.radius =
        motion_toward(clamp(decor->ring.radius, goal - 1, goal + 1), goal, CLOSE_SECONDS, seconds);
    decor->ring.urgency =
        motion_toward(decor->ring.urgency, ring->shifts_left == 1 ? 1 : 0, CLOSE_SECONDS, seconds);
}

// From 0 to 1. The walls around the board stay as they are until the first ring has closed.
static float deadness(const decor_view *decor, const maze_level *level, cell at) {
    return saturate((float)min_int(distance_from_door(level, at), decor->ring.first_radius) -
                    decor->ring.radius);
}

static void dress(const decor_view *decor, const view_context *ctx, cell at, tile *desc) {
    const maze_level *level = maze_current_level(ctx->state);
    const int distance = distance_from_door(level, at);
    const rgba red = view_colour(ctx, THEME_DOOR_LOCKED);
    if (distance <= level->ring.least_radius) {
        desc->floor = rgba_mix(desc->floor, view_colour(ctx, THEME_DOOR_OPEN), 0.075f);
    } else if (distance == ctx->state->motion.ring.radius) {
        desc->floor = rgba_mix(desc->floor, red, mix(0.09f, 0.16f, decor->ring.urgency));
    }
    // A faint block on a floor of the same ash has next to no highlight.
    const float dead = deadness(decor, level, at) * saturate(desc->height);
    const rgba ash = rgba_mix(rgba_shade(rgba_grey(view_colour(ctx, THEME_WALL)), 0.15f), red, 0.035f);
    desc->floor = rgba_mix(desc->floor, ash, dead);
    desc->block = rgba_mix(desc->block, rgba_fade(rgba_shade(ash, 4), 0.17f), dead);
    desc->shadow *= 1 - dead;
    desc->flash *= 1 - dead;
}

static void draw_arrows(const decor_view *decor, const view_context *ctx) {
    const maze_level *level = maze_current_level(ctx->state);
    const int radius = ctx->state->motion.ring.radius;
    const cell_range shown = view_visible_cells(ctx);
    const float push = 0.14f * decor->ring.urgency * (motion_pulse(view_idle_time(ctx), ARROW_PERIOD) - 0.5f);
    const rgba red = rgba_mix(view_colour(ctx, THEME_FLOOR), view_colour(ctx, THEME_DOOR_LOCKED),
                              mix(0.55f, 0.95f, decor->ring.urgency));
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            const cell at = {x, y};
            if (distance_from_door(level, at) != radius) {
                continue;
            }
            const cell inward = {(level->door.x - x) / radius, (level->door.y - y) / radius};
            const float angle = atan2f((float)inward.y, (float)inward.x);
            ctx->frame->pen.opacity =
                (1 - board_cover(ctx->board, at)) * saturate(1 - decor->ring.radius + (float)radius);
            glyph_chevron(ctx->frame, view_point(ctx, point_toward(cell_centre(at), angle, push)),
                          0.4f * ctx->size, angle, red);
        }
    }
    ctx->frame->pen.opacity = 1;
}

// A square's four sides, whole or in dashes of `dash` pixels, with what lies off `within` left out.
static void draw_square(canvas *frame, rect box, rect within, float width, float dash, rgba colour,
                        float glow) {
    const rect sides[] = {{box.x, box.y, box.width, 0},
                          {box.x, rect_bottom(box), box.width, 0},
                          {box.x, box.y, 0, box.height},
                          {rect_right(box), box.y, 0, box.height}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const bool level = i < 2;
        const float length = level ? box.width : box.height;
        const int count = dash > 0 ? max_int(1, (int)roundf(length / dash / 2)) : 1;
        const float stride = length / (float)count;
        const float inset = dash > 0 ? stride / 4 : 0;
        for (int piece = 0; piece < count; piece++) {
            const float along = (float)piece * stride + inset;
            const rect line = level ? (rect){sides[i].x + along, sides[i].y, stride - 2 * inset, 0}
                                    : (rect){sides[i].x, sides[i].y + along, 0, stride - 2 * inset};
            const rect part = rect_overlap(rect_grow(line, width / 2), within);
            canvas_shape(frame, &(shape){.box = part, .radius = width, .fill = colour});
            canvas_glow_box(frame, part, colour, glow);
        }
    }
}

static rect box_around_door(const view_context *ctx, float radius) {
    const float side = (2 * radius + 1) * ctx->size;
    return rect_around(view_point(ctx, cell_centre(maze_current_level(ctx->state)->door)), side, side);
}

static void draw_under(const decor_view *decor, const view_context *ctx) {
    if (still_closes(ctx->state)) {
        draw_arrows(decor, ctx);
    }
}

// A coin that the ring has taken is a dull spot.
static void draw_losses(const decor_view *decor, const view_context *ctx) {
    const cell_range shown = view_visible_cells(ctx);
    for (cell at = {0, shown.top}; grid_find(&ctx->state->coins, &at) && at.y < shown.bottom; at.x++) {
        const float dead = deadness(decor, maze_current_level(ctx->state), at) * board_cover(ctx->board, at);
        canvas_disc(ctx->frame, view_point(ctx, cell_centre(at)), PORTHOLE_RADIUS * 1.08f * ctx->size,
                    rgba_fade(BLACK, range_has(shown, at) ? 0.7f * dead : 0));
    }
}

static void draw_over(const decor_view *decor, const view_context *ctx) {
    const int least = maze_current_level(ctx->state)->ring.least_radius;
    const rgba red = view_colour(ctx, THEME_DOOR_LOCKED);
    const rgba green = view_colour(ctx, THEME_DOOR_OPEN);
    const float width = fmaxf(1.5f, FENCE_WIDTH * ctx->size);
    const float radius =
        floorf(decor->ring.radius) + ease_in_out(decor->ring.radius - floorf(decor->ring.radius));
    const float to_go = saturate(radius - (float)least);
    draw_losses(decor, ctx);
    draw_square(ctx->frame, box_around_door(ctx, (float)least), ctx->window, 0.7f * width, ctx->size / 4,
                rgba_fade(green, 0.9f * to_go), 0);
    draw_square(ctx->frame, box_around_door(ctx, radius - 1), ctx->window, 0.6f * width, ctx->size / 6,
                rgba_fade(red, saturate(radius - 1 - (float)least) * mix(0.55f, 0.95f, decor->ring.urgency)),
                0);
    draw_square(ctx->frame, box_around_door(ctx, radius), ctx->window, width, 0, rgba_mix(green, red, to_go),
                FENCE_GLOW);
}

static gauge tab(const view_context *ctx) {
    const int shifts = maze_current_level(ctx->state)->ring.shifts;
    if (shifts == 1 || !still_closes(ctx->state)) {
        return (gauge){0};
    }
    return (gauge){view_colour(ctx, THEME_DOOR_LOCKED), glyph_squares, shifts,
                   ctx->state->motion.ring.shifts_left};
}

static void sketch(const overview *map, const maze_level *level, const maze_motion *motion) {
    const float width = fmaxf(1.2f, 0.14f * map->cell.x);
    draw_square(map->frame, overview_box(map, square_of(level, motion->ring.radius)), map->box, width, 0,
                theme_rgba(map->theme, THEME_DOOR_LOCKED), 0);
    draw_square(map->frame, overview_box(map, square_of(level, level->ring.least_radius)), map->box, width, 0,
                theme_rgba(map->theme, THEME_DOOR_OPEN), 0);
}

const decoration RING_DECOR = {
    MECHANIC_RING,          "looks.ring",   .observe = observe,
    .advance = advance,     .dress = dress, .draw_under = draw_under,
    .draw_over = draw_over, .tab = tab,     .sketch = sketch,
};
