#include "game/maze/rules/actors/distances.h"

#include <string.h>

_Static_assert(DISTANCE_ROW == 8 * sizeof((grid){0}.rows[0]), "a grid's rows are copied as they are");

static const int OFFSETS[DIRECTION_COUNT] = {-DISTANCE_ROW, DISTANCE_ROW, -1, 1};

static int number_of(cell at) {
    return (at.y + 1) * DISTANCE_ROW + at.x;
}

void distances_begin(distance_map *map, const grid *floor) {
    map->taken = map->added = 0;
    memset(map->unseen, 0, sizeof map->unseen);
    memcpy(map->unseen + DISTANCE_ROW / 64, floor->rows, sizeof floor->rows[0] * (size_t)floor->height);
    memset(map->steps, 0xff, sizeof map->steps[0] * DISTANCE_ROW * ((size_t)floor->height + 2));
}

static void reach(distance_map *map, unsigned number, int steps) {
    map->unseen[number / 64] &= ~(UINT64_C(1) << number % 64);
    map->steps[number] = (uint16_t)steps;
    map->queue[map->added++] = (uint16_t)number;
}

void distances_add_goal(distance_map *map, cell at) {
    reach(map, (unsigned)number_of(at), 0);
}

static bool is_unseen(const distance_map *map, unsigned number) {
    return map->unseen[number / 64] >> number % 64 & 1U;
}

int distances_at(distance_map *map, cell at, int most) {
    const unsigned asked = (unsigned)number_of(at);
    while (is_unseen(map, asked) && map->taken < map->added && map->steps[map->queue[map->taken]] < most) {
        const int from = map->queue[map->taken++];
        for (direction way = 0; way < DIRECTION_COUNT; way++) {
            const unsigned to = (unsigned)(from + OFFSETS[way]);
            if (is_unseen(map, to)) {
                reach(map, to, map->steps[from] + 1);
            }
        }
    }
    return map->steps[asked] <= most ? map->steps[asked] : OUT_OF_REACH;
}

direction distances_way(distance_map *map, cell from) {
    // Once a cell is reached, so are all that are nearer.
    const int steps = distances_at(map, from, OUT_OF_REACH);
    direction way = 0;
    while (way < DIRECTION_COUNT && map->steps[number_of(from) + OFFSETS[way]] != steps - 1) {
        way++;
    }
    return way;
}
