// An [actor] with `kind = thief`. It has no keys of its own.
#include "game/maze/level/sections/mechanic_section.h"

const mechanic_section THIEF_MECHANIC_SECTION = {
    .name = "thief",
    .description = "thief.description",
};
