#include "game/maze/editor/fields.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/ini/spelling.h"
#include "game/maze/level/sections/mechanic_section.h"

#include <stdio.h>
#include <string.h>

static const char *const LANGUAGES[] = {NULL, "tr", "en"};

bool section_kind_at(int index, section_kind *out) {
    if (index-- == 0) {
        *out = (section_kind){"pack", PACK_KEYS, .in_pack = true};
        return true;
    }
    for (int i = 0; i < MAZE_KEYS.count; i++) {
        const char *name = MAZE_KEYS.keys[i].section;
        if ((i == 0 || strcmp(name, MAZE_KEYS.keys[i - 1].section) != 0) && index-- == 0) {
            *out = (section_kind){name, MAZE_KEYS, .in_level = true, .in_pack = true};
            return true;
        }
    }
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        if (mechanic_has_own_section(id) && index-- == 0) {
            *out = (section_kind){MECHANIC_SECTIONS[id]->name, MECHANIC_SECTIONS[id]->keys,
                                  mechanic_most_sections(id), .in_level = true};
            return true;
        }
    }
    const section_kind shared[] = {{"tile", TILE_KEYS, TILES_MOST, true, true, true},
                                   {"actor", ACTOR_KEYS, ACTORS_MOST, true, true, true},
                                   {"item", ITEM_KEYS, CUSTOM_ITEMS_MOST, false, true, true},
                                   {"relic", RELIC_KEYS, RELICS_MOST, .in_pack = true}};
    if (index < COUNT_OF(shared)) {
        *out = shared[index];
    }
    return index < COUNT_OF(shared);
}

section_ref frame_section(int number) {
    mechanic_id id = 0;
    while (id + 1 < MECHANIC_COUNT && !MECHANIC_SECTIONS[id]->has_rows) {
        id++;
    }
    return (section_ref){MECHANIC_SECTIONS[id]->name, number};
}

int section_count(const document *doc, section_ref like) {
    int count = 0;
    for (int i = 0; i < doc->file.count; i++) {
        count += strcmp(doc->file.sections[i].name, like.name) == 0;
    }
    return count;
}

// Steps through the headers that make up the section; `after` is NULL for the first.
static const ini_section *next_section(const ini_file *file, section_ref which, const ini_section *after) {
    for (int i = 0, copy = 0; i < file->count; i++) {
        const ini_section *section = &file->sections[i];
        if (strcmp(section->name, which.name) == 0 && (++copy == which.copy || which.copy == 0) &&
            (!after || section > after)) {
            return section;
        }
    }
    return NULL;
}

const ini_section *section_find(const document *doc, section_ref which) {
    return next_section(&doc->file, which, NULL);
}

section_ref section_add(document *doc, const char *name) {
    ini_edit_add_section(&doc->bytes, ini_edit_line_count(&doc->bytes), name);
    document_parse(doc);
    return (section_ref){name, section_count(doc, (section_ref){name})};
}

int section_add_header(document *doc, const char *name) {
    const ini_section *map = ini_find_section(&doc->file, "map");
    int after = !map                        ? ini_edit_line_count(&doc->bytes)
                : map == doc->file.sections ? map->line - 1
                                            : ini_last_line(map - 1);
    for (int i = 0; i < doc->file.count; i++) {
        after = strcmp(doc->file.sections[i].name, name) == 0 ? ini_last_line(&doc->file.sections[i]) : after;
    }
    return ini_edit_add_section(&doc->bytes, after, name);
}

void section_add_copy(document *doc, const char *name, const ini_section *original) {
    const int header = section_add_header(doc, name);
    for (int i = 0; i < original->count; i++) {
        ini_edit_add(&doc->bytes, header + i, original->entries[i].key, original->entries[i].value);
    }
    document_parse(doc);
}

// With the blank line that set it off, so that adding and removing leave the text as it was.
void section_remove(document *doc, section_ref which) {
    const ini_section *section = section_find(doc, which);
    if (!section) {
        return;
    }
    ini_edit_remove_section(&doc->bytes, section);
    const int line_above = max_int(section->line - 1, 1);
    buffer above = {0}, below = {0};
    ini_edit_read_line(&doc->bytes, line_above, &above);
    ini_edit_read_line(&doc->bytes, section->line, &below);
    if (above.size == 0 && below.size == 0) {
        ini_edit_remove_line(&doc->bytes, line_above);
    }
    buffer_free(&above);
    buffer_free(&below);
    document_parse(doc);
}

static bool suits_a_pack(const key_desc *key) {
    return key != &MAZE_KEYS.keys[MAZE_KEY_MAP_IMAGE] && key != &MAZE_KEYS.keys[MAZE_KEY_MAP_FILE];
}

// The keys that are seldom changed come last: the format, and each text's translations.
static int add_fields(const document *doc, section_ref which, key_table keys, bool seldom,
                      field out[SECTION_MOST_FIELDS], int count) {
    for (int index = 0; index < keys.count; index++) {
        const key_desc *key = &keys.keys[index];
        const int variants = key->type == KEY_LOCAL_TEXT ? COUNT_OF(LANGUAGES) : 1;
        for (int i = 0; i < variants && count < SECTION_MOST_FIELDS; i++) {
            if (strcmp(key->section, which.name) == 0 && seldom == (i > 0 || key->type == KEY_FORMAT) &&
                (!doc->is_pack || suits_a_pack(key))) {
                out[count++] = (field){which, key, LANGUAGES[i]};
            }
        }
    }
    return count;
}

int section_tile(const document *doc, section_ref which) {
    const ini_section *section = section_find(doc, which);
    for (int tile = 0; section && tile < doc->tiles.count; tile++) {
        if (doc->tiles.tiles[tile].section == section) {
            return tile;
        }
    }
    return NO_TILE;
}

section_ref section_of_tile(const document *doc, int tile) {
    section_ref which = {"tile"};
    for (const ini_section *section = doc->file.sections; section <= doc->tiles.tiles[tile].section;
         section++) {
        which.copy += strcmp(section->name, which.name) == 0;
    }
    return which;
}

section_ref section_of_actor(const document *doc, int actor_index) {
    const diag_place header = doc->actors.items[actor_index].section.header;
    section_ref which = {"actor"};
    for (int i = 0; i < doc->file.count && strcmp(header.file, doc->file.path) == 0; i++) {
        which.copy +=
            doc->file.sections[i].line <= header.line && strcmp(doc->file.sections[i].name, which.name) == 0;
    }
    return which;
}

bool section_takes_kind(section_ref which, mechanic_id kind) {
    return mechanic_is_tile(kind) ? section_is_tile(which.name)
                                  : mechanic_is_actor(kind) && section_is_actor(which.name);
}

mechanic_id section_mechanic(const document *doc, section_ref which) {
    const ini_section *section = section_find(doc, which);
    for (int i = 0; section && i < section->count; i++) {
        const ini_entry *entry = &section->entries[i];
        for (mechanic_id id = 0; id < MECHANIC_COUNT && entry->key && strcmp(entry->key, "kind") == 0; id++) {
            if (section_takes_kind(which, id) && value_is_word(entry->value, MECHANIC_SECTIONS[id]->name)) {
                return id;
            }
        }
    }
    return MECHANIC_COUNT;
}

// What a [tile] or an [actor] is comes first, and then what its kind adds.
int fields_of(const document *doc, section_ref which, field out[SECTION_MOST_FIELDS]) {
    section_kind kind;
    for (int i = 0; section_kind_at(i, &kind); i++) {
        if (strcmp(kind.name, which.name) == 0) {
            const mechanic_id id = section_mechanic(doc, which);
            const int leading = id == MECHANIC_COUNT ? 0 : 2;
            int count = add_fields(doc, which, (key_table){kind.keys.keys, leading}, false, out, 0);
            count = leading > 0 ? add_fields(doc, which, MECHANIC_SECTIONS[id]->keys, false, out, count) : 0;
            count = add_fields(doc, which, (key_table){kind.keys.keys + leading, kind.keys.count - leading},
                               false, out, count);
            return add_fields(doc, which, kind.keys, true, out, count);
        }
    }
    return 0;
}

field field_of(maze_key key) {
    return (field){{MAZE_KEYS.keys[key].section}, &MAZE_KEYS.keys[key]};
}

static field_label spell_name(const field *which, const char *joint) {
    field_label name;
    snprintf(name.text, sizeof name.text, "%s%s%s", which->key->name, which->language ? joint : "",
             which->language ? which->language : "");
    return name;
}

field_label field_name(const field *which) {
    return spell_name(which, "_");
}

field_label field_spell_cell(cell at) {
    field_label text;
    snprintf(text.text, sizeof text.text, "%d,%d", at.x, at.y);
    return text;
}

// Where a file has both spellings, the British one counts.
const ini_entry *field_entry_in(const ini_file *file, const field *which) {
    const field_label names[] = {spell_name(which, "_"), spell_name(which, ".")};
    const ini_entry *american = NULL;
    for (const ini_section *section = NULL; (section = next_section(file, which->in, section));) {
        for (int i = 0; i < section->count; i++) {
            const char *key = section->entries[i].key;
            if (key && (strcmp(key, names[0].text) == 0 || strcmp(key, names[1].text) == 0)) {
                return &section->entries[i];
            }
            if (key && !american && strcmp(spelling_british(key).text, names[0].text) == 0) {
                american = &section->entries[i];
            }
        }
    }
    return american;
}

// After the section's last key, and so above its rows. A new section goes with the others above the map.
static int place_for_key(document *doc, section_ref which) {
    const ini_section *section = section_find(doc, which);
    if (!section) {
        return section_add_header(doc, which.name);
    }
    int line = section->line;
    for (int i = 0; i < section->count; i++) {
        line = section->entries[i].key ? section->entries[i].line : line;
    }
    return line;
}

void field_write(document *doc, const field *which, const char *value) {
    const ini_entry *entry = field_entry(doc, which);
    if (entry && value && key_is_prose(which->key)) {
        ini_edit_set_prose(&doc->bytes, entry, value);
    } else if (entry && value) {
        ini_edit_set(&doc->bytes, entry, value);
    } else if (entry) {
        ini_edit_remove(&doc->bytes, entry);
    } else if (value) {
        ini_edit_add(&doc->bytes, place_for_key(doc, which->in), field_name(which).text, value);
    } else {
        return;
    }
    document_parse(doc);
}
