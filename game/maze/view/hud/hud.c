#include "game/maze/view/hud/hud.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/callout.h"
#include "engine/ui/dpad.h"
#include "engine/ui/style.h"
#include "game/maze/rules/report.h"
#include "game/maze/view/board/camera.h"
#include "game/maze/view/board/frost.h"
#include "game/maze/view/hud/hurry.h"
#include "game/maze/view/hud/loss.h"
#include "game/maze/view/hud/minimap.h"
#include "game/maze/view/hud/relics.h"
#include "game/maze/view/hud/results_card.h"
#include "game/maze/view/hud/sidebar.h"
#include "game/maze/view/mechanic_view.h"

static const float BANNER_FADE_SECONDS = 0.12f;
static const float LEAST_SHARE_WITH_HINT = 0.78f;    // of its height, that a board keeps
static const float LEAST_SHARE_WITH_CONTROLS = 0.9f; // of its width
static const float PROMPT_ROOM = 54;   // at 720p, for the prompt to move at the foot of the board
static const float RELIC_COLUMN = 130; // at 720p

void hud_observe(hud_view *hud, const maze_state *state, const maze_event *event) {
    if (event->kind == EVENT_LEVEL_BEGAN) {
        hud->level_age = 0;
        hud->tips = (tips_view){0};
    }
    counters_observe(&hud->counters, state, event);
}

void hud_advance(hud_view *hud, const maze_state *state, bool shown, float seconds) {
    counters_advance(&hud->counters, state, seconds);
    const bool hurries = maze_is_low_on_time(state) && maze_is_undecided(state);
    hud->hurry = motion_toward(hud->hurry, hurries ? 1 : 0, APPEAR_SECONDS, seconds);
    hud->level_age += shown && maze_clock_runs(state) ? seconds : 0;
    hud->presence = motion_toward(hud->presence, shown ? 1 : 0, APPEAR_SECONDS, seconds);
    hud->won_age = state->phase == MAZE_WON ? hud->won_age + seconds : 0;
    // A level that is played for points ends on the tick that its time does, with no opening.
    const bool calls_time = state->phase == MAZE_WON && maze_level_is_scored(maze_current_level(state)) &&
                            hud->won_age < RESULTS_CARD_DELAY - APPEAR_SECONDS;
    // The banner has faded when the door is open, since a card then appears in its place.
    const bool cheers =
        state->phase == MAZE_OPENING && (float)state->opening_left > BANNER_FADE_SECONDS * TICKS_PER_SECOND;
    hud->banner = motion_toward(hud->banner, cheers || calls_time ? 1 : 0, BANNER_FADE_SECONDS, seconds);
}

void hud_advance_callouts(hud_view *hud, const view_context *ctx, tips_desc tips, float seconds) {
    const bool waits = tips.seen && ctx->clock.waits && ctx->state->phase == MAZE_PLAYING;
    hud->waiting = motion_toward(hud->waiting, waits ? 1 : 0, APPEAR_SECONDS / 2, seconds);
    hud->loss_age = ctx->state->phase == MAZE_LOST ? hud->loss_age + seconds : 0;
    tips_advance(&hud->tips, ctx, tips, seconds);
}

static rect between(float left, float top, float right, float bottom) {
    return (rect){left, top, right - left, bottom - top};
}

// Takes it from the top of `room`, unless the board will leave a column free at its right.
static rect take_relic_band(const ui_context *ui, const view_context *ctx, rect *room) {
    const grid *board = &ctx->state->walls.now;
    const float spare = room->width - room->height * (float)board->width / (float)board->height;
    if (spare > 2 * RELIC_COLUMN * ui->scale && camera_shows_whole(board, *room, &ctx->options)) {
        return (rect){0};
    }
    const rect band = {room->x, room->y, room->width, relics_band_height(ui, ctx->state, room->width)};
    *room = between(room->x, rect_bottom(band), rect_right(*room), rect_bottom(*room));
    return band;
}

// A level with powers has more controls to list, so its board gives up a little width for the sidebar.
static rect leave_sidebar(const ui_context *ui, const view_context *ctx, rect board, rect room) {
    const float width = room.width - 2 * (sidebar_least_width(ui) + ui_pixels(ui, UI_MARGIN));
    const float wanted =
        fminf(board.width, board.height * camera_aspect(&ctx->state->walls.now, &ctx->options));
    const rect narrower = rect_around(rect_centre(board), width, board.height);
    const bool gives_way = maze_level_uses(maze_current_level(ctx->state), MECHANIC_POWERS) &&
                           width < wanted && width >= LEAST_SHARE_WITH_CONTROLS * wanted &&
                           camera_shows_whole(&ctx->state->walls.now, narrower, &ctx->options);
    return gives_way ? narrower : board;
}

hud_layout hud_place(const ui_context *ui, const view_context *ctx) {
    if (ctx->options.board_only) {
        const rect area = ctx->options.area;
        const rect board = rect_grow(area, -0.02f * fminf(area.width, area.height));
        return (hud_layout){.board = board, .below_capsules = board};
    }
    rect room = counters_leave(ui, ctx);
    const float margin = ui_pixels(ui, UI_MARGIN);
    room = (rect){room.x + margin, room.y + roundf(margin * 0.6f), room.width - 2 * margin,
                  room.height - roundf(margin * 1.8f)};
    const rect relics = take_relic_band(ui, ctx, &room);
    if (ctx->options.buttons_hidden) {
        return (hud_layout){.board = room, .below_capsules = room, .relics = relics};
    }
    const float aspect = camera_aspect(&ctx->state->walls.now, &ctx->options);
    const bool low =
        aspect > LOW_BOARD_ASPECT && room.width > 1.5f * room.height && room.height > 560 * ui->scale;
    ui_dpad_layout layout = ui_dpad_place(ui, room, low ? 1 : aspect);
    if (low) { // it spans the window, between the level's name and buttons that keep their usual corner
        layout.board = between(room.x, room.y + 6 * margin, rect_right(room), layout.buttons.y - margin);
    } else if (layout.buttons.y < rect_bottom(layout.board)) {
        const float excess = fmaxf(0, rect_right(layout.board) + margin - layout.buttons.x);
        layout.board.x += excess;
        layout.board.width -= 2 * excess;
    }
    return (hud_layout){leave_sidebar(ui, ctx, layout.board, room),
                        mechanic_views_fit_buttons(ctx->state, layout.buttons, room), room, relics};
}

// Cut short above the buttons, if they reach into it.
static rect clear_of(rect box, rect buttons, float margin) {
    const bool touches = !rect_is_empty(rect_overlap(box, buttons));
    return touches ? between(box.x, box.y, rect_right(box), buttons.y - margin) : box;
}

static sidebar_room room_for_sidebar(const ui_context *ui, const view_context *ctx,
                                     const hud_layout *layout) {
    const float margin = ui_pixels(ui, UI_MARGIN);
    const rect all = layout->below_capsules;
    const rect board = rect_grow(ctx->window, margin);
    const rect left = between(all.x, fminf(ctx->window.y, all.y + margin), board.x, rect_bottom(all));
    const rect above = between(all.x, all.y, rect_right(all), board.y);
    const bool landscape = all.width > all.height;
    return (sidebar_room){
        .beside = landscape && left.width < above.height ? above : left,
        .around = all,
        .buttons = layout->buttons,
    };
}

void hud_make_room_for_hint(hud_layout *layout, const ui_context *ui, const view_context *ctx,
                            const char *hint) {
    const float lacking =
        rect_bottom(ctx->window) - sidebar_lowest_board(ui, ctx, hint, room_for_sidebar(ui, ctx, layout));
    const rect all = layout->below_capsules;
    const bool is_wide_replay = ctx->options.watching && all.width > 1.5f * all.height; // it does without
    if (!sidebar_hint_may_lie_below(ctx) || lacking <= 0 || is_wide_replay) {
        return;
    }
    hud_layout tighter = *layout;
    if (layout->buttons.y >= rect_bottom(ctx->window)) {
        tighter.buttons = ui_dpad_shrink(ui, layout->buttons, lacking);
    }
    const float lowest = sidebar_lowest_board(ui, ctx, hint, room_for_sidebar(ui, ctx, &tighter));
    tighter.board.height = fminf(tighter.board.height, lowest - tighter.board.y);
    const point centre = rect_centre(layout->board);
    const float narrowed = 2 * (centre.x - all.x - ui_pixels(ui, UI_MARGIN) - sidebar_least_hint_width(ui));
    float share = tighter.board.height / ctx->window.height;
    // The buttons of the powers may stand in that column.
    const bool has_powers = maze_level_uses(maze_current_level(ctx->state), MECHANIC_POWERS);
    if (!view_scrolls(ctx) && !has_powers && narrowed / ctx->window.width > share) {
        share = narrowed / ctx->window.width;
        tighter = *layout;
        tighter.board = rect_around(centre, fminf(narrowed, layout->board.width), layout->board.height);
    }
    if (share >= LEAST_SHARE_WITH_HINT &&
        (view_scrolls(ctx) || camera_shows_whole(&ctx->state->walls.now, tighter.board, &ctx->options))) {
        *layout = tighter;
    }
}

// The sidebar goes left of the board or above it, and the minimap right of it or below. Returns whether the
// sidebar lists the controls.
static bool draw_surroundings(const hud_view *hud, const ui_context *ui, const view_context *ctx,
                              const hud_desc *desc) {
    const float margin = ui_pixels(ui, UI_MARGIN);
    const rect all = desc->layout.below_capsules;
    const rect buttons = desc->layout.buttons;
    const rect board = rect_grow(ctx->window, margin);
    const rect below = between(all.x, rect_bottom(board), rect_right(all), rect_bottom(all));
    if (view_scrolls(ctx)) {
        const float corner = rect_right(all) - buttons.x + margin;
        const rect spare[] = {
            clear_of(between(rect_right(board), ctx->window.y, rect_right(all), rect_bottom(all)), buttons,
                     margin),
            clear_of(below, buttons, margin),
            between(below.x + corner, below.y, rect_right(below) - corner, rect_bottom(below)),
        };
        const bool hint_is_below = desc->scenery->hint && sidebar_hint_may_lie_below(ctx);
        minimap_draw(ui, ctx, spare, hint_is_below ? 1 : COUNT_OF(spare), desc->player);
    }
    return sidebar_draw(ui, ctx, desc->scenery, room_for_sidebar(ui, ctx, &desc->layout), hud->level_age);
}

static void draw_relics(const ui_context *ui, const view_context *ctx, const hud_desc *desc) {
    const float margin = ui_pixels(ui, UI_MARGIN);
    const rect all = desc->layout.below_capsules;
    const rect column =
        between(rect_right(ctx->window) + margin, all.y + margin, rect_right(all), rect_bottom(all));
    if (rect_is_empty(desc->layout.relics)) {
        relics_draw_column(ui, ctx, desc->scenery, clear_of(column, desc->layout.buttons, margin));
    } else {
        relics_draw_band(ui, ctx, desc->scenery, desc->layout.relics);
    }
    relics_draw_flashes(ctx, desc->scenery, desc->player);
}

static void draw_buttons(ui_context *ui, const view_context *ctx, rect buttons) {
    if (!rect_is_empty(buttons) &&
        ui->device != DEVICE_PAD) { // their room is kept, so that the board stays put
        ui_dpad_draw(ui, buttons, ctx->state->phase == MAZE_PLAYING,
                     sidebar_needs_panels(ctx) || ctx->theme.background_shader);
    }
}

static void draw_gauges(const ui_context *ui, const view_context *ctx) {
    gauge gauges[MECHANIC_COUNT + 1];
    int count = mechanic_views_gauges(ctx, ui->phrases, gauges);
    gauges[count++] = frost_gauge(ctx, ui->phrases);
    gauges_draw(ui, ctx, gauges, count);
}

static void draw_banner(const ui_context *ui, const view_context *ctx, float presence) {
    const phrase cheer = maze_task_done(ctx->state, ui->phrases);
    const char *text = cheer.text;
    text_style style = {.weight = FONT_HEAVY,
                        .size = 60 * ui->scale,
                        .colour = rgba_mix(WHITE, UI_GREEN, 0.15f),
                        .halo = UI_GREEN};
    style = text_fitted(ui->frame->fonts, style, text,
                        fminf(ctx->window.width, ctx->options.area.width) * 0.62f, 0.3f);
    canvas_pen *pen = &ui->frame->pen;
    const canvas_pen before = *pen;
    pen->opacity = presence;
    pen->pivot = rect_centre(ctx->window);
    pen->scale = ctx->options.reduced_motion ? 1 : mix(0.7f, 1, ease_overshoot(presence));
    const float width = text_width(ui->frame->fonts, &style, text);
    canvas_shape(ui->frame,
                 &(shape){.box = rect_around(pen->pivot, width + 2 * style.size, 2.2f * style.size),
                          .radius = 2 * style.size,
                          .fill = rgba_fade(UI_CARD_BOTTOM, 0.9f),
                          .softness = 0.7f * style.size});
    text_draw(ui->frame, &style, text, pen->pivot);
    *pen = before;
}

static void draw_callouts(const hud_view *hud, const ui_context *ui, const view_context *ctx,
                          const hud_desc *desc) {
    const rect room = desc->layout.below_capsules;
    const float hinted = sidebar_hint_at_foot(ui, ctx, desc->scenery->hint,
                                              room_for_sidebar(ui, ctx, &desc->layout), hud->level_age);
    const float foot = rect_bottom(ctx->window);
    const float above_prompt = fminf(rect_bottom(room), foot) - ui_pixels(ui, PROMPT_ROOM);
    tips_draw(&hud->tips, ui, ctx, between(room.x, room.y, rect_right(room), above_prompt), desc->player);
    ui_callout_draw(
        ui,
        &(ui_callout){.text = phrase_text(ui->phrases, "tip.first_move"),
                      .colour = view_colour(ctx, THEME_PLAYER),
                      .presence = hud->waiting * (1 - hinted),
                      .at = {rect_centre(ctx->window).x, foot - PROMPT_ROOM / 3 * ui->scale},
                      .keys = &(ui_prompt){ACTION_UP, ""},
                      .keep_visible = rect_around(view_point(ctx, desc->player), ctx->size, ctx->size)},
        room);
    if (ctx->state->phase == MAZE_LOST) {
        const rect beside = rect_overlap(room, ctx->options.beside_card);
        loss_draw(ui, ctx, rect_is_empty(beside) || ctx->options.card_age < 0 ? room : beside, hud->loss_age);
    }
}

void hud_draw(hud_view *hud, ui_context *ui, const view_context *ctx, const hud_desc *desc) {
    if (hud->presence <= 0) {
        return;
    }
    const float opacity = ease_out(hud->presence) * (1 - ui->frame->veil.amount);
    ui->frame->pen.opacity = opacity;
    hurry_draw(ui, ctx, hud->hurry);
    // The card of a loss has no veil to hide the controls.
    ui->frame->pen.opacity *= saturate((CRUSH_CARD_DELAY - hud->loss_age) / APPEAR_SECONDS);
    draw_buttons(ui, ctx, desc->layout.buttons);
    draw_gauges(ui, ctx);
    const bool prompted = draw_surroundings(hud, ui, ctx, desc);
    draw_relics(ui, ctx, desc);
    const bool show_keys = !prompted && !ctx->options.prompts_hidden && ui->device != DEVICE_POINTER;
    mechanic_views_draw_hud(desc->mechanics, ctx, ui, (hud_buttons){desc->layout.buttons, show_keys});
    ui->frame->pen.opacity = opacity;
    counters_draw(&hud->counters, ui, ctx); // after the sidebar, whose shade reaches under them
    draw_callouts(hud, ui, ctx, desc);
    ui->frame->pen.opacity = 1;
    if (hud->banner > 0) {
        draw_banner(ui, ctx, hud->banner);
    }
}
