// The powers' on-screen buttons. They lie across the screen from the direction buttons, for the other thumb.
#include "game/maze/mechanics/powers/view_parts.h"

#include "engine/ui/dpad.h"
#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"
#include "game/maze/view/neon.h"

static void dash_glyph(canvas *frame, point centre, float size, rgba colour) {
    glyph_chevron(frame, glyph_point(centre, size, -0.2f, 0), 0.8f * size, 0, colour);
    glyph_chevron(frame, glyph_point(centre, size, 0.22f, 0), 0.8f * size, 0, colour);
}

static void slam_glyph(canvas *frame, point centre, float size, rgba colour) {
    glyph_chevron(frame, glyph_point(centre, size, 0, -0.12f), 0.9f * size, TAU / 4, colour);
    canvas_line(frame, glyph_point(centre, size, -0.45f, 0.38f), glyph_point(centre, size, 0.45f, 0.38f),
                0.15f * size, colour);
}

rect powers_fit_buttons(rect directions, rect room) {
    const float width = fminf(directions.width, room.width * (ui_dpad_is_cross(directions) ? 0.5f : 0.62f));
    const float height = ui_dpad_is_cross(directions) ? width : directions.height;
    const float right = directions.x < rect_centre(room).x ? rect_right(room) : rect_right(directions);
    return (rect){right - width, rect_bottom(directions) - height, width, height};
}

typedef struct {
    const char *target, *words;
    input_action action;
    glyph icon;
    rgba colour;
    bool is_ready;
} power_button;

static void draw_button(ui_context *ui, const power_button *button, rect area, bool show_keys,
                        bool pressable) {
    const point centre = rect_centre(area);
    const float side = roundf(0.92f * fminf(area.width, area.height));
    const rect box = rect_snap(rect_around(centre, side, side));
    const float lift = ui->held[button->action] ? 1 : ui_hovers(ui, area) ? 0.3f : 0;
    if (button->is_ready) {
        ui_tube_frame(ui, box, side / 2, button->colour, lift);
    } else {
        ui_opaque_glass(ui, box, side / 2, lift);
    }
    const rgba ink = button->is_ready ? neon_hot(button->colour, 0.6f) : UI_TEXT_QUIET;
    const point top = {centre.x, centre.y - 0.12f * side};
    text_style style = {.weight = FONT_BOLD, .size = 0.22f * side, .colour = ink};
    if (show_keys) {
        text_draw_fitted(ui->frame, style, ui->labels[button->action].text, top, 0.75f * side);
    } else {
        button->icon(ui->frame, top, 0.32f * side, ink);
    }
    style.size = 0.18f * side;
    text_draw_fitted(ui->frame, style, phrase_text(ui->phrases, button->words),
                     (point){centre.x, centre.y + 0.22f * side}, 0.7f * side);
    if (pressable) {
        ui_add_target(ui, button->target, area, button->action);
    }
}

void powers_draw_buttons(ui_context *ui, const view_context *ctx, hud_buttons buttons) {
    const rect across = buttons.directions, screen = ctx->options.area;
    // Otherwise the list of controls is in their place.
    if (rect_is_empty(across) || (ui->device != DEVICE_POINTER && !buttons.show_keys)) {
        return;
    }
    const float left = screen.x + rect_right(screen) - rect_right(across);
    const float width = fminf(across.width, across.x - left - ui_pixels(ui, UI_MARGIN));
    const float side = ui_dpad_is_cross(across) ? 0.56f * width : across.height;
    const rect slam = {left, rect_bottom(across) - side, side, side};
    const rect dash = ui_dpad_is_cross(across) ? rect_move(slam, width - side, side - across.height)
                                               : rect_move(slam, 1.1f * side, 0);
    const maze_state *state = ctx->state;
    const bool pressable = state->phase == MAZE_PLAYING;
    if (state->motion.powers.now.slam) {
        draw_button(ui,
                    &(power_button){"slam", "action.slam", ACTION_SLAM, slam_glyph,
                                    view_colour(ctx, THEME_WARNING), maze_can_slam(state)},
                    slam, buttons.show_keys, pressable);
    }
    if (state->motion.powers.now.dashes > 0) {
        draw_button(ui,
                    &(power_button){"dash", "action.dash", ACTION_DASH, dash_glyph, DASH_COLOUR,
                                    state->motion.powers.charges > 0},
                    dash, buttons.show_keys, pressable);
    }
}
