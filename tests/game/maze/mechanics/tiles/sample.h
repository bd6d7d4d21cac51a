// Levels with tiles, read from text.
#pragma once

#include "tests/game/maze/level/sample_pack.h"
#include "tests/game/maze/rules/fixture.h"

#define TILE(mark, kind) "[tile]\nmark = " mark "\nkind = " kind "\n" // three lines
#define BY_MOVES "[step_clock]\n"

// A map whose second row is `row`, seven cells between two walls. The start's row is the map's third line.
#define LANE(row) "[map]\n#########\n#" row "#\n#.......#\n#D.....K#\n#########\n"

bool sample_load(const char *text);        // in a pack whose levels have no coins, and a free shield
maze_state sample_start(const char *text); // which must load without a warning
