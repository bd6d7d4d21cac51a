// The rules for a replay, in test programs that link the games' rulesets but not the list of games.
#pragma once

#include "game/maze/ruleset/ruleset.h"
#include "game/tower/ruleset/ruleset.h"

#include <string.h>

// The verifier refuses a replay of any other game.
static inline const ruleset *rules_of(const replay *run) {
    return strcmp(run->game, TOWER_RULESET.game) == 0 ? &TOWER_RULESET : &MAZE_RULESET;
}
