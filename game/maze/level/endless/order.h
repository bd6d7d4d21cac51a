// Which recipe each level of an endless or a daily run is made from.
#pragma once

#include "game/maze/level/maze_pack.h"

// `depth` and `index` count from 0.
int endless_recipe_at(const maze_pack *recipes, uint32_t seed, int depth);
int daily_recipe_at(const maze_pack *recipes, uint32_t seed, int index);

int daily_depth(const endless_ramp *ramp, int index); // from 0
