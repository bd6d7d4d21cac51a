#include "engine/base/ini/key_suggest.h"

#include "engine/base/text.h"

#include <string.h>

enum { SLIP = 2, FAR = 1000, SHORTEST_PART = 4 };

const key_desc *key_schema_at(const key_schema *schema, int index) {
    for (int i = 0; i < schema->count; i++) {
        const key_table *table = schema->bindings[i].table;
        if (index < table->count) {
            return &table->keys[index];
        }
        index -= table->count;
    }
    return NULL;
}

static bool begins_or_ends_with_word(const char *name, const char *word) {
    const size_t length = strlen(word);
    const char *last = strrchr(name, '_');
    return last && ((strncmp(name, word, length) == 0 && name[length] == '_') || strcmp(last + 1, word) == 0);
}

// FAR unless `written` could be a try at `known`: one word of it ("shift"), a few slips, or a part of it.
static int remoteness(const char *written, const char *known) {
    if (begins_or_ends_with_word(known, written)) {
        return 1;
    }
    const int distance = text_edit_distance(written, known);
    if (distance <= max_int(SLIP, (int)strlen(known) / 3)) {
        return distance;
    }
    const bool part = (strlen(written) >= SHORTEST_PART && strstr(known, written)) ||
                      (strlen(known) >= SHORTEST_PART && strstr(written, known));
    return part ? distance : FAR;
}

static bool opens_section(const key_schema *schema, int index) {
    const char *section = key_schema_at(schema, index)->section;
    int first = 0;
    while (strcmp(key_schema_at(schema, first)->section, section) != 0) {
        first++;
    }
    return first == index;
}

void key_suggest_section(const key_schema *schema, const char *section, diag_place place,
                         diag_list *problems) {
    buffer known = {0};
    const char *nearest = NULL;
    int best = FAR;
    for (int i = 0; key_schema_at(schema, i) && problems->count < DIAG_CAPACITY; i++) {
        if (opens_section(schema, i)) {
            const char *name = key_schema_at(schema, i)->section;
            const int distance = remoteness(section, name);
            nearest = distance < best ? name : nearest;
            best = min_int(best, distance);
            buffer_printf(&known, "%s[%s]", i > 0 ? ", " : "", name);
        }
    }
    if (schema->row_section && remoteness(section, schema->row_section) < best) {
        nearest = schema->row_section;
    }
    if (nearest) {
        DIAG_WARN(problems, place, "key.misspelt_section", section, nearest);
    } else {
        DIAG_WARN(problems, place, "key.unknown_section", section, buffer_text(&known));
    }
    buffer_free(&known);
}

// The wrong section counts as a slip and a half: "coin" means coins here sooner than coin elsewhere.
static const key_desc *nearest_key(const key_schema *schema, const char *section, const char *name) {
    const key_desc *nearest = NULL;
    int best = 2 * FAR;
    for (int i = 0; key_schema_at(schema, i); i++) {
        const key_desc *key = key_schema_at(schema, i);
        const int score = 2 * remoteness(name, key->name) + (strcmp(key->section, section) != 0 ? 3 : 0);
        nearest = score < best ? key : nearest;
        best = min_int(best, score);
    }
    return nearest;
}

static void list_section(const key_schema *schema, const char *section, const char *name, diag_place place,
                         diag_list *problems) {
    buffer known = {0};
    for (int i = 0; key_schema_at(schema, i); i++) {
        const key_desc *key = key_schema_at(schema, i);
        if (strcmp(key->section, section) == 0) {
            buffer_printf(&known, "%s%s", known.size > 0 ? ", " : "", key->name);
        }
    }
    DIAG_WARN(problems, place, section[0] ? "key.unknown" : "key.no_section", name, section,
              buffer_text(&known));
    buffer_free(&known);
}

void key_suggest_name(const key_schema *schema, const char *section, const char *name, diag_place place,
                      diag_list *problems) {
    if (problems->count ==
        DIAG_CAPACITY) { // it would be dropped, so a huge file of junk is spared the search
        problems->dropped++;
        return;
    }
    const key_desc *key = nearest_key(schema, section, name);
    if (!key) {
        list_section(schema, section, name, place, problems);
    } else if (strcmp(key->section, section) == 0) {
        DIAG_WARN(problems, place, "key.misspelt", name, key->name);
    } else if (strcmp(key->name, name) == 0) {
        DIAG_WARN(problems, place, "key.misplaced", name, key->section);
    } else {
        DIAG_WARN(problems, place, "key.misspelt_elsewhere", name, key->name, key->section);
    }
}
