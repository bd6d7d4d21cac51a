// The tower defense's rules, for replays and saved runs.
#pragma once

#include "game/core/replay/ruleset.h"
#include "game/tower/rules/tower.h"

extern const ruleset TOWER_RULESET;

const tower_state *tower_run_state(const rules_run *run); // of a run of that ruleset

// A run is never won. Its score is the number of waves cleared.
run_summary tower_summarise(const tower_state *state);
