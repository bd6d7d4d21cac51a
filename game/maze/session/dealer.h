// Makes the levels of an endless or a daily run as they are needed. The pack's own levels are only *recipes*;
// to *deal* a level is to make one from a recipe and the seed. The dealt levels go into a second pack, which
// is the one that is played.
#pragma once

#include "game/maze/level/endless/endless.h"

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

// Fills `dealt` for this seed up to the level after `current`, or with all the levels of a daily run.
void maze_dealer_deal(maze_dealer *dealer, maze_pack *dealt, uint32_t seed, int current);
