// All that the solver and the checker know about how walls behave. The rest of them only plays the real
// rules, so a new way for walls to move is answered for here and nowhere else in them.
#pragma once

#include "game/maze/rules/maze.h"
#include "game/maze/rules/work.h"

// For proofs. These three must be exact, or a level could wrongly be called unwinnable.

// Walls that stand for the rest of the level, whatever the player does.
grid outlook_lasting_walls(const maze_state *state);

bool outlook_is_steady(const maze_state *state); // no wall will ever move

// Equal for two states of one level only if the same actions lead both to the same end. It leaves out the
// clock, the move count and a step's cooldown.
uint64_t outlook_identity(const maze_state *state);

// For plans. A forecast that turns out wrong costs only time, because every route is replayed.

typedef struct {
    const maze_level *level;
    maze_walls walls; // after the first shift, the base layouts, which hold every real wall
    int shift_in;
} maze_outlook;

void outlook_begin(maze_outlook *outlook, const maze_state *state);

// Moves the forecast on, and returns each cell that may be a wall now or during those ticks.
grid outlook_pass(maze_outlook *outlook, int ticks, work_budget *work);

// maze_tick, paid for.
void outlook_tick(maze_state *state, work_budget *work);

// For the checker.

bool outlook_is_random(const maze_level *level); // whether the run's seed matters

// The most steps that the next few shifts ask of a player who is on a closing cell; 0 if none closes.
int outlook_escape_steps(const maze_state *state, work_budget *work);
