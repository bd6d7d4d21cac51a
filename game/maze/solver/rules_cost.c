#include "game/maze/solver/rules_cost.h"

enum {
    TICK_COST = 12,
    MECHANIC_TICK_COST = 36,
    HOOKS_COST = 40, // of a tick or an action, where mechanics watch the player
    SCRIPT_STEP_COST = 5,
    ACTOR_TICK_COST = 20,
    ACTOR_STEP_COST = 300,
    ACTOR_CELL_COST = 4,
    BOARD_COST = 400, // to shape the board by mechanics,
    BOARD_ROW_COST = 15,
    LAYOUT_COST = 2000,
    CELL_COST = 10,
    CANDIDATE_COST = 90, // from a density of about a third; a sparser layout stops trying sooner
    RETRIES_COST = 3,    // times as much, when the generator keeps finding the same layout
};

int64_t layout_cost(const maze_level *level, const maze_walls *walls) {
    const grid candidates = grid_minus(&level->shifting, &walls->base.keep_open);
    const int each = level->layout == LAYOUT_CORRIDORS
                         ? CANDIDATE_COST
                         : min_int(3 * level->density_percent + 5, CANDIDATE_COST);
    const int once =
        LAYOUT_COST + CELL_COST * candidates.width * candidates.height + each * grid_count(&candidates);
    return grid_differences(&walls->laid, &walls->next) == 0 ? once * RETRIES_COST : once;
}

int board_cost(const maze_level *level, const maze_motion *motion) {
    return motion->active != 0 ? BOARD_COST + BOARD_ROW_COST * level->fixed_walls.height : 0;
}

static void pay_for(const maze_state *state, int shifts_before, work_budget *work) {
    const maze_level *level = maze_current_level(state);
    if (state->shifts != shifts_before && state->motion.generated) {
        work_spend(work, layout_cost(level, &state->walls));
    }
    work_spend(work, board_cost(level, &state->motion));
}

void work_pay_script(maze_state *state, work_budget *work) {
    work_spend(work, SCRIPT_STEP_COST * state->script_notes.steps);
    state->script_notes.steps = 0;
}

// An actor decides as it steps, which may take a search of the board.
static void pay_for_play(maze_state *state, int events, work_budget *work) {
    if (state->motion.traits & TRAIT_WATCHES_PLAYER) {
        const int cells = state->coins.width * state->coins.height;
        const int each_actor = ACTOR_TICK_COST + (events > 0 ? ACTOR_STEP_COST + ACTOR_CELL_COST * cells : 0);
        work_spend(work, HOOKS_COST + (int64_t)each_actor * state->actors.count);
        work_pay_script(state, work);
    }
}

void work_tick(maze_state *state, work_budget *work) {
    const int shifts = state->shifts;
    const maze_events events = maze_tick(state);
    if (events.count > 0) {
        pay_for(state, shifts, work);
    }
    pay_for_play(state, events.count, work);
    work_spend(work, state->motion.active != 0 ? MECHANIC_TICK_COST : TICK_COST);
}

void work_act(maze_state *state, maze_action action, work_budget *work) {
    const int shifts = state->shifts;
    const maze_events events = maze_act(state, action);
    pay_for(state, shifts, work);
    pay_for_play(state, events.count, work);
}
