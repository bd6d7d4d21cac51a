#include "game/maze/solver/playout.h"

#include "game/maze/rules/actors/actors.h"
#include "game/maze/rules/board/marks.h"
#include "game/maze/rules/reach/passages.h"
#include "game/maze/solver/rules_cost.h"
#include "game/maze/solver/wall_forecast.h"

#include <stdlib.h>

enum {
    STAY = DIRECTION_COUNT,
    DASH, // tried last
    CHOICES,
    KEPT_TURNS = 12,  // that can be taken back
    MOST_TURNS = 540, // three minutes
    WARY_STEPS = 3,   // it minds an actor that is nearer than this
    TURN_COST = 6000, // to copy the state,
    CELL_COST = 30,   // and to look for the way
};

typedef struct {
    maze_state before;
    int order[CHOICES]; // the best first
    int tried;
    size_t route_size; // in bytes, before it
} turn;

// To the nearest item that the task needs, else to the door, else to what opens a lock or a gate.
static int wanted_step(const route_task *task, const maze_state *state, const grid *walls) {
    const maze_level *level = maze_current_level(state);
    passage_map map = passage_map_of(level, &state->cells.tiles, walls, WALK_CAREFUL);
    const grid open = grid_complement(&state->cells.solid);
    passage_map_unlock(&map, &open);
    map.floor = grid_intersection(&map.floor, &open);
    const bool wants_coins = route_task_coins_wanted(task, state) > 0;
    grid goals = wants_coins ? state->coins : grid_empty(walls->width, walls->height);
    grid_put(&goals, state->key, !state->has_key);
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        if (actor_is_deadly(state, one)) {
            grid_put(&map.floor, one->at, false);
            grid_put(&map.floor, actor_next_cell(one), false);
        } else if (wants_coins && one->loot > 0) {
            grid_put(&goals, one->at, true);
        }
    }
    if (!wants_coins && maze_door_unlocked(state)) {
        grid_put(&goals, level->door, true);
        grid_put(&map.floor, level->door, true);
    }
    const int step = (int)passage_map_first_step(&map, state->player, &goals);
    if (step != STAY || grid_is_empty(&goals)) {
        return step;
    }
    goals = passage_map_openers(&map, &state->cells.solid);
    return (int)passage_map_first_step(&map, state->player, &goals);
}

static int steps_from_danger(const maze_state *state, cell at) {
    int least = WARY_STEPS;
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        least = actor_is_deadly(state, one) ? min_int(least, cell_distance(at, actor_next_cell(one))) : least;
    }
    return least;
}

// The wanted step comes first. The others go by how far they keep from danger, and of equals staying is best.
static void order_choices(const route_task *task, turn *now) {
    const maze_state *state = &now->before;
    int wanted = wanted_step(task, state, &state->walls.now);
    if (wanted == STAY && steps_from_danger(state, state->player) == WARY_STEPS) {
        const grid lasting = wall_forecast_lasting_walls(state);
        wanted = wanted_step(task, state, &lasting);
    }
    int merits[CHOICES];
    now->order[DASH] = DASH;
    for (int choice = STAY, count = 0; choice >= 0; choice--, count++) {
        const int merit = choice == wanted && choice != STAY
                              ? WARY_STEPS + 1
                              : steps_from_danger(state, cell_step(state->player, (direction)choice));
        int place = count;
        for (; place > 0 && merits[place - 1] < merit; place--) {
            merits[place] = merits[place - 1];
            now->order[place] = now->order[place - 1];
        }
        merits[place] = merit;
        now->order[place] = choice;
    }
}

// Without a door, the level may well be won by crushing what it began with.
static bool should_slam(const maze_state *state) {
    bool has_prey = false;
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        has_prey |=
            actor_def_of(state, one)->placed && one->stunned == 0 && maze_closes_in(state, one->at) > 0;
    }
    return has_prey && maze_can_slam(state);
}

static void press(const route_task *task, maze_state *state, maze_action action, work_budget *work,
                  maze_route *route) {
    work_act(state, action, work);
    route_add(route, (route_move){state->tick - task->from->tick, action, state->player});
}

static void play_turn(const route_task *task, maze_state *state, int choice, work_budget *work,
                      maze_route *route) {
    if (choice != STAY) {
        press(task, state, choice == DASH ? MAZE_DASH : (maze_action)choice, work, route);
    }
    if (!maze_level_has_door(maze_current_level(state)) && should_slam(state)) {
        press(task, state, MAZE_SLAM, work, route);
    }
    for (int rested = 0; rested < ROUTE_HUMAN_PACE && state->phase == MAZE_PLAYING;) {
        work_tick(state, work);
        rested += !powers_dash_moves(&state->motion.powers);
    }
}

static bool play(const route_task *task, turn *turns, work_budget *work, maze_route *route) {
    const int cells = task->from->coins.width * task->from->coins.height;
    turns[0] = (turn){.before = *task->from};
    order_choices(task, &turns[0]);
    for (int depth = 0, deepest = 0; depth >= 0 && depth > deepest - KEPT_TURNS + 1 && depth < MOST_TURNS;) {
        turn *now = &turns[depth % KEPT_TURNS], *next = &turns[(depth + 1) % KEPT_TURNS];
        if (now->tried == CHOICES) {
            depth--;
            continue;
        }
        const int choice = now->order[now->tried++];
        if (choice == DASH ? !maze_can_dash(&now->before)
                           : choice != STAY && !maze_can_step(&now->before, (direction)choice)) {
            continue;
        }
        if (!work_spend(work, TURN_COST + CELL_COST * cells)) {
            return false;
        }
        route->moves.size = now->route_size;
        next->before = now->before;
        play_turn(task, &next->before, choice, work, route);
        const maze_state *reached = &next->before;
        if (reached->phase == MAZE_OPENING && route_task_coins_missing(task, reached) == 0) {
            route_mark_win(route, reached->tick - task->from->tick, reached->player);
            return true;
        }
        if (reached->phase == MAZE_PLAYING) {
            next->tried = 0;
            next->route_size = route->moves.size;
            order_choices(task, next);
            deepest = max_int(deepest, ++depth);
        }
    }
    return false;
}

bool playout_find_route(const route_task *task, work_budget *work, maze_route *route) {
    turn *turns = malloc(KEPT_TURNS * sizeof *turns);
    const bool found = turns && play(task, turns, work, route);
    free(turns);
    if (!found) {
        route_free(route);
    }
    return found;
}
