// The mouse or a finger: drags, and taps on the tray and on a cell in either order.
#include "game/tower/view/input/input.h"

static const float DRAG_SLACK = 9; // pixels at 720p

static tower_input_result press_tray(tower_input *input, int kind) {
    input->tap_deselects = input->holding == HOLDING_NEW && input->kind == kind;
    input->holding = HOLDING_NEW;
    input->kind = kind;
    input->selected = 0;
    input->pressed = true;
    return (tower_input_result){RESULT_CLICK_SOUND};
}

static tower_input_result press_cell(tower_input *input, tower_input_context ctx) {
    const bool had_cell = input->cell_picked, had_tower = tower_with_id(ctx.state, input->selected);
    const tower_cell picked = input->cursor;
    input->cell_picked = false;
    tower_input_hovered_cell(input, ctx, &input->cursor);
    const placed_tower *tower = tower_on(ctx.state, input->cursor);
    const bool twin = tower && tower->kind == input->kind && tower->level == tower_input_tray_level(input);
    if (input->holding == HOLDING_NEW && (!tower || twin)) {
        input->pressed = input->dragging = true; // it is built where the finger lifts
        return (tower_input_result){0};
    }
    input->tap_deselects = tower && tower->id == input->selected;
    input->selected = tower ? tower->id : 0;
    input->holding = tower ? HOLDING_TOWER : HOLDING_NOTHING;
    input->pressed = tower;
    input->cell_picked = !tower && !had_tower && tower_can_stand(&ctx.state->course->map, input->cursor) &&
                         !(had_cell && tower_cell_same(picked, input->cursor));
    return (tower_input_result){tower ? RESULT_CLICK_SOUND : RESULT_MOVE_SOUND};
}

static tower_input_result press(tower_input *input, tower_input_context ctx) {
    // The controls are the ones that were on screen, which may depend on the cursor.
    tower_control control = CONTROL_TRAY;
    while (control < CONTROL_COUNT && !(tower_input_shows_control(input, ctx, control) &&
                                        rect_contains(ctx.layout->controls[control], input->pointer))) {
        control++;
    }
    if (input->by_cursor) {
        tower_input_cancel(input);
    }
    input->was_used = true;
    input->by_cursor = input->on_control = false;
    input->pressed_at = input->pointer;
    if (control < CONTROL_LEVEL_DOWN) {
        return press_tray(input, (int)control - CONTROL_TRAY);
    }
    if (control < CONTROL_COUNT) {
        return tower_input_press(input, ctx, control);
    }
    if (rect_contains(ctx.layout->board, input->pointer)) {
        return press_cell(input, ctx);
    }
    if (!rect_contains(ctx.layout->details, input->pointer)) {
        tower_input_cancel(input);
        input->selected = 0;
    }
    return (tower_input_result){0};
}

static tower_input_result end_tap(tower_input *input, tower_input_context ctx) {
    input->pressed = input->dragging = false;
    if (input->holding == HOLDING_NEW && input->cell_picked) {
        return tower_input_drop(input, ctx, input->cursor);
    }
    input->selected = input->tap_deselects ? 0 : input->selected;
    input->holding = input->holding == HOLDING_NEW && !input->tap_deselects ? HOLDING_NEW : HOLDING_NOTHING;
    return (tower_input_result){0};
}

// A drag that ends where it began was a tap by an unsteady finger.
static tower_input_result release(tower_input *input, tower_input_context ctx) {
    tower_action action;
    if (input->dragging && tower_input_drop_action(input, ctx, &action)) {
        tower_input_cancel(input);
        input->selected = 0;
        return (tower_input_result){RESULT_ACTION, action};
    }
    const bool moved_away = point_distance(input->pointer, input->pressed_at) > ctx.layout->cell / 2;
    input->tap_deselects |= input->dragging && moved_away;
    return end_tap(input, ctx);
}

tower_input_result tower_input_pointer(tower_input *input, tower_input_context ctx,
                                       const input_event *event) {
    if (event->kind == INPUT_POINTER_CANCEL) {
        tower_input_cancel(input);
        return (tower_input_result){0};
    }
    input->pointer = (point){event->x, event->y};
    if (input->pressed &&
        point_distance(input->pointer, input->pressed_at) > DRAG_SLACK * ctx.layout->scale) {
        input->dragging = true;
        input->cell_picked = false;
    }
    switch (event->kind) {
    case INPUT_POINTER_DOWN:
        return press(input, ctx);
    case INPUT_POINTER_UP:
        return input->pressed ? release(input, ctx) : (tower_input_result){0};
    case INPUT_SCROLL:
        return fabsf(event->scroll) < 0.5f
                   ? (tower_input_result){0}
                   : tower_input_press(input, ctx, event->scroll > 0 ? CONTROL_LEVEL_UP : CONTROL_LEVEL_DOWN);
    default:
        return (tower_input_result){0};
    }
}
