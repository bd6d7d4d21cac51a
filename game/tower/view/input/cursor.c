// Keys and pads: one cursor over the board and the controls. Building is two presses, and merging three.
#include "game/tower/view/input/input.h"

enum { ANY_WAY = 15 };

static const point WAYS[] = {
    [ACTION_UP] = {0, -1}, [ACTION_DOWN] = {0, 1}, [ACTION_LEFT] = {-1, 0}, [ACTION_RIGHT] = {1, 0}};
static const float SIDEWAYS_COST = 3;

static float gap_between(float low_a, float length_a, float low_b, float length_b) {
    return fmaxf(low_b - low_a - length_a, low_a - low_b - length_b);
}

// How far `to` is for a cursor on `from` that goes that way; INFINITY if it does not lie there.
static float distance_toward(rect from, rect to, point way) {
    const point a = rect_centre(from), b = rect_centre(to);
    const float gap_x = gap_between(from.x, from.width, to.x, to.width);
    const float gap_y = gap_between(from.y, from.height, to.y, to.height);
    const float ahead = way.x != 0 ? gap_x : gap_y, aside = way.x != 0 ? gap_y : gap_x;
    if (ahead < -1 || (b.x - a.x) * way.x + (b.y - a.y) * way.y <= 0) {
        return INFINITY;
    }
    return ahead + SIDEWAYS_COST * fmaxf(0, aside + 4) + 0.01f * point_distance(a, b);
}

static void leave_toward(tower_hands *hands, tower_reach at, point way) {
    const tower_layout *layout = at.layout;
    const rect from =
        hands->on_control ? layout->controls[hands->control] : tower_layout_cell(layout, hands->cursor);
    float nearest = hands->on_control ? distance_toward(from, layout->board, way) : INFINITY;
    tower_hands best = *hands;
    best.on_control &= nearest == INFINITY;
    for (tower_control control = 0; control < CONTROL_COUNT; control++) {
        const float distance = distance_toward(from, layout->controls[control], way);
        if (distance < nearest && tower_hands_offer(hands, at, control)) {
            nearest = distance;
            best.on_control = true;
            best.control = control;
        }
    }
    *hands = best;
}

static void focus_on(tower_hands *hands, tower_control control) {
    hands->on_control = true;
    hands->control = control;
}

static tower_order step(tower_hands *hands, tower_reach at, input_action direction) {
    const point way = WAYS[direction], along = tower_layout_turn(at.layout, way);
    const tower_cell next = {hands->cursor.x + (int)along.x, hands->cursor.y + (int)along.y};
    const int kinds = at.state->course->kind_count;
    if (hands->has_site && way.y != 0) {
        return tower_hands_press(hands, at, way.y < 0 ? CONTROL_LEVEL_UP : CONTROL_LEVEL_DOWN);
    }
    if (hands->has_site) {
        hands->kind = (hands->kind + kinds + (int)way.x) % kinds;
        focus_on(hands, (tower_control)(CONTROL_TRAY + hands->kind));
    } else if (!hands->on_control && tower_map_holds(&at.state->course->map, next)) {
        hands->cursor = next;
    } else if (hands->grip == GRIP_NOTHING) {
        leave_toward(hands, at, way);
    }
    return (tower_order){ORDER_STEP};
}

static tower_order confirm_on_board(tower_hands *hands, tower_reach at) {
    const placed_tower *tower = tower_on(at.state, hands->cursor);
    if (hands->grip == GRIP_TOWER && tower && tower->id == hands->chosen) {
        tower_hands_let_go(hands);
        focus_on(hands, CONTROL_AIM);
    } else if (hands->grip != GRIP_NOTHING) {
        return tower_hands_drop(hands, at, hands->cursor);
    } else if (tower) {
        hands->grip = GRIP_TOWER;
        hands->chosen = tower->id;
    } else if (tower_can_stand(&at.state->course->map, hands->cursor)) {
        hands->grip = GRIP_NEW;
        hands->has_site = true;
        focus_on(hands, (tower_control)(CONTROL_TRAY + hands->kind));
    } else { // the rules say why not
        return (tower_order){ORDER_ACT, {TOWER_BUILD, hands->cursor, .kind = hands->kind, .level = 1}};
    }
    return (tower_order){ORDER_CLICK};
}

static tower_order confirm(tower_hands *hands, tower_reach at) {
    if (hands->has_site) {
        return tower_hands_drop(hands, at, hands->cursor);
    }
    if (!hands->on_control) {
        return confirm_on_board(hands, at);
    }
    if (hands->control >= CONTROL_LEVEL_DOWN) {
        return tower_hands_press(hands, at, hands->control);
    }
    hands->grip = GRIP_NEW;
    hands->kind = (int)hands->control - CONTROL_TRAY;
    hands->on_control = false;
    return (tower_order){ORDER_CLICK};
}

// With empty hands it hops between the board and the controls.
static tower_order cancel(tower_hands *hands, tower_reach at) {
    if (tower_hands_let_go(hands) || hands->on_control) {
        hands->on_control = false;
    } else {
        focus_on(hands, tower_on(at.state, hands->cursor) ? CONTROL_AIM : CONTROL_AUTO);
    }
    return (tower_order){ORDER_STEP};
}

static tower_order special(tower_hands *hands, tower_reach at) {
    const placed_tower *held = hands->grip == GRIP_TOWER ? tower_with_id(at.state, hands->chosen) : NULL;
    if (!held) {
        return tower_hands_press(hands, at,
                                 at.state->phase == TOWER_PREPARING ? CONTROL_START : CONTROL_SPEED);
    }
    const placed_tower *twin = tower_twin_of(at.state, held, tower_on(at.state, hands->cursor));
    hands->cursor = twin ? twin->cell : hands->cursor;
    return (tower_order){ORDER_STEP};
}

// The tower under a cursor with empty hands is the chosen one.
static void settle(tower_hands *hands, tower_reach at) {
    if (hands->grip != GRIP_TOWER) {
        const placed_tower *tower = tower_on(at.state, hands->cursor);
        const bool wanted = !hands->on_control || tower_control_needs_tower(hands->control);
        hands->chosen = tower && hands->grip == GRIP_NOTHING && (wanted || hands->chosen) ? tower->id : 0;
    }
    if (hands->on_control && !tower_hands_offer(hands, at, hands->control)) {
        hands->on_control = hands->has_site;
    }
}

tower_order tower_hands_repeat(tower_hands *hands, tower_reach at) {
    input_action way = ACTION_UP;
    if (!hands->by_cursor) {
        return (tower_order){0};
    }
    const tower_order order =
        steering_tick(&hands->wheel, ANY_WAY, &way) ? step(hands, at, way) : (tower_order){0};
    settle(hands, at);
    return order;
}

tower_order tower_hands_key(tower_hands *hands, tower_reach at, const input_event *event) {
    if (event->kind == INPUT_RELEASE) {
        steering_release(&hands->wheel, event->action);
        return (tower_order){0};
    }
    if (event->action == ACTION_SPECIAL) {
        return special(hands, at);
    }
    if (event->action > ACTION_CANCEL) {
        return (tower_order){0};
    }
    if (!hands->by_cursor) {
        tower_hands_let_go(hands);
    }
    hands->touched = hands->by_cursor = true;
    tower_order order;
    if (action_is_direction(event->action)) {
        steering_press(&hands->wheel, event->action, ANY_WAY);
        order = step(hands, at, event->action);
    } else {
        order = (event->action == ACTION_CONFIRM ? confirm : cancel)(hands, at);
    }
    settle(hands, at);
    return order;
}
