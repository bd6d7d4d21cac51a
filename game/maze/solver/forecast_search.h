// Finds a route where the player's steps steer the walls, or where the first chance at a coin is a trap.
//
// Like the planner, it runs only where level_only_moves_walls holds, trusts the wall forecast and never uses
// the shop. So finding nothing proves nothing.
#pragma once

#include "game/maze/solver/route.h"

enum { FORECAST_SEARCH_MOST_COINS = 63 }; // that it keeps track of; it walks over any others

// `route` is empty, and stays so when this returns false.
bool forecast_search_route(const route_task *task, work_budget *work, maze_route *route);
