#include "game/maze/solver/route.h"

#include "game/maze/solver/rules_cost.h"

int route_task_coins_missing(const route_task *task, const maze_state *state) {
    return max_int(task->from->coins_taken + task->coins - state->coins_taken, 0);
}

int route_task_coins_wanted(const route_task *task, const maze_state *state) {
    return max_int(route_task_coins_missing(task, state),
                   maze_current_level(state)->coins_required - state->coins_taken);
}

int route_length(const maze_route *route) {
    return route->moves.failed ? 0 : (int)(route->moves.size / sizeof(route_move));
}

route_move route_at(const maze_route *route, int index) {
    return ((const route_move *)route->moves.data)[index];
}

int route_steps(const maze_route *route) {
    int steps = route->extra_steps;
    for (int i = 0; i < route_length(route); i++) {
        steps += route_at(route, i).action <= MAZE_STEP_RIGHT || route_at(route, i).action == MAZE_WAIT;
    }
    return steps;
}

int route_ticks(const maze_route *route) {
    return route_at(route, route_length(route) - 1).tick + MAZE_OPENING_TICKS;
}

void route_add(maze_route *route, route_move move) {
    buffer_append(&route->moves, &move, sizeof move);
}

void route_mark_win(maze_route *route, int tick, cell at) {
    if (route_length(route) == 0 || route_at(route, route_length(route) - 1).tick < tick) {
        route_add(route, (route_move){tick, MAZE_CLOSE_SHOP, at});
    }
}

void route_reverse_from(maze_route *route, int first) {
    route_move *moves = (route_move *)route->moves.data;
    for (int last = route_length(route) - 1; first < last; first++, last--) {
        const route_move move = moves[first];
        moves[first] = moves[last];
        moves[last] = move;
    }
}

void route_free(maze_route *route) {
    buffer_free(&route->moves);
    route->extra_steps = 0;
}

bool route_wins(const maze_route *route, const route_task *task, work_budget *work) {
    maze_state state = *task->from;
    int tick = 0;
    for (int i = 0; i < route_length(route); i++) {
        const route_move move = route_at(route, i);
        for (; tick < move.tick; tick++) {
            work_tick(&state, work);
        }
        work_act(&state, move.action, work);
        if (!cell_equal(state.player, move.at)) {
            return false;
        }
    }
    for (int i = 0; i < MAZE_OPENING_TICKS; i++) {
        work_tick(&state, work);
    }
    return (state.phase == MAZE_LEVEL_DONE || state.phase == MAZE_WON) &&
           route_task_coins_missing(task, &state) == 0;
}
