#include "game/maze/solver/obstacle.h"

#include "game/maze/rules/reach/passages.h"
#include "game/maze/solver/shortcuts.h"
#include "game/maze/solver/wall_forecast.h"

static grid by_links(const maze_state *from, const grid *walls) {
    const maze_level *level = maze_current_level(from);
    const grid floor = maze_level_floor(level, walls);
    return maze_level_reach(level, from->player, &floor);
}

static grid by_passages(const maze_state *from, const grid *walls, walk_kind kind) {
    if (from->cells.tiles.count == 0) {
        return by_links(from, walls);
    }
    passage_map map = passage_map_of(maze_current_level(from), &from->cells.tiles, walls, kind);
    const grid open = grid_complement(&from->cells.solid);
    passage_map_unlock(&map, &open);
    return passage_map_explore(&map, from->player);
}

map_reach obstacle_reach(const maze_state *from) {
    const grid walls = wall_forecast_lasting_walls(from);
    map_reach reach = {by_passages(from, &walls, WALK_CAREFUL)};
    if (!level_keeps_to_passages(maze_current_level(from))) {
        reach.at_most = grid_complement(&(grid){walls.width, walls.height});
    } else {
        reach.at_most = from->cells.tiles.count == 0 ? reach.likely : by_passages(from, &walls, WALK_LUCKY);
    }
    return reach;
}

bool obstacle_find(const route_task *task, const grid *reach, solver_obstacle *out) {
    const maze_state *from = task->from;
    const maze_level *level = maze_current_level(from);
    if (!from->has_key && !grid_has(reach, from->key)) {
        const grid walls = wall_forecast_lasting_walls(from);
        const grid around_walls = by_links(from, &walls);
        *out = (solver_obstacle){grid_has(&around_walls, from->key) ? OBSTACLE_KEY_BARRED : OBSTACLE_KEY,
                                 from->key};
        return true;
    }
    bool by_door = !maze_level_has_door(level);
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        by_door |= grid_has(reach, cell_step(level->door, way));
    }
    if (!by_door) {
        *out = (solver_obstacle){OBSTACLE_DOOR, level->door};
        return true;
    }
    const grid lost = grid_minus(&from->coins, reach);
    *out = (solver_obstacle){OBSTACLE_COINS, level->door, from->coins_left - grid_count(&lost),
                             route_task_coins_wanted(task, from)};
    grid_first(&lost, &out->at);
    return level_gives_nothing(level) && out->coins_in_reach < out->coins_needed;
}

phrase solver_explain(const solver_obstacle *obstacle, const phrasebook *phrases) {
    static const char *const KEYS[] = {
        [OBSTACLE_KEY] = "obstacle.key",     [OBSTACLE_KEY_BARRED] = "obstacle.key_barred",
        [OBSTACLE_DOOR] = "obstacle.door",   [OBSTACLE_COINS] = "obstacle.coins",
        [OBSTACLE_WALLS] = "obstacle.walls", [OBSTACLE_PLAY] = "obstacle.play",
        [OBSTACLE_TIME] = "obstacle.time",
    };
    return PHRASE(phrases, KEYS[obstacle->kind], NUMERAL(obstacle->at.x), NUMERAL(obstacle->at.y),
                  NUMERAL(obstacle->coins_in_reach), NUMERAL(obstacle->coins_needed));
}
