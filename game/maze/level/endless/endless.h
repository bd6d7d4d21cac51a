// Sonsuz and Günlük: levels that are made from an endless pack's recipes, and proved winnable as they are.
#pragma once

#include "game/maze/level/maze_pack.h"

// Raise this whenever a seed or a date would deal other levels than before. Only the current dealing is kept.
// docs/endless.md lists what it depends on.
enum { DEALING_VERSION = 2 };

typedef struct {
    maze_level level; // its seed is fixed, so it plays as it was proved wherever it stands in a run
    int recipe;       // the pack's level that it was made from, and whose scenery it has
    bool eased;       // no level as hard as its depth asks for could be proved
} dealt_level;

// Level `depth`, from 0, of the endless run with this seed. The same on every machine.
dealt_level endless_deal(const maze_pack *recipes, uint32_t seed, int depth);

// `day` counts UTC dates from 1970-01-01, and `index` is below DAILY_LEVELS.
uint32_t daily_seed(int day);
dealt_level daily_deal(const maze_pack *recipes, int day, int index);
