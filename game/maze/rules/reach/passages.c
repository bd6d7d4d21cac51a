#include "game/maze/rules/reach/passages.h"

#include "game/maze/rules/mechanic/mechanic_set.h"

static tile_passage passage_at(const passage_map *map, cell at) {
    const int tile = tiles_at(map->tiles, at);
    return tile == NO_TILE ? (tile_passage){0} : map->passages[tile];
}

passage_map passage_map_of(const maze_level *level, const maze_tiles *tiles, const grid *walls,
                           walk_kind kind) {
    passage_map map = {tiles, maze_level_floor(level, walls), grid_empty(walls->width, walls->height)};
    for (int tile = 0; tile < tiles->count; tile++) {
        const mechanic *each = MECHANICS[tiles->defs[tile].kind];
        tile_passage *passage = &map.passages[tile];
        *passage = each->passage ? each->passage(level, tile) : (tile_passage){0};
        passage->slides &= kind == WALK_CAREFUL;
        passage->barred_ways |= passage->is_deadly && kind == WALK_CAREFUL ? EVERY_WAY : 0;
    }
    for (cell at = {0, 0}; grid_find(&map.floor, &at); at.x++) {
        grid_put(&map.locked, at, passage_at(&map, at).is_locked);
    }
    map.floor = grid_minus(&map.floor, &map.locked);
    return map;
}

void passage_map_unlock(passage_map *map, const grid *cells) {
    const grid opened = grid_intersection(&map->locked, cells);
    map->floor = grid_union(&map->floor, &opened);
    map->locked = grid_minus(&map->locked, &opened);
}

cell passage_map_step(const passage_map *map, cell from, direction way) {
    for (cell at = from;;) {
        cell to = cell_step(at, way);
        const tile_passage passage = passage_at(map, to);
        if (!grid_has(&map->floor, to) || (passage.barred_ways >> way & 1U)) {
            // A slide does not stop short of a deadly tile, so a careful player does not begin it.
            return passage.is_deadly ? from : at;
        }
        if (passage.leads_to_twin && tiles_find_twin(map->tiles, to, &to)) {
            return grid_has(&map->floor, to) ? to : at;
        }
        if (!passage.slides) {
            return to;
        }
        at = to;
    }
}

static bool opens(const passage_map *map, int opener, int tile) {
    const tile_def *defs = map->tiles->defs;
    return map->passages[tile].is_locked && defs[opener].kind == map->passages[tile].opener &&
           (tile_group_bit(&defs[opener]) & tile_group_bit(&defs[tile]));
}

// A bit for each tile that lies on one of the cells.
static unsigned tiles_on(const passage_map *map, const grid *cells) {
    unsigned found = 0;
    for (cell at = {0, 0}; grid_find(cells, &at); at.x++) {
        const int tile = tiles_at(map->tiles, at);
        found |= tile == NO_TILE ? 0 : 1U << tile;
    }
    return found;
}

static grid cells_of(const passage_map *map, const grid *among, unsigned tiles) {
    grid cells = grid_empty(among->width, among->height);
    for (cell at = {0, 0}; tiles != 0 && grid_find(among, &at); at.x++) {
        const int tile = tiles_at(map->tiles, at);
        grid_put(&cells, at, tile != NO_TILE && (tiles >> tile & 1U));
    }
    return cells;
}

grid passage_map_openers(const passage_map *map, const grid *shut) {
    const unsigned wanted = tiles_on(map, shut);
    unsigned openers = 0;
    for (int tile = 0; tile < map->tiles->count; tile++) {
        for (int opener = 0; opener < map->tiles->count && (wanted >> tile & 1U); opener++) {
            openers |= (unsigned)opens(map, opener, tile) << opener;
        }
    }
    return cells_of(map, &map->floor, openers);
}

static grid opened_from(const passage_map *map, const grid *reached) {
    const unsigned touched = tiles_on(map, reached);
    unsigned opened = 0;
    for (int opener = 0; opener < map->tiles->count; opener++) {
        for (int tile = 0; tile < map->tiles->count && (touched >> opener & 1U); tile++) {
            opened |= (unsigned)opens(map, opener, tile) << tile;
        }
    }
    return cells_of(map, &map->locked, opened);
}

static void flood(const passage_map *map, grid *reached) {
    uint16_t queue[GRID_MAX_SIDE * GRID_MAX_SIDE];
    int count = 0;
    for (cell at = {0, 0}; grid_find(reached, &at); at.x++) {
        queue[count++] = (uint16_t)(at.y * GRID_MAX_SIDE + at.x);
    }
    while (count > 0) {
        count--;
        const cell from = {queue[count] % GRID_MAX_SIDE, queue[count] / GRID_MAX_SIDE};
        for (direction way = 0; way < DIRECTION_COUNT; way++) {
            const cell to = passage_map_step(map, from, way);
            if (grid_claim(reached, to)) {
                queue[count++] = (uint16_t)(to.y * GRID_MAX_SIDE + to.x);
            }
        }
    }
}

grid passage_map_explore(passage_map *map, cell from) {
    grid reached = grid_of_cell(&map->floor, from);
    for (;;) {
        flood(map, &reached);
        const grid opened = opened_from(map, &reached);
        if (grid_is_empty(&opened)) {
            return reached;
        }
        passage_map_unlock(map, &opened);
    }
}

bool passage_map_is_fragile(const passage_map *map, cell at) {
    return passage_at(map, at).is_fragile;
}

direction passage_map_first_step(const passage_map *map, cell from, const grid *goals) {
    struct {
        uint8_t x, y, first;
    } queue[GRID_MAX_SIDE * GRID_MAX_SIDE];
    grid seen = grid_of_cell(goals, from);
    queue[0].x = (uint8_t)from.x;
    queue[0].y = (uint8_t)from.y;
    queue[0].first = DIRECTION_COUNT;
    for (int next = 0, count = 1; next < count; next++) {
        for (direction way = 0; way < DIRECTION_COUNT; way++) {
            const cell to = passage_map_step(map, (cell){queue[next].x, queue[next].y}, way);
            const int first = next == 0 ? (int)way : queue[next].first;
            if (!grid_claim(&seen, to)) {
                continue;
            }
            if (grid_has(goals, to)) {
                return (direction)first;
            }
            queue[count].x = (uint8_t)to.x;
            queue[count].y = (uint8_t)to.y;
            queue[count++].first = (uint8_t)first;
        }
    }
    return DIRECTION_COUNT;
}
