// What the parts of the level's reader share: the file, its keys, and where to report a problem with them.
#pragma once

#include "game/maze/level/sections/level_mechanics.h"

#include <string.h>

// A check is skipped when a value that it needs was refused, so that one mistake is one message.
typedef struct {
    const ini_file *file;
    const ini_section *map; // NULL for none
    const maze_draft *draft;
    maze_level *level;
    level_mechanics *mechanics;
    diag_list *problems;
} level_job;

static inline diag_place map_place(const level_job *job) {
    return ini_place(job->mechanics->map_file, job->map ? job->map->line : 0);
}

static inline bool is_set(const level_job *job, maze_key key) {
    return job->draft->origins[key].place.line > 0;
}

// As against a default that the pack set, which the level's map overrides.
static inline bool is_set_here(const level_job *job, maze_key key) {
    return is_set(job, key) && strcmp(job->draft->origins[key].place.file, job->file->path) == 0;
}

static inline bool is_refused(const level_job *job, maze_key key) {
    return job->draft->origins[key].refused;
}

static inline diag_place place_of(const level_job *job, maze_key key) {
    return job->draft->origins[key].place;
}

// Where to report that two keys disagree: in the level's own file, at the first of them that it sets.
static inline diag_place blame(const level_job *job, maze_key first, maze_key second) {
    if (is_set_here(job, first) || is_set_here(job, second)) {
        return place_of(job, is_set_here(job, first) ? first : second);
    }
    return map_place(job);
}
