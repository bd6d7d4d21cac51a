// A [tile] with `kind = switch`.
#include "game/maze/level/sections/mechanic_section.h"

static const key_desc KEYS[] = {
    {"tile", "group", KEY_TEXT, 0, "floor_switch_key.group", "1", .most = "40"},
};

const mechanic_section FLOOR_SWITCH_MECHANIC_SECTION = {
    .name = "switch",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .description = "floor_switch.description",
    .link_key = "group",
    .links_to = "gate",
    .unlinked = "floor_switch.no_gate",
};
