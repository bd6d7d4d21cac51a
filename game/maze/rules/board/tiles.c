#include "game/maze/rules/board/tiles.h"

#include "engine/base/utf8.h"

#include <string.h>

enum { CELL_COUNT = GRID_MAX_SIDE * GRID_MAX_SIDE };

bool tiles_find(const maze_tiles *tiles, int tile, cell *at) {
    const uint8_t *cells = (const uint8_t *)tiles->map;
    const uint8_t *found =
        memchr(cells + cell_number(*at), tile + 1, (size_t)(CELL_COUNT - cell_number(*at)));
    if (found) {
        *at = cell_numbered((int)(found - cells));
    }
    return found != NULL;
}

bool tiles_find_twin(const maze_tiles *tiles, cell at, cell *twin) {
    const int tile = tiles_at(tiles, at);
    *twin = (cell){at.x + 1, at.y};
    if (!tiles_find(tiles, tile, twin)) {
        *twin = (cell){0, 0};
        tiles_find(tiles, tile, twin);
    }
    return !cell_equal(*twin, at);
}

const tile_def *tiles_def_of_record(const maze_tiles *tiles, mechanic_id kind, int record) {
    const tile_def *def = tiles->defs;
    while (def->kind != kind || record-- > 0) {
        def++;
    }
    return def;
}

void tiles_report_marks(json_writer *json, const char *name, const maze_tiles *tiles, mechanic_id kind,
                        unsigned groups) {
    char marks[TILES_MOST * UTF8_MAX_BYTES + 1] = "";
    for (const tile_def *def = tiles->defs; def < tiles->defs + tiles->count; def++) {
        if (def->kind == kind && (groups & tile_group_bit(def))) {
            utf8_encode(def->mark, marks + strlen(marks));
        }
    }
    json_text(json, name, marks);
}

int tiles_count_cells(const maze_tiles *tiles, int tile) {
    int count = 0;
    for (cell at = {0, 0}; tiles_find(tiles, tile, &at); at.x++) {
        count++;
    }
    return count;
}

static int count_before(const maze_tiles *tiles, mechanic_id kind, int end) {
    int count = 0;
    for (int tile = 0; tile < end; tile++) {
        count += tiles->defs[tile].kind == kind;
    }
    return count;
}

int tiles_count_of_kind(const maze_tiles *tiles, mechanic_id kind) {
    return count_before(tiles, kind, tiles->count);
}

int tiles_record_of(const maze_tiles *tiles, int tile) {
    return count_before(tiles, tiles->defs[tile].kind, tile);
}

grid tiles_cells(const maze_tiles *tiles, int width, int height) {
    grid cells = grid_empty(width, height);
    for (int y = 0; y < height && tiles->count > 0; y++) {
        for (int x = 0; x < width; x++) {
            grid_put(&cells, (cell){x, y}, tiles->map[y][x] != 0);
        }
    }
    return cells;
}

bool tile_mark_is_allowed(uint32_t mark) {
    if (mark < 0x80) {
        return mark > ' ' && mark != 0x7f && !strchr("#.?oOsSdDkK,;=[]\"'", (int)mark);
    }
    // Left out: controls, the no-break space, combining accents, the block of spaces and curly quotes,
    // surrogates, and the selectors and marks of the last specials.
    static const uint32_t GAPS[][2] = {{0x80, 0xa0},     {0xad, 0xad},     {0x300, 0x36f},
                                       {0x2000, 0x206f}, {0xd800, 0xdfff}, {0xfe00, 0xffff}};
    bool allowed = mark <= LAST_CODE_POINT;
    for (int i = 0; i < COUNT_OF(GAPS); i++) {
        allowed &= mark < GAPS[i][0] || mark > GAPS[i][1];
    }
    return allowed;
}

static bool tile_is_valid(const maze_tiles *tiles, int tile, const grid *floor) {
    const tile_def *def = &tiles->defs[tile];
    bool valid = tile_mark_is_allowed(def->mark) && (unsigned)def->kind < MECHANIC_COUNT &&
                 (unsigned)def->option < TILE_OPTIONS && (unsigned)def->group <= TILES_MOST;
    for (int earlier = 0; earlier < tile; earlier++) {
        valid &= tiles->defs[earlier].mark != def->mark;
    }
    for (cell at = {0, 0}; tiles_find(tiles, tile, &at); at.x++) {
        valid &= grid_has(floor, at);
    }
    return valid;
}

bool tiles_are_valid(const maze_tiles *tiles, const grid *floor) {
    bool valid = tiles->count >= 0 && tiles->count <= TILES_MOST;
    for (int tile = 0; tile < tiles->count && valid; tile++) {
        valid = tile_is_valid(tiles, tile, floor);
    }
    return valid;
}

// A tile's cells go in reading order, each as the number of cells skipped since the last.
void tiles_write(buffer *out, const maze_tiles *tiles) {
    wire_put_number(out, (uint64_t)tiles->count);
    for (int tile = 0; tile < tiles->count; tile++) {
        wire_put_number(out, tiles->defs[tile].mark);
        wire_put_number(out, tiles->defs[tile].kind);
        wire_put_number(out, (uint64_t)tiles->defs[tile].option);
        wire_put_number(out, (uint64_t)tiles->defs[tile].group);
        wire_put_number(out, (uint64_t)tiles_count_cells(tiles, tile));
        int next = 0;
        for (cell at = {0, 0}; tiles_find(tiles, tile, &at); at.x++) {
            wire_put_number(out, (uint64_t)(cell_number(at) - next));
            next = cell_number(at) + 1;
        }
    }
}

static void read_cells(wire_reader *in, maze_tiles *tiles, int tile) {
    const int count = wire_get_int(in, CELL_COUNT);
    for (int i = 0, next = 0; i < count && !in->failed; i++, next++) {
        next += wire_get_int(in, CELL_COUNT);
        in->failed |= next >= CELL_COUNT || tiles_at(tiles, cell_numbered(next)) != NO_TILE;
        if (!in->failed) {
            tiles_put(tiles, cell_numbered(next), tile);
        }
    }
}

void tiles_read(wire_reader *in, maze_tiles *tiles) {
    tiles->count = wire_get_int(in, TILES_MOST);
    for (int tile = 0; tile < tiles->count; tile++) {
        tiles->defs[tile].mark = (uint32_t)wire_get_int(in, LAST_CODE_POINT);
        tiles->defs[tile].kind = (mechanic_id)wire_get_int(in, MECHANIC_COUNT - 1);
        tiles->defs[tile].option = wire_get_int(in, TILE_OPTIONS - 1);
        tiles->defs[tile].group = wire_get_int(in, TILES_MOST);
        read_cells(in, tiles, tile);
    }
}
