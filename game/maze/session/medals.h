// The times within which a run against the clock earns its medals. They are no part of the rules.
#pragma once

#include "engine/ui/medal.h"
#include "game/maze/level/maze_pack.h"

// A pack names its own. A daily run's follow from the routes that the solver finds, so they suit the day.
void maze_medal_ticks(const maze_pack *pack, bool is_daily, int ticks[MEDAL_COUNT]);
