#include "game/maze/rules/actors/kind.h"

static bool is_valid(const maze_level *level) {
    bool valid = true;
    for (int i = 0; i < level->custom_actor.count; i++) {
        valid &= (unsigned)level->custom_actor.items[i].deadly <= 1;
    }
    return valid;
}

static direction decide(mechanic_context *context, board_query *query, maze_actor *one) {
    (void)context;
    return one->has_goal ? distances_way(query_to_cell(query, &query->floor, one->goal), one->at)
                         : one->heading;
}

static bool is_deadly(const maze_level *level, const maze_actor *one) {
    return level->custom_actor.items[actor_record(level, one)].deadly;
}

static const actor_kind KIND = {
    .name = "custom",
    .usual_step_ticks = TICKS_PER_SECOND / 2,
    .decide = decide,
    .takes_orders = true,
    .is_deadly = is_deadly,
};

const mechanic CUSTOM_ACTOR_MECHANIC = {
    .actor = &KIND,
    .most = ACTORS_MOST,
    .record_size = sizeof(custom_actor_desc),
    .reads_board_only = true,
    .is_valid = is_valid,
};
