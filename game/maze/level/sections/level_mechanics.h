// Takes a level file's mechanic sections and tiles through the steps of reading a level, in the order of the
// functions below. Each mechanic does its own part; see mechanic_section.h.
#pragma once

#include "game/maze/level/level_keys.h"

typedef struct {
    const ini_file *file;
    const maze_draft *draft;
    maze_level *level;
    diag_list *problems;
    buffer sections;          // of section_draft, in the file's order
    const ini_file *map_file; // has the map's rows: `file`, unless its map_file key names another
    int shortest_timed_shift; // as in section_job
} level_mechanics;

// Reads the keys of every mechanic's section. The caller has set the files, the draft, the level and the
// problems, and frees `sections`.
void level_mechanics_read(level_mechanics *found);

// Returns whether a mechanic has set the level's shift and warning.
bool level_mechanics_set_times(const level_mechanics *found);

// The shortest of the level's shift and those that its sections time.
int level_mechanics_shortest_shift(const level_mechanics *found);

// Adds the mechanics to a level that has its board and its times. Returns false if any was refused.
bool level_mechanics_add(const level_mechanics *found);

// Warns of those that can have no effect. The level is valid.
void level_mechanics_warn(const level_mechanics *found);
