// A [tile] with `kind = custom`.
#include "game/maze/level/mechanic_section.h"

static const key_desc KEYS[] = {
    {"tile", "solid", KEY_SWITCH, 0, "custom_tile_key.solid", "off"},
};

static int option(const void *values) {
    return *(const bool *)values;
}

const mechanic_section CUSTOM_TILE_MECHANIC_SECTION = {
    .name = "custom",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .description = "custom_tile.description",
    .option = option,
};
