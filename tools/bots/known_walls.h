// What a watchful player knows of the walls to come: every pattern, but no layout that is not yet warned of.
#pragma once

#include "game/maze/rules/maze.h"

// The generator's layouts before the last shift, since it, and after every shift to come.
typedef struct {
    const maze_level *level;
    grid layouts[3];
} sight;

// A moment of a forecast.
typedef struct {
    maze_motion motion;
    int shift_in;
    int shifts; // since the forecast began, up to 2
    grid walls;
} moment;

// Takes in the changes that are due within `lead` ticks. Other `?` cells are expected to stay as they are.
void sight_read(sight *view, const maze_state *state, int lead);

uint64_t sight_hash(const sight *view); // of the last layout that is known

moment sight_now(const maze_state *state);

// Moves `when` on, and adds to `struck` each cell that becomes a wall on the way.
void sight_pass(const sight *view, moment *when, int ticks, grid *struck);

static inline bool level_is_untimed(const maze_level *level) {
    return maze_level_time_unit(level) > 1;
}
