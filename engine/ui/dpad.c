#include "engine/ui/dpad.h"

#include "engine/ui/style.h"
#include "engine/ui/surfaces.h"

static const float LARGE_CROSS = 210, SMALL_CROSS = 156, ROW_HEIGHT = 52, ROW_WIDTH = 280,
                   RESTING_OPACITY = 0.82f;

static float board_height_in(rect room, float aspect) {
    return fminf(room.height, room.width / aspect);
}

static ui_dpad_layout beside(const ui_context *ui, rect area, float aspect) {
    const float margin = ui_pixels(ui, UI_MARGIN);
    const float spare = (area.width - area.height * aspect) / 2 - 2 * margin;
    const float side = roundf(clamp(spare, SMALL_CROSS * ui->scale, LARGE_CROSS * ui->scale));
    const float inset = clamp((spare - side) / 2, 0, 2 * margin);
    return (ui_dpad_layout){
        .board = {area.x + side + margin, area.y, area.width - 2 * (side + margin), area.height},
        .buttons = {rect_right(area) - side - inset, rect_bottom(area) - side - fminf(inset, margin), side,
                    side},
    };
}

static ui_dpad_layout below(const ui_context *ui, rect area, float aspect) {
    const float margin = ui_pixels(ui, UI_MARGIN);
    const float spare = area.height - area.width / aspect - margin;
    const bool cross = spare >= SMALL_CROSS * ui->scale;
    const float height =
        roundf(cross ? fminf(spare, 1.1f * LARGE_CROSS * ui->scale) : ROW_HEIGHT * ui->scale);
    const float width = cross ? height : fminf(area.width, ROW_WIDTH * ui->scale);
    const float lift = fmaxf(0, spare - height) / 3;
    const rect buttons = {rect_centre(area).x - width / 2, rect_bottom(area) - height - lift, width, height};
    return (ui_dpad_layout){.board = {area.x, area.y, area.width, buttons.y - margin - area.y},
                            .buttons = buttons};
}

ui_dpad_layout ui_dpad_place(const ui_context *ui, rect area, float board_aspect) {
    const ui_dpad_layout side = beside(ui, area, board_aspect);
    const ui_dpad_layout under = below(ui, area, board_aspect);
    return board_height_in(side.board, board_aspect) >= board_height_in(under.board, board_aspect) ? side
                                                                                                   : under;
}

rect ui_dpad_shrink(const ui_context *ui, rect buttons, float by) {
    const float cut = floorf(clamp(buttons.height - SMALL_CROSS * ui->scale, 0, by));
    return (rect){buttons.x + cut / 2, buttons.y + cut, buttons.width - cut, buttons.height - cut};
}

void ui_dpad_draw(ui_context *ui, rect buttons, bool pressable, bool solid) {
    static const struct {
        const char *name;
        input_action action;
        float turns;
        point in_cross;
        float in_row;
    } BUTTONS[] = {
        {"left", ACTION_LEFT, 0.5f, {0, 1}, 0},
        {"up", ACTION_UP, 0.75f, {1, 0}, 1},
        {"down", ACTION_DOWN, 0.25f, {1, 2}, 2},
        {"right", ACTION_RIGHT, 0, {2, 1}, 3},
    };
    const bool cross = ui_dpad_is_cross(buttons);
    const point slot = {buttons.width / (cross ? 3.0f : 4.0f), buttons.height / (cross ? 3.0f : 1.0f)};
    const float opacity = ui->frame->pen.opacity;
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        const point place = cross ? BUTTONS[i].in_cross : (point){BUTTONS[i].in_row, 0};
        const rect reach = {buttons.x + place.x * slot.x, buttons.y + place.y * slot.y, slot.x, slot.y};
        const rect box = rect_snap(rect_grow(reach, -2 * ui->scale));
        const float lift = !pressable                    ? 0
                           : ui->held[BUTTONS[i].action] ? 1
                           : ui_hovers(ui, reach)        ? 0.45f
                                                         : 0;
        if (solid) {
            canvas_shape(ui->frame,
                         &(shape){.box = box, .radius = box.height * 0.27f, .fill = UI_CARD_BOTTOM});
        }
        ui->frame->pen.opacity = opacity * mix(RESTING_OPACITY, 1, ui->touched ? 1 : lift);
        ui_glass(ui, box, box.height * 0.27f, lift);
        ui->frame->pen.opacity = opacity;
        ui_chevron(ui, rect_centre(box), box.height * 0.3f, BUTTONS[i].turns * TAU,
                   rgba_mix(UI_TEXT_QUIET, WHITE, lift));
        if (pressable) {
            ui_add_target(ui, BUTTONS[i].name, reach, BUTTONS[i].action);
        }
    }
}
