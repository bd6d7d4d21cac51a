#include "game/maze/editor/tile_sections.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/utf8.h"

enum { REQUIRED_KEYS = 2 }; // the mark and the kind

static const ini_section *section_at_line(const ini_file *file, int line) {
    for (int i = 0; i < file->count; i++) {
        if (file->sections[i].line == line && section_is_tile(file->sections[i].name)) {
            return &file->sections[i];
        }
    }
    return NULL;
}

// After the last [tile], or else above the map. Returns the header's line.
static int add_header(document *doc) {
    const ini_section *map = ini_find_section(&doc->file, "map");
    int after = !map                        ? ini_edit_line_count(&doc->bytes)
                : map == doc->file.sections ? map->line - 1
                                            : ini_last_line(map - 1);
    for (int i = 0; i < doc->file.count; i++) {
        after = section_is_tile(doc->file.sections[i].name) ? ini_last_line(&doc->file.sections[i]) : after;
    }
    return ini_edit_add_section(&doc->bytes, after, "tile");
}

void tile_sections_add(document *doc, const editor_tile *tile) {
    char mark[UTF8_MAX_BYTES + 1] = "";
    utf8_encode(tile->character, mark);
    const int header = add_header(doc);
    ini_edit_add(&doc->bytes, header, "mark", mark);
    ini_edit_add(&doc->bytes, header + 1, "kind", MECHANIC_SECTIONS[tile->kind]->name);
    document_parse(doc);
}

// With the blank line that set it off, so that painting and erasing leave the text as it was.
static void remove_section(document *doc, const ini_section *section) {
    const int line = section->line;
    ini_edit_remove_section(&doc->bytes, section);
    buffer above = {0}, below = {0};
    ini_edit_read_line(&doc->bytes, max_int(line - 1, 1), &above);
    ini_edit_read_line(&doc->bytes, line, &below);
    if (above.size == 0 && below.size == 0) {
        ini_edit_remove_line(&doc->bytes, max_int(line - 1, 1));
    }
    buffer_free(&above);
    buffer_free(&below);
    document_parse(doc);
}

// From the last, since a removal renumbers the tiles after it.
void tile_sections_remove_erased(document *doc, const char_map *before, const char_map *after) {
    for (int tile = doc->tiles.count - 1; tile >= 0; tile--) {
        const editor_tile *own = &doc->tiles.tiles[tile];
        const ini_section *section = own->from_pack ? NULL : section_at_line(&doc->file, own->line);
        const map_mark mark = mark_of_tile(tile);
        if (section && section->count <= REQUIRED_KEYS && char_map_count(before, mark) > 0 &&
            char_map_count(after, mark) == 0) {
            remove_section(doc, section);
        }
    }
}

// A copy takes the place of the pack's tile in the set, so the map's marks stay right.
void tile_sections_copy_from_pack(document *doc, const char_map *map) {
    for (int tile = 0; tile < doc->tiles.count; tile++) {
        const editor_tile *own = &doc->tiles.tiles[tile];
        const ini_section *section =
            own->from_pack ? section_at_line(&doc->home.pack.manifest, own->line) : NULL;
        if (section && char_map_count(map, mark_of_tile(tile)) > 0) {
            const int header = add_header(doc);
            for (int i = 0; i < section->count; i++) {
                ini_edit_add(&doc->bytes, header + i, section->entries[i].key, section->entries[i].value);
            }
            document_parse(doc);
        }
    }
}
