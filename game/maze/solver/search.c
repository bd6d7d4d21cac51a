#include "game/maze/solver/search.h"

#include "engine/base/hash.h"
#include "game/maze/solver/frontier.h"
#include "game/maze/solver/snapshots.h"
#include "game/maze/solver/wall_forecast.h"

#include <stdlib.h>

enum {
    WAIT = MAZE_ACTION_COUNT, // a choice that is no action
    STEPS_A_COIN = 4,         // a guess, which only decides what is tried first
    STATE_COST = 900,
    ROW_COST = 45,
};

// The compass changes nothing but the wallet, so no route needs it.
static const maze_item USEFUL_ITEMS[] = {ITEM_CRYSTAL, ITEM_SHIELD};

typedef struct {
    snapshot state;
    int rest; // ticks until the pace allows a step
    int parent;
    route_move move; // from the parent
} node;

// Steps to a cell around the lasting walls, plus one; 0 where there is no way.
typedef struct {
    uint16_t cells[GRID_MAX_SIDE][GRID_MAX_SIDE];
} distances;

typedef struct {
    const route_task *task;
    const search_desc *desc;
    work_budget *work;
    frontier *open;
    snapshot_store states;
    search_result result; // SEARCH_EXHAUSTED for as long as it runs
    distances to_key, to_door;
    int count;
    node nodes[FRONTIER_CAPACITY];
} search;

static void measure_from(cell goal, const grid *floor, distances *out) {
    uint16_t queue[GRID_MAX_SIDE * GRID_MAX_SIDE] = {(uint16_t)(goal.y * GRID_MAX_SIDE + goal.x)};
    out->cells[goal.y][goal.x] = 1;
    for (int next = 0, count = 1; next < count; next++) {
        const cell at = {queue[next] % GRID_MAX_SIDE, queue[next] / GRID_MAX_SIDE};
        for (direction way = 0; way < DIRECTION_COUNT; way++) {
            const cell to = cell_step(at, way);
            if (grid_has(floor, to) && out->cells[to.y][to.x] == 0) {
                out->cells[to.y][to.x] = (uint16_t)(out->cells[at.y][at.x] + 1);
                queue[count++] = (uint16_t)(to.y * GRID_MAX_SIDE + to.x);
            }
        }
    }
}

static int steps_to(const distances *goal, cell from) {
    return goal->cells[from.y][from.x] - 1;
}

static int coins_missing(const search *run, const maze_state *state) {
    return max_int(run->task->from->coins_taken + run->task->coins - state->coins_taken, 0);
}

// Never more than the truth.
static int least_steps(const search *run, const maze_state *state) {
    const int walk = state->has_key
                         ? steps_to(&run->to_door, state->player)
                         : steps_to(&run->to_key, state->player) + steps_to(&run->to_door, state->key);
    return max_int(walk, coins_missing(run, state) + !state->has_key + 1);
}

static int ticks_gone(const search *run, const maze_state *state) {
    return state->tick - run->task->from->tick;
}

static bool in_time(const search *run, int door_tick) {
    return run->desc->most_ticks == 0 || door_tick + MAZE_OPENING_TICKS <= run->desc->most_ticks;
}

static void keep(search *run, const maze_state *state, node reached) {
    if (run->count == FRONTIER_CAPACITY || !snapshots_save(&run->states, state, &reached.state)) {
        run->result = SEARCH_GAVE_UP;
        return;
    }
    run->nodes[run->count++] = reached;
}

static void consider(search *run, const maze_state *state, node reached) {
    const int tick = ticks_gone(run, state);
    const int pace = run->desc->pace;
    if (state->phase == MAZE_OPENING && coins_missing(run, state) == 0 && in_time(run, tick)) {
        run->result = SEARCH_FOUND;
        keep(run, state, reached);
    }
    if (state->phase != MAZE_PLAYING) {
        return;
    }
    const int steps = least_steps(run, state);
    if (!in_time(run, tick + reached.rest + (steps - 1) * pace) ||
        !frontier_visit(run->open, hash_number(wall_forecast_identity(state), (uint64_t)reached.rest),
                        tick)) {
        return;
    }
    keep(run, state, reached);
    if (run->result == SEARCH_EXHAUSTED) {
        const int guess = steps + STEPS_A_COIN * coins_missing(run, state);
        frontier_push(run->open, run->count - 1, tick + reached.rest + 2 * guess * pace);
    }
}

static bool can_shop(const maze_state *state) {
    bool can = false;
    for (int i = 0; i < COUNT_OF(USEFUL_ITEMS); i++) {
        can |= maze_sale_of(state, USEFUL_ITEMS[i]) == SALE_OK;
    }
    return can;
}

static bool is_move(int choice) {
    return choice <= MAZE_STEP_RIGHT || choice == MAZE_WAIT;
}

static void pass_tick(search *run, maze_state *state, int *rest) {
    work_tick(state, run->work);
    *rest = max_int(*rest - 1, 0);
}

static void try_choice(search *run, int parent, const maze_state *before, int choice) {
    if (run->result != SEARCH_EXHAUSTED) {
        return;
    }
    const search_desc *desc = run->desc;
    maze_state state = *before;
    int rest = run->nodes[parent].rest;
    if (choice == WAIT) {
        rest = desc->every_tick ? rest : desc->pace;
        pass_tick(run, &state, &rest);
    } else if (is_move(choice)) {
        work_act(&state, (maze_action)choice, run->work);
        rest = max_int(desc->pace, state.step_cooldown);
    } else {
        maze_act(&state, MAZE_OPEN_SHOP);
        maze_act(&state, (maze_action)choice);
        maze_act(&state, MAZE_CLOSE_SHOP);
    }
    const route_move move = {ticks_gone(run, before), (maze_action)choice, state.player};
    // Between two steps there is nothing to decide, unless something is for sale.
    while (rest > 0 && state.phase == MAZE_PLAYING && !(desc->every_tick && can_shop(&state))) {
        pass_tick(run, &state, &rest);
    }
    work_spend(run->work, STATE_COST + ROW_COST * state.coins.height);
    consider(run, &state, (node){.rest = rest, .parent = parent, .move = move});
}

static void expand(search *run, int index) {
    maze_state state;
    snapshots_restore(&run->states, run->nodes[index].state, &state);
    for (int i = 0; i < COUNT_OF(USEFUL_ITEMS); i++) {
        if (maze_sale_of(&state, USEFUL_ITEMS[i]) == SALE_OK) {
            try_choice(run, index, &state, (int)maze_buy_action(USEFUL_ITEMS[i]));
        }
    }
    try_choice(run, index, &state, WAIT);
    if (run->nodes[index].rest == 0 && maze_can_wait(&state)) {
        try_choice(run, index, &state, MAZE_WAIT);
    }
    for (direction way = 0; way < DIRECTION_COUNT && run->nodes[index].rest == 0; way++) {
        if (maze_can_step(&state, way)) {
            try_choice(run, index, &state, MAZE_STEP_UP + (int)way);
        }
    }
}

static void retrace(const search *run, maze_route *route) {
    for (int index = run->count - 1; index > 0; index = run->nodes[index].parent) {
        const route_move move = run->nodes[index].move;
        if (is_move((int)move.action)) {
            route_add(route, move);
        } else if ((int)move.action != WAIT) {
            route_add(route, (route_move){move.tick, MAZE_CLOSE_SHOP, move.at});
            route_add(route, move);
            route_add(route, (route_move){move.tick, MAZE_OPEN_SHOP, move.at});
        }
    }
    route_reverse_from(route, 0);
}

static search_result explore(search *run, maze_route *route) {
    const maze_state *from = run->task->from;
    const maze_level *level = maze_current_level(from);
    const grid walls = wall_forecast_lasting_walls(from);
    const grid floor = maze_level_floor(level, &walls);
    measure_from(from->key, &floor, &run->to_key);
    measure_from(level->door, &floor, &run->to_door);

    run->result = SEARCH_EXHAUSTED;
    consider(run, from, (node){0});
    for (int index = 0; run->result == SEARCH_EXHAUSTED && frontier_pop(run->open, &index);) {
        if (!work_spend(run->work, STATE_COST)) {
            return SEARCH_GAVE_UP;
        }
        expand(run, index);
    }
    if (run->result == SEARCH_FOUND) {
        retrace(run, route);
    }
    return run->result;
}

search_result search_route(const route_task *task, const search_desc *desc, work_budget *work,
                           maze_route *route) {
    search *run = calloc(1, sizeof *run);
    if (!run) {
        return SEARCH_GAVE_UP;
    }
    run->task = task;
    run->desc = desc;
    run->work = work;
    run->states.origin = task->from;
    run->open = frontier_create();
    const search_result result = run->open ? explore(run, route) : SEARCH_GAVE_UP;
    frontier_destroy(run->open);
    snapshots_free(&run->states);
    free(run);
    return result;
}
