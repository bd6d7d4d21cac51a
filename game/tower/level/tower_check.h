// What `check` does with a tower pack: reads it, has the autopilot play each map, and lists its numbers.
#pragma once

#include "engine/base/json.h"
#include "game/tower/level/tower_pack.h"

// `json` gets the members `levels`, `towers` and `waves`, in an object that is already open, and `text` gets
// lines for people; either may be NULL. Returns false if it reported an error.
bool tower_check(const tower_pack_desc *desc, json_writer *json, buffer *text, diag_list *problems);
