// What the pointer and the cursor have in common.
#include "game/tower/view/input/input.h"

#include "game/tower/view/look.h"

enum { SPEEDS = 3 };

static tower_order act(tower_action action) {
    return (tower_order){ORDER_ACT, action};
}

bool tower_hands_let_go(tower_hands *hands) {
    const bool held = hands->grip != GRIP_NOTHING || hands->has_site;
    hands->on_control &= !hands->has_site;
    hands->grip = GRIP_NOTHING;
    hands->has_site = hands->pressed = hands->dragging = false;
    return held;
}

const placed_tower *tower_twin_of(const tower_state *state, const placed_tower *tower,
                                  const placed_tower *after) {
    const int first = after ? (int)(after - state->towers) + 1 : 0;
    for (int i = 0; i < state->tower_count; i++) {
        const placed_tower *other = &state->towers[(first + i) % state->tower_count];
        if (other != tower && tower_can_merge(tower, other)) {
            return other;
        }
    }
    return NULL;
}

bool tower_hands_cell(const tower_hands *hands, tower_reach at, tower_cell *out) {
    if (hands->by_cursor || hands->has_site) {
        *out = hands->cursor;
        return hands->has_site || !hands->on_control;
    }
    const point place = tower_layout_place_at(at.layout, hands->pointer);
    *out = (tower_cell){(int)floorf(place.x), (int)floorf(place.y)};
    return rect_contains(at.layout->board, hands->pointer);
}

static bool action_on(const tower_hands *hands, tower_reach at, tower_cell cell, tower_action *out) {
    const placed_tower *tower = tower_with_id(at.state, hands->chosen);
    if (hands->grip == GRIP_NEW) {
        *out = (tower_action){TOWER_BUILD, cell, .kind = hands->kind, .level = tower_hands_level(hands)};
        return true;
    }
    if (hands->grip == GRIP_TOWER && tower && !tower_cell_same(tower->cell, cell)) {
        *out = (tower_action){TOWER_MOVE, tower->cell, cell};
        return true;
    }
    return false;
}

bool tower_hands_intent(const tower_hands *hands, tower_reach at, tower_action *out) {
    const placed_tower *tower = tower_with_id(at.state, hands->chosen);
    tower_cell cell;
    if (tower_hands_cell(hands, at, &cell)) {
        return action_on(hands, at, cell, out);
    }
    if (hands->grip == GRIP_TOWER && tower && hands->dragging &&
        (rect_contains(at.layout->bin, hands->pointer) ||
         rect_contains(at.layout->controls[CONTROL_SELL], hands->pointer))) {
        *out = (tower_action){TOWER_SELL, tower->cell};
        return true;
    }
    return false;
}

// With a cursor, what is refused stays in the hand, to be tried elsewhere.
tower_order tower_hands_drop(tower_hands *hands, tower_reach at, tower_cell cell) {
    tower_action action;
    const bool acts = action_on(hands, at, cell, &action);
    if (!acts || !hands->by_cursor || tower_ask(at.state, action).refusal == TOWER_ALLOWED) {
        tower_hands_let_go(hands);
        hands->chosen = 0;
    }
    return acts ? act(action) : (tower_order){ORDER_STEP};
}

static int ware_in_view(const tower_hands *hands, tower_reach at) {
    if (hands->grip == GRIP_NEW) {
        return hands->kind;
    }
    for (int kind = 0; kind < at.state->course->kind_count && hands->grip == GRIP_NOTHING; kind++) {
        if (hands->by_cursor ? hands->on_control && (int)hands->control == CONTROL_TRAY + kind
                             : !at.layout->tall && !hands->chosen &&
                                   rect_contains(at.layout->controls[CONTROL_TRAY + kind], hands->pointer)) {
            return kind;
        }
    }
    return -1;
}

// A finger leaves the pointer where it last was, so in a tall window hovering tells of nothing.
tower_subject tower_hands_subject(const tower_hands *hands, tower_reach at) {
    const tower_map *map = &at.state->course->map;
    tower_cell cell;
    const bool attends = hands->by_cursor || hands->has_site || hands->dragging || !at.layout->tall;
    const bool over = attends && tower_hands_cell(hands, at, &cell) && tower_can_stand(map, cell);
    const tower_terrain terrain = over ? tower_terrain_at(map, cell) : TERRAIN_GROUND;
    const int ware = ware_in_view(hands, at);
    if (ware >= 0) {
        return (tower_subject){SUBJECT_WARE, ware, tower_hands_level(hands), terrain};
    }
    const placed_tower *tower = tower_with_id(at.state, hands->chosen);
    tower = !tower && over ? tower_on(at.state, cell) : tower;
    if (tower) {
        return (tower_subject){SUBJECT_TOWER, tower->kind, tower->level, tower_terrain_at(map, tower->cell),
                               tower};
    }
    return (tower_subject){terrain == TERRAIN_GROUND ? SUBJECT_NOTHING : SUBJECT_CELL, .terrain = terrain};
}

bool tower_hands_offer(const tower_hands *hands, tower_reach at, tower_control control) {
    const tower_state *state = at.state;
    if (rect_is_empty(at.layout->controls[control]) ||
        (control < CONTROL_LEVEL_DOWN && (int)control >= state->course->kind_count)) {
        return false;
    }
    if (tower_control_needs_tower(control)) {
        return hands->chosen && tower_hands_subject(hands, at).type == SUBJECT_TOWER;
    }
    return control != CONTROL_LOCK || (!tower_has_begun(state) && !state->course->balance.locked &&
                                       tower_hands_subject(hands, at).type == SUBJECT_NOTHING);
}

// One level past what could be bought or is owned, to show what to save for.
bool tower_hands_can_raise(const tower_hands *hands, const tower_state *state) {
    const int level = tower_hands_level(hands);
    bool can = false;
    for (int kind = 0; kind < state->course->kind_count; kind++) {
        can |= !big_less(state->gold, tower_stats_of(state->course, kind, level, TERRAIN_GROUND).price);
    }
    for (int i = 0; i < state->tower_count; i++) {
        can |= state->towers[i].level > level;
    }
    return can && level < TOWER_MAX_LEVEL;
}

static tower_order press_for_tower(tower_hands *hands, tower_reach at, tower_control control) {
    const placed_tower *tower = tower_with_id(at.state, hands->chosen);
    if (!tower) {
        return (tower_order){0};
    }
    if (control == CONTROL_UPGRADE) {
        return act(tower_upgrade_of(tower));
    }
    if (control == CONTROL_AIM) {
        return act((tower_action){TOWER_AIM, tower->cell, .aim = (tower_aim)((tower->aim + 1) % AIM_COUNT)});
    }
    if (!tower_is_pinned(at.state)) {
        tower_hands_let_go(hands);
        hands->chosen = 0;
        hands->on_control = false;
    }
    return act((tower_action){TOWER_SELL, tower->cell});
}

tower_order tower_hands_press(tower_hands *hands, tower_reach at, tower_control control) {
    switch (control) {
    case CONTROL_LEVEL_DOWN:
        hands->extra_levels = max_int(0, hands->extra_levels - 1);
        break;
    case CONTROL_LEVEL_UP:
        hands->extra_levels += tower_hands_can_raise(hands, at.state);
        break;
    case CONTROL_LOCK:
        return act((tower_action){TOWER_LOCK, .locked = !at.state->locked});
    case CONTROL_AUTO:
        hands->auto_start = !hands->auto_start;
        hands->auto_start_idle = false;
        hands->waited = 0;
        break;
    case CONTROL_SPEED:
        hands->doublings = (hands->doublings + 1) % SPEEDS;
        break;
    case CONTROL_START:
        return at.state->phase == TOWER_PREPARING ? act((tower_action){TOWER_START_WAVE}) : (tower_order){0};
    default:
        return press_for_tower(hands, at, control);
    }
    return (tower_order){ORDER_CLICK};
}

float tower_hands_countdown(const tower_hands *hands) {
    return AUTO_START_SECONDS - (float)hands->waited / TICKS_PER_SECOND;
}

// The countdown waits for a tower in the hand, whose move would suddenly cost gold.
tower_order tower_hands_tick(tower_hands *hands, tower_reach at) {
    hands->auto_start_idle &= at.state->phase == TOWER_PREPARING;
    if (!tower_hands_count_down(hands) || at.state->phase != TOWER_PREPARING) {
        hands->waited = 0;
    } else if (hands->grip != GRIP_TOWER) {
        hands->waited++;
    }
    if (tower_hands_countdown(hands) <= 0) {
        hands->waited = 0;
        return act((tower_action){TOWER_START_WAVE});
    }
    if (++hands->ticks < tower_hands_pace(hands, at.state)) {
        return (tower_order){0};
    }
    hands->ticks = 0;
    return tower_hands_repeat(hands, at);
}
