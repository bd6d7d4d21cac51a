// An [actor] with `kind = custom`.
#include "game/maze/level/sections/section_job.h"

static const key_desc KEYS[] = {{"actor", "deadly", KEY_SWITCH, 0, "custom_actor.deadly", "off"}};

static bool add(const section_job *job) {
    return section_add_record(job, &(custom_actor_desc){*(const bool *)job->values});
}

const mechanic_section CUSTOM_ACTOR_MECHANIC_SECTION = {
    .name = "custom",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .description = "custom_actor.description",
    .add = add,
};
