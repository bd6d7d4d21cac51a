// How far a state of the maze is from a win, in steps. The model orders its search by this.
#pragma once

#include "game/maze/solver/route.h"

typedef struct guide guide;

guide *guide_create(const route_task *task); // NULL when memory runs out
void guide_destroy(guide *self);

// Never more than the truth, so a proof may rest on it. It is 0 unless the level only moves walls.
int guide_least_steps(const guide *self, const maze_state *state);

// A guess, which may be far too high or too low.
int guide_estimate_steps(guide *self, const maze_state *state, work_budget *work);
