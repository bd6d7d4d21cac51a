// A [tile] with `kind = one_way`.
#include "game/maze/level/endless/board.h"

static const key_desc KEYS[] = {
    {"tile", "direction", KEY_CHOICE, 0, "one_way_key.direction", "right", .choices = DIRECTION_NAMES},
};

static int option(const void *values) {
    return *(const int *)values;
}

static void reshape(const board_mapping *map, const maze_level *from, maze_level *to) {
    for (int tile = 0; tile < from->tiles.count; tile++) {
        if (from->tiles.defs[tile].kind == MECHANIC_ONE_WAY) {
            to->tiles.defs[tile].option = (int)board_map_way(map, (direction)from->tiles.defs[tile].option);
        }
    }
}

const mechanic_section ONE_WAY_MECHANIC_SECTION = {
    .name = "one_way",
    .keys = {KEYS, COUNT_OF(KEYS)},
    .description = "one_way.description",
    .option = option,
    .reshape = reshape,
};
