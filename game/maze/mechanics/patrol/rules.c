#include "game/maze/rules/actors/kind.h"

static bool path_is_valid(const patrol_path *path, const grid *board) {
    bool valid = path->count >= 2 && path->count <= PATROL_MOST_WAYPOINTS;
    for (int i = 0; i < PATROL_MOST_WAYPOINTS && valid; i++) {
        const cell at = path->waypoints[i];
        valid = i < path->count
                    ? grid_inside(board, at) && (i == 0 || !cell_equal(at, path->waypoints[i - 1]))
                    : cell_equal(at, (cell){0, 0});
    }
    return valid;
}

static bool is_valid(const maze_level *level) {
    bool valid = true;
    for (int i = 0; i < level->patrol.count; i++) {
        valid &= path_is_valid(&level->patrol.items[i], &level->fixed_walls);
    }
    return valid;
}

static const patrol_path *path_of(const maze_level *level, const maze_actor *one) {
    return &level->patrol.items[actor_record(level, one)];
}

// One that begins part of the way along walks on from there. Any other goes to the first waypoint.
static void begin(const maze_level *level, maze_actor *one, bool is_spawned) {
    (void)is_spawned;
    const patrol_path *path = path_of(level, one);
    for (int i = path->count - 1; i > 0; i--) {
        const cell from = path->waypoints[i - 1], to = path->waypoints[i];
        if (cell_distance(from, one->at) + cell_distance(one->at, to) == cell_distance(from, to)) {
            one->waypoint = i;
        }
    }
}

static void pass_waypoint(const patrol_path *path, maze_actor *one) {
    const int last = path->count - 1;
    if (!cell_equal(one->at, path->waypoints[one->waypoint])) {
        return;
    }
    const bool is_at_end = one->waypoint == (one->going_back ? 0 : last);
    if (is_at_end && cell_equal(path->waypoints[0], path->waypoints[last])) {
        one->waypoint = last - one->waypoint;
    } else if (is_at_end) {
        one->going_back = !one->going_back;
    }
    one->waypoint += one->going_back ? -1 : 1;
}

// NO_STEP unless the two are in line, with only floor between them.
static direction straight_way(const grid *floor, cell from, cell to) {
    if (from.x != to.x && from.y != to.y) {
        return NO_STEP;
    }
    const direction way = to.y < from.y   ? DIRECTION_UP
                          : to.y > from.y ? DIRECTION_DOWN
                          : to.x < from.x ? DIRECTION_LEFT
                                          : DIRECTION_RIGHT;
    while (!cell_equal(from, to) && grid_has(floor, from)) {
        from = cell_step(from, way);
    }
    return cell_equal(from, to) ? way : NO_STEP;
}

// Its route goes round the drawn walls and never changes, so that the player can learn it. NO_STEP if
// something else is in the way.
static direction way_on(board_query *query, const patrol_path *path, maze_actor *one) {
    pass_waypoint(path, one);
    const cell goal = path->waypoints[one->waypoint];
    const grid *floor = query_lasting_floor(query);
    direction way = straight_way(floor, one->at, goal);
    way = way == NO_STEP ? distances_way(query_to_cell(query, floor, goal), one->at) : way;
    return grid_has(&query->floor, cell_step(one->at, way)) ? way : NO_STEP;
}

static direction decide(mechanic_context *context, board_query *query, maze_actor *one) {
    const patrol_path *path = path_of(context->level, one);
    const direction ahead = way_on(query, path, one);
    const int behind = one->waypoint + (one->going_back ? 1 : -1);
    if (ahead != NO_STEP || behind < 0) {
        return ahead;
    }
    maze_actor turned = *one;
    turned.waypoint = behind;
    turned.going_back = !one->going_back;
    const direction back = way_on(query, path, &turned);
    *one = back == NO_STEP ? *one : turned;
    return back;
}

static bool is_deadly(const maze_level *level, const maze_actor *one) {
    (void)level;
    (void)one;
    return true;
}

static const actor_kind KIND = {
    .name = "patrol",
    .usual_step_ticks = TICKS_PER_SECOND / 2,
    .decide = decide,
    .begin = begin,
    .is_deadly = is_deadly,
};

const mechanic PATROL_MECHANIC = {
    .actor = &KIND,
    .most = ACTORS_MOST,
    .record_size = sizeof(patrol_path),
    .reads_board_only = true,
    .is_valid = is_valid,
};
