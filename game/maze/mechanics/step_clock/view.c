// Step clock: footprints that undo takes back, moves counted on marked cells, and a cross on a refused one.
#include "game/maze/mechanics/step_clock/view_parts.h"

#include "engine/gfx/draw/easing.h"

static const float REWIND_SECONDS = 0.55f, PAUSE_SECONDS = 0.55f, REFUSAL_SECONDS = 0.9f;
static const float SCAN_PERIOD = 1.1f;
enum { FOOTPRINTS = 9, SCAN_LINES = 3, MOST_CELL_PIPS = 4 };

typedef struct {
    float rewind, pause, refusal; // each fades from 1 after an undo, a wait and a refused move
    float rewind_age;             // seconds
    cell refused;
    clock_notice notice;
} step_clock_view;
MECHANIC_VIEW_STATE(step_clock_view);

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    (void)fx;
    step_clock_view *view = self;
    const maze_state *state = ctx->state;
    const bool refused = event->kind == EVENT_BUMP ? grid_inside(&state->walls.now, event->at) &&
                                                         !grid_has(&state->walls.now, event->at)
                                                   : event->kind == EVENT_REFUSED;
    clock_notice_observe(&view->notice, state, event);
    if (event->kind == EVENT_UNDO) {
        view->rewind = 1;
        view->pause = 0;
    } else if (event->kind == EVENT_WAIT) {
        view->pause = 1;
        view->rewind = 0;
    } else if (refused) {
        view->refusal = 1;
        view->refused = event->at;
    }
}

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    (void)board;
    step_clock_view *view = self;
    clock_notice_advance(&view->notice, ctx->state, seconds);
    view->rewind = motion_toward(view->rewind, 0, REWIND_SECONDS, seconds);
    view->rewind_age = view->rewind > 0 ? view->rewind_age + seconds : 0;
    view->pause = motion_toward(view->pause, 0, PAUSE_SECONDS, seconds);
    view->refusal = motion_toward(view->refusal, 0, REFUSAL_SECONDS, seconds);
}

static void draw_footprints(const view_context *ctx) {
    const undo_history *history = &ctx->state->history;
    point at = cell_centre(ctx->state->player);
    const bool known = maze_can_undo(ctx->state) && ctx->state->phase == MAZE_PLAYING;
    for (int i = history->count - 1, shown = 0; known && i >= 0 && shown < FOOTPRINTS; i--) {
        if (history->actions[i] > MAZE_STEP_RIGHT) {
            continue;
        }
        cell elsewhere; // the history does not tell from where a mechanic brought the player
        if (maze_level_link(maze_current_level(ctx->state), (cell){(int)at.x, (int)at.y}, &elsewhere)) {
            break;
        }
        const float angle = direction_angle((direction)history->actions[i]);
        const float life = 1 - (float)shown++ / FOOTPRINTS;
        for (int foot = 0; foot < 2; foot++) {
            const point print = point_toward(point_toward(at, angle, foot ? -0.75f : -0.25f), angle + TAU / 4,
                                             foot ? 0.09f : -0.09f);
            const float bare = 1 - board_cover(ctx->board, (cell){(int)print.x, (int)print.y});
            canvas_shape(
                ctx->frame,
                &(shape){.box = rect_around(view_point(ctx, print), 0.19f * ctx->size, 0.1f * ctx->size),
                         .radius = ctx->size,
                         .angle = angle,
                         .fill = rgba_fade(view_colour(ctx, THEME_PLAYER), 0.5f * life * bare)});
        }
        at = point_toward(at, angle, -1);
    }
}

// A pip for each move before the cell closes. With a warning of one move the mark itself says as much.
static void draw_counts(const view_context *ctx) {
    const cell_range shown = view_visible_cells(ctx);
    const rgba colour = rgba_mix(view_colour(ctx, THEME_WARNING), WHITE, 0.45f);
    for (cell at = {0, shown.top}; grid_find(&ctx->board->marks.closing, &at) && at.y < shown.bottom;
         at.x++) {
        const int moves = maze_marks_at(&ctx->board->marks, at).closes_in / MOVE_TICKS;
        const bool has_floor = range_has(shown, at) && !grid_has(&ctx->board->outside, at);
        for (int i = 0; i < moves && moves <= MOST_CELL_PIPS && has_floor; i++) {
            const point pip =
                point_add(cell_centre(at), (point){0.17f * ((float)i - (float)(moves - 1) / 2), 0.28f});
            canvas_disc(ctx->frame, view_point(ctx, pip), 0.085f * ctx->size, view_colour(ctx, THEME_FLOOR));
            canvas_disc(ctx->frame, view_point(ctx, pip), 0.06f * ctx->size, colour);
        }
    }
}

static void draw_under(const void *self, const view_context *ctx) {
    (void)self;
    draw_footprints(ctx);
    if (maze_current_level(ctx->state)->warning_ticks > MOVE_TICKS) {
        draw_counts(ctx);
    }
}

// Lines run up the picture, as on a tape that winds back.
static void draw_scan(const view_context *ctx, float presence, float age) {
    const rgba colour = view_colour(ctx, THEME_SHIELD);
    const rect seen = ctx->window;
    for (int i = 0; i < SCAN_LINES; i++) {
        const float y =
            seen.y + seen.height * (1 - motion_cycle(age / SCAN_PERIOD / 2 + (float)i / SCAN_LINES, 1));
        canvas_shape(ctx->frame, &(shape){.box = {seen.x, y, seen.width, 0.8f * ctx->size},
                                          .fill = rgba_fade(colour, 0.16f * presence),
                                          .fill_bottom = rgba_fade(colour, 0.001f)});
        canvas_shape(ctx->frame, &(shape){.box = {seen.x, y, seen.width, fmaxf(1, 0.03f * ctx->size)},
                                          .fill = rgba_fade(colour, 0.6f * presence)});
    }
}

// A sign on a dark disc at the player's shoulder, inside a ring that grows or shrinks to `radius`.
static void draw_gesture(const view_context *ctx, glyph icon, float left, float radius, rgba colour) {
    const point player = view_point(ctx, cell_centre(ctx->state->player));
    const bool high = player.y - 1.2f * ctx->size < ctx->window.y;
    const point at = {player.x, player.y + (high ? 0.82f : -0.82f) * ctx->size};
    ctx->frame->pen.opacity = saturate(left * 2.5f);
    if (!ctx->options.reduced_motion) {
        canvas_ring(ctx->frame, player, radius * ctx->size, 0.04f * ctx->size, rgba_fade(colour, 0.7f));
    }
    canvas_disc(ctx->frame, at, 0.36f * ctx->size, rgba_fade(rgba_shade(colour, 0.12f), 0.9f));
    icon(ctx->frame, at, 0.46f * ctx->size, rgba_mix(colour, WHITE, 0.55f));
    ctx->frame->pen.opacity = 1;
}

static void draw_over(const void *self, const view_context *ctx) {
    const step_clock_view *view = self;
    const float rewind = view->rewind;
    const float pause = view->pause;
    if (!ctx->options.reduced_motion && !ctx->options.reduced_flashes) {
        draw_scan(ctx, saturate(rewind * 2) * saturate(view->rewind_age * 12), view->rewind_age);
    }
    draw_gesture(ctx, glyph_rewind, rewind, mix(0.3f, 1.3f, rewind * rewind), view_colour(ctx, THEME_SHIELD));
    draw_gesture(ctx, glyph_hourglass, pause, mix(0.35f, 0.8f, ease_out(1 - pause)),
                 view_colour(ctx, THEME_PLAYER));
    ctx->frame->pen.opacity = saturate(view->refusal * 3);
    glyph_cross(ctx->frame, view_point(ctx, cell_centre(view->refused)),
                (cell_equal(view->refused, ctx->state->player) ? 0.9f : 0.55f) * ctx->size,
                rgba_mix(view_colour(ctx, THEME_DOOR_LOCKED), WHITE, 0.2f));
    ctx->frame->pen.opacity = 1;
}

static gauge describe_gauge(const view_context *ctx, const phrasebook *phrases) {
    (void)phrases;
    const maze_countdown countdown = maze_countdown_of(ctx->state);
    if (countdown.unit == COUNTDOWN_STILL) {
        return (gauge){0};
    }
    return (gauge){view_colour(ctx, maze_is_warning(ctx->state) ? THEME_WARNING : THEME_PLAYER), glyph_steps,
                   countdown.full, min_int(countdown.left - countdown.held, countdown.full)};
}

static void draw_overview(const overview *map, const maze_level *level, const maze_motion *motion) {
    (void)level;
    (void)motion;
    const float size =
        0.17f * fminf(fmaxf(map->box.width, map->box.height), 4 * fminf(map->box.width, map->box.height));
    const point at = {rect_right(map->box) - 0.55f * size, map->box.y + 0.55f * size};
    canvas_disc(map->frame, at, 0.55f * size, theme_rgba(map->theme, THEME_PLAYER_CENTRE));
    glyph_steps(map->frame, at, 0.72f * size, rgba_mix(theme_rgba(map->theme, THEME_PLAYER), WHITE, 0.5f));
}

static void draw_hud(const void *self, const view_context *ctx, ui_context *ui, hud_buttons buttons) {
    const step_clock_view *view = self;
    clock_draw_buttons(ui, ctx, buttons);
    clock_notice_draw(&view->notice, ui, ctx);
}

const mechanic_view STEP_CLOCK_MECHANIC_VIEW = {
    .title = "step_clock.title",
    .depth = DEPTH_PLAYER,
    .observe = observe,
    .advance = advance,
    .draw_under = draw_under,
    .draw_over = draw_over,
    .describe_gauge = describe_gauge,
    .prompts = clock_prompts,
    .fit_buttons = clock_fit_buttons,
    .draw_hud = draw_hud,
    .draw_overview = draw_overview,
};
