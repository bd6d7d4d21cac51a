// Frames: a wall that opens bears the number of the frame that opens it, and leaves a socket in the floor.
#include "game/maze/view/mechanic_view.h"

static const float LEAST_NUMBERED_CELL = 15; // pixels

typedef struct {
    grid gates; // the cells that are wall in some frames and floor in others
} frames_view;
MECHANIC_VIEW_STATE(frames_view);

static grid gates_of(const maze_level *level) {
    grid ever = level->fixed_walls;
    grid always = level->fixed_walls;
    for (int index = 1; index <= level->frames.count; index++) {
        const grid walls = frames_walls(level, index);
        ever = grid_union(&ever, &walls);
        always = grid_intersection(&always, &walls);
    }
    return grid_minus(&ever, &always);
}

static rgba gate_colour(const maze_theme *theme) {
    return theme_rgba(theme, THEME_SHIELD);
}

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    (void)seconds;
    frames_view *view = self;
    const maze_level *level = maze_current_level(ctx->state);
    const cell_range open = mechanic_views_live_area(ctx->state);
    const grid all = gates_of(level);
    const grid inside =
        grid_box(all.width, all.height, (cell){open.left, open.top}, (cell){open.right - 1, open.bottom - 1});
    const grid alive = grid_intersection(&all, &inside);
    view->gates = grid_minus(&alive, &board->carried);
}

static void style_cell(const void *self, const view_context *ctx, cell at, tile_desc *desc) {
    const frames_view *view = self;
    if (grid_has(&view->gates, at)) {
        const rgba tint = rgba_fade(rgba_shade(gate_colour(&ctx->theme), 0.72f), desc->block.a);
        desc->block = rgba_mix(desc->block, tint, 0.3f * (1 - desc->mark.a));
        desc->rim = rgba_mix(desc->rim, gate_colour(&ctx->theme), 0.7f * (1 - desc->mark.a));
        desc->group = MECHANIC_FRAMES + 1; // gates join each other, and stand apart from other walls
    }
}

static void draw_socket(const view_context *ctx, cell at, float presence) {
    const rgba colour = rgba_fade(gate_colour(&ctx->theme), 0.42f * presence);
    const point centre = view_point(ctx, cell_centre(at));
    for (int corner = 0; corner < 4; corner++) {
        const float angle = TAU * ((float)corner + 0.5f) / 4;
        const point tip = point_toward(centre, angle, 0.52f * ctx->size);
        for (int side = -1; side <= 1; side += 2) {
            canvas_line(ctx->frame, tip,
                        point_toward(tip, angle + (float)side * TAU * 3 / 8, 0.13f * ctx->size),
                        fmaxf(1, 0.035f * ctx->size), colour);
        }
    }
}

// Where something waits under the wall, the number makes room for it.
static rect number_box(const view_context *ctx, cell at) {
    const maze_state *state = ctx->state;
    const bool taken = grid_has(&state->coins, at) || (maze_key_shows(state) && cell_equal(at, state->key)) ||
                       mechanic_views_have_object_at(state, at);
    const point offset = taken ? (point){0.28f, 0.22f} : (point){0, -0.03f};
    const float side = (taken ? 0.36f : 0.48f) * ctx->size;
    return rect_snap(rect_around(view_point(ctx, point_add(cell_centre(at), offset)), side, side));
}

static void draw_under(const void *self, const view_context *ctx) {
    const frames_view *view = self;
    const cell_range shown = view_visible_cells(ctx);
    for (cell at = {0, shown.top}; grid_find(&view->gates, &at) && at.y < shown.bottom; at.x++) {
        if (range_has(shown, at)) {
            draw_socket(ctx, at,
                        (1 - board_cover(ctx->board, at)) * (1 - ctx->board->cells[at.y][at.x].mark));
        }
    }
}

// One number serves a whole block of gates, at its top left.
static void draw_numbers(const grid *cells, const view_context *ctx, const char *number) {
    const cell_range shown = view_visible_cells(ctx);
    for (cell at = {0, shown.top}; grid_find(cells, &at) && at.y < shown.bottom; at.x++) {
        const bool first = (at.x == shown.left || !grid_has(cells, cell_step(at, DIRECTION_LEFT))) &&
                           (at.y == shown.top || !grid_has(cells, cell_step(at, DIRECTION_UP)));
        const float presence = first && range_has(shown, at) ? board_cover(ctx->board, at) : 0;
        if (presence > 0) {
            const rect box = number_box(ctx, at);
            const text_style style = {
                .weight = FONT_HEAVY,
                .size = 0.8f * box.height,
                .colour = rgba_fade(rgba_mix(gate_colour(&ctx->theme), WHITE, 0.6f), presence),
                .halo = rgba_fade(BLACK, presence)};
            text_draw(ctx->frame, &style, number, rect_centre(box));
        }
    }
}

static void draw_over(const void *self, const view_context *ctx) {
    const frames_view *view = self;
    const maze_state *state = ctx->state;
    const maze_level *level = maze_current_level(state);
    const int count = level->frames.count + 1;
    // Ahead of a wave the last frame still stands, and what it shuts may open in this one.
    const int first = state->motion.sweep.left > 0 ? 0 : 1;
    grid drawn = frames_walls(level, state->motion.frames.index);
    grid shut = grid_intersection(&view->gates, first == 0 ? &state->walls.now : &drawn);
    for (int ahead = first; ahead < count && ctx->size >= LEAST_NUMBERED_CELL; ahead++) {
        const int index = (state->motion.frames.index + ahead) % count;
        drawn = frames_walls(level, index);
        const grid opened = grid_minus(&shut, &drawn);
        draw_numbers(&opened, ctx, numeral_of(index + 1).text);
        shut = grid_minus(&shut, &opened);
    }
}

static gauge describe_gauge(const view_context *ctx, const phrasebook *phrases) {
    return (gauge){gate_colour(&ctx->theme), .pips = maze_current_level(ctx->state)->frames.count + 1,
                   .lit = ctx->state->motion.frames.index + 1, .numbered = true,
                   .words = phrase_of(phrase_text(phrases, "frames.gauge"))};
}

static void draw_overview(const overview *map, const maze_level *level, const maze_motion *motion) {
    enum { MOST_GATES = 400 }; // more would be a haze
    const grid gates = gates_of(level);
    const grid walls = frames_walls(level, motion->frames.index);
    if (grid_count(&gates) > MOST_GATES) {
        return;
    }
    for (cell at = {0, 0}; grid_find(&gates, &at); at.x++) {
        const rgba colour = gate_colour(map->theme);
        canvas_shape(
            map->frame,
            &(shape){.box = rect_grow(overview_box(map, range_of_cell(at)), -0.06f * map->cell.x),
                     .radius = 0.16f * map->cell.x,
                     .fill = rgba_fade(colour,
                                       grid_has(&walls, at) && !grid_has(&level->drawn_coins, at) ? 0.8f : 0),
                     .border = 1,
                     .border_colour = rgba_fade(colour, 0.5f)});
    }
}

const mechanic_view FRAMES_MECHANIC_VIEW = {
    .title = "frames.title",
    .title_only_alone = true, // beside another mechanic, frames are mostly what that one moves
    .depth = DEPTH_WALLS,
    .advance = advance,
    .style_cell = style_cell,
    .draw_under = draw_under,
    .draw_over = draw_over,
    .describe_gauge = describe_gauge,
    .draw_overview = draw_overview,
};
