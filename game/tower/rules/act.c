// Decides whether the player's actions are allowed, and carries them out.
#include "game/tower/rules/internal.h"

#include "game/tower/rules/versions.h"

#include <string.h>

// Whether a tower of this kind and level may be put on `cell`, alone or to merge.
static tower_quote ask_landing(const tower_state *state, tower_cell cell, int kind, int level) {
    if (!tower_can_stand(&state->course->map, cell)) {
        return (tower_quote){REFUSED_NOT_GROUND};
    }
    const placed_tower *there = tower_on(state, cell);
    if (there && (there->kind != kind || there->level != level)) {
        return (tower_quote){REFUSED_MISMATCH};
    }
    return there && level == TOWER_MAX_LEVEL ? (tower_quote){REFUSED_TOP_LEVEL}
                                             : (tower_quote){.merges = there != NULL};
}

static tower_quote priced(const tower_state *state, tower_quote quote, big cost) {
    if (quote.refusal == TOWER_ALLOWED) {
        quote.cost = cost;
        quote.refusal = big_less(state->gold, cost) ? REFUSED_NO_GOLD : TOWER_ALLOWED;
    }
    return quote;
}

static int placing_quiet_ticks(const tower_state *state) {
    return state->phase == TOWER_FIGHTING ? state->course->balance.quiet_ticks : 0;
}

// A purchase that merges waits too, or selling a tower and buying it onto its twin would be a move with no
// wait.
static tower_quote ask_build(const tower_state *state, tower_action action) {
    const tower_course *course = state->course;
    if (action.kind < 0 || action.kind >= course->kind_count || action.level < 1 ||
        action.level > TOWER_MAX_LEVEL) {
        return (tower_quote){REFUSED_NO_SUCH_KIND};
    }
    tower_quote quote = ask_landing(state, action.cell, action.kind, action.level);
    if (quote.refusal == TOWER_ALLOWED && !quote.merges &&
        state->tower_count >= course->balance.most_towers) {
        return (tower_quote){REFUSED_TOO_MANY_TOWERS};
    }
    quote.quiet_ticks = tower_rules_of(course).purchases_wait ? placing_quiet_ticks(state) : 0;
    return priced(state, quote, tower_price(course, action.kind, action.level));
}

// Dragging to merge is a move like any other: it too carries damage across the board.
static tower_quote ask_move(const tower_state *state, const placed_tower *tower, tower_cell to) {
    if (tower_cell_same(tower->cell, to)) {
        return (tower_quote){REFUSED_SAME_CELL};
    }
    if (tower_is_pinned(state)) {
        return (tower_quote){REFUSED_LOCKED};
    }
    tower_quote quote = ask_landing(state, to, tower->kind, tower->level);
    quote.quiet_ticks = placing_quiet_ticks(state);
    return priced(state, quote, tower_move_cost(state, tower));
}

static tower_refusal ask_lock(const tower_state *state, bool locked) {
    if (tower_has_begun(state)) {
        return REFUSED_RUN_BEGUN;
    }
    return !locked && state->course->balance.locked ? REFUSED_LOCKED : TOWER_ALLOWED;
}

tower_quote tower_ask(const tower_state *state, tower_action action) {
    if (state->phase == TOWER_LOST) {
        return (tower_quote){REFUSED_RUN_OVER};
    }
    const placed_tower *tower = tower_on(state, action.cell);
    const tower_refusal presence = tower ? TOWER_ALLOWED : REFUSED_NO_TOWER;
    switch (action.verb) {
    case TOWER_START_WAVE:
        return (tower_quote){state->phase == TOWER_FIGHTING ? REFUSED_WAVE_RUNNING : TOWER_ALLOWED};
    case TOWER_BUILD:
        return ask_build(state, action);
    case TOWER_MOVE:
        return tower ? ask_move(state, tower, action.to) : (tower_quote){presence};
    case TOWER_SELL: // to sell a tower and buy it elsewhere is to move it
        return (tower_quote){tower && tower_is_pinned(state) ? REFUSED_LOCKED : presence};
    case TOWER_AIM:
        return (tower_quote){(unsigned)action.aim < AIM_COUNT ? presence : REFUSED_NO_SUCH_KIND};
    case TOWER_LOCK:
        return (tower_quote){ask_lock(state, action.locked)};
    default:
        return (tower_quote){REFUSED_NO_SUCH_KIND};
    }
}

static placed_tower *standing_on(tower_state *state, tower_cell cell) {
    return &state->towers[tower_on(state, cell) - state->towers];
}

static void remove_tower(tower_state *state, placed_tower *tower) {
    const placed_tower *end = &state->towers[state->tower_count--];
    memmove(tower, tower + 1, (size_t)(end - tower - 1) * sizeof *tower);
}

// Finishes a build, a move or a merge.
static void finish_placing(const tower_state *state, placed_tower *tower, tower_event_type type,
                           tower_cell from, tower_quote quote, tower_events *events) {
    const tower_course *course = state->course;
    tower->level += quote.merges;
    tower->quiet_ticks = max_int(tower->quiet_ticks, quote.quiet_ticks);
    tower->damage =
        tower_damage(course, tower->kind, tower->level, tower_terrain_at(&course->map, tower->cell));
    tower_event event = tower_event_of_tower(quote.merges ? TOWER_EVENT_MERGE : type, tower);
    event.from = tower_cell_centre(from);
    event.amount = quote.cost;
    tower_events_add(events, event);
}

static void build(tower_state *state, tower_action action, tower_quote quote, tower_events *events) {
    if (!quote.merges) {
        state->towers[state->tower_count++] = (placed_tower){++state->last_tower_id,
                                                             action.cell,
                                                             action.kind,
                                                             action.level,
                                                             (tower_aim)state->course->kinds[action.kind].aim,
                                                             .fresh = state->phase == TOWER_PREPARING};
    }
    finish_placing(state, standing_on(state, action.cell), TOWER_EVENT_BUILD, action.cell, quote, events);
}

static void move(tower_state *state, tower_action action, tower_quote quote, tower_events *events) {
    placed_tower *moved = standing_on(state, action.cell);
    if (quote.merges) {
        standing_on(state, action.to)->fresh &= moved->fresh;
        remove_tower(state, moved);
    } else {
        moved->cell = action.to;
    }
    finish_placing(state, standing_on(state, action.to), TOWER_EVENT_MOVE, action.cell, quote, events);
}

static void sell(tower_state *state, placed_tower *tower, tower_events *events) {
    tower_event event = tower_event_of_tower(TOWER_EVENT_SELL, tower);
    event.amount = tower_sell_value(state, tower);
    state->gold = big_add(state->gold, event.amount);
    remove_tower(state, tower);
    tower_events_add(events, event);
}

static void aim(placed_tower *tower, tower_aim wanted, tower_events *events) {
    tower->aim = wanted;
    tower_events_add(events, tower_event_of_tower(TOWER_EVENT_AIM, tower));
}

static void start_wave(tower_state *state, tower_events *events) {
    tower_event event = {TOWER_EVENT_WAVE_START, .age = state->wave.age, .wave = state->wave.number};
    tower_events_add(events, event);
    if (state->wave.opens_age || !tower_has_begun(state)) {
        event.type = TOWER_EVENT_NEW_AGE;
        tower_events_add(events, event);
    }
    state->phase = TOWER_FIGHTING;
    for (int i = 0; i < state->tower_count; i++) {
        state->towers[i].fresh = false;
    }
}

static void refuse(tower_action action, tower_quote quote, tower_events *events) {
    const tower_cell cell = action.verb == TOWER_MOVE ? action.to : action.cell;
    const tower_cell shown = {clamp_int(cell.x, -1, TOWER_MAX_SIDE), clamp_int(cell.y, -1, TOWER_MAX_SIDE)};
    tower_events_add(events, (tower_event){TOWER_EVENT_REFUSED, tower_cell_centre(shown),
                                           .amount = quote.cost, .reason = quote.refusal});
}

tower_refusal tower_act(tower_state *state, tower_action action, tower_events *events) {
    const tower_quote quote = tower_ask(state, action);
    if (quote.refusal != TOWER_ALLOWED) {
        refuse(action, quote, events);
        return quote.refusal;
    }
    state->gold = big_subtract(state->gold, quote.cost);
    switch (action.verb) {
    case TOWER_BUILD:
        build(state, action, quote, events);
        break;
    case TOWER_MOVE:
        move(state, action, quote, events);
        break;
    case TOWER_SELL:
        sell(state, standing_on(state, action.cell), events);
        break;
    case TOWER_AIM:
        aim(standing_on(state, action.cell), action.aim, events);
        break;
    case TOWER_LOCK:
        state->locked = action.locked;
        tower_events_add(events, (tower_event){TOWER_EVENT_LOCK});
        break;
    default:
        start_wave(state, events);
    }
    return TOWER_ALLOWED;
}
