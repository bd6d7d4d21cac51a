#include "engine/base/ini/key_table.h"

#include "engine/base/buffer.h"
#include "engine/base/ini/key_suggest.h"
#include "engine/base/ini/key_text.h"
#include "engine/base/ini/spelling.h"
#include "engine/base/utf8.h"

#include <string.h>

// A key as one entry names it.
typedef struct {
    const key_binding *binding;
    const key_desc *key;
    char language[3]; // "" when the name has none
    int line;
} mention;

typedef struct {
    const key_schema *schema;
    const ini_file *file;
    diag_list *problems;
    buffer mentions; // of this file so far, each key and language once
} table_reader;

void key_table_preset(const key_table *table, void *values) {
    diag_list problems = {0};
    for (int i = 0; i < table->count; i++) {
        const key_desc *key = &table->keys[i];
        if (key->preset) {
            key_store(key, &(ini_entry){.key = key->name, .value = key->preset}, values, NOWHERE, &problems);
        }
    }
    diag_free(&problems);
}

// Returns the language that `name` asks for, "" for none, or NULL when it is not this key's name.
static const char *match_name(const key_desc *key, const char *name) {
    const size_t length = strlen(key->name);
    if (strncmp(name, key->name, length) != 0) {
        return NULL;
    }
    const char *rest = name + length;
    if (!*rest) {
        return rest;
    }
    const bool tagged = key->type == KEY_LOCAL_TEXT && (*rest == '_' || *rest == '.') &&
                        strlen(rest + 1) == 2 && strspn(rest + 1, "abcdefghijklmnopqrstuvwxyz") == 2;
    return tagged ? rest + 1 : NULL;
}

static mention find_key(const key_schema *schema, const char *section, const char *name, int line) {
    for (int i = 0; i < schema->count; i++) {
        const key_binding *binding = &schema->bindings[i];
        for (int j = 0; j < binding->table->count; j++) {
            const key_desc *key = &binding->table->keys[j];
            const char *language = strcmp(key->section, section) == 0 ? match_name(key, name) : NULL;
            if (language) {
                mention found = {binding, key, .line = line};
                utf8_copy(found.language, sizeof found.language, language);
                return found;
            }
        }
    }
    return (mention){0};
}

static int preference(const table_reader *reader, const char *language) {
    const phrasebook *book = reader->problems->phrases;
    if (book && strcmp(language, book->language) == 0) {
        return 2;
    }
    return language[0] ? 0 : 1;
}

static void store_mention(table_reader *reader, const mention *found, const ini_entry *entry) {
    const diag_place place = ini_place(reader->file, entry->line);
    const mention *earlier = (const mention *)reader->mentions.data;
    bool outranked = false;
    for (size_t i = 0; i < reader->mentions.size / sizeof *earlier; i++) {
        if (earlier[i].key != found->key) {
            continue;
        }
        if (strcmp(earlier[i].language, found->language) == 0) {
            DIAG_FAIL(reader->problems, place, "key.repeated", entry->key, NUMERAL(earlier[i].line));
            return;
        }
        outranked |= preference(reader, earlier[i].language) >= preference(reader, found->language);
    }
    buffer_append(&reader->mentions, found, sizeof *found);
    key_check_language(entry, found->language, place, reader->problems);

    if (outranked) { // checked all the same, so that a file is good or bad in every language alike
        key_desc unused = *found->key;
        const char *text = NULL;
        unused.offset = 0;
        key_store(&unused, entry, (void *)&text, place, reader->problems);
        return;
    }
    const key_binding *binding = found->binding;
    const bool stored = key_store(found->key, entry, binding->values, place, reader->problems);
    if (binding->origins) {
        binding->origins[found->key - binding->table->keys] = (key_origin){place, .refused = !stored};
    }
}

static const mention *earlier_mention(const table_reader *reader, const mention *found) {
    const mention *earlier = (const mention *)reader->mentions.data;
    for (size_t i = 0; i < reader->mentions.size / sizeof *earlier; i++) {
        if (earlier[i].key == found->key && strcmp(earlier[i].language, found->language) == 0) {
            return &earlier[i];
        }
    }
    return NULL;
}

// Gives warnings and never an error, since packs that were shared while the key was ignored must keep
// loading.
static void store_leniently(table_reader *reader, const mention *found, const ini_entry *entry) {
    const diag_place place = ini_place(reader->file, entry->line);
    const mention *earlier = earlier_mention(reader, found);
    if (earlier && (found->language[0] || strcmp(entry->key, found->key->name) == 0)) {
        DIAG_WARN(reader->problems, place, "key.repeated", entry->key, NUMERAL(earlier->line));
        return;
    }
    if (earlier) {
        DIAG_WARN(reader->problems, place, "key.two_spellings", entry->key, found->key->name,
                  NUMERAL(earlier->line));
        return;
    }
    key_desc alone = *found->key;
    alone.offset = 0;
    union {
        int64_t number;
        key_figure figure;
    } unused;
    diag_list trial = {.phrases = reader->problems->phrases};
    if (key_store(&alone, entry, &unused, place, &trial)) {
        store_mention(reader, found, entry);
    } else if (diag_first_error(&trial)) {
        DIAG_WARN(reader->problems, place, "key.ignored", diag_first_error(&trial)->message);
    }
    diag_free(&trial);
}

static bool has_section(const key_schema *schema, const char *name) {
    for (int i = 0; key_schema_at(schema, i); i++) {
        if (strcmp(key_schema_at(schema, i)->section, name) == 0) {
            return true;
        }
    }
    return false;
}

// Reads either the lenient keys and those in American spelling, or the rest.
static void read_section(table_reader *reader, const ini_section *section, bool lenient) {
    const key_schema *schema = reader->schema;
    const spelt_name section_name = spelling_british(section->name);
    if (section->name[0] && !has_section(schema, section_name.text)) {
        if (!schema->skip_other_sections && !lenient) {
            key_suggest_section(schema, section->name, ini_place(reader->file, section->line),
                                reader->problems);
        }
        return;
    }
    for (int i = 0; i < section->count; i++) {
        const ini_entry *entry = &section->entries[i];
        const spelt_name name = spelling_british(entry->key);
        const mention found = find_key(schema, section_name.text, name.text, entry->line);
        if ((found.key && (found.key->is_lenient || strcmp(name.text, entry->key) != 0)) != lenient) {
            continue;
        }
        if (!found.key) {
            key_suggest_name(schema, section_name.text, entry->key, ini_place(reader->file, entry->line),
                             reader->problems);
        } else if (lenient) {
            store_leniently(reader, &found, entry);
        } else {
            store_mention(reader, &found, entry);
        }
    }
}

static void read_sections(table_reader *reader, bool lenient) {
    const key_schema *schema = reader->schema;
    for (int i = 0; i < reader->file->count; i++) {
        const ini_section *section = &reader->file->sections[i];
        if (!section->has_rows && !(schema->is_read_apart && schema->is_read_apart(section->name))) {
            read_section(reader, section, lenient);
        }
    }
}

static bool check_format(const key_schema *schema, const ini_file *file, diag_list *problems) {
    for (int i = 0; key_schema_at(schema, i); i++) {
        const key_desc *key = key_schema_at(schema, i);
        const ini_entry *entry = key->type == KEY_FORMAT ? ini_find(file, key->section, key->name) : NULL;
        int64_t format = 0;
        int64_t newest = 0;
        if (entry && value_whole(entry->value, &format) && value_whole(key->most, &newest) &&
            format > newest) {
            return problems && DIAG_FAIL(problems, ini_place(file, entry->line), "key.newer_format",
                                         key->name, entry->value, key->least, key->most);
        }
    }
    return true;
}

bool key_table_is_newer(const key_schema *schema, const ini_file *file) {
    return !check_format(schema, file, NULL);
}

bool key_table_read(const key_schema *schema, const ini_file *file, diag_list *problems) {
    const int errors_before = problems->errors;
    if (!check_format(schema, file, problems)) {
        return false;
    }
    table_reader reader = {schema, file, problems};
    read_sections(&reader, false); // first, so that the declared spelling wins where a file has both
    read_sections(&reader, true);
    if (reader.mentions.failed) {
        DIAG_FAIL(problems, IN_FILE(file->path), "diag.no_memory");
    }
    buffer_free(&reader.mentions);
    return problems->errors == errors_before;
}
