// What keeps a level from being won, as far as the map alone tells, and how to say it.
#pragma once

#include "engine/base/phrase.h"
#include "game/maze/solver/route.h"

typedef enum {
    OBSTACLE_KEY,        // at: the key, which is walled in
    OBSTACLE_KEY_BARRED, // at: the key, from which something other than walls keeps the player
    OBSTACLE_DOOR,       // at: the door, which is out of reach
    OBSTACLE_COINS,      // at: the first coin out of reach; too few are left for the goal
    OBSTACLE_WALLS,      // every way of playing ends in a crush or goes round in circles
    OBSTACLE_PLAY,       // the same, where more than walls is in play
    OBSTACLE_TIME,       // no way of playing wins within the time limit
} obstacle_kind;

typedef struct {
    obstacle_kind kind;
    cell at;
    int coins_in_reach, coins_needed;
} solver_obstacle;

// The cells that a walk over the map reaches, around the lasting walls.
typedef struct {
    grid likely;  // a guess, which may have too many or too few
    grid at_most; // proved: no play leads elsewhere. Under a mechanic that may go anywhere, it is every cell
} map_reach;

map_reach obstacle_reach(const maze_state *from);

// Whether the key, the door or too many coins lie outside `reach`.
bool obstacle_find(const route_task *task, const grid *reach, solver_obstacle *out);

// The cause and the fix, for the level's author.
phrase solver_explain(const solver_obstacle *obstacle, const phrasebook *phrases);
