#include "tests/game/maze/solver/brute.h"

#include "engine/base/hash.h"
#include "game/maze/rules/codec.h"
#include "tests/game/maze/rules/fixture.h"

#include <string.h>

enum { SLOTS = 1 << 16, MOST_PENDING = 4096, MOST_TIMELESS = 1500 };

typedef struct {
    maze_state state;
    int rest;
} position;

typedef struct {
    uint64_t seen[SLOTS];
    int seen_count, first_pending, pending_count;
    bool timeless, keeps_counters;
    position pending[MOST_PENDING];
} brute;

static void push(brute *run, position *at) {
    at->state.history.count = 0;
    at->state.moves = run->keeps_counters ? at->state.moves : 0;
    if (run->timeless && (!run->keeps_counters || maze_is_turn_based(&at->state))) {
        at->state.tick = at->state.shifts = 0;
    }
    const uint64_t hash = hash_number(maze_state_hash(&at->state), (uint64_t)at->rest);
    size_t slot = hash % SLOTS;
    while (run->seen[slot] && run->seen[slot] != hash) {
        slot = (slot + 1) % SLOTS;
    }
    if (!run->seen[slot]) {
        assert_true(++run->seen_count < SLOTS && run->pending_count < MOST_PENDING);
        run->seen[slot] = hash;
        run->pending[(run->first_pending + run->pending_count++) % MOST_PENDING] = *at;
    }
}

// With no last tick to stop it, going deep first would leave too much pending.
static position pop(brute *run) {
    run->pending_count--;
    return run->pending[run->timeless ? run->first_pending++ % MOST_PENDING : run->pending_count];
}

static bool is_for_sale(const maze_state *state) {
    bool any = false;
    for (maze_item item = 0; item < ITEMS_MOST; item++) {
        any |= maze_sale_of(state, item) == SALE_OK;
    }
    return any;
}

static void branch(brute *run, const position *at, int pace) {
    position next = *at;
    next.rest = run->timeless ? max_int(next.rest, MAZE_STEP_TICKS) : next.rest;
    do {
        maze_tick(&next.state);
        next.rest = max_int(next.rest - 1, 0);
    } while (next.rest > 0 && next.state.phase == MAZE_PLAYING &&
             (run->timeless || !is_for_sale(&next.state)));
    push(run, &next);
    for (maze_item item = 0; item < ITEMS_MOST; item++) {
        if (maze_sale_of(&at->state, item) == SALE_OK) {
            next = *at;
            buy(&next.state, item);
            push(run, &next);
        }
    }
    static const maze_action MOVES[] = {MAZE_STEP_UP, MAZE_STEP_DOWN, MAZE_STEP_LEFT, MAZE_STEP_RIGHT,
                                        MAZE_WAIT,    MAZE_SLAM,      MAZE_DASH};
    for (int i = 0; i < COUNT_OF(MOVES) && at->rest == 0; i++) {
        if (MOVES[i] >= MAZE_SLAM && !maze_level_uses(maze_current_level(&at->state), MECHANIC_POWERS)) {
            continue;
        }
        next = *at;
        maze_act(&next.state, MOVES[i]);
        // A step that is refused takes no time, but a hook may have acted on it.
        next.rest = next.state.moves > at->state.moves ? max_int(pace, next.state.step_cooldown) : 0;
        push(run, &next);
    }
}

brute_result brute_play(const maze_state *from, const brute_desc *desc) {
    static brute run;
    memset(run.seen, 0, sizeof run.seen);
    run.seen_count = run.first_pending = run.pending_count = 0;
    run.timeless = desc->timeless;
    run.keeps_counters = desc->keeps_counters;
    push(&run, &(position){*from, 0});
    brute_result result = BRUTE_ALWAYS_CRUSHED;
    while (run.pending_count > 0) {
        if (desc->timeless && run.seen_count > MOST_TIMELESS) {
            return BRUTE_TOO_LARGE;
        }
        const position at = pop(&run);
        if (at.state.phase == MAZE_LOST) {
            continue;
        }
        const bool late = !desc->timeless && at.state.tick - from->tick > desc->last_tick;
        if (!late && at.state.phase == MAZE_PLAYING) {
            branch(&run, &at, desc->pace);
        } else if (!late &&
                   (!desc->every_coin || at.state.coins_taken - from->coins_taken >= from->coins_left)) {
            return BRUTE_WINS;
        } else {
            result = BRUTE_OUT_OF_TIME;
        }
    }
    return result;
}

maze_state assert_route_wins(const maze_state *from, const maze_route *route, int pace) {
    maze_state state = *from;
    int next = 0;
    for (int tick = 0, last_step = -pace; maze_clock_runs(&state); tick++) {
        assert_true(tick < route_ticks(route));
        for (; next < route_length(route) && route_at(route, next).tick == tick; next++) {
            const route_move move = route_at(route, next);
            if (has_event(maze_act(&state, move.action), EVENT_STEP)) {
                assert_true(tick - last_step >= pace);
                last_step = tick;
            }
            assert_cell(state.player, move.at.x, move.at.y);
        }
        maze_tick(&state);
    }
    assert_int_equal(state.phase, MAZE_WON);
    assert_int_equal(state.tick - from->tick, route_ticks(route));
    assert_int_equal(state.moves - from->moves, route_steps(route));
    return state;
}
