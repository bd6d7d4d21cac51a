// The `check` command's work on a pack that has been read: whether each level can be won, and what its author
// should look at. docs/checking.md lists the verdicts and the warnings.
#pragma once

#include "engine/base/json.h"
#include "game/maze/level/maze_pack.h"

typedef struct {
    json_writer *json; // gets the member "levels"; may be NULL
    buffer *text;      // gets a line a level; may be NULL
    int64_t budget;    // as in survey_desc
} check_desc;

// A level that is proved unwinnable is an error, and makes this return false. All else is a warning.
bool check_pack(const maze_pack *pack, const check_desc *desc, diag_list *problems);
