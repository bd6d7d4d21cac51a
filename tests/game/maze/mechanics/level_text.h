// Pieces of level files, for the tests of several mechanics.
#pragma once

#define TILE(mark, kind) "[tile]\nmark = " mark "\nkind = " kind "\n" // three lines
#define BY_MOVES "[step_clock]\n"

// A map whose second row is `row`, seven cells between two walls. It is the map's third line. The door is at
// 1,3 and the key at 7,3.
#define LANE(row) "[map]\n#########\n#" row "#\n#.......#\n#D.....K#\n#########\n"
