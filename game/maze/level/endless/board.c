#include "game/maze/level/endless/board.h"

#include "game/maze/rules/board/motion.h"

#include <string.h>

direction direction_reversed(direction way) {
    static const direction REVERSED[] = {DIRECTION_DOWN, DIRECTION_UP, DIRECTION_RIGHT, DIRECTION_LEFT};
    return REVERSED[way];
}

// The cells that there must be only one of.
static grid unique_cells(const maze_level *level) {
    grid cells = level->drawn_coins;
    grid_put(&cells, level->start, true);
    grid_put(&cells, level->door, true);
    if (level->key_drawn) {
        grid_put(&cells, level->key, true);
    }
    for (const actor_def *def = level->actors.items; def < level->actors.items + level->actors.count; def++) {
        if (def->placed) {
            grid_put(&cells, def->at, true);
        }
    }
    const grid switches = motion_switches(level);
    const grid tiles = maze_level_tile_cells(level);
    cells = grid_union(&cells, &switches);
    return grid_union(&cells, &tiles);
}

static bool can_repeat(const maze_level *level, const grid *unique, bool is_row, int line) {
    bool shifts = false;
    bool is_special = false;
    for (int along = 0; along < (is_row ? unique->width : unique->height); along++) {
        const cell at = is_row ? (cell){along, line} : (cell){line, along};
        shifts |= grid_has(&level->shifting, at);
        is_special |= grid_has(unique, at);
    }
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        const mechanic_section *kind = MECHANIC_SECTIONS[id];
        is_special |= maze_level_uses(level, id) && kind->pins_line && kind->pins_line(level, is_row, line);
    }
    return shifts && !is_special;
}

// Copies go to the outermost lines that can be repeated, at each end in turn, so the middle stays the middle.
static axis_mapping lay_axis(const maze_level *level, bool of_rows, int extra, bool flip) {
    const grid unique = unique_cells(level);
    const int size = of_rows ? unique.height : unique.width;
    int first = size;
    int last = -1;
    for (int line = 0; line < size; line++) {
        if (can_repeat(level, &unique, of_rows, line)) {
            first = min_int(first, line);
            last = line;
        }
    }
    const int added = last < 0 ? 0 : min_int(extra, GRID_MAX_SIDE - size);
    axis_mapping lines = {size + added};
    for (int line = 0, laid = 0; line < size; line++) {
        const int copies = 1 + (line == first ? added / 2 : 0) + (line == last ? added - added / 2 : 0);
        for (int i = 0; i < copies; i++, laid++) {
            lines.target[line] = flip ? lines.count - 1 - laid : laid;
            lines.source[lines.target[line]] = line;
        }
    }
    return lines;
}

static cell turned(const board_mapping *map, cell at) {
    return map->desc->transpose ? (cell){at.y, at.x} : at;
}

cell board_map_cell(const board_mapping *map, cell at) {
    return turned(map, (cell){map->x.target[at.x], map->y.target[at.y]});
}

grid board_map_grid(const board_mapping *map, const grid *cells) {
    const cell size = turned(map, (cell){map->x.count, map->y.count});
    grid mapped = grid_empty(size.x, size.y);
    for (int y = 0; y < map->y.count; y++) {
        for (int x = 0; x < map->x.count; x++) {
            grid_put(&mapped, turned(map, (cell){x, y}),
                     grid_has(cells, (cell){map->x.source[x], map->y.source[y]}));
        }
    }
    return mapped;
}

direction board_map_way(const board_mapping *map, direction way) {
    static const direction TRANSPOSED[] = {DIRECTION_LEFT, DIRECTION_RIGHT, DIRECTION_UP, DIRECTION_DOWN};
    const bool flips = direction_is_horizontal(way) ? map->desc->flip_x : map->desc->flip_y;
    const direction flipped = flips ? direction_reversed(way) : way;
    return map->desc->transpose ? TRANSPOSED[flipped] : flipped;
}

static void map_mechanics(const board_mapping *map, const maze_level *from, maze_level *to) {
    memset(to->tiles.map, 0, sizeof to->tiles.map);
    const grid tiles = maze_level_tile_cells(from);
    for (cell at = {0, 0}; grid_find(&tiles, &at); at.x++) {
        tiles_put(&to->tiles, board_map_cell(map, at), tiles_at(&from->tiles, at));
    }
    for (actor_def *def = to->actors.items; def < to->actors.items + to->actors.count; def++) {
        def->at = def->placed ? board_map_cell(map, def->at) : def->at;
    }
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        if (maze_level_uses(from, id) && MECHANIC_SECTIONS[id]->reshape) {
            MECHANIC_SECTIONS[id]->reshape(map, from, to);
        }
    }
}

maze_level endless_reshape(const maze_level *level, const reshape_desc *desc) {
    const board_mapping map = {lay_axis(level, false, desc->extra_cells, desc->flip_x),
                               lay_axis(level, true, desc->extra_cells, desc->flip_y), desc};
    maze_level shaped = *level;
    shaped.fixed_walls = board_map_grid(&map, &level->fixed_walls);
    shaped.shifting = board_map_grid(&map, &level->shifting);
    shaped.drawn_coins = board_map_grid(&map, &level->drawn_coins);
    shaped.start = board_map_cell(&map, level->start);
    shaped.door = maze_level_has_door(level) ? board_map_cell(&map, level->door) : NO_CELL;
    shaped.key = level->key_drawn ? board_map_cell(&map, level->key) : level->key;
    map_mechanics(&map, level, &shaped);
    return shaped;
}
