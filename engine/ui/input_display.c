#include "engine/ui/input_display.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

static const float FADE_SECONDS = 0.2f, COLUMNS = 5.4f, ROWS = 2, EDGE = 0.55f;

void ui_input_display_advance(ui_input_display *display, const ui_context *ui, float seconds) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        display->lit[action] =
            ui->held[action] ? 1 : motion_toward(display->lit[action], 0, FADE_SECONDS, seconds);
    }
}

void ui_input_display_draw(const ui_input_display *display, const ui_context *ui, rect box,
                           bool with_powers) {
    static const struct {
        input_action action;
        rect place; // in keys
        float turns;
        input_action power; // that takes its place
        const char *power_name;
    } KEYS[] = {
        {ACTION_UP, {1, 0, 1, 1}, 0.75f},
        {ACTION_LEFT, {0, 1, 1, 1}, 0.5f},
        {ACTION_DOWN, {1, 1, 1, 1}, 0.25f},
        {ACTION_RIGHT, {2, 1, 1, 1}},
        {ACTION_SPECIAL, {3.5f, 0, 1.9f, 1}, 0, ACTION_DASH, "action.dash"},
        {ACTION_CONFIRM, {3.5f, 1, 1.9f, 1}, 0, ACTION_SLAM, "action.slam"},
    };
    ui_plate(ui, box, 18 * ui->scale);
    const float side = fminf(box.width / (COLUMNS + EDGE), box.height / (ROWS + EDGE));
    const rect all = rect_around(rect_centre(box), side * COLUMNS, side * ROWS);
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const rect place = KEYS[i].place;
        const rect reach = {all.x + place.x * side, all.y + place.y * side, place.width * side, side};
        const rect key = rect_snap(rect_grow(reach, -0.06f * side));
        const bool is_power = with_powers && KEYS[i].power_name;
        const input_action action = is_power ? KEYS[i].power : KEYS[i].action;
        const float lit = ease_out(display->lit[action]);
        const rgba accent = action == ACTION_SPECIAL || action == ACTION_SLAM ? UI_GOLD : UI_CYAN;
        const rgba ink = rgba_mix(UI_TEXT_SOFT, UI_TEXT_ON_ACCENT, lit);
        canvas_shape(ui->frame, &(shape){.box = key,
                                         .radius = 0.22f * side,
                                         .fill = rgba_mix(UI_SHADOW, accent, lit),
                                         .border = ui_pixels(ui, 0.9f),
                                         .border_colour = UI_EDGE});
        if (action_is_direction(action)) {
            ui_chevron(ui, rect_centre(key), 0.34f * side, KEYS[i].turns * TAU, ink);
            continue;
        }
        const char *label = is_power ? phrase_text(ui->phrases, KEYS[i].power_name) : ui->labels[action].text;
        text_style style = {.weight = FONT_BOLD, .size = 0.4f * side, .colour = ink};
        style = text_fitted(ui->frame->fonts, style, label, key.width * 0.85f, 0.6f);
        text_draw(ui->frame, &style, label, rect_centre(key));
    }
}
