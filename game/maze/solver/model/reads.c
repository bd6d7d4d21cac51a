#include "game/maze/solver/model/reads.h"

#include "game/maze/rules/actors/kind.h"
#include "game/maze/rules/mechanic/mechanic_set.h"
#include "game/maze/solver/shortcuts.h"

bool level_has_random_board(const maze_level *level) {
    return maze_level_is_generated(level) || level->random_coins > 0 || !(level->key_drawn || level->keyless);
}

bool level_reads_unseen(const maze_level *level) {
    bool found = false;
    for (unsigned rest = mechanics_of(level) & ~(1U << MECHANIC_SCRIPT); rest != 0; rest &= rest - 1) {
        found |= (mechanic_traits(mechanics_first_id(rest)) &
                  ~((unsigned)BOARD_TRAITS | TRAIT_ADDS_ACTIONS | TRAIT_KEEPS_MARKS)) != 0;
    }
    return found;
}

static bool has_coin_taker(const maze_level *level) {
    bool found = false;
    for (int i = 0; i < level->actors.count; i++) {
        found |= MECHANICS[level->actors.items[i].kind]->actor->takes_coins;
    }
    return found;
}

unsigned reads_at_start(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    if (level_reads_unseen(level)) {
        return READS_EVERYTHING;
    }
    // A shield that was brought along might have prevented a loss in on_start.
    return (has_coin_taker(level) ? READS_COINS : 0) | (state->phase == MAZE_LOST ? READS_SAVINGS : 0) |
           reads_of_script(state);
}

unsigned reads_of_script(const maze_state *state) {
    static const struct {
        unsigned asked, hooks, reads; // SCRIPT_READ_ bits, and script_hook bits
    } SIGNS[] = {
        {SCRIPT_READ_CLOCK, 0, READS_CLOCK},
        {SCRIPT_READ_MOVES, 0, READS_MOVES},
        {SCRIPT_READ_SEED, 0, READS_SEED},
        {SCRIPT_READ_RUN, 0, READS_SAVINGS},
        {SCRIPT_READ_COINS, 1U << HOOK_ON_COIN, READS_COINS},
        {0, 1U << HOOK_ON_SHIFT, READS_COUNTDOWN},
        {0, 1U << HOOK_ON_TIME_UP, READS_TIME_LEFT},
        {0, 1U << HOOK_ON_ITEM, READS_PURCHASES},
        {0, 1U << HOOK_CAN_ENTER, READS_DOOR},
    };
    const script_memory *memory = &state->script;
    const bool is_long = memory->variables.count > SHORT_LEVEL_VARIABLES ||
                         state->run_variables.count > SHORT_RUN_VARIABLES ||
                         memory->timer_count > SHORT_TIMERS;
    unsigned reads = is_long && maze_current_level(state)->program ? READS_LONG_LISTS : 0;
    unsigned unknown = state->script_notes.reads;
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        reads |= (state->script_notes.reads & SIGNS[i].asked) || (memory->hooks & SIGNS[i].hooks)
                     ? SIGNS[i].reads
                     : 0;
        unknown &= ~SIGNS[i].asked;
    }
    return unknown != 0 ? READS_EVERYTHING : reads;
}
