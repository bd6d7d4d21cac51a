// A search in layers, one for each turn. A node is a cell in one timeline, and a timeline is one way that the
// walls can go. There is just one until a step onto a switch adds another.
#include "tools/bots/plan.h"

#include "engine/base/hash.h"
#include "game/maze/rules/board/motion.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TIMELINES = 64,  // on one turn
    MOST_TIMINGS = 8,     // of those, that differ only in when the same switch was pressed
    MOST_NODES = 1 << 18, // in a plan
    TURNS_AFTER_GOAL = 8, // for which it makes sure that it can stay alive
    TURN_COST = 8,        // less than COST_OF_STEP, so that it goes on now rather than later
    STEP_COST = 1,
    RISK_COST = 3 * TURN_COST,
    NONE = -1,
};

typedef enum { STAGE_SEEKING, STAGE_AT_GOAL, STAGE_AT_DOOR, STAGE_COUNT } stage;

// One turn of one timeline.
typedef struct {
    grid walled;  // walls at some time in it
    grid rising;  // and those that refuse a step at its start
    grid risky;   // and those within the margin
    int timeline; // on the next turn; NONE if there was no room for it
} turn_walls;

typedef struct {
    wall_moment when;
    uint64_t hash;
    int presses, last_switch;
    turn_walls plain;                    // with no switch pressed
    int nodes[MOST_CELLS * STAGE_COUNT]; // by cell, then by stage; 0 for none
} timeline;

typedef struct {
    timeline timelines[MOST_TIMELINES];
    int count;
} layer;

typedef struct {
    cell at;
    int timeline, cost, parent;
    stage reached;
    maze_action action;
} node;

struct plan_scratch {
    const plan_desc *desc;
    layer layers[2];
    node nodes[MOST_NODES]; // the first is the player's
    int count;
    path_costs distances;
};

plan_scratch *plan_scratch_create(void) {
    return calloc(1, sizeof(plan_scratch));
}

void plan_scratch_destroy(plan_scratch *scratch) {
    free(scratch);
}

static int find_timeline(const plan_desc *desc, layer *next, const wall_moment *when, int presses,
                         int last_switch) {
    // Countdowns that end beyond any plan are all alike.
    const int shift_in = min_int(when->shift_in, desc->turn_ticks * desc->turns);
    const uint64_t hash =
        motion_hash(desc->known->level, &when->motion,
                    hash_number(HASH_START, (uint64_t)shift_in << 2 | (uint64_t)when->shifts));
    int timings = 0;
    for (int i = 0; i < next->count; i++) {
        if (next->timelines[i].hash == hash) {
            return i;
        }
        timings += next->timelines[i].presses == presses && next->timelines[i].last_switch == last_switch;
    }
    if (next->count == MOST_TIMELINES || timings == MOST_TIMINGS) {
        return NONE;
    }
    timeline *added = &next->timelines[next->count];
    added->when = *when;
    added->hash = hash;
    added->presses = presses;
    added->last_switch = last_switch;
    memset(added->nodes, 0,
           (size_t)(when->walls.width * when->walls.height) * STAGE_COUNT * sizeof added->nodes[0]);
    return next->count++;
}

static void add_late_walls(const plan_desc *desc, wall_moment when, turn_walls *way) {
    const int rise = max_int(MAZE_RISE_TICKS - desc->turn_ticks, 0);
    way->rising = way->walled;
    known_walls_pass(desc->known, &when, rise, &way->rising);
    way->risky = way->rising;
    known_walls_pass(desc->known, &when, desc->margin_ticks - rise, &way->risky);
}

// `pressed` is NULL, or the switch that the turn's step lands on.
static void pass_turn(const plan_desc *desc, const timeline *from, const cell *pressed, layer *next,
                      turn_walls *way) {
    const maze_level *level = desc->known->level;
    const bool walls_first = maze_level_is_turn_based(level);
    wall_moment when = from->when;
    way->walled = when.walls;
    known_walls_pass(desc->known, &when, walls_first ? desc->turn_ticks : 0, &way->walled);
    const bool acted = pressed && motion_step(level, &when.motion, &when.shift_in, *pressed);
    known_walls_pass(desc->known, &when, walls_first ? 0 : desc->turn_ticks, &way->walled);
    add_late_walls(desc, when, way);
    way->timeline = find_timeline(desc, next, &when, from->presses + acted,
                                  acted ? cell_index(&when.walls, *pressed) : from->last_switch);
}

static void offer(plan_scratch *scratch, layer *next, node offered) {
    timeline *on = &next->timelines[offered.timeline];
    int *slot = &on->nodes[cell_index(&on->when.walls, offered.at) * STAGE_COUNT + (int)offered.reached];
    if (*slot == 0 && scratch->count < MOST_NODES) {
        *slot = scratch->count++;
        scratch->nodes[*slot] = offered;
    } else if (*slot != 0 && offered.cost < scratch->nodes[*slot].cost) {
        scratch->nodes[*slot] = offered;
    }
}

static stage last_stage(const plan_desc *desc) {
    return desc->then_door ? STAGE_AT_DOOR : STAGE_AT_GOAL;
}

static stage stage_after(const plan_desc *desc, stage before, cell to) {
    if (before == STAGE_SEEKING) {
        return grid_has(desc->goals, to) ? STAGE_AT_GOAL : before;
    }
    return cell_equal(to, desc->known->level->door) ? last_stage(desc) : before;
}

static void try_action(plan_scratch *scratch, const layer *now, layer *next, int index, maze_action action) {
    const plan_desc *desc = scratch->desc;
    const node *from = &scratch->nodes[index];
    const timeline *on = &now->timelines[from->timeline];
    const bool steps = action != MAZE_WAIT;
    const cell entered = steps ? cell_step(from->at, (direction)action) : from->at;
    const cell to = steps ? step_graph_landing(&desc->map->graph, entered) : entered;
    const stage reached = stage_after(desc, from->reached, to);
    const cell door = desc->known->level->door;
    const bool is_unlocked = reached == STAGE_AT_DOOR || grid_has(desc->goals, door);
    if (!grid_inside(&on->when.walls, to) || grid_has(&on->when.walls, entered) ||
        grid_has(&on->when.walls, to) || (cell_equal(to, door) && !is_unlocked)) {
        return;
    }
    turn_walls switched;
    const turn_walls *way = &on->plain;
    if (steps && grid_has(&desc->map->switches, to)) {
        pass_turn(desc, on, &to, next, &switched);
        way = &switched;
    }
    const bool refused = steps && (grid_has(&way->rising, entered) || grid_has(&way->rising, to)) &&
                         !grid_has(&way->rising, from->at);
    if (way->timeline == NONE || refused || grid_has(&way->walled, to)) {
        return;
    }
    const int cost = (from->reached == last_stage(desc) ? 0 : TURN_COST) + (steps ? STEP_COST : 0) +
                     (grid_has(&way->risky, to) ? RISK_COST : 0);
    offer(scratch, next, (node){to, way->timeline, from->cost + cost, index, reached, action});
}

static void spread(plan_scratch *scratch, layer *now, layer *next, int first) {
    const maze_level *level = scratch->desc->known->level;
    const bool may_wait = !maze_level_is_turn_based(level) || maze_level_allows_wait(level);
    next->count = 0;
    for (timeline *each = now->timelines; each < now->timelines + now->count; each++) {
        pass_turn(scratch->desc, each, NULL, next, &each->plain);
    }
    for (int i = first, end = scratch->count; i < end; i++) {
        const bool is_out = cell_equal(scratch->nodes[i].at, level->door);
        if (may_wait || is_out) {
            try_action(scratch, now, next, i, MAZE_WAIT);
        }
        for (maze_action step = MAZE_STEP_UP; step <= MAZE_STEP_RIGHT && !is_out; step++) {
            try_action(scratch, now, next, i, step);
        }
    }
}

static int remaining_at(const plan_scratch *scratch, const node *end) {
    return end->reached != STAGE_SEEKING ? 0
                                         : scratch->distances.to[cell_index(scratch->desc->goals, end->at)];
}

// Among the nodes from `first` on. A later stage outranks any cost.
static int best_node(const plan_scratch *scratch, int first) {
    int best = first;
    int least = 2 * COST_NO_WAY;
    for (int i = first; i < scratch->count; i++) {
        const node *end = &scratch->nodes[i];
        const int value = end->cost + remaining_at(scratch, end) - (int)end->reached * COST_NO_WAY;
        best = value < least ? i : best;
        least = min_int(value, least);
    }
    return best;
}

static bot_plan retrace(const plan_scratch *scratch, int end, int turns) {
    bot_plan plan = {.count = turns,
                     .remaining = remaining_at(scratch, &scratch->nodes[end]),
                     .sees_door = scratch->nodes[end].reached == STAGE_AT_DOOR};
    for (int i = end; i != 0; i = scratch->nodes[i].parent) {
        plan.actions[--turns] = scratch->nodes[i].action;
        plan.count = scratch->nodes[i].reached != STAGE_SEEKING ? turns + 1 : plan.count;
    }
    return plan;
}

bot_plan plan_make(plan_scratch *scratch, const plan_desc *desc) {
    const wall_moment now = wall_moment_now(desc->state);
    scratch->desc = desc;
    scratch->layers[0].count = 0;
    scratch->nodes[0] = (node){desc->state->player, find_timeline(desc, scratch->layers, &now, 0, NONE)};
    scratch->count = 1;
    cost_map_measure(desc->map, &desc->known->layouts[2], desc->goals, &scratch->distances);
    int first = 0;
    int best = 0;
    int turns = 0;
    for (int since_goal = 0; turns < desc->turns && since_goal <= TURNS_AFTER_GOAL; turns++) {
        const int next_first = scratch->count;
        spread(scratch, &scratch->layers[turns % 2], &scratch->layers[(turns + 1) % 2], first);
        if (scratch->count == next_first) {
            break;
        }
        first = next_first;
        best = best_node(scratch, first);
        since_goal = scratch->nodes[best].reached == last_stage(desc) ? since_goal + 1 : 0;
    }
    return retrace(scratch, best, turns);
}
