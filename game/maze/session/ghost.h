// An earlier run of the same maze, played beside the present one. It begins each level with the player.
#pragma once

#include "game/core/replay/input_log.h"
#include "game/core/replay/replay.h"
#include "game/maze/rules/maze.h"

// Ready to use when zeroed.
typedef struct {
    bool racing;
    maze_state state;
    buffer inputs;
    input_reader reader;
    int last_tick;
} maze_ghost;

// `player` has just started the run that `rival` recorded.
void maze_ghost_begin(maze_ghost *ghost, const replay *rival, const maze_state *player);
void maze_ghost_free(maze_ghost *ghost);

// Plays on until the ghost has been in the player's level for as long as the player has.
void maze_ghost_keep_up(maze_ghost *ghost, const maze_state *player);

// NULL while there is none to see.
const maze_state *maze_ghost_beside(const maze_ghost *ghost, const maze_state *player);
