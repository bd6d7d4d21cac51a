// One section on its way into a level: what the hooks of a mechanic_section get, and the checks that they
// share. A `key` is an index into the mechanic's key table. A check reports its own error and returns false.
#pragma once

#include "game/maze/level/level_keys.h"

struct section_job {
    const section_draft *section;
    const void *values; // the section's, as its key table describes them
    maze_level *level;
    int shortest_timed_shift; // in ticks, of those that the file's sections time; INT_MAX for none
    const ini_file *file;
    const maze_draft *draft; // the level's other keys, and its tiles
    diag_list *problems;
};

bool section_sets(const section_job *job, int key); // as against leaving it its default
const char *section_key_name(const section_job *job, int key);
diag_place section_place(const section_job *job, int key); // its line, or else the header's

static inline int section_shortest_shift(const section_job *job) {
    return min_int(job->level->shift_ticks, job->shortest_timed_shift);
}

bool section_require(const section_job *job, int key);
bool section_check_whole_moves(const section_job *job, int key, int ticks); // on a turn-based level

// Returns true, so that an `add` hook can end with it.
bool section_add_record(const section_job *job, const void *record);

// A `warn_if_idle` hook for a mechanic that needs moving walls to act on.
void section_warn_if_still(const section_job *job);
