// An [actor] with `kind = patrol`.
#include "game/maze/level/sections/section_job.h"

#include "game/maze/level/endless/board.h"
#include "game/maze/rules/script/program.h"

enum { PATH };

_Static_assert((int)PATROL_MOST_WAYPOINTS == (int)VALUE_PATH_MOST, "any path that is read can be kept");

static const key_desc KEYS[] = {[PATH] = {"actor", "path", KEY_PATH, 0, "patrol.path"}};

static void add_waypoint(patrol_path *path, cell at) {
    if (path->count == 0 || !cell_equal(at, path->waypoints[path->count - 1])) {
        path->waypoints[path->count++] = at;
    }
}

static bool check_waypoints(const section_job *job, const patrol_path *path, cell from) {
    const grid walls = maze_level_lasting_walls(job->level);
    const grid floor = maze_level_floor(job->level, &walls);
    const bool may_open = program_mentions(job->level->program, "game.open");
    const grid reached = may_open ? floor : grid_flood(from, &floor);
    for (const cell *at = path->waypoints; at < path->waypoints + path->count; at++) {
        if (!grid_has(&reached, *at)) {
            return DIAG_FAIL(job->problems, section_place(job, PATH),
                             grid_has(&floor, *at) ? "patrol.out_of_reach" : "patrol.off_floor",
                             NUMERAL(at->x), NUMERAL(at->y), NUMERAL(from.x), NUMERAL(from.y));
        }
    }
    return path->count >= 2 || DIAG_FAIL(job->problems, section_place(job, PATH), "patrol.short_path");
}

// Its definition is the level's last. A path of one cell leads there from its own.
static bool add(const section_job *job) {
    const actor_def *def = &job->level->actors.items[job->level->actors.count - 1];
    const value_path *given = job->values;
    patrol_path path = {0};
    if (def->placed && given->count == 1) {
        add_waypoint(&path, def->at);
    }
    for (int i = 0; i < given->count; i++) {
        add_waypoint(&path, (cell){given->points[i].x, given->points[i].y});
    }
    return section_require(job, PATH) &&
           check_waypoints(job, &path, def->placed ? def->at : path.waypoints[0]) &&
           section_add_record(job, &path);
}

static void reshape(const board_mapping *map, const maze_level *from, maze_level *to) {
    for (int i = 0; i < from->patrol.count; i++) {
        for (int n = 0; n < from->patrol.items[i].count; n++) {
            to->patrol.items[i].waypoints[n] = board_map_cell(map, from->patrol.items[i].waypoints[n]);
        }
    }
}

const mechanic_section PATROL_MECHANIC_SECTION = {
    .name = "patrol",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .description = "patrol.description",
    .add = add,
    .reshape = reshape,
};
