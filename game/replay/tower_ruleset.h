// The tower defense's rules, for replays and saved runs.
#pragma once

#include "game/replay/ruleset.h"
#include "game/tower/rules/tower.h"

extern const ruleset TOWER_RULESET;

// A run is never won. Its score is the number of waves cleared.
run_summary tower_summarise(const tower_state *state);
