// A [tile] with `kind = gate`.
#include "game/maze/level/sections/mechanic_section.h"

typedef struct {
    const char *group;
    bool open;
} gate_values;

static const key_desc KEYS[] = {
    {"tile", "group", KEY_TEXT, offsetof(gate_values, group), "gate_key.group", "1", .most = "40"},
    {"tile", "open", KEY_SWITCH, offsetof(gate_values, open), "gate_key.open", "off"},
};

static int option(const void *values) {
    return ((const gate_values *)values)->open;
}

const mechanic_section GATE_MECHANIC_SECTION = {
    .name = "gate",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .description = "gate.description",
    .option = option,
    .link_key = "group",
    .unlinked = "gate.no_switch",
};
