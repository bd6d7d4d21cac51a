// A [tile] with `kind = portal`. It has no keys of its own.
#include "game/maze/level/sections/mechanic_section.h"

const mechanic_section PORTAL_MECHANIC_SECTION = {
    .name = "portal",
    .description = "portal.description",
    .cells_per_mark = 2,
};
