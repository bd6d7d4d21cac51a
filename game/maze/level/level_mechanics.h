// Turns a level file's mechanic sections into the rules' parameters, checking them against the rest of the
// level.
#pragma once

#include "game/maze/level/mechanic_keys.h"
#include "game/maze/rules/level.h"

typedef struct {
    mechanic_id id;
    bool refused; // and already reported, so it is left out
    mechanic_draft draft;
    ini_section rows; // its `line` is the header's
} mechanic_entry;

typedef struct {
    const ini_file *file;
    diag_list *problems;
    int count;
    mechanic_entry entries[MECHANIC_COUNT + FRAMES_MOST + PLATES_MOST + CONVEYORS_MOST];
} level_mechanics;

// Reads the keys of every mechanic's section.
void level_mechanics_read(level_mechanics *found, const ini_file *file, diag_list *problems);

// Under the step clock, sets the level's shift and warning, and returns true.
bool level_mechanics_set_clock(const level_mechanics *found, maze_level *level);

// The shortest of the level's shift and its frames.
int level_mechanics_shortest_shift(const level_mechanics *found, const maze_level *level);

// Adds the mechanics to a level that has its board and its times. Returns false if any was refused.
bool level_mechanics_add(const level_mechanics *found, maze_level *level);

// Warns of those that can have no effect. The level is sound.
void level_mechanics_judge(const level_mechanics *found, const maze_level *level);
