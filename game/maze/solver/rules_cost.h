// What running the rules costs the solver's budget.
#pragma once

#include "game/maze/rules/maze.h"
#include "game/maze/solver/work.h"

// maze_tick and maze_act, paid for.
void work_tick(maze_state *state, work_budget *work);
void work_act(maze_state *state, maze_action action, work_budget *work);
void work_pay_script(maze_state *state, work_budget *work); // for its calls since the last payment

int64_t layout_cost(const maze_level *level, const maze_walls *walls); // of having just planned `walls->next`
int board_cost(const maze_level *level, const maze_motion *motion);    // of one motion_board
