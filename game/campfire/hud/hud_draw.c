// What the interface shows at this moment.
#include "game/campfire/hud/hud.h"

#include "engine/gfx/draw/easing.h"
#include "game/campfire/hud/panels.h"

#include <stdio.h>

static const float MESSAGE_SHARE = 0.16f; // of the height, which the camera leaves to it
static const float EXIT_FADE = 0.3f;      // seconds

static void draw_button(const camp_hud *hud, ui_context *ui, camp_button button, bool muted) {
    const campfire_status now = campfire_get_status(hud->scene);
    const camp_button_info *info = &CAMP_BUTTONS[button];
    const camp_place place = hud->layout.buttons[button];
    const rect box = pixel_rect(&hud->layout.grid, place.box);
    const bool live = hud->on_break == (button == CAMP_BUTTON_END_BREAK);
    const bool silenced = button == CAMP_BUTTON_MUTE && muted;
    const bool hovered = live && !hud->grabbing && ui_hovers(ui, box);
    camp_draw_button(
        &hud->layout.grid, place,
        &(camp_button_look){
            .label = phrase_text(ui->phrases, silenced ? "campfire.muted" : info->label),
            .icon = silenced ? &ICON_MUTED : info->icon,
            .current = silenced || button == CAMP_BUTTON_ACTION + now.action ||
                       button == CAMP_BUTTON_CAMERA + now.camera,
            .hovered = hovered,
            .focused = button == hud->focus && ui->device != DEVICE_POINTER && !camp_hud_is_orbiting(hud),
            .pressed =
                (hovered && button == hud->pressed_on) || (button == hud->pushed && hud->push_left > 0),
        });
    if (live) {
        ui_add_target(ui, info->name, box, ACTION_COUNT);
    }
}

static camp_prompt prompt_of(const ui_context *ui, input_action action, const char *key) {
    return (camp_prompt){ui->labels[action].text, phrase_text(ui->phrases, key)};
}

static void draw_prompts(const camp_hud *hud, const ui_context *ui) {
    const pixel_board *grid = &hud->layout.grid;
    const int bottom = hud->layout.buttons[CAMP_BUTTON_ACTION].box.y - 1;
    char directions[4 * sizeof(input_label)];
    snprintf(directions, sizeof directions, "%s %s %s %s", ui->labels[ACTION_UP].text,
             ui->labels[ACTION_LEFT].text, ui->labels[ACTION_DOWN].text, ui->labels[ACTION_RIGHT].text);
    if (ui->device == DEVICE_POINTER) {
        const camp_prompt prompts[] = {
            {.text = phrase_text(ui->phrases, "campfire.drag")},
            {.text = phrase_text(ui->phrases, ui->touched ? "campfire.pinch" : "campfire.wheel")}};
        // A phone has no room for hints that the player has already followed.
        const bool known = ui->touched && campfire_get_status(hud->scene).camera == CAMPFIRE_ORBIT;
        camp_draw_prompts(grid, prompts, known ? 0 : COUNT_OF(prompts), bottom);
    } else if (camp_hud_is_orbiting(hud)) {
        const camp_prompt prompts[] = {{directions, phrase_text(ui->phrases, "campfire.turn")},
                                       prompt_of(ui, ACTION_CONFIRM, "campfire.zoom_in"),
                                       prompt_of(ui, ACTION_SPECIAL, "campfire.zoom_out"),
                                       prompt_of(ui, ui_back_action(ui), "campfire.to_buttons")};
        camp_draw_prompts(grid, prompts, COUNT_OF(prompts), bottom);
    } else {
        const bool unlabelled = hud->layout.buttons[hud->focus].label.width == 0;
        const camp_prompt prompts[] = {
            {directions, phrase_text(ui->phrases, "campfire.move")},
            prompt_of(ui, ACTION_CONFIRM, unlabelled ? CAMP_BUTTONS[hud->focus].label : "campfire.pick"),
            prompt_of(ui, ACTION_SPECIAL, "campfire.next_camera")};
        camp_draw_prompts(grid, prompts, COUNT_OF(prompts), bottom);
    }
}

static void draw_controls(const camp_hud *hud, ui_context *ui, const view_options *look, bool muted) {
    camp_draw_gauges(&hud->layout, ui->phrases, campfire_get_status(hud->scene).logs_added, hud->gauge,
                     hud->log_glint > 0);
    for (camp_button button = 0; button < CAMP_BUTTON_END_BREAK; button++) {
        draw_button(hud, ui, button, muted);
    }
    // A player who is orbiting must be told the way back, even with prompts hidden.
    if (!look->prompts_hidden || (camp_hud_is_orbiting(hud) && ui->device != DEVICE_POINTER)) {
        draw_prompts(hud, ui);
    }
}

static void draw_exit_button(const camp_hud *hud, ui_context *ui) {
    draw_button(hud, ui, CAMP_BUTTON_END_BREAK, false);
    if (ui->device != DEVICE_POINTER) {
        const camp_prompt prompt = prompt_of(ui, ui_back_action(ui), "campfire.leave");
        camp_draw_prompts(&hud->layout.grid, &prompt, 1,
                          hud->layout.buttons[CAMP_BUTTON_END_BREAK].box.y - 1);
    }
}

static rect framing(const camp_hud *hud, rect area) {
    const rect free = pixel_rect(&hud->layout.grid, hud->layout.free);
    const float share = ease_in_out(hud->break_fade);
    const float top = mix(free.y, area.y + MESSAGE_SHARE * area.height, share);
    return (rect){area.x, top, area.width, mix(rect_bottom(free), rect_bottom(area), share) - top};
}

void camp_hud_draw(camp_hud *hud, ui_context *ui, const view_options *look, camp_hud_settings settings) {
    canvas *frame = ui->frame;
    hud->layout = camp_layout_of(ui);
    view_options framed = *look;
    framed.area = hud->scene_only ? ui->area : framing(hud, ui->area);
    campfire_draw(hud->scene, frame, &framed);
    if (hud->scene_only) {
        return;
    }
    const canvas_pen pen = frame->pen;
    // The buttons and the message share the top of the screen, so one goes before the other comes.
    const float resting = 2 * hud->break_fade - 1;
    if (resting < 0) {
        frame->pen.opacity = -resting;
        draw_controls(hud, ui, look, settings.muted);
    } else {
        frame->pen.opacity = resting;
        camp_draw_message(frame, ui->area, settings.message,
                          (hud->break_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    }
    if (hud->on_break && hud->exit_seconds > 0) {
        frame->pen.opacity = saturate(resting) * saturate(hud->exit_seconds / EXIT_FADE);
        draw_exit_button(hud, ui);
    }
    frame->pen = pen;
}
