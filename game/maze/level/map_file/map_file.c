#include "game/maze/level/map_file/map_file.h"

#include "engine/assets/maps/sheet.h"
#include "engine/assets/maps/tiled_map.h"
#include "engine/base/hash.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

const map_class MAP_CLASSES[MAP_CLASS_COUNT] = {{"wall", '#'},  {"floor", '.'}, {"shifting", '?'},
                                                {"start", 'S'}, {"door", 'D'},  {"key", 'K'},
                                                {"coin", 'o'}};

enum { MOST_COMPLAINTS = 5 };

typedef struct {
    const pack_file *file;
    const tile_palette *palette;
    arena *memory;
    diag_list *problems;
    ini_section *map;
    ini_entry *rows;
    buffer row; // the marks so far of the row that is being written
    bool failed;
    bool seen[MAP_CLASS_COUNT];
    cell firsts[MAP_CLASS_COUNT];
    uint64_t complaints[MOST_COMPLAINTS];
    int complaint_count;
} row_writer;

// A wrong tile or mark may fill half the map, so each is reported at its first cell only.
static bool is_new_complaint(row_writer *writer, uint64_t subject) {
    writer->failed = true;
    for (int i = 0; i < writer->complaint_count; i++) {
        if (writer->complaints[i] == subject) {
            return false;
        }
    }
    if (writer->complaint_count == MOST_COMPLAINTS) {
        return false;
    }
    writer->complaints[writer->complaint_count++] = subject;
    return true;
}

static bool begin_rows(row_writer *writer, int height, int line) {
    writer->map = ARENA_NEW(writer->memory, ini_section, 1);
    writer->rows = ARENA_NEW(writer->memory, ini_entry, height);
    if (!writer->map || !writer->rows) {
        return DIAG_FAIL(writer->problems, IN_FILE(writer->file->path), "diag.no_memory");
    }
    *writer->map = (ini_section){"map", line, .has_rows = true, writer->rows};
    return true;
}

static void end_row(row_writer *writer, int line) {
    const char *text = arena_copy_text(writer->memory, buffer_text(&writer->row));
    if (!text || writer->row.failed) {
        writer->failed = !DIAG_FAIL(writer->problems, IN_FILE(writer->file->path), "diag.no_memory");
    }
    writer->rows[writer->map->count++] = (ini_entry){.value = text, .raw = text, .line = line};
    buffer_clear(&writer->row);
}

// Checks the mark here, where the line of its very cell is known: a Tiled map has one for each layer.
static void add_mark(row_writer *writer, uint32_t mark, cell at, int line) {
    const diag_place place = {writer->file->path, line};
    const utf8_char text = utf8_of(mark);
    int index = 0;
    while (index < MAP_CLASS_COUNT && text_fold(mark) != text_fold((uint32_t)MAP_CLASSES[index].mark)) {
        index++;
    }
    if (index == MAP_CLASS_COUNT) {
        if (!tile_palette_find(writer->palette, mark) &&
            is_new_complaint(writer, hash_text(HASH_START, text.text))) {
            tile_palette_refuse(writer->palette, mark, at, place, writer->problems);
        }
    } else if (!writer->seen[index]) {
        writer->seen[index] = true;
        writer->firsts[index] = at;
    } else if (strchr("SDK", MAP_CLASSES[index].mark) && is_new_complaint(writer, (uint64_t)index)) {
        DIAG_FAIL(writer->problems, place, "map_file.doubled", MAP_CLASSES[index].name,
                  NUMERAL(writer->firsts[index].x), NUMERAL(writer->firsts[index].y), NUMERAL(at.x),
                  NUMERAL(at.y));
    }
    buffer_append_text(&writer->row, text.text);
}

// Returns 0 unless the text is one character, blanks apart.
static uint32_t only_character(const char *text) {
    text = text_skip_blanks(text);
    const uint32_t character = utf8_next(&text);
    return text[strspn(text, " \t\n")] ? 0 : character;
}

// Returns 0 for a tile that means nothing.
static uint32_t mark_of_tile(const tiled_cell *tile) {
    const char *mark = tiled_property(tile, "mark");
    if (*mark) {
        return only_character(mark);
    }
    for (int i = 0; i < MAP_CLASS_COUNT; i++) {
        if (text_same(tiled_class(tile), MAP_CLASSES[i].name)) {
            return (uint32_t)MAP_CLASSES[i].mark;
        }
    }
    return 0;
}

static void refuse_tile(row_writer *writer, const tiled_cell *tile, cell at) {
    const char *tileset = xml_attribute(tile->tileset, "name");
    const char *mark = tiled_property(tile, "mark");
    const char *class_name = tiled_class(tile);
    if (is_new_complaint(writer, hash_number(hash_text(HASH_START, tileset), tile->id))) {
        DIAG_FAIL(writer->problems, ((diag_place){writer->file->path, tile->line}),
                  *mark         ? "map_file.long_property"
                  : *class_name ? "map_file.unknown_class"
                                : "map_file.no_class",
                  NUMERAL(at.x), NUMERAL(at.y), NUMERAL(tile->id), tileset, *mark ? mark : class_name);
    }
}

static bool read_tiled(row_writer *writer, const asset_pack *pack) {
    tiled_map map;
    if (!tiled_map_read(&(tiled_desc){pack, writer->file, GRID_MIN_SIDE, GRID_MAX_SIDE}, writer->memory, &map,
                        writer->problems) ||
        !begin_rows(writer, map.height, map.place.line)) {
        return false;
    }
    const tiled_cell *tile = map.cells;
    for (int y = 0; y < map.height; y++) {
        int line = tile->line;
        for (int x = 0; x < map.width; x++, tile++) {
            const uint32_t mark = tile->tileset ? mark_of_tile(tile) : '.';
            if (mark) {
                add_mark(writer, mark, (cell){x, y}, tile->line);
            } else {
                refuse_tile(writer, tile, (cell){x, y});
            }
            // What is later found wrong with a row is always about one of its [tile] marks.
            line = tile_palette_find(writer->palette, mark) ? tile->line : line;
        }
        end_row(writer, line);
    }
    return true;
}

// Tiled's own CSV export has the numbers of the tiles, with -1 for none.
static bool is_tiled_export(const sheet *cells, const tile_palette *palette) {
    bool has_unknown = false;
    for (int i = 0; i < cells->width * cells->height; i++) {
        const char *text = cells->cells[i];
        if (!text || text[strspn(text, "-0123456789")]) {
            return false;
        }
        has_unknown |= !tile_palette_find(palette, only_character(text));
    }
    return has_unknown;
}

static void add_sheet_cell(row_writer *writer, const sheet *cells, cell at) {
    const char *text = cells->cells[at.y * cells->width + at.x];
    const uint32_t mark = text ? only_character(text) : '.';
    if (mark) {
        add_mark(writer, mark, at, cells->lines[at.y]);
    } else if (is_new_complaint(writer, hash_text(HASH_START, text))) {
        DIAG_FAIL(writer->problems, ((diag_place){writer->file->path, cells->lines[at.y]}),
                  "map_file.long_cell", sheet_cell_name(cells, at.x, at.y).text, text);
    }
}

static bool read_sheet(row_writer *writer) {
    buffer bytes = {0};
    sheet cells;
    const bool read = pack_file_read(writer->file, PACK_MAX_FILE_BYTES, &bytes, writer->problems) &&
                      sheet_parse(writer->file->path, buffer_span(&bytes), GRID_MAX_SIDE, writer->memory,
                                  &cells, writer->problems);
    buffer_free(&bytes);
    if (!read || !begin_rows(writer, cells.height, cells.lines[0])) {
        return false;
    }
    if (is_tiled_export(&cells, writer->palette)) {
        return DIAG_FAIL(writer->problems, ((diag_place){writer->file->path, cells.lines[0]}),
                         "map_file.numbers");
    }
    for (int y = 0; y < cells.height; y++) {
        if (cells.width == 1) { // whole rows, typed as in a [map]
            buffer_append_text(&writer->row, cells.cells[y] ? cells.cells[y] : "");
        }
        for (int x = 0; x < cells.width && cells.width > 1; x++) {
            add_sheet_cell(writer, &cells, (cell){x, y});
        }
        end_row(writer, cells.lines[y]);
    }
    return true;
}

static const char *cause_of_refusal(const char *name) {
    return PATH_ENDS_IN(name, ".tmj", ".json")                       ? "map_file.json"
           : PATH_ENDS_IN(name, ".tsx", ".tsj")                      ? "map_file.tileset"
           : PATH_ENDS_IN(name, ".xlsx", ".xls", ".ods", ".numbers") ? "map_file.workbook"
           : PATH_ENDS_IN(name, ".png")                              ? "map_file.picture"
                                                                     : "map_file.other";
}

bool map_file_read(const map_file_desc *desc, arena *memory, ini_file *out, diag_list *problems) {
    const pack_file *file = pack_find(desc->pack, desc->reference, desc->place, problems);
    if (!file) {
        return false;
    }
    row_writer writer = {file, desc->palette, memory, problems};
    const bool read = pack_name_is_tiled_map(file->name) ? read_tiled(&writer, desc->pack)
                      : pack_name_is_sheet(file->name)
                          ? read_sheet(&writer)
                          : DIAG_FAIL(problems, desc->place, cause_of_refusal(file->name), desc->reference);
    buffer_free(&writer.row);
    *out = (ini_file){file->path, writer.map, 1};
    return read && !writer.failed;
}
