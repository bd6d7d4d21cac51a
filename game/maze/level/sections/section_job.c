#include "game/maze/level/sections/section_job.h"

#include "game/maze/level/check/report.h"
#include "game/maze/rules/mechanic/mechanic_set.h"

static const mechanic_section *kind_of(const section_job *job) {
    return MECHANIC_SECTIONS[job->section->id];
}

bool section_sets(const section_job *job, int key) {
    return job->section->origins[key].place.line > 0;
}

const char *section_key_name(const section_job *job, int key) {
    return kind_of(job)->keys.keys[key].name;
}

diag_place section_place(const section_job *job, int key) {
    return section_sets(job, key) ? job->section->origins[key].place : job->section->header;
}

bool section_require(const section_job *job, int key) {
    return section_sets(job, key) ||
           DIAG_FAIL(job->problems, job->section->header, "mechanic.missing_key",
                     kind_of(job)->keys.keys[key].section, section_key_name(job, key));
}

bool section_check_whole_moves(const section_job *job, int key, int ticks) {
    return ticks % maze_level_time_unit(job->level) == 0 ||
           DIAG_FAIL(job->problems, section_place(job, key), "mechanic.part_of_a_move",
                     section_key_name(job, key), check_seconds(ticks).text);
}

bool section_add_record(const section_job *job, const void *record) {
    mechanic_add_record(job->level, job->section->id, record);
    return true;
}

void section_warn_if_still(const section_job *job) {
    if (!maze_level_can_change(job->level)) {
        DIAG_WARN(job->problems, job->section->header, "mechanic.idle", kind_of(job)->name);
    }
}
