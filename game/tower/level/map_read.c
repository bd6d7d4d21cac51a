#include "game/tower/level/map_read.h"

#include "engine/base/ini/ini_rows.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

typedef struct {
    bool drawn;
    tower_cell cell;
} mark;

typedef struct {
    const ini_file *file;
    const ini_section *section;
    tower_map *map;
    diag_list *problems;
    mark start, end;
    bool crossing[TOWER_MAX_SIDE][TOWER_MAX_SIDE];
} map_reader;

static diag_place row_place(const map_reader *reader, int y) {
    return ini_place(reader->file, reader->section->entries[y].line);
}

static bool fail_at(const map_reader *reader, tower_cell cell, const char *key) {
    return DIAG_FAIL(reader->problems, row_place(reader, cell.y), key, NUMERAL(cell.x), NUMERAL(cell.y));
}

static void mark_once(const map_reader *reader, const char *letter, mark *place, tower_cell cell) {
    if (place->drawn) {
        DIAG_FAIL(reader->problems, row_place(reader, cell.y), "map_error.doubled", letter,
                  NUMERAL(place->cell.x), NUMERAL(place->cell.y));
    } else {
        *place = (mark){true, cell};
    }
}

// TERRAIN_COUNT for a character that means nothing.
static tower_terrain terrain_of(uint32_t glyph) {
    if (glyph == 's' || glyph == 'e' || glyph == '+') {
        return TERRAIN_PATH;
    }
    tower_terrain terrain = 0;
    while (terrain < TERRAIN_COUNT && (uint32_t)TOWER_TERRAIN_GLYPHS[terrain] != glyph) {
        terrain++;
    }
    return terrain;
}

static bool draw_cell(map_reader *reader, uint32_t glyph, tower_cell cell) {
    if (glyph == 's' || glyph == 'e') {
        mark_once(reader, glyph == 's' ? "S" : "E", glyph == 's' ? &reader->start : &reader->end, cell);
    }
    if (tower_map_holds(reader->map, cell)) {
        reader->map->terrain[cell.y][cell.x] = (uint8_t)terrain_of(glyph);
        reader->crossing[cell.y][cell.x] = glyph == '+';
    }
    return terrain_of(glyph) != TERRAIN_COUNT;
}

// The road is drawn with =, so a key is told from a row by the word that it starts with.
static bool is_key(const char *row) {
    const size_t word = strspn(row, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    return word > 2 && *text_skip_blanks(row + word) == '=';
}

static void draw_row(map_reader *reader, int y) {
    const char *row = reader->section->entries[y].value;
    if (is_key(row)) {
        DIAG_FAIL(reader->problems, row_place(reader, y), "map_error.stray_key");
        return;
    }
    bool understood = true;
    int x = 0;
    for (; *row; x++) {
        const uint32_t character = utf8_next(&row);
        if (!draw_cell(reader, text_fold(character), (tower_cell){x, y}) && understood) {
            understood = DIAG_FAIL(reader->problems, row_place(reader, y), "tower_error.unknown_character",
                                   ini_row_cell_name(character).text, NUMERAL(x), NUMERAL(y));
        }
    }
    if (x != reader->map->width) {
        DIAG_FAIL(reader->problems, row_place(reader, y), "map_error.ragged", NUMERAL(x),
                  NUMERAL(reader->map->width));
    }
}

// Returns how many ways lead on from the path's last cell, and gives one. A crossing leads straight on.
static int ways_on(const map_reader *reader, tower_cell *next) {
    static const tower_cell STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const tower_map *map = reader->map;
    const tower_cell here = map->path[map->path_length - 1];
    const tower_cell before = map->path[max_int(map->path_length - 2, 0)];
    const tower_cell ahead = {2 * here.x - before.x, 2 * here.y - before.y};
    int ways = 0;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        const tower_cell cell = {here.x + STEPS[i].x, here.y + STEPS[i].y};
        const bool allowed =
            reader->crossing[here.y][here.x] ? tower_cell_same(cell, ahead) : !tower_cell_same(cell, before);
        if (allowed && tower_terrain_at(map, cell) == TERRAIN_PATH) {
            *next = cell;
            ways++;
        }
    }
    return ways;
}

static bool follow_road(const map_reader *reader) {
    tower_map *map = reader->map;
    for (tower_cell cell = reader->start.cell; map->path_length < TOWER_MAX_PATH;) {
        const tower_cell here = map->path[map->path_length++] = cell;
        if (tower_cell_same(here, reader->end.cell)) {
            return true;
        }
        const int ways = ways_on(reader, &cell);
        if (ways != 1) {
            return fail_at(reader, here, ways == 0 ? "tower_error.dead_end" : "tower_error.fork");
        }
    }
    return DIAG_FAIL(reader->problems, ini_place(reader->file, reader->section->line),
                     "tower_error.long_road", NUMERAL(TOWER_MAX_PATH));
}

static bool check_cells(const map_reader *reader) {
    const tower_map *map = reader->map;
    bool has_ground = false;
    for (int i = 0; i < map->width * map->height; i++) {
        const tower_cell cell = {i % map->width, i / map->width};
        if (tower_terrain_at(map, cell) == TERRAIN_PATH && tower_path_visits(map, cell) == 0) {
            return fail_at(reader, cell, "tower_error.stray_road");
        }
        has_ground |= tower_can_stand(map, cell);
    }
    return has_ground || DIAG_FAIL(reader->problems, ini_place(reader->file, reader->section->line),
                                   "tower_error.no_ground");
}

static bool draw(map_reader *reader) {
    if (!ini_check_hidden_rows(reader->file, reader->section, reader->problems)) {
        return false;
    }
    const int errors_before = reader->problems->errors;
    const diag_place header = ini_place(reader->file, reader->section->line);
    const int width = ini_usual_row_width(reader->section);
    const int height = reader->section->count;
    if (min_int(width, height) < TOWER_MIN_SIDE || max_int(width, height) > TOWER_MAX_SIDE) {
        return DIAG_FAIL(reader->problems, header, "map_error.size", NUMERAL(width), NUMERAL(height),
                         NUMERAL(TOWER_MIN_SIDE), NUMERAL(TOWER_MAX_SIDE));
    }
    reader->map->width = width;
    reader->map->height = height;
    for (int y = 0; y < height; y++) {
        draw_row(reader, y);
    }
    if (!reader->start.drawn) {
        DIAG_FAIL(reader->problems, header, "map_error.no_start");
    }
    if (!reader->end.drawn) {
        DIAG_FAIL(reader->problems, header, "tower_error.no_exit");
    }
    return reader->problems->errors == errors_before;
}

bool tower_map_read(const ini_file *file, tower_map *out, diag_list *problems) {
    memset(out, 0, sizeof *out);
    map_reader reader = {file, ini_find_section(file, "map"), out, problems};
    if (!reader.section && file->stray_rows_line > 0) {
        return DIAG_FAIL(problems, ini_place(file, file->stray_rows_line), "tower_error.no_header");
    }
    if (!reader.section) {
        return DIAG_FAIL(problems, IN_FILE(file->path), "tower_error.no_map");
    }
    for (const ini_section *other = reader.section + 1; other < file->sections + file->count; other++) {
        if (other->has_rows) {
            return DIAG_FAIL(problems, ini_place(file, other->line), "map_error.repeated",
                             NUMERAL(reader.section->line));
        }
    }
    return draw(&reader) && follow_road(&reader) && check_cells(&reader);
}
