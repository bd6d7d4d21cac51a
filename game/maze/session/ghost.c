#include "game/maze/session/ghost.h"

#include "game/maze/ruleset/ruleset.h"

void maze_ghost_begin(maze_ghost *ghost, const replay *rival, const maze_state *player) {
    buffer_clear(&ghost->inputs);
    if (rival->inputs.size > 0) {
        buffer_append(&ghost->inputs, rival->inputs.data, rival->inputs.size);
    }
    ghost->racing = !ghost->inputs.failed;
    ghost->state = *player;
    ghost->reader = input_reader_open(buffer_span(&ghost->inputs));
    ghost->last_tick = rival->result.ticks;
}

void maze_ghost_free(maze_ghost *ghost) {
    buffer_free(&ghost->inputs);
}

static int ticks_in_level(const maze_state *state) {
    return state->tick - state->level_began_tick;
}

void maze_ghost_keep_up(maze_ghost *ghost, const maze_state *player) {
    maze_state *state = &ghost->state;
    while (ghost->racing) {
        const bool same_level = state->level_index == player->level_index;
        if (same_level &&
            (state->phase == MAZE_LEVEL_DONE || ticks_in_level(state) >= ticks_in_level(player))) {
            return;
        }
        if (input_reader_is_due(&ghost->reader, state->tick)) {
            maze_action action = MAZE_VOTE;
            if (maze_action_of_input(input_reader_take(&ghost->reader), &action)) {
                maze_act(state, action);
            }
        } else if (state->tick < ghost->last_tick && maze_clock_runs(state)) {
            maze_tick(state);
        } else {
            ghost->racing = false;
        }
    }
}

const maze_state *maze_ghost_beside(const maze_ghost *ghost, const maze_state *player) {
    const bool there = ghost->racing && ghost->state.level_index == player->level_index;
    return there && maze_clock_runs(&ghost->state) ? &ghost->state : NULL;
}
