// Levels with tiles, read from text.
#pragma once

#include "tests/game/maze/level/sample_pack.h"
#include "tests/game/maze/mechanics/level_text.h"
#include "tests/game/maze/rules/fixture.h"

bool sample_load(const char *text);        // in a pack whose levels have no coins, and a free shield
maze_state sample_start(const char *text); // which must load without a warning
