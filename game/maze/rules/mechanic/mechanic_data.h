// What a mechanic's rules.h declares: two flat structs, NAME_params and NAME_state.
//
// The parameters are the mechanic's part of a level. They begin with an int that counts its sections in the
// level file, so zeroed parameters are a mechanic that is off. A record for each section follows:
//
//   typedef struct { int count; plate_desc items[PLATES_MOST]; } plates_params;
//   typedef struct { int on; int shifts, least_radius; } ring_params;
//
// The state is its part of a run, and is zeroed as a level begins. Both hold only ints, enums and cells,
// and a record holds none below zero. That is what lets general code copy, hash and encode them.
//
// Times are in the walls' own ticks, which stand still during a hold. On a turn-based level every time is a
// multiple of MOVE_TICKS.
#pragma once

#include "game/maze/rules/board/grid.h"

typedef struct maze_level maze_level;

typedef char no_state; // for a mechanic that remembers nothing

enum {
    MOVE_TICKS = TICKS_PER_SECOND,             // of the walls' time in one move of a turn-based level
    LEAST_PERIOD_TICKS = TICKS_PER_SECOND / 2, // between two changes of a wall, so that nothing flashes
    ACTORS_MOST = 64,                          // definitions in a level, and actors alive at once
};
