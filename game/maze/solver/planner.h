// The quickest way to a route: it picks the order of the key and the coins, and joins them with paths.
//
// It runs only where level_only_moves_walls holds, trusts the wall forecast and never uses the shop. So
// finding nothing proves nothing.
#pragma once

#include "game/maze/solver/route.h"

// With up to this many coins on the board every order is tried; with more, the nearest comes first.
enum { PLANNER_EXACT_COINS = 14 };

// `route` is empty, and stays so when this returns false. `walls` is as for path_finder_open.
bool planner_plan(const route_task *task, const grid *walls, work_budget *work, maze_route *route);

// A proved lower bound: no route at a human pace takes fewer ticks, whatever the walls do. 0 if it cannot
// tell.
int planner_least_ticks(const route_task *task, work_budget *work);
