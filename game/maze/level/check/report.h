// What the checker found about one level, as JSON and as a line for people.
#pragma once

#include "engine/base/json.h"
#include "game/maze/level/check/survey.h"
#include "game/maze/level/maze_pack.h"

void check_report_json(const maze_pack *pack, int index, const level_survey *found, json_writer *json);
void check_report_line(const maze_pack *pack, int index, const level_survey *found, const phrasebook *phrases,
                       buffer *out);

// As a level file would give it. It rounds up, so that a time copied into a file is long enough.
numeral check_seconds(int ticks);
