// The state of a run in words and as JSON.
#pragma once

#include "engine/base/json.h"
#include "engine/base/phrase.h"
#include "game/maze/rules/maze.h"

// What the player should do next.
phrase maze_task(const maze_state *state, const phrasebook *phrases);
phrase maze_task_done(const maze_state *state, const phrasebook *phrases); // the cheer as a level is won

// Writes the members of the object that `sim` prints, into an object that the caller has opened.
// `phase`, unless NULL, replaces the rules' own: "title" and "paused" belong to the app.
void maze_report(const maze_state *state, const char *phase, const phrasebook *phrases, json_writer *json);

void maze_report_cell(json_writer *json, const char *name, cell at); // as [x, y]
