// A [tile] with `kind = key`. Its `colour` says which locks it opens.
#include "game/maze/level/sections/mechanic_section.h"

const mechanic_section COLOUR_KEY_MECHANIC_SECTION = {
    .name = "key",
    .description = "colour_key.description",
    .link_key = "colour",
    .links_to = "lock",
};
