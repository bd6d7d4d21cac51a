#include "game/maze/editor/fields.h"

#include "engine/base/ini/ini_edit.h"
#include "engine/base/ini/spelling.h"
#include "game/maze/level/mechanic_section.h"

#include <stdio.h>
#include <string.h>

static const char *const LANGUAGES[] = {NULL, "tr", "en"};

bool section_kind_at(int index, section_kind *out) {
    for (int i = 0; i < MAZE_KEYS.count; i++) {
        const char *name = MAZE_KEYS.keys[i].section;
        if ((i == 0 || strcmp(name, MAZE_KEYS.keys[i - 1].section) != 0) && index-- == 0) {
            *out = (section_kind){name, MAZE_KEYS};
            return true;
        }
    }
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        if (!mechanic_is_tile(id) && !mechanic_is_actor(id) && index-- == 0) {
            *out = (section_kind){MECHANIC_SECTIONS[id]->name, MECHANIC_SECTIONS[id]->keys,
                                  mechanic_most_sections(id)};
            return true;
        }
    }
    *out = (section_kind){"tile", TILE_KEYS, TILES_MOST, .painted = true};
    return index == 0;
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

void section_remove(document *doc, section_ref which) {
    const ini_section *section = section_find(doc, which);
    if (section) {
        ini_edit_remove_section(&doc->bytes, section);
        document_parse(doc);
    }
}

// The keys that are seldom changed come last: the format, and each text's translations.
static int add_fields(section_ref which, key_table keys, bool seldom, field out[SECTION_MOST_FIELDS],
                      int count) {
    for (int index = 0; index < keys.count; index++) {
        const key_desc *key = &keys.keys[index];
        const int variants = key->type == KEY_LOCAL_TEXT ? COUNT_OF(LANGUAGES) : 1;
        for (int i = 0; i < variants && count < SECTION_MOST_FIELDS; i++) {
            if (strcmp(key->section, which.name) == 0 && seldom == (i > 0 || key->type == KEY_FORMAT)) {
                out[count++] = (field){which, key, LANGUAGES[i]};
            }
        }
    }
    return count;
}

int section_tile(const document *doc, section_ref which) {
    const ini_section *section = section_find(doc, which);
    for (int tile = 0; section && tile < doc->tiles.count; tile++) {
        if (!doc->tiles.tiles[tile].from_pack && doc->tiles.tiles[tile].line == section->line) {
            return tile;
        }
    }
    return NO_TILE;
}

static key_table keys_of_tile_kind(const document *doc, section_ref which) {
    const int tile = section_tile(doc, which);
    const mechanic_id kind = tile == NO_TILE ? MECHANIC_COUNT : doc->tiles.tiles[tile].kind;
    return kind == MECHANIC_COUNT ? (key_table){0} : MECHANIC_SECTIONS[kind]->keys;
}

int fields_of(const document *doc, section_ref which, field out[SECTION_MOST_FIELDS]) {
    section_kind kind;
    for (int i = 0; section_kind_at(i, &kind); i++) {
        if (strcmp(kind.name, which.name) == 0) {
            int count = add_fields(which, kind.keys, false, out, 0);
            count = add_fields(which, keys_of_tile_kind(doc, which), false, out, count);
            return add_fields(which, kind.keys, true, out, count);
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
        const ini_section *map = ini_find_section(&doc->file, "map");
        const int after = !map                        ? ini_edit_line_count(&doc->bytes)
                          : map == doc->file.sections ? map->line - 1
                                                      : ini_last_line(map - 1);
        return ini_edit_add_section(&doc->bytes, after, which.name);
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

int fields_named_cells(const document *doc, named_cell out[FIELDS_MOST_CELLS]) {
    int count = 0;
    section_kind kind;
    for (int i = 0; section_kind_at(i, &kind); i++) {
        for (int j = 0; j < kind.keys.count && kind.most > 0; j++) {
            field place = {{kind.name, 1}, &kind.keys.keys[j]};
            for (; place.key->type == KEY_CELL && section_find(doc, place.in); place.in.copy++) {
                const ini_entry *entry = field_entry(doc, &place);
                value_pair at;
                if (entry && value_cell(entry->value, &at) && count < FIELDS_MOST_CELLS) {
                    out[count++] = (named_cell){{at.x, at.y}, place.in.copy};
                }
            }
        }
    }
    return count;
}
