// A [tile] with `kind = crumble`. It has no keys of its own.
#include "game/maze/level/sections/mechanic_section.h"

const mechanic_section CRUMBLE_MECHANIC_SECTION = {
    .name = "crumble",
    .description = "crumble.description",
};
