// Settles what a level asks of the player, once its board is laid: the key, the coins and the time limit,
// and the prices that depend on them.
#pragma once

#include "game/maze/level/level_job.h"

// Returns false if nothing could end the level. Its other problems are only reported.
bool level_goals_settle(const level_job *job);
