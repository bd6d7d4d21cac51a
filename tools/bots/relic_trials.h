// Measures an endless pack's relics and prices with whole runs. docs/bots.md explains the figures.
#pragma once

#include "game/maze/level/maze_pack.h"

// Writes the report as text. False if memory ran out.
bool relic_trials_play(const maze_pack *recipes, int runs, buffer *out);
