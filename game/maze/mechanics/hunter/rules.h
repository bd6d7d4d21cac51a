// Hunters: actors that chase the player. One follows the freshest footprint beside it, or else the shortest
// way. It keeps off the marked cells until it is near enough to lock on, and then it can be lured onto them.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

enum { HUNTER_MOST_LOCK_STEPS = 250 };

typedef struct {
    int trail_ticks;    // it follows footprints that are younger than this
    int lock_steps;     // it locks on from this far, by the shortest way
    int harmless_ticks; // after it is spawned
} hunter_desc;

typedef struct {
    int count;
    hunter_desc items[ACTORS_MOST];
} hunter_params;

typedef no_state hunter_state;
