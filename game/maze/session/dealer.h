// The levels of an endless or a daily run, dealt into a pack as they are needed.
#pragma once

#include "game/maze/level/endless.h"

// Deals nothing when zeroed.
typedef struct {
    maze_pack recipes;
    int day; // 0 for an endless run
    uint32_t seed;
} maze_dealer;

// Takes the recipes, even on failure, and makes `dealt` an empty pack with room for the run.
bool maze_dealer_open(maze_dealer *dealer, maze_pack *recipes, int day, maze_pack *dealt,
                      diag_list *problems);
void maze_dealer_close(maze_dealer *dealer);

// Makes `dealt` the run of this seed as far as the level after `current`, or the whole of a daily run.
void maze_dealer_deal(maze_dealer *dealer, maze_pack *dealt, uint32_t seed, int current);
