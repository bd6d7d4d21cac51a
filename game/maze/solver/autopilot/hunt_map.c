#include "game/maze/solver/autopilot/hunt_map.h"

#include <string.h>

spot hunt_map_spot(const hunt_map *map, cell at) {
    const int x = at.x - map->origin.x, y = at.y - map->origin.y;
    return x >= 0 && x < HUNT_MAP_WIDTH && y >= 0 && y < HUNT_MAP_HEIGHT ? map->spots[y][x] : NO_SPOT;
}

// Returns whether any cell has changed.
static bool number_cells(hunt_map *map, const maze_state *state, const grid *walls) {
    const cell origin = {
        clamp_int(state->player.x - HUNT_MAP_WIDTH / 2, 0, max_int(walls->width - HUNT_MAP_WIDTH, 0)),
        clamp_int(state->player.y - HUNT_MAP_HEIGHT / 2, 0, max_int(walls->height - HUNT_MAP_HEIGHT, 0))};
    bool changed = !cell_equal(origin, map->origin) || state->tick == state->level_began_tick;
    map->origin = origin;
    map->count = 0;
    for (int y = 0; y < HUNT_MAP_HEIGHT; y++) {
        for (int x = 0; x < HUNT_MAP_WIDTH; x++) {
            const cell at = {origin.x + x, origin.y + y};
            const bool is_blocked =
                !grid_inside(walls, at) || grid_has(walls, at) || grid_has(&state->cells.solid, at);
            const bool is_own = walls == &state->walls.now &&
                                cell_equal(at, state->player); // a tile may have shut under them
            const spot number = is_blocked && !is_own ? NO_SPOT : map->count++;
            changed |= map->spots[y][x] != number;
            map->spots[y][x] = (int16_t)number;
            if (number != NO_SPOT) {
                map->cells[number] = at;
            }
        }
    }
    return changed;
}

void hunt_map_update(hunt_map *map, const maze_state *state, const grid *walls) {
    if (!number_cells(map, state, walls)) {
        return;
    }
    memset(map->has_steps, 0, sizeof map->has_steps);
    for (spot from = 0; from < map->count; from++) {
        for (direction way = 0; way < DIRECTION_COUNT; way++) {
            map->beside[from][way] = (int16_t)hunt_map_spot(map, cell_step(map->cells[from], way));
        }
        cell exit;
        const bool is_linked = maze_level_link(maze_current_level(state), map->cells[from], &exit) &&
                               hunt_map_spot(map, exit) != NO_SPOT;
        map->exits[from] = (int16_t)(is_linked ? hunt_map_spot(map, exit) : from);
    }
}

const uint8_t *hunt_map_steps_to(hunt_map *map, spot goal) {
    uint8_t *steps = map->steps[goal];
    if (map->has_steps[goal]) {
        return steps;
    }
    map->has_steps[goal] = true;
    memset(steps, HUNT_FAR, (size_t)map->count);
    spot queue[HUNT_MOST_SPOTS];
    queue[0] = goal;
    steps[goal] = 0;
    for (int next = 0, count = 1; next < count && steps[queue[next]] + 1 < HUNT_FAR; next++) {
        for (direction way = 0; way < DIRECTION_COUNT; way++) {
            const spot to = map->beside[queue[next]][way];
            if (to != NO_SPOT && steps[to] == HUNT_FAR) {
                steps[to] = (uint8_t)(steps[queue[next]] + 1);
                queue[count++] = to;
            }
        }
    }
    return steps;
}
