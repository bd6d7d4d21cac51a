// Closing ring: ash behind a red fence, arrows on the ring that goes next, and a green square that stays.
#include "game/maze/view/mechanic_view.h"

#include "engine/gfx/draw/easing.h"

static const float CLOSE_SECONDS = 0.45f, FENCE_WIDTH = 0.07f, FENCE_GLOW = 2.2f, ARROW_PERIOD = 1.3f;

typedef struct {
    int first_radius;
    float radius;  // as drawn, in cells
    float urgency; // from 0 to 1, as the next closing comes near
} ring_view;
MECHANIC_VIEW_STATE(ring_view);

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

static cell_range live_area(const maze_state *state) {
    return square_of(maze_current_level(state), state->motion.ring.radius);
}

static bool still_closes(const maze_state *state) {
    return state->motion.ring.radius > maze_current_level(state)->ring.least_radius;
}

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    (void)fx;
    ring_view *view = self;
    if (event->kind == EVENT_LEVEL_BEGAN) {
        view->first_radius = ctx->state->motion.ring.radius;
        view->radius = (float)view->first_radius;
    }
}

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    (void)board;
    ring_view *view = self;
    const ring_state *ring = &ctx->state->motion.ring;
    const float goal = (float)ring->radius;
    view->radius = motion_toward(clamp(view->radius, goal - 1, goal + 1), goal, CLOSE_SECONDS, seconds);
    view->urgency = motion_toward(view->urgency, ring->shifts_left == 1 ? 1 : 0, CLOSE_SECONDS, seconds);
}

// From 0 to 1. The walls around the board stay as they are until the first ring has closed.
static float deadness(const ring_view *view, const maze_level *level, cell at) {
    return saturate((float)min_int(distance_from_door(level, at), view->first_radius) - view->radius);
}

static void style_cell(const void *self, const view_context *ctx, cell at, tile_desc *desc) {
    const ring_view *view = self;
    const maze_level *level = maze_current_level(ctx->state);
    const int distance = distance_from_door(level, at);
    const rgba red = view_colour(ctx, THEME_DOOR_LOCKED);
    if (distance <= level->ring.least_radius) {
        desc->floor = rgba_mix(desc->floor, view_colour(ctx, THEME_DOOR_OPEN), 0.075f);
        board_light_floor(desc, rgba_fade(view_colour(ctx, THEME_DOOR_OPEN), 0.05f));
    } else if (distance == ctx->state->motion.ring.radius) {
        desc->floor = rgba_mix(desc->floor, red, mix(0.09f, 0.16f, view->urgency));
        board_light_floor(desc, rgba_fade(red, mix(0.08f, 0.16f, view->urgency)));
    }
    if (grid_has(&ctx->board->outside, at) && distance >= ctx->state->motion.ring.radius) {
        desc->height = desc->mark.a = 0; // nothing closes where there is no floor
    }
    // What the ring has taken is ash, with a dull red rim.
    const float dead = deadness(view, level, at) * saturate(desc->height);
    const rgba ash = rgba_mix(rgba_shade(rgba_grey(view_colour(ctx, THEME_WALL)), 0.3f), red, 0.05f);
    if (dead > 0) {
        desc->block = rgba_mix(desc->block, ash, dead);
        desc->rim = rgba_mix(desc->rim, rgba_shade(red, 0.55f), dead);
        desc->flash *= 1 - dead;
        desc->charge *= 1 - dead;
    }
}

static void draw_arrows(const ring_view *view, const view_context *ctx) {
    const maze_level *level = maze_current_level(ctx->state);
    const int radius = ctx->state->motion.ring.radius;
    const cell_range shown = view_visible_cells(ctx);
    const float push = 0.14f * view->urgency * (motion_pulse(view_idle_time(ctx), ARROW_PERIOD) - 0.5f);
    const rgba red = rgba_mix(view_colour(ctx, THEME_FLOOR), view_colour(ctx, THEME_DOOR_LOCKED),
                              mix(0.55f, 0.95f, view->urgency));
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            const cell at = {x, y};
            if (distance_from_door(level, at) != radius || grid_has(&ctx->board->outside, at)) {
                continue;
            }
            const cell inward = {(level->door.x - x) / radius, (level->door.y - y) / radius};
            const float angle = atan2f((float)inward.y, (float)inward.x);
            ctx->frame->pen.opacity =
                (1 - board_cover(ctx->board, at)) * saturate(1 - view->radius + (float)radius);
            glyph_chevron(ctx->frame, view_point(ctx, point_toward(cell_centre(at), angle, push)),
                          0.4f * ctx->size, angle, red);
        }
    }
    ctx->frame->pen.opacity = 1;
}

// What may be drawn on, for each of a square's sides: top, bottom, left and right.
typedef struct {
    rect sides[4];
} square_clip;

static void draw_square(canvas *frame, rect box, square_clip within, float width, rgba colour, float glow) {
    const rect sides[] = {{box.x, box.y, box.width, 0},
                          {box.x, rect_bottom(box), box.width, 0},
                          {box.x, box.y, 0, box.height},
                          {rect_right(box), box.y, 0, box.height}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const rect part = rect_overlap(rect_grow(sides[i], width / 2), within.sides[i]);
        canvas_shape(frame, &(shape){.box = part, .radius = width, .fill = colour});
        canvas_glow_box(frame, part, colour, glow);
    }
}

// A line on the floor round the cells that stay. Walls hide it.
static void draw_safe_square(const view_context *ctx, rgba colour) {
    const maze_level *level = maze_current_level(ctx->state);
    const cell_range safe = square_of(level, level->ring.least_radius);
    const cell_range shown = range_overlap(safe, view_visible_cells(ctx));
    const float width = fmaxf(1.5f, 0.05f * ctx->size);
    for (cell at = {0, shown.top}; at.y < shown.bottom; at.y++) {
        for (at.x = shown.left; at.x < shown.right; at.x++) {
            for (direction way = 0; way < DIRECTION_COUNT; way++) {
                const cell next = cell_step(at, way);
                if (range_has(safe, next) || !grid_inside(&level->fixed_walls, next) ||
                    grid_has(&ctx->board->outside, at)) {
                    continue;
                }
                const point edge = view_point(ctx, point_mix(cell_centre(at), cell_centre(next), 0.5f));
                const rect line = direction_is_horizontal(way) ? rect_around(edge, width, ctx->size)
                                                               : rect_around(edge, ctx->size, width);
                const rgba ink = rgba_fade(colour, (1 - board_cover(ctx->board, at)) *
                                                       (1 - board_cover(ctx->board, next)));
                canvas_shape(ctx->frame, &(shape){.box = line, .fill = ink});
                canvas_glow_box(ctx->frame, line, ink, FENCE_GLOW);
            }
        }
    }
}

// On the board, where it keeps within a drawn outline.
static void draw_fence(const view_context *ctx, float radius, float width, rgba colour, float glow) {
    const cell door = maze_current_level(ctx->state)->door;
    const int whole = (int)roundf(radius);
    const cell_range all = {door.x - whole, door.y - whole, door.x + whole + 1, door.y + whole + 1};
    const cell_range lines[] = {{all.left, all.top, all.right, all.top + 1},
                                {all.left, all.bottom - 1, all.right, all.bottom},
                                {all.left, all.top, all.left + 1, all.bottom},
                                {all.right - 1, all.top, all.right, all.bottom}};
    square_clip within = {0};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const rect part = view_cells_box(ctx, board_extent(ctx->board, lines[i]));
        const point slack = i < 2 ? (point){width / 2, ctx->size} : (point){ctx->size, width / 2};
        const rect wide = rect_around(rect_centre(part), part.width + 2 * slack.x, part.height + 2 * slack.y);
        within.sides[i] = rect_is_empty(part) ? (rect){0} : rect_overlap(wide, ctx->window);
    }
    const float side = (2 * radius + 1) * ctx->size;
    draw_square(ctx->frame, rect_around(view_point(ctx, cell_centre(door)), side, side), within, width,
                colour, glow);
}

static void draw_under(const void *self, const view_context *ctx) {
    const ring_view *view = self;
    if (still_closes(ctx->state)) {
        draw_arrows(view, ctx);
    }
}

// A coin that the ring has taken is a dull spot.
static void draw_losses(const ring_view *view, const view_context *ctx) {
    const cell_range shown = view_visible_cells(ctx);
    for (cell at = {0, shown.top}; grid_find(&ctx->state->coins, &at) && at.y < shown.bottom; at.x++) {
        const float dead = deadness(view, maze_current_level(ctx->state), at) * board_cover(ctx->board, at);
        canvas_disc(ctx->frame, view_point(ctx, cell_centre(at)), PORTHOLE_RADIUS * 1.08f * ctx->size,
                    rgba_fade(BLACK, range_has(shown, at) ? 0.7f * dead : 0));
    }
}

static void draw_over(const void *self, const view_context *ctx) {
    const ring_view *view = self;
    const int least = maze_current_level(ctx->state)->ring.least_radius;
    const rgba red = view_colour(ctx, THEME_DOOR_LOCKED);
    const rgba green = view_colour(ctx, THEME_DOOR_OPEN);
    const float width = fmaxf(1.5f, FENCE_WIDTH * ctx->size);
    const float radius = floorf(view->radius) + ease_in_out(view->radius - floorf(view->radius));
    const float to_go = saturate(radius - (float)least);
    draw_losses(view, ctx);
    draw_safe_square(ctx, rgba_fade(green, to_go));
    // Round a drawn outline the first fence would hang in the air, so it comes in as it closes.
    const float presence = board_has_outline(ctx->board) ? saturate((float)view->first_radius - radius) : 1;
    draw_fence(ctx, radius, width, rgba_fade(rgba_mix(green, red, to_go), presence), FENCE_GLOW * presence);
}

static void glyph_squares(canvas *frame, point centre, float size, rgba colour) {
    canvas_shape(frame, &(shape){.box = rect_around(centre, 0.9f * size, 0.9f * size),
                                 .radius = 0.16f * size,
                                 .border = fmaxf(1, 0.12f * size),
                                 .border_colour = colour});
    canvas_shape(frame, &(shape){.box = rect_around(centre, 0.34f * size, 0.34f * size), .fill = colour});
}

static gauge describe_gauge(const view_context *ctx, const phrasebook *phrases) {
    (void)phrases;
    const int shifts = maze_current_level(ctx->state)->ring.shifts;
    if (shifts == 1 || !still_closes(ctx->state)) {
        return (gauge){0};
    }
    return (gauge){view_colour(ctx, THEME_DOOR_LOCKED), glyph_squares, shifts,
                   ctx->state->motion.ring.shifts_left};
}

static void draw_overview(const overview *map, const maze_level *level, const maze_motion *motion) {
    const float width = fmaxf(1.2f, 0.14f * map->cell.x);
    const square_clip within = {{map->box, map->box, map->box, map->box}};
    draw_square(map->frame, overview_box(map, square_of(level, motion->ring.radius)), within, width,
                theme_rgba(map->theme, THEME_DOOR_LOCKED), 0);
    draw_square(map->frame, overview_box(map, square_of(level, level->ring.least_radius)), within, width,
                theme_rgba(map->theme, THEME_DOOR_OPEN), 0);
}

static const char *loss_text(const maze_state *state) {
    return maze_is_hopeless(state) && !grid_has(&state->walls.now, state->player) ? "ring.buried" : NULL;
}

// The first ring has closed.
static bool shows_well(const maze_state *state) {
    return state->shifts >= maze_current_level(state)->ring.shifts;
}

const mechanic_view RING_MECHANIC_VIEW = {
    .title = "ring.title",
    .depth = DEPTH_GROUND,
    .observe = observe,
    .advance = advance,
    .style_cell = style_cell,
    .draw_under = draw_under,
    .draw_over = draw_over,
    .live_area = live_area,
    .describe_gauge = describe_gauge,
    .loss_text = loss_text,
    .draw_overview = draw_overview,
    .shows_well = shows_well,
};
