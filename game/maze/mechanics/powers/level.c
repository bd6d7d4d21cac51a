// The [powers] section.
#include "game/maze/level/sections/section_job.h"

typedef struct {
    int dashes, dash_steps, recharge_ticks;
    bool slam, through_walls;
} powers_values;

#define AT(field) offsetof(powers_values, field)

static const key_desc KEYS[] = {
    {"powers", "slam", KEY_SWITCH, AT(slam), "powers_key.slam", "on"},
    {"powers", "dashes", KEY_INTEGER, AT(dashes), "powers_key.dashes", "2", "0", "8"},
    {"powers", "dash_steps", KEY_INTEGER, AT(dash_steps), "powers_key.dash_steps", "4", "1", "32"},
    {"powers", "recharge_seconds", KEY_SECONDS, AT(recharge_ticks), "powers_key.recharge_seconds", "10",
     "0.1", "600"},
    {"powers", "through_walls", KEY_SWITCH, AT(through_walls), "powers_key.through_walls", "off"},
};

static bool add(const section_job *job) {
    const powers_values *values = job->values;
    if (maze_level_is_turn_based(job->level)) {
        return DIAG_FAIL(job->problems, job->section->header, "powers.by_moves");
    }
    return section_add_record(job, &(powers_desc){values->slam, values->dashes, values->dash_steps,
                                                  values->recharge_ticks, values->through_walls});
}

const mechanic_section POWERS_MECHANIC_SECTION = {
    .name = "powers",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .stage = ADD_ON_FLOOR,
    .add = add,
};
