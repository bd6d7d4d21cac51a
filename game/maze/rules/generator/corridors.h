// The generator of `layout = corridors`: a maze of one-cell corridors, of which a shift changes only a part.
//
//     # + # + #     # pillar   at even,even; it always stands
//     + . + . +     . room     at odd,odd; it closes for one layout when it has been open for long
//     # + # + #     + gate     between two rooms; it closes with either, and opens where a way is needed
//
// Rooms on the way from the start to the key and the door close sooner, so a shift tends to cut the route.
// A drawn wall, drawn floor or an item stays what it is wherever it lies, and the rest fits round it.
#pragma once

#include "engine/base/rng.h"
#include "game/maze/rules/level.h"

typedef enum { CORRIDOR_ROOM, CORRIDOR_GATE, CORRIDOR_PILLAR } corridor_part;

static inline corridor_part corridor_part_at(cell at) {
    return (corridor_part)((at.x % 2 == 0) + (at.y % 2 == 0));
}

enum { ROOMS_A_SIDE = GRID_MAX_SIDE / 2 };

// For how many layouts each room has been open, in four bits: the solver copies this with every state.
typedef struct {
    uint8_t pairs[(ROOMS_A_SIDE * ROOMS_A_SIDE + 1) / 2];
} room_ages;

// The layout that follows `previous`. `ages` is zeroed for the first one, and is kept up to date.
// builder.h says what makes the layout fair, and explains the other arguments.
grid corridors_grow(const maze_level *level, const grid *previous, const grid *keep_open, cell key,
                    room_ages *ages, rng *random);
