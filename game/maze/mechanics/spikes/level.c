// A [tile] with `kind = spikes`.
#include "game/maze/level/sections/section_job.h"

enum { UP, DOWN, OFFSET };

#define AT(field) offsetof(spikes_desc, field)

static const key_desc KEYS[] = {
    [UP] = {"tile", "up_seconds", KEY_SECONDS, AT(up_ticks), "spikes_key.up_seconds", NULL, "0.1", "3600"},
    [DOWN] = {"tile", "down_seconds", KEY_SECONDS, AT(down_ticks), "spikes_key.down_seconds", NULL, "0",
              "3600"},
    [OFFSET] = {"tile", "offset_seconds", KEY_SECONDS, AT(offset_ticks), "spikes_key.offset_seconds", "0",
                "0", "3600"},
};

static bool add(const section_job *job) {
    spikes_desc spikes = *(const spikes_desc *)job->values;
    if (!section_check_whole_moves(job, UP, spikes.up_ticks) ||
        !section_check_whole_moves(job, DOWN, spikes.down_ticks) ||
        !section_check_whole_moves(job, OFFSET, spikes.offset_ticks)) {
        return false;
    }
    spikes.down_ticks = section_sets(job, DOWN) ? spikes.down_ticks : spikes.up_ticks;
    spikes.up_ticks = section_sets(job, UP) ? spikes.up_ticks : spikes.down_ticks;
    return section_add_record(job, spikes.down_ticks > 0 ? &spikes : &(spikes_desc){0});
}

const mechanic_section SPIKES_MECHANIC_SECTION = {
    .name = "spikes",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .description = "spikes.description",
    .add = add,
};
