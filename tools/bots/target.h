// Which coin, key or door a bot heads for next.
#pragma once

#include "engine/base/rng.h"
#include "tools/bots/cost_map.h"

typedef struct {
    const maze_state *state;
    const level_lore *lore;
    const sight *view;
    int beat_ticks;   // of the walls' time
    int detour_steps; // it takes a coin that the door does not ask for, if it is this near
    int whim_steps;   // it misjudges distances by up to this
} aim_desc;

cell aim_choose(const aim_desc *desc, rng *random);

// A switch, or failing that any cell, to try when the way ahead is not clear.
cell aim_wander(const level_lore *lore, rng *random);

// Whether too much now lies under walls that have closed for good.
bool aim_is_lost(const maze_state *state, const level_lore *lore);
