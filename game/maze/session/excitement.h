// How much each moment of the maze is worth a clip; see `excitement` in game/core/session/session.h.
#pragma once

#include "game/maze/rules/maze.h"

// What it remembers between calls. Zero is ready.
typedef struct {
    cell standing, left; // the player's cell, and the one before
    int left_at;         // the tick of that step
} maze_excitement;

// `state` is as the events have left it.
unsigned maze_excitement_of(maze_excitement *memory, const maze_state *state, const maze_events *events);
