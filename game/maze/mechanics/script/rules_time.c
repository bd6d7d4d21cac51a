// A script's clock, its timers and its dice.
#include "game/maze/mechanics/script/rules_api.h"

#include "engine/base/hash.h"
#include "engine/base/rng.h"
#include "game/maze/rules/board/motion.h"

#include <limits.h>
#include <string.h>

enum { TIMER_STEPS = 10 };

static int moves_in_level(maze_state *state) {
    state->script_notes.reads |= SCRIPT_READ_MOVES;
    return state->moves - state->history.moves;
}

// Undo plays a turn-based level again in no time, so there a script may see only the time that moves take.
bool game_ticks(script_request *asked) {
    maze_state *state = state_of(asked);
    if (maze_is_turn_based(state)) {
        return answer(asked,
                      script_integer(min_int(moves_in_level(state), INT_MAX / MOVE_TICKS) * MOVE_TICKS));
    }
    state->script_notes.reads |= SCRIPT_READ_CLOCK;
    return answer(asked, script_integer(state->tick - state->level_began_tick));
}

bool game_moves(script_request *asked) {
    return answer(asked, script_integer(moves_in_level(state_of(asked))));
}

// Half of the level's own is the least, so that the shift's light, which goes by that, cannot come to flash.
bool game_set_countdown(script_request *asked) {
    const maze_level *level = context_of(asked)->level;
    const int least = max_int(max_int(level->warning_ticks, LEAST_PERIOD_TICKS), level->shift_ticks / 2);
    if (!check_range(asked, 0, least, LEVEL_MAX_TICKS)) {
        return false;
    }
    maze_state *state = state_of(asked);
    const int period = maze_level_round_up(level, asked->arguments[0].integer);
    const int was_due = state->shift_in;
    if (was_due == state->motion.period) { // the countdown has just begun
        state->shift_in = max_int(period, state->motion.held + 1);
        motion_hurry_gaps(&state->motion, was_due, state->shift_in);
    }
    state->motion.period = period;
    return true;
}

// The tick or the move during which a timer is set does not count toward it.
static int ticks_until_due(const script_turn *turn, int ticks) {
    const maze_state *state = turn->state;
    const maze_level *level = turn->context->level;
    const bool is_yet_to_pass = (state->passing.is_running && !turn->time_is_counted) ||
                                (maze_is_turn_based(state) && state->step.is_running);
    return maze_level_round_up(level, max_int(ticks, 1)) + (is_yet_to_pass ? maze_level_time_unit(level) : 0);
}

bool game_after(script_request *asked) {
    script_memory *memory = &state_of(asked)->script;
    const char *name = asked->arguments[1].text;
    if (!check_range(asked, 0, 0, LEVEL_MAX_TICKS) || !check_name(asked, name)) {
        return false;
    }
    if (memory->timer_count == SCRIPT_TIMERS_MOST) {
        return SCRIPT_REFUSE(asked, "script.too_many_timers", NUMERAL(SCRIPT_TIMERS_MOST));
    }
    script_timer added = {.left = ticks_until_due(turn_of(asked), asked->arguments[0].integer)};
    memcpy(added.name, name, strlen(name));
    int index = memory->timer_count++;
    for (; index > 0 && memory->timers[index - 1].left > added.left; index--) {
        memory->timers[index] = memory->timers[index - 1];
    }
    memory->timers[index] = added;
    asked->steps = TIMER_STEPS;
    return true;
}

static void remove_timer(script_memory *memory, int index) {
    script_timer *slot = memory->timers + index;
    memmove(slot, slot + 1, (size_t)(--memory->timer_count - index) * sizeof *slot);
    memory->timers[memory->timer_count] = (script_timer){0};
}

bool game_cancel(script_request *asked) {
    script_memory *memory = &state_of(asked)->script;
    for (int i = memory->timer_count - 1; i >= 0; i--) {
        if (strcmp(memory->timers[i].name, asked->arguments[0].text) == 0) {
            remove_timer(memory, i);
        }
    }
    asked->steps = TIMER_STEPS + memory->timer_count;
    return true;
}

void timers_pass(script_memory *memory, int ticks) {
    for (int i = 0; i < memory->timer_count; i++) {
        memory->timers[i].left -= ticks;
    }
}

bool timers_take_due(script_memory *memory, script_timer *due) {
    if (memory->timer_count == 0 || memory->timers[0].left > 0) {
        return false;
    }
    *due = memory->timers[0];
    remove_timer(memory, 0);
    return true;
}

// Each draw has a stream of its own, so the memory needs only their count. A level with a seed of its own
// draws the same wherever it stands in a pack.
bool game_random(script_request *asked) {
    maze_state *state = state_of(asked);
    const maze_level *level = context_of(asked)->level;
    if (!check_range(asked, 0, 1, INT_MAX)) {
        return false;
    }
    const uint64_t place = level->seed_fixed ? 0 : (uint64_t)state->level_index;
    const uint64_t stream =
        hash_number(hash_number(hash_text(HASH_START, "script"), place), state->script.draws++);
    rng random = rng_seeded(level->seed_fixed ? level->seed : state->seed, stream);
    state->script_notes.reads |= level->seed_fixed ? 0 : SCRIPT_READ_SEED;
    return answer(asked, script_integer(1 + rng_below(&random, asked->arguments[0].integer)));
}
