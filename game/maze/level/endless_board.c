#include "game/maze/level/endless_board.h"

// What becomes of the columns, or of the rows.
typedef struct {
    int count;
    int source[GRID_MAX_SIDE]; // the old line that each new one shows
    int target[GRID_MAX_SIDE]; // a new line that shows each old one
} axis;

typedef struct {
    axis x, y;
    const reshape_desc *desc;
} mapping;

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
    for (int i = 0; i < level->plates.count; i++) {
        grid_put(&cells, level->plates.items[i].at, true);
    }
    return cells;
}

static bool can_repeat(const maze_level *level, const grid *unique, bool is_row, int line) {
    bool shifts = false;
    bool is_special = false;
    for (int along = 0; along < (is_row ? unique->width : unique->height); along++) {
        const cell at = is_row ? (cell){along, line} : (cell){line, along};
        shifts |= grid_has(&level->shifting, at);
        is_special |= grid_has(unique, at);
    }
    for (int i = 0; i < level->conveyors.count; i++) {
        const conveyor_desc *belt = &level->conveyors.items[i];
        is_special |= direction_is_level(belt->way) == is_row ? line == belt->line
                                                              : line == belt->first || line == belt->last;
    }
    return shifts && !is_special;
}

// Copies go to the outermost lines that can be repeated, at each end in turn, so the middle stays the middle.
static axis lay_axis(const maze_level *level, bool of_rows, int extra, bool flip) {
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
    axis lines = {size + added};
    for (int line = 0, laid = 0; line < size; line++) {
        const int copies = 1 + (line == first ? added / 2 : 0) + (line == last ? added - added / 2 : 0);
        for (int i = 0; i < copies; i++, laid++) {
            lines.target[line] = flip ? lines.count - 1 - laid : laid;
            lines.source[lines.target[line]] = line;
        }
    }
    return lines;
}

static cell turned(const mapping *map, cell at) {
    return map->desc->transpose ? (cell){at.y, at.x} : at;
}

static cell map_cell(const mapping *map, cell at) {
    return turned(map, (cell){map->x.target[at.x], map->y.target[at.y]});
}

static grid map_grid(const mapping *map, const grid *cells) {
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

static direction map_way(const mapping *map, direction way) {
    static const direction TRANSPOSED[] = {DIRECTION_LEFT, DIRECTION_RIGHT, DIRECTION_UP, DIRECTION_DOWN};
    const bool flips = direction_is_level(way) ? map->desc->flip_x : map->desc->flip_y;
    const direction flipped = flips ? direction_reversed(way) : way;
    return map->desc->transpose ? TRANSPOSED[flipped] : flipped;
}

static conveyor_desc map_belt(const mapping *map, const conveyor_desc *belt) {
    const axis *along = direction_is_level(belt->way) ? &map->x : &map->y;
    const axis *across = direction_is_level(belt->way) ? &map->y : &map->x;
    const int one_end = along->target[belt->first];
    const int other_end = along->target[belt->last];
    return (conveyor_desc){map_way(map, belt->way), across->target[belt->line], min_int(one_end, other_end),
                           max_int(one_end, other_end), belt->ticks};
}

static void map_mechanics(const mapping *map, const maze_level *from, maze_level *to) {
    to->frames = (frames_desc){0};
    for (int i = 0; i < from->frames.count; i++) {
        const grid drawn = frames_walls(from, i + 1);
        const grid walls = map_grid(map, &drawn);
        frames_add(to, &walls, from->frames.ticks[i]);
    }
    to->frames.count = from->frames.count;
    if (maze_level_uses(from, MECHANIC_SWEEP)) {
        to->sweep.way = map_way(map, from->sweep.way);
    }
    for (int i = 0; i < from->plates.count; i++) {
        to->plates.items[i].at = map_cell(map, from->plates.items[i].at);
    }
    for (int i = 0; i < from->conveyors.count; i++) {
        to->conveyors.items[i] = map_belt(map, &from->conveyors.items[i]);
    }
}

maze_level endless_reshape(const maze_level *level, const reshape_desc *desc) {
    const mapping map = {lay_axis(level, false, desc->extra_cells, desc->flip_x),
                         lay_axis(level, true, desc->extra_cells, desc->flip_y), desc};
    maze_level shaped = *level;
    shaped.fixed_walls = map_grid(&map, &level->fixed_walls);
    shaped.shifting = map_grid(&map, &level->shifting);
    shaped.drawn_coins = map_grid(&map, &level->drawn_coins);
    shaped.start = map_cell(&map, level->start);
    shaped.door = map_cell(&map, level->door);
    shaped.key = level->key_drawn ? map_cell(&map, level->key) : level->key;
    map_mechanics(&map, level, &shaped);
    return shaped;
}
