// The part of a board round the player, as the hunt's planner sees it: cells are small numbers, and the steps
// between any two are worked out once for each layout.
#pragma once

#include "game/maze/rules/maze.h"

enum {
    HUNT_MAP_WIDTH = 25,
    HUNT_MAP_HEIGHT = 19,
    HUNT_MOST_SPOTS = HUNT_MAP_WIDTH * HUNT_MAP_HEIGHT,
    NO_SPOT = -1,
    HUNT_FAR = UINT8_MAX,
};

typedef int spot; // a floor cell's number

// Ready to use when zeroed.
typedef struct {
    cell origin;
    int count;
    int16_t spots[HUNT_MAP_HEIGHT][HUNT_MAP_WIDTH];
    cell cells[HUNT_MOST_SPOTS];
    int16_t beside[HUNT_MOST_SPOTS][DIRECTION_COUNT]; // NO_SPOT for a wall
    int16_t exits[HUNT_MOST_SPOTS];                   // where a step onto it leaves the player
    bool has_steps[HUNT_MOST_SPOTS];
    uint8_t steps[HUNT_MOST_SPOTS][HUNT_MOST_SPOTS];
} hunt_map;

// The board as it is, and as the marks say that it will be.
typedef struct {
    hunt_map now, next;
} hunt_maps;

void hunt_map_update(hunt_map *map, const maze_state *state, const grid *walls);

spot hunt_map_spot(const hunt_map *map, cell at); // NO_SPOT for a wall, or far from the player

// A hunter's steps from each spot to this one, or HUNT_FAR.
const uint8_t *hunt_map_steps_to(hunt_map *map, spot goal);
