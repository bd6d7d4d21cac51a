// The state of a run as the JSON that `sim`, `verify` and --status print. docs/tower.md lists the members.
#pragma once

#include "engine/base/json.h"
#include "game/tower/rules/scenery.h"
#include "game/tower/rules/tower.h"

// Writes the members of the object that `sim` prints, into an object that the caller has opened.
// `phase`, unless NULL, replaces the rules' own ("preparing", "playing", "lost"): "title" and "paused"
// belong to the app.
void tower_report(const tower_state *state, const tower_scenery *scenery, const char *phase,
                  json_writer *json);

// Writes a wave's members likewise.
void tower_report_wave(const tower_course *course, const tower_scenery *scenery, const tower_wave *wave,
                       json_writer *json);

void tower_report_big(json_writer *json, const char *name, big number);
