#include "game/maze/level/board/level_map.h"

#include "engine/base/ini/ini_rows.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

typedef struct {
    const ini_file *file;
    const tile_palette *palette;
    maze_level *level;
    map_marks *marks;
    const char *stray_key; // a phrase key
    diag_list *problems;
} map_reader;

bool maze_map_has_rows(const char *section) {
    const mechanic_id id = mechanic_of_section(section);
    return id == MECHANIC_COUNT ? strcmp(section, "map") == 0 : MECHANIC_SECTIONS[id]->has_rows;
}

bool maze_map_row_is_key(const ini_entry *row) {
    return strchr(row->value, '=') && !strchr("#.?", row->value[0]);
}

static void mark_once(const map_reader *reader, const char *letter, bool *drawn, cell *where, cell at,
                      int line) {
    if (*drawn) {
        DIAG_FAIL(reader->problems, ini_place(reader->file, line), "map_error.doubled", letter,
                  NUMERAL(where->x), NUMERAL(where->y));
        return;
    }
    *drawn = true;
    *where = at;
}

// The level's tiles are numbered as the map first uses them, so the order of their sections does not matter.
static bool draw_tile(const map_reader *reader, uint32_t character, cell at) {
    const tile_draft *draft = tile_palette_find(reader->palette, character);
    reader->marks->refused_tile |= draft && draft->section.refused;
    if (!draft || draft->section.id == MECHANIC_COUNT || !grid_inside(&reader->level->fixed_walls, at)) {
        return draft != NULL;
    }
    maze_tiles *tiles = &reader->level->tiles;
    int tile = 0;
    while (tile < tiles->count && tiles->defs[tile].mark != character) {
        tile++;
    }
    tiles->defs[tile] = (tile_def){character, draft->section.id};
    tiles->count = max_int(tiles->count, tile + 1);
    tiles_put(tiles, at, tile);
    return true;
}

// Returns false for a character that means nothing. Past the end of a row that is too long, only marks count.
static bool draw_cell(const map_reader *reader, uint32_t character, cell at, int line) {
    maze_level *level = reader->level;
    grid *set = NULL;
    switch (text_fold(character)) {
    case '#':
        set = &level->fixed_walls;
        break;
    case '?':
        set = &level->shifting;
        break;
    case 'o':
        set = &level->drawn_coins;
        break;
    case 's':
        mark_once(reader, "S", &reader->marks->start, &level->start, at, line);
        break;
    case 'd':
        mark_once(reader, "D", &reader->marks->door, &level->door, at, line);
        break;
    case 'k':
        mark_once(reader, "K", &level->key_drawn, &level->key, at, line);
        break;
    default:
        return character == '.' || draw_tile(reader, character, at);
    }
    if (set && grid_inside(set, at)) {
        grid_put(set, at, true);
    }
    return true;
}

static void draw_row(const map_reader *reader, const ini_entry *row, int y) {
    const diag_place place = ini_place(reader->file, row->line);
    if (maze_map_row_is_key(row)) {
        DIAG_FAIL(reader->problems, place, reader->stray_key);
        return;
    }
    bool understood = true;
    int x = 0;
    for (const char *cursor = row->value; *cursor; x++) {
        const uint32_t character = utf8_next(&cursor);
        if (!draw_cell(reader, character, (cell){x, y}, row->line) && understood) {
            understood =
                tile_palette_refuse(reader->palette, character, (cell){x, y}, place, reader->problems);
        }
    }
    const int width = reader->level->fixed_walls.width;
    if (x != width) {
        DIAG_FAIL(reader->problems, place, "map_error.ragged", NUMERAL(x), NUMERAL(width));
    }
}

bool maze_map_read(const ini_file *file, const ini_section *map, const tile_palette *palette,
                   maze_level *level, map_marks *marks, diag_list *problems) {
    *marks = (map_marks){0};
    if (!ini_check_hidden_rows(file, map, problems)) {
        return false;
    }
    const int width = ini_usual_row_width(map);
    if (min_int(width, map->count) < GRID_MIN_SIDE || max_int(width, map->count) > GRID_MAX_SIDE) {
        return DIAG_FAIL(problems, ini_place(file, map->line), "map_error.size", NUMERAL(width),
                         NUMERAL(map->count), NUMERAL(GRID_MIN_SIDE), NUMERAL(GRID_MAX_SIDE));
    }
    const int errors_before = problems->errors;
    const map_reader reader = {file,
                               palette,
                               level,
                               marks,
                               mechanic_of_section(map->name) == MECHANIC_COUNT ? "map_error.stray_key"
                                                                                : "mechanic.late_key",
                               problems};
    level->fixed_walls = level->shifting = level->drawn_coins = grid_empty(width, map->count);
    for (int y = 0; y < map->count; y++) {
        draw_row(&reader, &map->entries[y], y);
    }
    return problems->errors == errors_before;
}
