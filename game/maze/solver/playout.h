// Finds a route by playing the level as a wary player would: toward the nearest item, and away from whatever
// hunts. After a loss it takes back its last few turns and tries the next best. Where the generator's walls
// never repeat, that is far quicker than a search, but finding nothing proves nothing.
#pragma once

#include "game/maze/solver/route.h"

// The level is not turn-based. `route` is empty, and is filled only on success, at a human pace.
bool playout_find_route(const route_task *task, work_budget *work, maze_route *route);
