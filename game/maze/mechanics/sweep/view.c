// Sweep: a front of light that crosses the board, and arrows along the edge where it comes in.
#include "game/maze/view/mechanic_view.h"

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/neon.h"

static const float WAKE_LENGTH = 2.2f, FRONT_WIDTH = 0.06f, FRONT_GLOW = 1.2f, FRONT_LAG = 0.08f;
static const float ARROW_SPACING = 2, ARROW_PERIOD = 0.9f, FRONT_FLOOR_LIGHT = 0.18f, WAKE_LIGHT = 0.12f;

typedef struct {
    float front;    // in cells, from the edge where the wave enters
    float presence; // of the front, from 0 to 1
    float due;      // from 0 to 1, as the next wave comes near
    bool crossing;
} sweep_view;
MECHANIC_VIEW_STATE(sweep_view);

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    (void)board;
    sweep_view *view = self;
    const maze_state *state = ctx->state;
    const maze_level *level = maze_current_level(state);
    const bool crossing = state->motion.sweep.left > 0;
    const float speed = (float)level->sweep.speed / 100;
    // A line changes as the front passes its middle.
    const float goal = 0.5f + (float)sweep_progress(level, state->motion.sweep) / 100 +
                       (state->motion.held > 0 ? 0 : ctx->between * speed / TICKS_PER_SECOND);
    if (crossing && (!view->crossing || goal < view->front - speed - 1)) {
        view->front = 0;
    }
    view->front =
        maze_level_is_turn_based(level) ? motion_follow(view->front, goal, FRONT_LAG, seconds) : goal;
    view->crossing = crossing;
    view->presence =
        motion_toward(view->presence, crossing ? 1 : 0, crossing ? 0.08f : APPEAR_SECONDS, seconds);
    view->due = motion_toward(view->due, maze_is_warning(state) ? 1 : 0, APPEAR_SECONDS, seconds);
}

// A box as the wave meets it.
typedef struct {
    point entry; // the middle of the side where it comes in
    float angle, length, breadth;
} crossing;

static crossing crossing_of(rect box, direction way) {
    const bool level = direction_is_horizontal(way);
    const float length = level ? box.width : box.height;
    return (crossing){point_toward(rect_centre(box), direction_angle(way), -length / 2), direction_angle(way),
                      length, level ? box.height : box.width};
}

static point point_of(const crossing *path, float along, float across) {
    return point_toward(point_toward(path->entry, path->angle, along), path->angle + TAU / 4, across);
}

static void draw_front(canvas *frame, const crossing *path, float along, float size, rgba colour,
                       float wake) {
    const float depth = WAKE_LENGTH * size;
    canvas_shape(frame,
                 &(shape){.box = rect_around(point_of(path, along - depth / 2, 0), path->breadth, depth),
                          .angle = path->angle + TAU / 4,
                          .fill = rgba_fade(colour, wake),
                          .fill_bottom = (rgba){colour.r, colour.g, colour.b, 0.001f},
                          .additive = true});
    const float half = path->breadth / 2 - 0.15f * size;
    canvas_shape(frame, &(shape){.box = rect_around(point_of(path, along, 0), 2 * half, 0.3f * size),
                                 .radius = size,
                                 .angle = path->angle + TAU / 4,
                                 .fill = rgba_fade(colour, 0.22f),
                                 .softness = 0.25f * size,
                                 .additive = true});
    canvas_line(frame, point_of(path, along, -half), point_of(path, along, half),
                fmaxf(1.5f, FRONT_WIDTH * size), rgba_mix(colour, WHITE, 0.55f));
}

static void draw_arrows(canvas *frame, const crossing *path, float along, float size, rgba colour) {
    const int count = max_int(1, (int)(path->breadth / size / ARROW_SPACING));
    for (int i = 0; i < count; i++) {
        const float across = ((float)i - (float)(count - 1) / 2) * ARROW_SPACING * size;
        glyph_chevron(frame, point_of(path, along, across), 0.5f * size, path->angle, colour);
    }
}

// They keep to the window, so that they also tell of a wave that is still out of sight.
static void draw_entry(const view_context *ctx, const crossing *seen, float due, rgba colour) {
    const float push = due * motion_pulse(view_idle_time(ctx), ARROW_PERIOD);
    const float inset = 0.1f * ctx->size; // it lies on the outer wall's rim
    const point edge[][2] = {{point_of(seen, inset, 2 * inset - seen->breadth / 2),
                              point_of(seen, inset, seen->breadth / 2 - 2 * inset)}};
    neon_lines(ctx->frame, edge, 1, 0.07f * ctx->size, rgba_fade(colour, due));
    draw_arrows(ctx->frame, seen, (0.42f + 0.08f * push) * ctx->size, ctx->size,
                rgba_mix(rgba_shade(colour, 0.9f), WHITE, 0.45f * due));
    ctx->frame->pen.opacity = due;
    draw_arrows(ctx->frame, seen, (0.64f + 0.2f * push) * ctx->size, ctx->size, colour);
    ctx->frame->pen.opacity = 1;
}

// The front lights the floor as it passes, and the rims burn behind it.
static void style_cell(const void *self, const view_context *ctx, cell at, tile_desc *desc) {
    const sweep_view *view = self;
    const direction way = maze_current_level(ctx->state)->sweep.way;
    const grid *walls = &ctx->state->walls.now;
    const int lines[DIRECTION_COUNT] = {[DIRECTION_UP] = walls->height - 1 - at.y,
                                        [DIRECTION_DOWN] = at.y,
                                        [DIRECTION_LEFT] = walls->width - 1 - at.x,
                                        [DIRECTION_RIGHT] = at.x};
    const float behind = view->front - (float)lines[way] - 0.5f;
    const float share =
        saturate(1 + behind) * saturate(1 - behind / WAKE_LENGTH) * view->presence * view_shift_light(ctx);
    board_light_floor(desc, rgba_fade(view_colour(ctx, THEME_SHIFT_RING), FRONT_FLOOR_LIGHT * share));
    desc->charge = fmaxf(desc->charge, share);
}

// The part of the window that the board's outline covers, on the line of cells that is `along` pixels in.
static crossing crossing_at(const view_context *ctx, direction way, float along) {
    const crossing seen = crossing_of(ctx->window, way);
    const point at = point_of(&seen, clamp(along, 1, seen.length - 1), 0);
    const cell on = {(int)((at.x - ctx->origin.x) / ctx->size), (int)((at.y - ctx->origin.y) / ctx->size)};
    const bool level = direction_is_horizontal(way);
    const cell_range line = level ? (cell_range){on.x, 0, on.x + 1, GRID_MAX_SIDE}
                                  : (cell_range){0, on.y, GRID_MAX_SIDE, on.y + 1};
    const rect part = rect_overlap(view_cells_box(ctx, board_extent(ctx->board, line)), ctx->window);
    const rect lane = level ? (rect){ctx->window.x, part.y, ctx->window.width, part.height}
                            : (rect){part.x, ctx->window.y, part.width, ctx->window.height};
    return rect_is_empty(part) ? seen : crossing_of(lane, way);
}

static void draw_over(const void *self, const view_context *ctx) {
    const sweep_view *view = self;
    const direction way = maze_current_level(ctx->state)->sweep.way;
    const rgba colour = view_colour(ctx, THEME_SHIFT_RING);
    const crossing whole = crossing_of(view_board_box(ctx), way);
    const crossing edge = crossing_at(ctx, way, 0);
    const float hidden = direction_is_horizontal(way) ? fabsf(edge.entry.x - whole.entry.x)
                                                      : fabsf(edge.entry.y - whole.entry.y);
    const float along = view->front * ctx->size - hidden;
    const float coming = view->presence * saturate(-along / ctx->size);
    if (maze_countdown_of(ctx->state).unit != COUNTDOWN_STILL) {
        draw_entry(ctx, &edge, fmaxf(view->due, coming), colour);
    }
    const float light = view_shift_light(ctx);
    const crossing seen = crossing_at(ctx, way, along);
    ctx->frame->pen.opacity = view->presence;
    // The wake is a box, whose corners would stick out of a drawn outline.
    draw_front(ctx->frame, &seen, along, ctx->size, colour, board_has_outline(ctx->board) ? 0 : WAKE_LIGHT);
    const float beam = 0.2f * ctx->size;
    const bool level = direction_is_horizontal(way);
    canvas_glow_box(
        ctx->frame,
        rect_around(point_of(&seen, along, 0), level ? beam : seen.breadth, level ? seen.breadth : beam),
        colour, FRONT_GLOW * light);
    ctx->frame->pen.opacity = 1;
}

static void draw_overview(const overview *map, const maze_level *level, const maze_motion *motion) {
    const crossing path = crossing_of(map->box, level->sweep.way);
    const float lines = (float)(direction_is_horizontal(level->sweep.way) ? level->fixed_walls.width
                                                                          : level->fixed_walls.height);
    const float share =
        motion->sweep.left > 0 ? ((float)sweep_progress(level, motion->sweep) / 100 + 0.5f) / lines : 0;
    const float size = fminf(path.length, path.breadth) / 6;
    const rgba colour = theme_rgba(map->theme, THEME_SHIFT_RING);
    draw_front(map->frame, &path, share * path.length, fminf(size, share * path.length / WAKE_LENGTH), colour,
               0.5f);
    draw_arrows(map->frame, &path, fminf(share * path.length + 0.3f * size, path.length - 0.2f * size), size,
                colour);
}

static void pose_preview(const maze_level *level, maze_motion *motion) {
    motion->sweep.left = sweep_crossing_ticks(level) * 3 / 5;
}

// The wave is in the middle of the board.
static bool shows_well(const maze_state *state) {
    const int ticks = sweep_crossing_ticks(maze_current_level(state));
    return state->motion.sweep.left > ticks / 4 && state->motion.sweep.left <= ticks * 3 / 5;
}

const mechanic_view SWEEP_MECHANIC_VIEW = {
    .title = "sweep.title",
    .depth = DEPTH_TOP,
    .shows_shift = true,
    .advance = advance,
    .style_cell = style_cell,
    .draw_over = draw_over,
    .draw_overview = draw_overview,
    .pose_preview = pose_preview,
    .shows_well = shows_well,
};
