// What a watchful player knows of the walls to come: how each mechanic moves them, but none of the
// generator's layouts until it has been warned of. It keeps a bot from using what only the rules know.
#pragma once

#include "game/maze/rules/maze.h"

// The generator's layouts before the last shift, since it, and after every shift to come.
typedef struct {
    const maze_level *level;
    grid layouts[3];
} known_walls;

// The walls at one moment of what a bot foresees.
typedef struct {
    maze_motion motion;
    int shift_in;
    int shifts; // since the forecast began, up to 2
    grid walls;
} wall_moment;

// Takes in the changes that are due within `lead` ticks. Other `?` cells are expected to stay as they are.
void known_walls_read(known_walls *known, const maze_state *state, int lead);

uint64_t known_walls_hash(const known_walls *known); // of the last layout that is known

wall_moment wall_moment_now(const maze_state *state);

// Moves `when` on, and adds to `walled` each cell that becomes a wall on the way.
void known_walls_pass(const known_walls *known, wall_moment *when, int ticks, grid *walled);
