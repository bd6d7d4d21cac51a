#include "game/maze/mechanics/step_clock/view_parts.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/dpad.h"
#include "engine/ui/prompt.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

#include <string.h>

static const float NOTICE_SECONDS = 2.2f;
static const float NOTICE_HEIGHT = 42, NOTICE_PADDING = 18, NOTICE_TEXT = 16; // pixels at 720p

// The event does not say which was asked for, but only what is impossible can have been refused.
static const char *refusal_of(const maze_state *state) {
    if (maze_can_wait(state)) {
        return state->history.count > 0 ? "step_clock.undo_spent" : "step_clock.no_undo";
    }
    if (!maze_can_undo(state)) {
        return "step_clock.only_steps";
    }
    return maze_current_level(state)->step_clock.waiting ? "step_clock.wall_comes_here"
                                                         : "step_clock.no_waiting";
}

void clock_notice_observe(clock_notice *notice, const maze_state *state, const maze_event *event) {
    const grid *walls = &state->walls.now;
    if (event->kind == EVENT_REFUSED) {
        notice->text = refusal_of(state);
        notice->seconds_left = NOTICE_SECONDS;
    } else if (event->kind == EVENT_BUMP && grid_inside(walls, event->at) && !grid_has(walls, event->at)) {
        notice->text = "step_clock.wall_comes_there";
        notice->seconds_left = NOTICE_SECONDS;
    } else if (event->kind == EVENT_STEP || event->kind == EVENT_WAIT || event->kind == EVENT_UNDO) {
        notice->seconds_left = 0;
    }
}

void clock_notice_advance(clock_notice *notice, const maze_state *state, float seconds) {
    notice->stuck = maze_is_stuck(state);
    if (notice->stuck) {
        notice->text = maze_can_undo(state) ? "step_clock.stuck" : "step_clock.stuck_for_good";
    }
    notice->seconds_left = notice->stuck ? 0 : fmaxf(notice->seconds_left - seconds, 0);
    notice->presence = motion_toward(notice->presence, notice->stuck || notice->seconds_left > 0 ? 1 : 0,
                                     APPEAR_SECONDS / 2, seconds);
}

rect clock_fit_buttons(rect directions, rect room) {
    const float width =
        ui_dpad_is_cross(directions) ? directions.width : fminf(directions.width, room.width / 1.6f);
    return rect_around(rect_centre(directions), width, directions.height);
}

typedef struct {
    const char *target, *words;
    input_action action;
    glyph icon;
    bool possible, highlighted;
} turn_button;

static const char *short_cap(const char *label) {
    return strcmp(label, "Backspace") == 0 ? "⌫" : strcmp(label, "Enter") == 0 ? "↵" : label;
}

static void draw_button(ui_context *ui, const view_context *ctx, const turn_button *button, rect area,
                        bool show_keys) {
    const bool pressable = ctx->state->phase == MAZE_PLAYING;
    const rect box = rect_snap(rect_grow(area, -4 * ui->scale));
    const float lift = !pressable ? 0 : ui->held[button->action] ? 1 : ui_hovers(ui, area) ? 0.45f : 0;
    const rgba ink = button->highlighted ? UI_TEXT_ON_ACCENT
                                         : rgba_fade(rgba_mix(UI_GOLD, WHITE, 0.4f + 0.6f * lift),
                                                     button->possible ? 1 : 0.4f);
    if (button->highlighted) {
        ui_neon(ui, box, box.height * 0.36f, UI_GOLD, lift);
    } else {
        canvas_shape(
            ui->frame,
            &(shape){.box = box, .radius = box.height * 0.36f, .fill = rgba_fade(UI_CARD_BOTTOM, 0.7f)});
        ui_glass(ui, box, box.height * 0.36f, lift);
    }
    const point centre = rect_centre(box);
    const point top = {centre.x, centre.y - 0.13f * box.height};
    text_style style = {.weight = FONT_BOLD, .size = 0.36f * box.height, .colour = ink};
    if (show_keys) {
        text_draw_fitted(ui->frame, style, short_cap(ui->labels[button->action].text), top, 0.9f * box.width);
    } else {
        button->icon(ui->frame, top, 0.33f * box.height, ink);
    }
    style.size = 0.23f * box.height;
    text_draw_fitted(ui->frame, style, phrase_text(ui->phrases, button->words),
                     (point){centre.x, centre.y + 0.24f * box.height}, 0.9f * box.width);
    if (pressable) {
        ui_add_target(ui, button->target, area, button->action);
    }
}

int clock_prompts(const view_context *ctx, const phrasebook *phrases, ui_prompt out[MECHANIC_MOST_PROMPTS]) {
    int count = 0;
    if (maze_current_level(ctx->state)->step_clock.waiting) {
        out[count++] = (ui_prompt){ACTION_CONFIRM, phrase_text(phrases, "step_clock.wait")};
    }
    out[count++] = (ui_prompt){ACTION_CANCEL, phrase_text(phrases, "step_clock.undo")};
    return count;
}

void clock_draw_buttons(ui_context *ui, const view_context *ctx, hud_buttons buttons) {
    const rect directions = buttons.directions;
    const maze_state *state = ctx->state;
    const step_clock_params *clock = &maze_current_level(state)->step_clock;
    if (rect_is_empty(directions)) {
        return;
    }
    // In the upper corners of a cross, or at the ends of a row.
    const bool cross = ui_dpad_is_cross(directions);
    const float width = directions.width * (cross ? 1.0f / 3 : 0.3f);
    const rect left = {directions.x - (cross ? 0 : width), directions.y, width,
                       cross ? width : directions.height};
    const rect right = rect_move(left, directions.width + (cross ? -width : width), 0);
    draw_button(ui, ctx,
                &(turn_button){"undo", "step_clock.undo", ACTION_CANCEL, glyph_rewind, maze_can_undo(state),
                               maze_is_stuck(state) && maze_can_undo(state)},
                left, buttons.show_keys);
    if (clock->waiting) {
        draw_button(
            ui, ctx,
            &(turn_button){"wait", "step_clock.wait", ACTION_CONFIRM, glyph_hourglass, maze_can_wait(state)},
            right, buttons.show_keys);
    }
}

void clock_notice_draw(const clock_notice *notice, const ui_context *ui, const view_context *ctx) {
    if (notice->presence <= 0) {
        return;
    }
    const bool undoes = maze_can_undo(ctx->state);
    const ui_prompt way_out = {undoes ? ACTION_CANCEL : ACTION_MENU,
                               phrase_text(ui->phrases, undoes ? "step_clock.undo" : "prompt.pause")};
    const bool prompted = notice->stuck && ui->device != DEVICE_POINTER && !ctx->options.prompts_hidden;
    const float padding = ui_pixels(ui, NOTICE_PADDING);
    const float prompt_width = prompted ? ui_prompt_width(ui, &way_out) + padding : 0;
    const char *text = phrase_text(ui->phrases, notice->text);
    text_style style = {
        .weight = FONT_BOLD, .size = NOTICE_TEXT * ui->scale, .colour = UI_TEXT, .align = ALIGN_LEFT};
    style = text_fitted(ui->frame->fonts, style, text, ctx->options.area.width - 3 * padding - prompt_width,
                        0.5f);
    const float width = text_width(ui->frame->fonts, &style, text);
    const float height = ui_pixels(ui, NOTICE_HEIGHT);
    // At the end of the board that is farther from the player.
    const bool low =
        view_point(ctx, cell_centre(ctx->state->player)).y > rect_centre(ctx->window).y + ctx->size;
    const point centre = {rect_centre(ctx->window).x,
                          low ? ctx->window.y + height : rect_bottom(ctx->window) - 0.6f * height};
    const rect box = rect_snap(rect_around(centre, width + prompt_width + 2 * padding, height));
    const float opacity = ui->frame->pen.opacity;
    ui->frame->pen.opacity *= ease_out(notice->presence);
    ui_shadow(ui, box, height, 7);
    canvas_shape(ui->frame, &(shape){.box = box,
                                     .radius = height,
                                     .fill = UI_CARD_BOTTOM,
                                     .border = ui_pixels(ui, 1.5f),
                                     .border_colour = HUD_WARNING_TEXT});
    text_draw(ui->frame, &style, text, (point){box.x + padding, centre.y});
    if (prompted) {
        ui_prompt_draw(ui, &way_out, (point){box.x + 2 * padding + width, centre.y});
    }
    ui->frame->pen.opacity = opacity;
}
