#include "game/maze/level/sections/mechanic_section.h"

#include "game/maze/level/board/level_map.h"
#include "game/maze/rules/mechanic/mechanic_set.h"

#include <string.h>

#define SECTION(NAME, name) &NAME##_MECHANIC_SECTION,

const mechanic_section *const MECHANIC_SECTIONS[MECHANIC_COUNT] = {EACH_MECHANIC(SECTION)};

bool mechanic_is_tile(mechanic_id id) {
    return MECHANICS[id]->is_tile;
}

bool mechanic_is_actor(mechanic_id id) {
    return MECHANICS[id]->actor != NULL;
}

bool mechanic_has_own_section(mechanic_id id) {
    return !mechanic_is_tile(id) && !mechanic_is_actor(id) && !MECHANIC_SECTIONS[id]->has_no_section;
}

int mechanic_most_sections(mechanic_id id) {
    return MECHANICS[id]->most;
}

// A number after the name is only a label.
static bool is_header_of(const char *header, const char *name) {
    const size_t length = strlen(name);
    return strncmp(header, name, length) == 0 &&
           strspn(header + length, " _.0123456789") == strlen(header + length);
}

mechanic_id mechanic_of_section(const char *name) {
    mechanic_id id = 0;
    while (id < MECHANIC_COUNT &&
           (!mechanic_has_own_section(id) || !is_header_of(name, MECHANIC_SECTIONS[id]->name))) {
        id++;
    }
    return id;
}

bool section_is_tile(const char *name) {
    return is_header_of(name, "tile");
}

bool section_is_item(const char *name) {
    return is_header_of(name, "item");
}

bool section_is_relic(const char *name) {
    return is_header_of(name, "relic");
}

bool section_is_actor(const char *name) {
    return is_header_of(name, "actor");
}

bool section_may_repeat(const char *name) {
    return section_is_tile(name) || section_is_actor(name) || section_is_item(name) ||
           section_is_relic(name) || mechanic_of_section(name) != MECHANIC_COUNT;
}

void section_read_keys(const key_binding *binding, const ini_file *file, const ini_section *section,
                       diag_list *problems) {
    ini_section keys = *section;
    keys.name = binding->table->keys[0].section;
    key_table_read(&(key_schema){binding, 1}, &(ini_file){file->path, &keys, 1}, problems);
}

const ini_entry *section_require_entry(const ini_file *file, const ini_section *section, const key_desc *key,
                                       diag_list *problems) {
    const ini_entry *entry = NULL;
    for (int i = section->count - 1; i >= 0; i--) {
        entry = strcmp(section->entries[i].key, key->name) == 0 ? &section->entries[i] : entry;
    }
    if (!entry || !entry->raw[0]) {
        DIAG_FAIL(problems, ini_place(file, entry ? entry->line : section->line), "mechanic.missing_key",
                  key->section, key->name);
        return NULL;
    }
    return entry;
}

mechanic_id section_read_kind(const ini_file *file, const ini_section *section, const key_desc *key,
                              bool (*is_kind)(mechanic_id id), const char *unknown, diag_list *problems) {
    const ini_entry *entry = section_require_entry(file, section, key, problems);
    buffer kinds = {0};
    mechanic_id found = MECHANIC_COUNT;
    for (mechanic_id id = 0; entry && id < MECHANIC_COUNT; id++) {
        if (is_kind(id)) {
            found = value_is_word(entry->value, MECHANIC_SECTIONS[id]->name) ? id : found;
            buffer_printf(&kinds, "%s%s", kinds.size > 0 ? ", " : "", MECHANIC_SECTIONS[id]->name);
        }
    }
    if (entry && found == MECHANIC_COUNT) {
        DIAG_FAIL(problems, ini_place(file, entry->line), unknown, entry->value, buffer_text(&kinds));
    }
    buffer_free(&kinds);
    return found;
}

// The INI reader left these as rows, so each goes through it again as a file of one line.
static ini_section keys_among_rows(const ini_file *file, ini_section *rows, arena *memory,
                                   diag_list *problems) {
    ini_entry *entries = ARENA_NEW(memory, ini_entry, rows->count + 1);
    ini_section keys = {.line = rows->line, .entries = entries};
    if (!entries) {
        DIAG_FAIL(problems, IN_FILE(file->path), "diag.no_memory");
    }
    for (; entries && rows->count > 0 && maze_map_row_is_key(rows->entries); rows->entries++, rows->count--) {
        const ini_entry *row = rows->entries;
        diag_list ignored = {.phrases = problems->phrases};
        ini_file line;
        if (ini_parse(&(ini_desc){file->path, {(const uint8_t *)row->raw, strlen(row->raw)}}, memory, &line,
                      &ignored) &&
            line.count == 1) {
            entries[keys.count] = line.sections[0].entries[0];
            entries[keys.count++].line = row->line;
        } else {
            DIAG_FAIL(problems, ini_place(file, row->line), "ini.bad_line");
        }
        diag_free(&ignored);
    }
    return keys;
}

void section_draft_read(section_draft *draft, mechanic_id id, const ini_file *file,
                        const ini_section *section, const key_binding *general, diag_list *problems) {
    const int errors_before = problems->errors;
    const mechanic_section *kind = MECHANIC_SECTIONS[id];
    *draft = (section_draft){id, .header = ini_place(file, section->line), .rows = *section};
    arena scratch = {0};
    ini_section keys = kind->has_rows ? keys_among_rows(file, &draft->rows, &scratch, problems) : *section;
    keys.name = general ? general->table->keys[0].section : kind->name;
    key_table_preset(&kind->keys, draft->values);
    const key_binding bindings[] = {{&kind->keys, draft->values, draft->origins},
                                    general ? *general : (key_binding){0}};
    key_table_read(&(key_schema){bindings, general ? 2 : 1}, &(ini_file){file->path, &keys, 1}, problems);
    arena_free(&scratch);
    draft->refused = problems->errors > errors_before;
}
