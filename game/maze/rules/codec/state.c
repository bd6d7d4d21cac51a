// The hash of a run's state, which a replay is checked against.
#include "game/maze/rules/codec.h"

#include "engine/base/hash.h"
#include "game/maze/rules/actors/play.h"
#include "game/maze/rules/board/motion.h"
#include "game/maze/rules/relics/rest.h"

static uint64_t hash_mechanics(uint64_t hash, const maze_state *state) {
    const undo_history *history = &state->history;
    hash =
        motion_hash(maze_current_level(state), &state->motion, hash_number(hash, (uint64_t)history->count));
    hash =
        hash_bytes(hash, (byte_span){history->actions, (size_t)min_int(history->count, UNDO_HISTORY_MOST)});
    if (state->motion.traits & TRAIT_WATCHES_PLAYER) {
        hash = cells_hash(&state->cells, hash_number(hash, (uint64_t)state->grace));
        hash = actors_hash(state, hash);
    }
    if (maze_current_level(state)->program) {
        hash = script_memory_hash(&state->script, hash);
    }
    return grid_hash(&state->walls.old, grid_hash(&state->walls.laid, hash));
}

uint64_t maze_state_hash(const maze_state *state) {
    const int numbers[] = {
        (int)state->phase,
        state->level_index,
        state->tick,
        state->moves,
        state->wallet,
        state->collected,
        state->shield,
        state->level_began_tick,
        state->shift_in,
        state->shifts,
        state->player.x,
        state->player.y,
        state->key.x,
        state->key.y,
        state->has_key,
        state->compass,
        state->coins_left,
        state->coins_taken,
        state->sold[ITEM_COMPASS],
        state->sold[ITEM_CRYSTAL],
        state->sold[ITEM_SHIELD],
        state->opening_left,
        state->step_cooldown,
        state->queued_count,
    };
    uint64_t hash = hash_number(HASH_START, state->seed);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_number(hash, (uint64_t)numbers[i]);
    }
    for (int i = 0; i < state->queued_count; i++) {
        hash = hash_number(hash, state->queued[i]);
    }
    hash = state->motion.active != 0 ? hash_mechanics(hash, state) : hash;
    if (maze_level_has_options(maze_current_level(state))) {
        hash = hash_bytes(hash_number(hash, (uint64_t)state->time_left),
                          (byte_span){state->sold, sizeof state->sold});
    }
    hash = hash_number(hash, state->walls.base.random.state);
    hash = variables_hash(state->run_variables.items, state->run_variables.count, hash);
    hash = maze_rest_hash(state, hash);
    // Released replays were hashed before there were these two.
    hash = state->knocked_out != 0 ? hash_number(hash, (uint64_t)state->knocked_out) : hash;
    hash = state->score != 0 ? hash_number(hash, (uint64_t)state->score) : hash;
    return grid_hash(&state->walls.next, grid_hash(&state->walls.now, grid_hash(&state->coins, hash)));
}
