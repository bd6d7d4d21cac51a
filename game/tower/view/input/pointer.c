// The mouse or a finger: drags, and taps on the tray and on a cell in either order.
#include "game/tower/view/input/input.h"

static const float DRAG_SLACK = 9; // pixels at 720p

static tower_order press_tray(tower_hands *hands, int kind) {
    hands->lets_go = hands->grip == GRIP_NEW && hands->kind == kind;
    hands->grip = GRIP_NEW;
    hands->kind = kind;
    hands->chosen = 0;
    hands->pressed = true;
    return (tower_order){ORDER_CLICK};
}

static tower_order press_cell(tower_hands *hands, tower_reach at) {
    const bool had_site = hands->has_site, had_tower = tower_with_id(at.state, hands->chosen);
    const tower_cell site = hands->cursor;
    hands->has_site = false;
    tower_hands_cell(hands, at, &hands->cursor);
    const placed_tower *tower = tower_on(at.state, hands->cursor);
    const bool twin = tower && tower->kind == hands->kind && tower->level == tower_hands_level(hands);
    if (hands->grip == GRIP_NEW && (!tower || twin)) {
        hands->pressed = hands->dragging = true; // it is built where the finger lifts
        return (tower_order){0};
    }
    hands->lets_go = tower && tower->id == hands->chosen;
    hands->chosen = tower ? tower->id : 0;
    hands->grip = tower ? GRIP_TOWER : GRIP_NOTHING;
    hands->pressed = tower;
    hands->has_site = !tower && !had_tower && tower_can_stand(&at.state->course->map, hands->cursor) &&
                      !(had_site && tower_cell_same(site, hands->cursor));
    return (tower_order){tower ? ORDER_CLICK : ORDER_STEP};
}

static tower_order press(tower_hands *hands, tower_reach at) {
    // The controls are the ones that were on screen, which may depend on the cursor.
    tower_control control = CONTROL_TRAY;
    while (control < CONTROL_COUNT && !(tower_hands_offer(hands, at, control) &&
                                        rect_contains(at.layout->controls[control], hands->pointer))) {
        control++;
    }
    if (hands->by_cursor) {
        tower_hands_let_go(hands);
    }
    hands->touched = true;
    hands->by_cursor = hands->on_control = false;
    hands->pressed_at = hands->pointer;
    if (control < CONTROL_LEVEL_DOWN) {
        return press_tray(hands, (int)control - CONTROL_TRAY);
    }
    if (control < CONTROL_COUNT) {
        return tower_hands_press(hands, at, control);
    }
    if (rect_contains(at.layout->board, hands->pointer)) {
        return press_cell(hands, at);
    }
    if (!rect_contains(at.layout->details, hands->pointer)) {
        tower_hands_let_go(hands);
        hands->chosen = 0;
    }
    return (tower_order){0};
}

static tower_order end_tap(tower_hands *hands, tower_reach at) {
    hands->pressed = hands->dragging = false;
    if (hands->grip == GRIP_NEW && hands->has_site) {
        return tower_hands_drop(hands, at, hands->cursor);
    }
    hands->chosen = hands->lets_go ? 0 : hands->chosen;
    hands->grip = hands->grip == GRIP_NEW && !hands->lets_go ? GRIP_NEW : GRIP_NOTHING;
    return (tower_order){0};
}

// A drag that ends where it began was a tap by an unsteady finger.
static tower_order release(tower_hands *hands, tower_reach at) {
    tower_action action;
    if (hands->dragging && tower_hands_intent(hands, at, &action)) {
        tower_hands_let_go(hands);
        hands->chosen = 0;
        return (tower_order){ORDER_ACT, action};
    }
    const bool strayed = point_distance(hands->pointer, hands->pressed_at) > at.layout->cell / 2;
    hands->lets_go |= hands->dragging && strayed;
    return end_tap(hands, at);
}

tower_order tower_hands_point(tower_hands *hands, tower_reach at, const input_event *event) {
    if (event->kind == INPUT_POINTER_CANCEL) {
        tower_hands_let_go(hands);
        return (tower_order){0};
    }
    hands->pointer = (point){event->x, event->y};
    if (hands->pressed && point_distance(hands->pointer, hands->pressed_at) > DRAG_SLACK * at.layout->scale) {
        hands->dragging = true;
        hands->has_site = false;
    }
    switch (event->kind) {
    case INPUT_POINTER_DOWN:
        return press(hands, at);
    case INPUT_POINTER_UP:
        return hands->pressed ? release(hands, at) : (tower_order){0};
    case INPUT_SCROLL:
        return fabsf(event->scroll) < 0.5f
                   ? (tower_order){0}
                   : tower_hands_press(hands, at, event->scroll > 0 ? CONTROL_LEVEL_UP : CONTROL_LEVEL_DOWN);
    default:
        return (tower_order){0};
    }
}
