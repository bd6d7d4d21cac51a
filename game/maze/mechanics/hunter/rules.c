#include "game/maze/rules/actors/kind.h"

static bool is_valid(const maze_level *level) {
    bool valid = true;
    for (const hunter_desc *desc = level->hunter.items; desc < level->hunter.items + level->hunter.count;
         desc++) {
        valid &= (unsigned)desc->trail_ticks <= ACTOR_MOST_TICKS &&
                 (unsigned)desc->lock_steps <= HUNTER_MOST_LOCK_STEPS &&
                 (unsigned)desc->harmless_ticks <= ACTOR_MOST_TICKS;
    }
    return valid;
}

static const hunter_desc *desc_of(const maze_level *level, int def) {
    return &level->hunter.items[actor_defs_record_of(&level->actors, def)];
}

static int footprint_ticks(const maze_level *level, int def) {
    return desc_of(level, def)->trail_ticks;
}

static void begin(const maze_level *level, maze_actor *one, bool is_spawned) {
    one->harmless = is_spawned ? desc_of(level, one->def)->harmless_ticks : 0;
}

// One hunter's choice of a step.
typedef struct {
    board_query *query;
    const hunter_desc *desc;
    cell at;
} chase;

// Lower is fresher; FOOTPRINTS_MOST where it finds none.
static int staleness(const chase *hunt, cell at) {
    const int index = query_footprint(hunt->query, at) - 1;
    const bool is_fresh =
        index >= 0 && hunt->query->state->actors.footprints[index].age < hunt->desc->trail_ticks;
    return is_fresh ? index : FOOTPRINTS_MOST;
}

// To the freshest footprint beside it, if that is fresher than the one it stands on.
static direction way_along_trail(const chase *hunt, bool avoids_marks) {
    direction best = NO_STEP;
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const cell to = cell_step(hunt->at, way);
        if (staleness(hunt, to) < staleness(hunt, cell_step(hunt->at, best)) &&
            !(avoids_marks && query_is_marked(hunt->query, to))) {
            best = way;
        }
    }
    return best;
}

static direction way_heedless(const chase *hunt) {
    const direction way = way_along_trail(hunt, false);
    return way != NO_STEP ? way : distances_way(query_to_player(hunt->query), hunt->at);
}

static bool is_safe(const chase *hunt, cell at) {
    return grid_has(&hunt->query->floor, at) && !query_is_marked(hunt->query, at);
}

// How many steps a floor cell is from safety: 0, 1, or 2 for any more. The generator leaves no cell further.
static int danger(const chase *hunt, cell at) {
    bool is_beside_safety = false;
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        is_beside_safety |= is_safe(hunt, cell_step(at, way));
    }
    return is_safe(hunt, at) ? 0 : is_beside_safety ? 1 : 2;
}

// From a marked cell, by the quickest way, and toward the player if that is as quick.
static direction way_to_safety(const chase *hunt) {
    direction best = way_heedless(hunt);
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const cell to = cell_step(hunt->at, way);
        if (grid_has(&hunt->query->floor, to) && danger(hunt, to) < danger(hunt, cell_step(hunt->at, best))) {
            best = way;
        }
    }
    return best;
}

// On the trail it waits where the marks begin, which keeps a train together. Off it, it goes round them if
// it can.
static direction way_warily(const chase *hunt) {
    if (query_is_marked(hunt->query, hunt->at)) {
        return way_to_safety(hunt);
    }
    if (way_along_trail(hunt, false) != NO_STEP) {
        return way_along_trail(hunt, true);
    }
    direction way = distances_way(query_to_player_safely(hunt->query), hunt->at);
    way = way != NO_STEP ? way : distances_way(query_to_player(hunt->query), hunt->at);
    return is_safe(hunt, cell_step(hunt->at, way)) ? way : NO_STEP;
}

static direction decide(mechanic_context *context, board_query *query, maze_actor *one) {
    const chase hunt = {query, desc_of(context->level, one->def), one->at};
    const bool is_near = distances_at(query_to_player(query), one->at, hunt.desc->lock_steps) != OUT_OF_REACH;
    if (is_near && !one->locked_on) {
        actor_emit(context, one, ACTOR_LOCKED_ON);
    }
    one->locked_on = is_near;
    return is_near ? way_heedless(&hunt) : way_warily(&hunt);
}

static bool is_deadly(const maze_level *level, const maze_actor *one) {
    (void)level;
    (void)one;
    return true;
}

static const actor_kind KIND = {
    .name = "hunter",
    .usual_step_ticks = 44,
    .decide = decide,
    .queues = true,
    .footprint_ticks = footprint_ticks,
    .begin = begin,
    .is_deadly = is_deadly,
    .recoil_ticks = 2 * TICKS_PER_SECOND,
};

const mechanic HUNTER_MECHANIC = {
    .actor = &KIND,
    .most = ACTORS_MOST,
    .record_size = sizeof(hunter_desc),
    .reads_board_only = true,
    .is_valid = is_valid,
};
