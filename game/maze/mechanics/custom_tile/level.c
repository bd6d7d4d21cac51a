// A [tile] with `kind = custom`.
#include "game/maze/level/sections/mechanic_section.h"

#include "game/maze/rules/theme.h"

typedef struct {
    bool solid;
    int shape;
} custom_values;

static const char *const SHAPE_NAMES[TILE_SHAPE_COUNT + 1] = {
    "mark",  "fill",      "dot", "ring", "horizontal", "vertical", "cross",
    "slash", "backslash", "up",  "down", "left",       "right"};

static const key_desc KEYS[] = {
    {"tile", "solid", KEY_SWITCH, offsetof(custom_values, solid), "custom_tile_key.solid", "off"},
    {"tile", "shape", KEY_CHOICE, offsetof(custom_values, shape), "custom_tile_key.shape", "mark",
     .choices = SHAPE_NAMES},
};

static int option(const void *values) {
    return ((const custom_values *)values)->solid;
}

static int shape(const void *values) {
    return ((const custom_values *)values)->shape;
}

const mechanic_section CUSTOM_TILE_MECHANIC_SECTION = {
    .name = "custom",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .description = "custom_tile.description",
    .option = option,
    .shape = shape,
};
