// A [tile] with `kind = lock`. Its `colour` says which key opens it.
#include "game/maze/level/sections/mechanic_section.h"

const mechanic_section LOCK_MECHANIC_SECTION = {
    .name = "lock",
    .description = "lock.description",
    .link_key = "colour",
    .unlinked = "lock.no_key",
};
