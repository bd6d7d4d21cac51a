// The [ring] section.
#include "game/maze/level/sections/section_job.h"

typedef struct {
    int shifts, least_radius;
} ring_values;

#define AT(field) offsetof(ring_values, field)

static const key_desc KEYS[] = {
    {"ring", "shifts", KEY_INTEGER, AT(shifts), "ring_key.shifts", "1", "1", "99"},
    {"ring", "least_radius", KEY_INTEGER, AT(least_radius), "ring_key.least_radius", "2", "1", "126"},
};

static bool add(const section_job *job) {
    if (!maze_level_has_door(job->level)) {
        return DIAG_FAIL(job->problems, job->section->header, "level_error.ring_needs_door");
    }
    return section_add_record(job, job->values);
}

static void warn_if_idle(const section_job *job) {
    const int radius = ring_first_radius(job->level);
    if (radius <= job->level->ring.least_radius) {
        DIAG_WARN(job->problems, job->section->header, "mechanic.idle_ring", "ring", NUMERAL(radius));
    }
}

const mechanic_section RING_MECHANIC_SECTION = {
    .name = "ring",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .stage = ADD_WALLS,
    .add = add,
    .warn_if_idle = warn_if_idle,
};
