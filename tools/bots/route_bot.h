// The bot for levels with tiles, actors or a script, whose rules its own planner does not know.
//
// It is told a route by the solver, and plays it with its skill's reactions, timing and slips. When the rest
// of the route no longer wins, it stops to think and is told another. So it measures how hard a level is to
// play, and not how hard it is to work out.
#pragma once

#include "tools/bots/bot.h"

bot_outcome route_bot_play(const bot_desc *desc, rng *random);
