// An [actor] with `kind = hunter`.
#include "game/maze/level/sections/mechanic_section.h"

#define AT(field) offsetof(hunter_desc, field)

static const key_desc KEYS[] = {
    {"actor", "trail_seconds", KEY_SECONDS, AT(trail_ticks), "hunter.trail_seconds", "5", "0", "60"},
    {"actor", "lock_on_steps", KEY_INTEGER, AT(lock_steps), "hunter.lock_on_steps", "4", "0", "250"},
    {"actor", "harmless_seconds", KEY_SECONDS, AT(harmless_ticks), "hunter.harmless_seconds", "1", "0", "60"},
};

const mechanic_section HUNTER_MECHANIC_SECTION = {
    .name = "hunter",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .description = "hunter.description",
};
