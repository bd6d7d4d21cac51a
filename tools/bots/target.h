// Which coin, key or door a bot heads for next.
#pragma once

#include "engine/base/rng.h"
#include "tools/bots/cost_map.h"

typedef struct {
    const maze_state *state;
    const cost_map *map;
    const known_walls *known;
    int turn_ticks;   // of the walls' time
    int detour_steps; // it takes a coin that the door does not ask for, if it is this near
    int noise_steps;  // it misjudges distances by up to this
} target_desc;

cell target_choose(const target_desc *desc, rng *random);

// A switch, or failing that any cell, to try when the way ahead is not clear.
cell target_at_random(const cost_map *map, rng *random);

// Whether too much now lies under walls that have closed for good.
bool targets_are_lost(const maze_state *state, const cost_map *map);
