// A [tile] with `kind = ice`. It has no keys of its own.
#include "game/maze/level/sections/mechanic_section.h"

const mechanic_section ICE_MECHANIC_SECTION = {
    .name = "ice",
    .description = "ice.description",
};
