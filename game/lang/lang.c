#include "game/lang/lang.h"

#include "engine/base/ini/ini.h"
#include "game/lang/embedded.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *code;
    const unsigned char *source;
} LANGUAGES[LANG_COUNT] = {
    [LANG_TURKISH] = {"tr", embedded_tr},
    [LANG_ENGLISH] = {"en", embedded_en},
};

static const char *joined_key(arena *memory, const char *section, const char *name) {
    const size_t size = strlen(section) + strlen(name) + sizeof ".";
    char *key = arena_alloc(memory, size);
    if (key) {
        snprintf(key, size, "%s.%s", section, name);
    }
    return key;
}

// A phrase runs to the end of its line, since ; and # are ordinary punctuation in it.
static const char *unescaped_text(arena *memory, const ini_entry *entry) {
    const char *source = entry->raw;
    const char *end = source + strlen(source);
    if (source[0] == '"' && end - source >= 2 && strchr(source + 1, '"') == end - 1) {
        source++;
        end--;
    }
    char *text = arena_alloc(memory, (size_t)(end - source) + 1);
    for (char *out = text; text && source < end; out++) {
        *out = *source++;
        if (*out == '\\' && *source == 'n') {
            *out = '\n';
            source++;
        }
    }
    return text;
}

static int by_key(const void *a, const void *b) {
    return strcmp(((const phrase_entry *)a)->key, ((const phrase_entry *)b)->key);
}

static bool fill_book(phrasebook *book, const ini_file *file, arena *memory) {
    int total = 0;
    for (int i = 0; i < file->count; i++) {
        total += file->sections[i].count;
    }
    phrase_entry *entries = ARENA_NEW(memory, phrase_entry, total);
    if (!entries) {
        return false;
    }
    phrase_entry *next = entries;
    for (int i = 0; i < file->count; i++) {
        const ini_section *section = &file->sections[i];
        for (int j = 0; j < section->count; j++, next++) {
            next->key = joined_key(memory, section->name, section->entries[j].key);
            next->text = unescaped_text(memory, &section->entries[j]);
            if (!next->key || !next->text) {
                return false;
            }
        }
    }
    qsort(entries, (size_t)total, sizeof *entries, by_key);
    book->entries = entries;
    book->count = total;
    return true;
}

static bool load_book(lang_set *languages, lang_id language, diag_list *problems) {
    const unsigned char *source = LANGUAGES[language].source;
    const ini_desc desc = {.path = LANGUAGES[language].code, .bytes = {source, strlen((const char *)source)}};
    phrasebook *book = &languages->books[language];
    book->language = LANGUAGES[language].code;
    book->books = languages->books;
    book->book_count = LANG_COUNT;
    arena scratch = {0};
    ini_file file;
    const bool loaded =
        ini_parse(&desc, &scratch, &file, problems) &&
        (fill_book(book, &file, &languages->memory) || DIAG_FAIL(problems, NOWHERE, "diag.no_memory"));
    arena_free(&scratch);
    return loaded;
}

bool lang_load(lang_set *languages, diag_list *problems) {
    *languages = (lang_set){0};
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        if (!load_book(languages, language, problems)) {
            lang_free(languages);
            return false;
        }
    }
    return true;
}

void lang_free(lang_set *languages) {
    arena_free(&languages->memory);
    *languages = (lang_set){0};
}

bool lang_from_code(const char *code, lang_id *out) {
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        if (strcmp(code, LANGUAGES[language].code) == 0) {
            *out = language;
            return true;
        }
    }
    return false;
}
