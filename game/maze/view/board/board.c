#include "game/maze/view/board/board.h"

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/mechanic_view.h"

void board_ripple(board_view *board, cell centre) {
    board->ripple_centre = cell_centre(centre);
    board->ripple_age = 0;
}

static float ripple_arrival(const board_view *board, cell at) {
    return point_distance(board->ripple_centre, cell_centre(at)) / RIPPLE_SPEED;
}

// The floor around a drawn outline, which nobody can ever walk on.
static grid outside_of(const maze_level *level) {
    const grid lasting = maze_level_lasting_walls(level);
    const grid floor = grid_complement(&lasting);
    grid inside = grid_flood(level->start, &floor);
    const grid tiles = maze_level_tile_cells(level); // one may bring the player to any room that has it
    for (cell at = {0, 0}; grid_find(&tiles, &at); at.x++) {
        if (!grid_has(&inside, at)) {
            const grid room = grid_flood(at, &floor);
            inside = grid_union(&inside, &room);
        }
    }
    const grid beyond = grid_minus(&floor, &inside);
    const grid middle =
        grid_box(floor.width, floor.height, (cell){1, 1}, (cell){floor.width - 2, floor.height - 2});
    grid outside = grid_minus(&beyond, &middle);
    for (int before = 0; grid_count(&outside) > before;) {
        before = grid_count(&outside);
        outside = grid_spread(&outside, &beyond);
    }
    return outside;
}

void board_begin(board_view *board, const maze_state *state) {
    board->live = (cell_range){0};
    board->carried = grid_empty(0, 0);
    board->outside = outside_of(maze_current_level(state));
    maze_marks_read(&board->marks, state);
    board_ripple(board, state->player);
}

// What all cells share in one frame.
typedef struct {
    const maze_walls *walls;
    bool warning, rippling;
    float late; // the part of a tick that has passed
    float seconds;
} frame_time;

static frame_time frame_time_of(const board_view *board, const view_context *ctx, float seconds) {
    return (frame_time){&ctx->state->walls, maze_is_warning(ctx->state),
                        board->ripple_age < RIPPLE_LONGEST_WAIT && !ctx->options.reduced_motion, ctx->between,
                        seconds};
}

static void advance_cell(board_view *board, const frame_time *now, cell at) {
    cell_motion *motion = &board->cells[at.y][at.x];
    const bool wall = grid_has(&now->walls->now, at);
    const cell_mark mark = maze_marks_at(&board->marks, at);
    const bool closing = mark.closes_in > 0;
    const bool slides = grid_has(&board->carried, at);
    if (!now->rippling || slides || board->ripple_age >= ripple_arrival(board, at)) {
        const float rise = EARLY_RISE * saturate(1 - ((float)mark.closes_in - now->late) / MAZE_RISE_TICKS);
        const float goal = wall ? 1 : closing && !slides ? rise : 0;
        const float duration = goal > motion->height ? WALL_RISE_SECONDS : WALL_SINK_SECONDS;
        motion->height = motion_toward(motion->height, goal, duration, now->seconds);
    }
    // A wall that is still sinking stays faint, since it can already be walked through.
    const bool faint = !slides && (wall ? mark.opens_in > 0 : !closing && motion->height > 0);
    motion->opening = motion_toward(motion->opening, faint ? 1 : 0, MARK_FADE_SECONDS, now->seconds);
    motion->mark = motion_toward(motion->mark, closing ? 1 : 0, MARK_FADE_SECONDS, now->seconds);
}

static cell_range live_cells(const board_view *board, const grid *walls) {
    return board->live.right > 0 ? board->live : (cell_range){0, 0, walls->width, walls->height};
}

// The ice outlasts a very short hold, or a quick series of holds would make the whole board flicker.
static void advance_frost(board_view *board, bool held, float seconds) {
    board->frost_age = held && !board->held ? 0 : board->frost_age + seconds;
    board->held = held;
    const bool icy = held || (board->frost > 0 && board->frost_age < LEAST_FROST_SECONDS);
    board->frost = motion_toward(board->frost, icy ? 1 : 0, icy ? FREEZE_SECONDS : THAW_SECONDS, seconds);
}

void board_advance(board_view *board, const view_context *ctx, float seconds) {
    board->ripple_age += seconds;
    maze_marks_read(&board->marks, ctx->state);
    const frame_time now = frame_time_of(board, ctx, seconds);
    const cell_range live = live_cells(board, &now.walls->now);
    for (int y = live.top; y < live.bottom; y++) {
        for (int x = live.left; x < live.right; x++) {
            advance_cell(board, &now, (cell){x, y});
        }
    }
    const float lag = mix(CALM_ALARM_LAG, ALARM_LAG, view_shift_light(ctx));
    board->alarm = motion_follow(board->alarm, now.warning ? 1 : 0, lag, seconds);
    advance_frost(board, ctx->state->motion.held > 0, seconds);
}

// A cell that comes into view is at once where it would have got to.
static void wake_cells(board_view *board, const view_context *ctx, cell_range shown) {
    frame_time settled = frame_time_of(board, ctx, 1);
    settled.rippling = false;
    const cell_range live = live_cells(board, &settled.walls->now);
    shown.top = max_int(0, shown.top - 1); // that row casts shadows
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            if (!range_has(live, (cell){x, y})) {
                advance_cell(board, &settled, (cell){x, y});
            }
        }
    }
    board->live = shown;
}

// Rises a little past its full height and settles.
static float shown_height(const cell_motion *motion) {
    const float late = (motion->height - EARLY_RISE) / (1 - EARLY_RISE);
    return late > 0 && motion->opening == 0 ? mix(EARLY_RISE, 1, ease_overshoot(late)) : motion->height;
}

static float solidity(const cell_motion *motion) {
    return mix(1, OPENING_OPACITY, motion->opening);
}

rgba board_wall_colour(const board_view *board, const view_context *ctx) {
    return rgba_mix(view_colour(ctx, THEME_WALL), rgba_shade(frost_colour(&ctx->theme), 0.82f),
                    0.62f * board->frost);
}

float board_cover(const board_view *board, cell at) {
    return saturate((board->cells[at.y][at.x].height - EARLY_RISE) / (1 - EARLY_RISE));
}

void board_draw_porthole(const view_context *ctx, cell at, float cover) {
    const float diameter = 2 * PORTHOLE_RADIUS * ctx->size;
    canvas_shape(ctx->frame,
                 &(shape){.box = rect_around(view_point(ctx, cell_centre(at)), diameter, diameter),
                          .radius = diameter,
                          .fill = rgba_fade(view_colour(ctx, THEME_FLOOR), 0.85f * cover),
                          .border = fmaxf(1, 0.03f * ctx->size),
                          .border_colour = rgba_fade(view_colour(ctx, THEME_WALL_HIGHLIGHT), 0.6f * cover)});
}

// What all tiles share in one frame.
typedef struct {
    const mechanic_views *mechanics;
    mechanic_order order;
    rgba wall;
    float mark_strength, wave;
} cell_style;

static cell_motion standing_at(const board_view *board, cell at) {
    const cell_motion motion = board->cells[at.y][at.x];
    return grid_has(&board->carried, at) ? (cell_motion){0} : motion;
}

static void draw_cell(const board_view *board, const view_context *ctx, cell at, const cell_style *style) {
    const float mark = board->cells[at.y][at.x].mark;
    const cell_motion motion = standing_at(board, at);
    const float behind_ripple = (board->ripple_age - ripple_arrival(board, at)) * RIPPLE_SPEED / RIPPLE_WIDTH;
    const float flash = behind_ripple > 0
                            ? saturate(behind_ripple * 2) * saturate(1.3f - behind_ripple / 2) * style->wave
                            : 0;
    const rgba warning = view_colour(ctx, THEME_WARNING);
    tile_desc desc = {
        .column = at.x,
        .row = at.y,
        .floor = view_colour(ctx, (at.x + at.y) % 2 ? THEME_FLOOR : THEME_FLOOR_ALTERNATE),
        .mark = rgba_fade(warning, mark * style->mark_strength),
        .block = rgba_fade(rgba_mix(style->wall, warning, mark * 0.9f), solidity(&motion)),
        .height = ctx->options.reduced_motion ? motion.height : shown_height(&motion),
        .flash = flash,
    };
    mechanic_views_style_cell(style->mechanics, &style->order, ctx, at, &desc);
    if (grid_has(&board->outside, at)) {
        desc.floor = view_colour(ctx, THEME_BACKGROUND);
    }
    canvas_tile(ctx->frame, &desc);

    const float wall_light = motion.height * desc.block.a * WALL_GLOW * (1 + 5 * desc.flash);
    const rect lamp = rect_around(view_point(ctx, cell_centre(at)), ctx->size * 0.8f, ctx->size * 0.8f);
    canvas_glow_box(ctx->frame, lamp, (rgba){desc.block.r, desc.block.g, desc.block.b, 1},
                    wall_light + desc.mark.a * MARK_GLOW);
}

void board_draw(board_view *board, const mechanic_views *mechanics, const view_context *ctx) {
    const cell_range shown = view_visible_cells(ctx);
    wake_cells(board, ctx, shown);
    const float light = view_shift_light(ctx);
    const cell_style style = {mechanics, mechanic_views_order(&ctx->state->motion),
                              board_wall_colour(board, ctx), 1 - 0.2f * light * motion_pulse(ctx->time, 0.5f),
                              ctx->options.reduced_motion ? 0 : 0.6f * light};
    ctx->frame->grid =
        (tile_grid){ctx->origin, ctx->size, ctx->window, view_colour(ctx, THEME_WALL_HIGHLIGHT)};
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            draw_cell(board, ctx, (cell){x, y}, &style);
        }
    }
}
