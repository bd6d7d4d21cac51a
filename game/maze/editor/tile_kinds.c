#include "game/maze/editor/tile_kinds.h"

#include "engine/base/ini/spelling.h"
#include "engine/base/text.h"
#include "engine/base/utf8.h"

#include <string.h>

static const char *const LINK_COLOURS[] = {"red",  "blue",  "green", "orange",  "purple", "cyan",
                                           "pink", "white", "gold",  "magenta", "brown",  NULL};

int tile_kind_cells_needed(mechanic_id kind) {
    return kind == MECHANIC_COUNT ? 0 : MECHANIC_SECTIONS[kind]->cells_per_mark;
}

static const key_desc *key_named(key_table table, const char *name) {
    for (int i = 0; i < table.count; i++) {
        if (strcmp(table.keys[i].name, name) == 0) {
            return &table.keys[i];
        }
    }
    return NULL;
}

const key_desc *tile_kind_link_key(mechanic_id kind) {
    const char *name = kind == MECHANIC_COUNT ? NULL : MECHANIC_SECTIONS[kind]->link_key;
    const key_desc *own = name ? key_named(MECHANIC_SECTIONS[kind]->keys, name) : NULL;
    return own || !name ? own : key_named(TILE_KEYS, name);
}

const key_desc *tile_kind_facing_key(mechanic_id kind) {
    for (int i = 0; kind != MECHANIC_COUNT && i < MECHANIC_SECTIONS[kind]->keys.count; i++) {
        if (MECHANIC_SECTIONS[kind]->keys.keys[i].choices == DIRECTION_NAMES) {
            return &MECHANIC_SECTIONS[kind]->keys.keys[i];
        }
    }
    return NULL;
}

static bool links_to(mechanic_id from, mechanic_id to) {
    const char *name = MECHANIC_SECTIONS[from]->links_to;
    return name && strcmp(name, MECHANIC_SECTIONS[to]->name) == 0;
}

mechanic_id tile_kind_partner(mechanic_id kind) {
    for (mechanic_id other = 0; kind != MECHANIC_COUNT && other < MECHANIC_COUNT; other++) {
        if (mechanic_is_tile(other) && (links_to(kind, other) || links_to(other, kind))) {
            return other;
        }
    }
    return tile_kind_cells_needed(kind) == 2 ? kind : MECHANIC_COUNT;
}

static tile_value value_of(const char *text) {
    tile_value value;
    utf8_copy(value.text, sizeof value.text, text ? text : "");
    return value;
}

tile_value tile_value_in(const ini_section *section, const key_desc *key) {
    for (int i = 0; i < section->count; i++) {
        if (strcmp(spelling_british(section->entries[i].key).text, key->name) == 0) {
            return value_of(section->entries[i].value);
        }
    }
    return value_of(key->preset);
}

bool tile_values_agree(const key_desc *key, const char *a, const char *b) {
    if (key->type > KEY_CELL || text_same(a, b)) { // the types from there on are stored as text
        return text_same(a, b);
    }
    key_desc alone = *key;
    alone.offset = 0;
    int64_t stored[2] = {0};
    diag_list ignored = {0};
    const bool both_read = key_store(&alone, &(ini_entry){key->name, a, a}, &stored[0], NOWHERE, &ignored) &&
                           key_store(&alone, &(ini_entry){key->name, b, b}, &stored[1], NOWHERE, &ignored);
    diag_free(&ignored);
    return both_read && stored[0] == stored[1];
}

tile_value tile_link_value(const key_desc *key, int index) {
    const char *const *choices = key->type == KEY_COLOUR ? LINK_COLOURS : key->choices;
    const char *const *choice = choices;
    while (choice && *choice && choice < choices + index) {
        choice++;
    }
    return value_of(choice ? *choice : NUMERAL(index + 1));
}
