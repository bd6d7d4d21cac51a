#include "game/maze/editor/layers.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/utf8.h"
#include "game/maze/editor/handles.h"
#include "game/maze/editor/sample_board.h"
#include "game/maze/editor/tile_sections.h"
#include "game/maze/level/board/level_map.h"

#include <string.h>

typedef struct {
    const ini_entry *items[GRID_MAX_SIDE];
    int count;
} row_list;

static bool is_row(const ini_entry *entry) {
    return !entry->key && !maze_map_row_is_key(entry);
}

static row_list rows_of(const ini_section *section) {
    row_list rows = {0};
    for (int i = 0; i < section->count && rows.count < GRID_MAX_SIDE; i++) {
        if (is_row(&section->entries[i])) {
            rows.items[rows.count++] = &section->entries[i];
        }
    }
    return rows;
}

const ini_section *layers_section(const document *doc, int index) {
    return doc->is_pack ? NULL
           : index == 0 ? ini_find_section(&doc->file, "map")
                        : section_find(doc, frame_section(index));
}

const char *layers_map_file(const document *doc) {
    const field place = field_of(MAZE_KEY_MAP_FILE);
    const ini_entry *entry = field_entry(doc, &place);
    return entry && entry->value[0] && !value_is_word(entry->value, "none") && !layers_section(doc, 0)
               ? entry->value
               : NULL;
}

int layers_count(const document *doc) {
    return doc->is_pack ? 1 : 1 + section_count(doc, frame_section(1));
}

// The width that most rows have, so that one ragged row does not widen the rest.
static int usual_width(const row_list *rows) {
    int votes[GRID_MAX_SIDE + 1] = {0};
    int usual = 0;
    for (int y = 0; y < rows->count; y++) {
        int width = 0;
        for (const char *cursor = rows->items[y]->value; width < GRID_MAX_SIDE && utf8_next(&cursor);) {
            width++;
        }
        usual = ++votes[width] > votes[usual] ? width : usual;
    }
    return usual;
}

static void read_rows(const document *doc, const row_list *rows, char_map *out) {
    for (int y = 0; y < out->height; y++) {
        const char *cursor = y < rows->count ? rows->items[y]->value : "";
        for (int x = 0; x < out->width; x++) {
            out->cells[y][x] =
                (uint8_t)(*cursor ? tile_set_mark_of(&doc->tiles, utf8_next(&cursor)) : MARK_WALL);
        }
    }
}

static void add_tiles_of_level(const document *doc, char_map *out) {
    const maze_tiles *tiles = &doc->level.tiles;
    for (int tile = 0; tile < tiles->count; tile++) {
        for (cell at = {0, 0}; tiles_find(tiles, tile, &at); at.x++) {
            char_map_put(out, at, tile_set_mark_of(&doc->tiles, tiles->defs[tile].mark));
        }
    }
}

static void read_map(const document *doc, char_map *out) {
    const ini_section *map = layers_section(doc, 0);
    out->counted_tiles = tile_set_counted(&doc->tiles);
    if (doc->is_pack) {
        sample_board_make(doc, out);
    } else if (map) {
        const row_list rows = rows_of(map);
        out->width = max_int(usual_width(&rows), GRID_MIN_SIDE);
        out->height = max_int(rows.count, GRID_MIN_SIDE);
        read_rows(doc, &rows, out);
    } else if (doc->level.fixed_walls.width > 0) {
        char_map_of_level(out, &doc->level);
        add_tiles_of_level(doc, out);
    } else { // its size or its image was refused
        const maze_draft *usual = &doc->home.defaults;
        maze_level open = {.start = {1, 1}, .door = {usual->width - 2, usual->height - 2}};
        maze_level_open_board(&open, usual->width, usual->height);
        char_map_of_level(out, &open);
    }
}

void layers_read(const document *doc, int index, char_map *out) {
    read_map(doc, out);
    const ini_section *frame = index > 0 ? layers_section(doc, index) : NULL;
    if (frame) {
        const row_list rows = rows_of(frame);
        read_rows(doc, &rows, out);
    }
}

used_characters layers_used_characters(const document *doc) {
    used_characters used = {""};
    const ini_section *map = layers_section(doc, 0);
    for (int i = 0, count = 0; map && i < map->count; i++) {
        for (const char *at = map->entries[i].value; *at; at++) {
            if ((unsigned char)*at < sizeof used.text && !strchr(used.text, *at)) {
                used.text[count++] = *at;
            }
        }
    }
    return used;
}

typedef struct {
    char text[GRID_MAX_SIDE * UTF8_MAX_BYTES + 1];
} row_text;

// A cell that is as it was keeps its spelling in `old`.
static row_text spell_row(const tile_set *tiles, const char_map *board, int y, const char *old) {
    row_text row = {""};
    char *out = row.text;
    for (int x = 0; x < board->width; x++) {
        const uint32_t was = utf8_next(&old);
        const map_mark mark = char_map_at(board, (cell){x, y});
        out += utf8_encode(
            was && tile_set_mark_of(tiles, was) == mark ? was : tile_set_character_of(tiles, mark), out);
    }
    return row;
}

// From the bottom up, so that the lines above keep their numbers. The last row stays the last.
static void write_rows(document *doc, int index, const char_map *board) {
    const ini_section *section = layers_section(doc, index);
    if (!section) {
        return;
    }
    const row_list rows = rows_of(section);
    const int last = board->height - 1;
    const int shared = min_int(max_int(rows.count - 1, 0), last);
    if (rows.count > 0) {
        const ini_entry *bottom = rows.items[rows.count - 1];
        for (const ini_entry *extra = section->entries + section->count - 1; extra > bottom; extra--) {
            if (is_row(extra)) {
                ini_edit_remove(&doc->bytes, extra);
            }
        }
        ini_edit_set(&doc->bytes, bottom, spell_row(&doc->tiles, board, last, bottom->value).text);
    }
    for (int y = rows.count - 2; y >= shared; y--) {
        ini_edit_remove(&doc->bytes, rows.items[y]);
    }
    const int above = shared > 0       ? rows.items[shared - 1]->line
                      : rows.count > 0 ? rows.items[0]->line - 1
                                       : ini_last_line(section);
    for (int y = rows.count > 0 ? last - 1 : last; y >= shared; y--) {
        ini_edit_add(&doc->bytes, above, NULL, spell_row(&doc->tiles, board, y, "").text);
    }
    for (int y = shared - 1; y >= 0; y--) {
        ini_edit_set(&doc->bytes, rows.items[y], spell_row(&doc->tiles, board, y, rows.items[y]->value).text);
    }
    document_parse(doc);
}

static void follow_number(document *doc, maze_key key, int least, int most) {
    const field place = field_of(key);
    const ini_entry *entry = field_entry(doc, &place);
    int64_t millionths = 0;
    if (entry && value_whole(entry->value, &millionths) &&
        (millionths < least * VALUE_ONE || millionths > most * VALUE_ONE)) {
        field_write(doc, &place, NUMERAL(least));
    }
}

static void follow_cell(document *doc, maze_key key, const char_map *map, map_mark mark) {
    const field place = field_of(key);
    const ini_entry *entry = field_entry(doc, &place);
    value_pair given;
    cell drawn;
    if (entry && char_map_find(map, mark, &drawn) && value_cell(entry->value, &given) &&
        !cell_equal(drawn, (cell){given.x, given.y})) {
        field_write(doc, &place, field_spell_cell(drawn).text);
    }
}

// A door or a key that is drawn is no longer off.
static void follow_switch(document *doc, maze_key key, const char_map *map, map_mark mark) {
    const field place = field_of(key);
    const ini_entry *entry = field_entry(doc, &place);
    bool on = true;
    if (entry && value_switch(entry->value, &on) && !on && char_map_count(map, mark) > 0) {
        field_write(doc, &place, NULL);
    }
}

static void write_map(document *doc, const char_map *map) {
    if (!layers_section(doc, 0)) {
        const ini_section *frame = layers_section(doc, 1);
        ini_edit_add_section(&doc->bytes, frame ? frame->line - 1 : ini_edit_line_count(&doc->bytes), "map");
        document_parse(doc);
    }
    write_rows(doc, 0, map);
    const field png = field_of(MAZE_KEY_MAP_IMAGE), other_file = field_of(MAZE_KEY_MAP_FILE);
    field_write(doc, &png, NULL);
    field_write(doc, &other_file, NULL);
    const grid coins = char_map_cells(map, MARK_COIN);
    follow_number(doc, MAZE_KEY_COINS, grid_count(&coins), LEVEL_MAX_AMOUNT);
    follow_number(doc, MAZE_KEY_WIDTH, map->width, map->width);
    follow_number(doc, MAZE_KEY_HEIGHT, map->height, map->height);
    follow_cell(doc, MAZE_KEY_START, map, MARK_START);
    follow_cell(doc, MAZE_KEY_DOOR, map, MARK_DOOR);
    follow_switch(doc, MAZE_KEY_DOOR, map, MARK_DOOR);
    follow_switch(doc, MAZE_KEY_KEY, map, MARK_KEY);
}

// A frame may repeat the map's tiles, which it reads as floor. Those that its author wrote stay.
static void keep_repeated_tiles(const document *doc, int index, const char_map *map, char_map *frame) {
    char_map written;
    layers_read(doc, index, &written);
    for (cell at = {0}; at.y < min_int(frame->height, written.height); at.y++) {
        for (at.x = 0; at.x < min_int(frame->width, written.width); at.x++) {
            const map_mark mark = char_map_at(&written, at);
            if (tile_of_mark(mark) != NO_TILE && mark == char_map_at(map, at) &&
                char_map_at(frame, at) == MARK_FLOOR) {
                frame->cells[at.y][at.x] = (uint8_t)mark;
            }
        }
    }
}

void layers_take_out_of_frames(document *doc, map_mark mark) {
    for (int i = 1; i < layers_count(doc); i++) {
        char_map frame;
        layers_read(doc, i, &frame);
        char_map_erase(&frame, mark);
        write_rows(doc, i, &frame);
    }
}

void layers_write(document *doc, int index, const char_map *board) {
    char_map old;
    layers_read(doc, 0, &old);
    const char_map *map = index == 0 ? board : &old;
    for (int i = 1; i < layers_count(doc); i++) {
        char_map frame = *board;
        if (index == 0) {
            layers_read(doc, i, &frame);
            char_map_resize(&frame, map->width, map->height);
        }
        if (index == 0 || index == i) {
            char_map_conform(&frame, map);
            keep_repeated_tiles(doc, i, map, &frame);
            write_rows(doc, i, &frame);
        }
    }
    if (index == 0 || (!layers_section(doc, 0) && !layers_map_file(doc))) {
        write_map(doc, map);
    }
    tile_sections_remove_erased(doc, &old, map);
}

void layers_draw_map(document *doc) {
    if (!layers_section(doc, 0)) {
        char_map map;
        layers_read(doc, 0, &map);
        write_map(doc, &map);
    }
}

void layers_resize(document *doc, int width, int height) {
    char_map map;
    layers_read(doc, 0, &map);
    char_map_resize(&map, width, height);
    layers_write(doc, 0, &map);
    handles_move_inside(doc, &map);
}

bool layers_can_add(const document *doc) {
    char_map map;
    layers_read(doc, 0, &map);
    const maze_level sized = {.fixed_walls = grid_empty(map.width, map.height)};
    const mechanic_id id = mechanic_of_section(frame_section(1).name);
    const mechanic_section *kind = MECHANIC_SECTIONS[id];
    return layers_count(doc) - 1 <
           (kind->most_for_board ? kind->most_for_board(&sized) : mechanic_most_sections(id));
}

void layers_add(document *doc, int index) {
    char_map copy;
    layers_read(doc, index, &copy);
    for (int tile = 0; tile < doc->tiles.count; tile++) { // only the map has tiles
        char_map_erase(&copy, mark_of_tile(tile));
    }
    if (!layers_map_file(doc)) {
        layers_draw_map(doc);
    }
    const ini_section *above = layers_section(doc, index);
    const ini_section *first_frame = layers_section(doc, 1);
    const bool goes_first = index == 0 && first_frame && (!above || first_frame < above);
    ini_edit_add_section(&doc->bytes,
                         goes_first ? first_frame->line - 1
                         : above    ? ini_last_line(above)
                                    : ini_edit_line_count(&doc->bytes),
                         frame_section(1).name);
    document_parse(doc);
    write_rows(doc, index + 1, &copy);
}
