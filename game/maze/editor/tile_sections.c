#include "game/maze/editor/tile_sections.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/ini/spelling.h"
#include "engine/base/utf8.h"
#include "game/maze/editor/fields.h"
#include "game/maze/editor/layers.h"

#include <string.h>

// For new tiles: every letter that is no built-in mark, but those that look like one another.
static const char NEW_CHARACTERS[] = "abcefghijmnpqrtuvwxyzABCEFGHJLMNPQRTUVWXYZ23456789";
static const char ARROWS[DIRECTION_COUNT] = {'^', 'v', '<', '>'};

static bool is_entry_of(const ini_entry *entry, const key_desc *key) {
    return key && strcmp(spelling_british(entry->key).text, key->name) == 0;
}

static bool is_mark_or_kind(const char *name) {
    return strcmp(name, "mark") == 0 || strcmp(name, "kind") == 0;
}

static bool is_free(const document *doc, const used_characters *used, char character) {
    return tile_mark_is_allowed((uint32_t)character) && !strchr(used->text, character) &&
           tile_set_find(&doc->tiles, (uint32_t)character) == NO_TILE;
}

// A tile that faces a way gets an arrow, so that the map can be read as text. 0 if none is free.
static char free_character(const document *doc, const tile_desired *desired) {
    const used_characters used = layers_used_characters(doc);
    for (direction way = 0; way < DIRECTION_COUNT && desired->key; way++) {
        if (desired->key->choices == DIRECTION_NAMES &&
            strcmp(desired->value.text, DIRECTION_NAMES[way]) == 0 && is_free(doc, &used, ARROWS[way])) {
            return ARROWS[way];
        }
    }
    const char *character = NEW_CHARACTERS;
    while (*character && !is_free(doc, &used, *character)) {
        character++;
    }
    return *character;
}

// Writes a section with a free mark. The tile becomes the last of the document's set. Returns its index, or
// NO_TILE if the set is full.
static int add_section(document *doc, const tile_desired *desired) {
    const char mark[] = {free_character(doc, desired), 0};
    if (!mark[0] || doc->tiles.count == TILES_MOST) {
        return NO_TILE;
    }
    int line = section_add_header(doc, "tile");
    ini_edit_add(&doc->bytes, line++, "mark", mark);
    ini_edit_add(&doc->bytes, line++, "kind", MECHANIC_SECTIONS[desired->kind]->name);
    if (desired->key && desired->value.text[0]) {
        ini_edit_add(&doc->bytes, line++, desired->key->name, desired->value.text);
    }
    const ini_section *like = desired->like == NO_TILE ? NULL : doc->tiles.tiles[desired->like].section;
    for (int i = 0; like && i < like->count; i++) {
        if (!is_mark_or_kind(like->entries[i].key) && !is_entry_of(&like->entries[i], desired->key)) {
            ini_edit_add(&doc->bytes, line++, like->entries[i].key, like->entries[i].value);
        }
    }
    document_parse(doc);
    return tile_set_find(&doc->tiles, (uint32_t)mark[0]);
}

static bool fits_keys(const tile_set *set, int tile, const tile_desired *desired, key_table table) {
    bool fits = true;
    for (const key_desc *key = table.keys; key && key < table.keys + table.count; key++) {
        if (key == desired->key || (desired->like != NO_TILE && !is_mark_or_kind(key->name))) {
            const tile_value value =
                key == desired->key ? desired->value : tile_value_in(set->tiles[desired->like].section, key);
            fits &= tile_values_agree(key, tile_value_in(set->tiles[tile].section, key).text, value.text);
        }
    }
    return fits;
}

// The search begins at the tile that it is to be like, which may have a twin with another mark.
int tile_sections_find_or_add(document *doc, const tile_desired *desired) {
    const tile_set *set = &doc->tiles;
    for (int i = 0; i < set->count; i++) {
        const int tile = (max_int(desired->like, 0) + i) % set->count;
        if (set->tiles[tile].kind == desired->kind && fits_keys(set, tile, desired, TILE_KEYS) &&
            fits_keys(set, tile, desired, MECHANIC_SECTIONS[desired->kind]->keys)) {
            return tile;
        }
    }
    return add_section(doc, desired);
}

int tile_sections_add_fresh(document *doc, mechanic_id kind, bool completing) {
    tile_desired desired = {kind, NO_TILE, tile_kind_link_key(kind)};
    if (desired.key) {
        desired.value = tile_set_free_group(&doc->tiles, kind, completing);
        return desired.value.text[0] ? add_section(doc, &desired) : NO_TILE;
    }
    desired.key = tile_kind_facing_key(kind);
    utf8_copy(desired.value.text, sizeof desired.value.text, DIRECTION_NAMES[DIRECTION_RIGHT]);
    return add_section(doc, &desired);
}

static bool is_bare(const editor_tile *tile) {
    bool bare = true;
    for (const ini_entry *entry = tile->section->entries;
         entry < tile->section->entries + tile->section->count; entry++) {
        bare &= is_mark_or_kind(entry->key) || is_entry_of(entry, tile_kind_link_key(tile->kind)) ||
                is_entry_of(entry, tile_kind_facing_key(tile->kind));
    }
    return bare;
}

// From the last, since a removal renumbers the tiles after it.
void tile_sections_remove_erased(document *doc, const char_map *before, const char_map *after) {
    for (int tile = doc->tiles.count - 1; tile >= 0; tile--) {
        const editor_tile *own = &doc->tiles.tiles[tile];
        const map_mark mark = mark_of_tile(tile);
        if (!own->from_pack && is_bare(own) && char_map_count(before, mark) > 0 &&
            char_map_count(after, mark) == 0) {
            section_remove(doc, section_of_tile(doc, tile));
        }
    }
}

void tile_sections_copy_from_pack(document *doc, int tile) {
    section_add_copy(doc, "tile", doc->tiles.tiles[tile].section);
}
