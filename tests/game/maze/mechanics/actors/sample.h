// Levels with actors, read from text.
#pragma once

#include "tests/game/maze/mechanics/tiles/sample.h"

#define ACTOR(kind, cell) "[actor]\nkind = " kind "\ncell = " cell "\n" // three lines
#define HUNTER(cell) ACTOR("hunter", cell)
#define PATROL(path) "[actor]\nkind = patrol\npath = " path "\n"

// A corridor of 13 cells in row 1, with the key and the door out of the way under its left end.
#define CORRIDOR_ROWS(row) "###############\n#" row "#\n#.#############\n#KD############\n###############\n"
#define CORRIDOR(row) "[map]\n" CORRIDOR_ROWS(row)

// The corridor changes after two seconds, and warns for the last of them.
#define PRESS(row, then) \
    "[level]\nshift_seconds = 2\nwarning_seconds = 1\n" CORRIDOR(row) "[frame]\n" CORRIDOR_ROWS(then)

// Four hunters that are locked on, and are all under the walls as those close.
#define SLOW_HUNTER(cell) HUNTER(cell) "steps_per_second = 1\nlock_on_steps = 20\n"
#define FOUR_TO_CRUSH  \
    SLOW_HUNTER("7,1") \
    SLOW_HUNTER("8,1") SLOW_HUNTER("9,1") SLOW_HUNTER("10,1") PRESS("S............", "....#####....")
