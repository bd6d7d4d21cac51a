#include "game/maze/solver/model/guide.h"

#include "game/maze/rules/board/motion.h"
#include "game/maze/rules/reach/passages.h"
#include "game/maze/rules/reach/step_graph.h"
#include "game/maze/solver/model/reads.h"
#include "game/maze/solver/shortcuts.h"
#include "game/maze/solver/wall_forecast.h"

#include <stdlib.h>

enum {
    STEPS_A_COIN = 4,
    CACHED_MAPS = 16,
    MOST_DETOURS = 8,
    MOST_COINS_COUNTED = 10000,
    WATCHED_SHIFTS = 128,     // it does not hurry to an item that lasts longer
    HOPELESS_STEPS = 1 << 22, // more than any other estimate
    ESTIMATE_COST = 600,
    MAP_CELL_COST = 25,
};

typedef enum {
    MAP_TO_ANY,
    MAP_TO_URGENT, // no goal can be spared
    MAP_TO_OPENERS // of the solid tiles
} map_kind;

typedef struct {
    grid goals, solid;
    map_kind kind;
    distance_map distances;
} cached_map;

struct guide {
    const route_task *task;
    const maze_level *level;
    step_graph graph;
    grid floor;
    passage_map passages;
    bool has_locks;   // or gates
    bool wants_coins; // there is no door, and the script deals with coins, so they are most likely the aim

    bool exact; // the level only moves walls, and these two are measured
    distance_map to_key, to_door;

    int maps_made;
    cached_map maps[CACHED_MAPS]; // the newest ones
};

guide *guide_create(const route_task *task) {
    guide *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    const grid walls = wall_forecast_lasting_walls(task->from);
    self->task = task;
    self->level = maze_current_level(task->from);
    self->graph = step_graph_of(self->level);
    self->floor = maze_level_floor(self->level, &walls);
    self->passages = passage_map_of(self->level, &task->from->cells.tiles, &walls, WALK_CAREFUL);
    self->has_locks = !grid_is_empty(&self->passages.locked);
    self->wants_coins = !maze_level_has_door(self->level) && (reads_of_script(task->from) & READS_COINS);
    self->exact = level_only_moves_walls(self->level);
    if (self->exact) {
        const grid key = grid_of_cell(&self->floor, task->from->key);
        const grid door = grid_of_cell(&self->floor, self->level->door);
        step_graph_measure(&self->graph, &key, &self->floor, &self->to_key);
        step_graph_measure(&self->graph, &door, &self->floor, &self->to_door);
    }
    return self;
}

void guide_destroy(guide *self) {
    free(self);
}

int guide_least_steps(const guide *self, const maze_state *state) {
    if (!self->exact) {
        return 0;
    }
    const int walk = state->has_key ? distance_from(&self->to_door, state->player)
                                    : distance_from(&self->to_key, state->player) +
                                          distance_from(&self->to_door, state->key);
    return max_int(walk, route_task_coins_missing(self->task, state) + !state->has_key + 1);
}

// The goals that walls will be the first to bury for good; all of them if none will be.
static grid most_urgent(const guide *self, const grid *goals) {
    const grid ever_lost = motion_lost_cells(self->level, WATCHED_SHIFTS);
    grid urgent = grid_intersection(goals, &ever_lost);
    for (int shifts = 0; shifts <= WATCHED_SHIFTS && !grid_is_empty(&urgent); shifts++) {
        const grid lost = motion_lost_cells(self->level, shifts);
        const grid first = grid_intersection(&urgent, &lost);
        if (!grid_is_empty(&first)) {
            return first;
        }
    }
    return *goals;
}

// Only locks and gates count as solid, since a script's solid tiles may well be pushed aside.
static const distance_map *map_for(guide *self, const maze_state *state, const grid *goals, map_kind kind,
                                   work_budget *work) {
    for (int age = 1; age <= min_int(self->maps_made, CACHED_MAPS); age++) {
        const cached_map *known = &self->maps[(self->maps_made - age) % CACHED_MAPS];
        if (known->kind == kind && grid_differences(&known->goals, goals) == 0 &&
            (!self->has_locks || grid_differences(&known->solid, &state->cells.solid) == 0)) {
            return &known->distances;
        }
    }
    cached_map *made = &self->maps[self->maps_made++ % CACHED_MAPS];
    made->goals = *goals;
    made->solid = state->cells.solid;
    made->kind = kind;
    const grid shut = grid_intersection(&self->passages.locked, &state->cells.solid);
    const grid floor = grid_minus(&self->floor, &shut);
    const grid first = kind == MAP_TO_OPENERS  ? passage_map_openers(&self->passages, &shut)
                       : kind == MAP_TO_URGENT ? most_urgent(self, goals)
                                               : *goals;
    step_graph_measure(&self->graph, &first, &floor, &made->distances);
    work_spend(work, (int64_t)MAP_CELL_COST * goals->width * goals->height);
    return &made->distances;
}

// Where locks bar the way to every goal, the way to their openers comes first, and each shut cell counts
// as a missing item.
static int steps_to_goals(guide *self, const maze_state *state, const grid *goals, map_kind kind,
                          work_budget *work) {
    const int steps_an_item = self->floor.width + self->floor.height;
    int steps = distance_from(map_for(self, state, goals, kind, work), state->player);
    int detours = 0;
    if (steps == NO_WAY && self->has_locks) {
        const grid shut = grid_intersection(&self->passages.locked, &state->cells.solid);
        steps = distance_from(map_for(self, state, goals, MAP_TO_OPENERS, work), state->player);
        detours = min_int(grid_count(&shut), MOST_DETOURS);
    }
    return detours * steps_an_item + (steps == NO_WAY ? steps_an_item - 1 : steps);
}

static int count_purchases(const maze_state *state) {
    int count = 0;
    for (maze_item item = 0; item < ITEMS_MOST; item++) {
        count += state->sold[item];
    }
    return count;
}

// The steps to the nearest item that is still needed, or else to the door. Each missing item adds more than
// such a walk usually takes, so that picking one up always looks like progress. A purchase adds as much,
// or the search would try one at every step of every way.
static int estimate_by_nearest_item(guide *self, const maze_state *state, work_budget *work) {
    const int coins = route_task_coins_wanted(self->task, state);
    const int missing = coins + !state->has_key;
    const int steps_an_item = self->floor.width + self->floor.height;
    grid goals = coins > 0 ? state->coins : grid_empty(self->floor.width, self->floor.height);
    grid_put(&goals, state->key, !state->has_key);
    grid_put(&goals, self->level->door, missing == 0);

    const grid lost = motion_lost_cells(self->level, state->shifts);
    const grid buried = grid_intersection(&lost, &state->walls.now);
    goals = grid_minus(&goals, &buried);
    int left = grid_count(&goals);
    for (const maze_actor *one = state->actors.items; one < state->actors.items + state->actors.count;
         one++) {
        left += coins > 0 && one->loot > 0 ? one->loot : 0;
        grid_put(&goals, one->at, grid_has(&goals, one->at) || (coins > 0 && one->loot > 0));
    }
    work_spend(work, ESTIMATE_COST);
    if (left < missing && level_gives_nothing(self->level)) {
        return HOPELESS_STEPS;
    }
    const int steps = steps_to_goals(self, state, &goals, left == missing ? MAP_TO_URGENT : MAP_TO_ANY, work);
    return (missing + count_purchases(state)) * steps_an_item + steps;
}

// The script may lay any number more, so it is the coins taken that count.
static int estimate_by_coins_taken(guide *self, const maze_state *state, work_budget *work) {
    const int steps_an_item = self->floor.width + self->floor.height;
    work_spend(work, ESTIMATE_COST);
    return steps_to_goals(self, state, &state->coins, MAP_TO_ANY, work) -
           min_int(state->coins_taken, MOST_COINS_COUNTED) * steps_an_item;
}

int guide_estimate_steps(guide *self, const maze_state *state, work_budget *work) {
    if (self->wants_coins && state->has_key) {
        return estimate_by_coins_taken(self, state, work);
    }
    // Where only walls move, the planner has had its try, and dealing depends on this simpler guess.
    return self->exact
               ? guide_least_steps(self, state) + STEPS_A_COIN * route_task_coins_missing(self->task, state)
               : estimate_by_nearest_item(self, state, work);
}
