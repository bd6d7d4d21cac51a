// Writes the API of rules_api.h out for people and for their editors.
#include "game/maze/level/script/level_scripts.h"
#include "game/maze/mechanics/script/rules_api.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name, *types, *names, *result_types, *result_names;
} api_entry;

typedef struct {
    const char *name;
    const api_entry *entries; // ends with one that has no name
} api_topic;

#define HOOK_ENTRY(NAME, name, types, names) {#name, types, names, "", ""},
#define FUNCTION_ENTRY(name, ...) {#name, __VA_ARGS__},
#define TOPIC_ENTRY(FUNCTIONS, topic) {#topic, (const api_entry[]){FUNCTIONS(FUNCTION_ENTRY){NULL}}},

static const api_entry HOOKS[] = {EACH_SCRIPT_HOOK(HOOK_ENTRY)};
static const api_topic TOPICS[] = {EACH_TOPIC(TOPIC_ENTRY)};

// Walks the parameters or the results of an entry.
typedef struct {
    const char *types, *names; // what is left of them
    const char *type, *name;
    int name_length;
    bool may_be_nil;
} value_walk;

static bool next_value(value_walk *walk) {
    walk->may_be_nil |= *walk->types == '|';
    walk->types += *walk->types == '|';
    if (!*walk->types) {
        return false;
    }
    walk->type = *walk->types == 'i' ? "integer" : *walk->types == 't' ? "string" : "boolean";
    walk->types++;
    walk->name = walk->names;
    walk->name_length = (int)strcspn(walk->name, " ");
    walk->names += walk->name_length + (walk->name[walk->name_length] == ' ');
    return true;
}

static phrase describe(const phrasebook *phrases, const char *section, const char *name) {
    char key[64];
    snprintf(key, sizeof key, "%s.%s", section, name);
    return phrase_of(phrase_text(phrases, key));
}

// `optional` follows each parameter that may be left out.
static void write_call(buffer *out, const char *prefix, const api_entry *entry, const char *optional) {
    buffer_printf(out, "%s%s(", prefix, entry->name);
    const char *comma = "";
    for (value_walk walk = {entry->types, entry->names}; next_value(&walk); comma = ", ") {
        buffer_printf(out, "%s%.*s%s", comma, walk.name_length, walk.name, walk.may_be_nil ? optional : "");
    }
    buffer_printf(out, ")");
}

static void write_row(buffer *out, const char *prefix, const api_entry *entry, const char *description) {
    buffer_printf(out, "| `");
    write_call(out, prefix, entry, "?");
    buffer_printf(out, "` | %s |\n", description);
}

void script_api_write_hooks(buffer *out, const phrasebook *phrases) {
    buffer_printf(out, "| Hook | Called |\n|---|---|\n");
    for (int i = 0; i < COUNT_OF(HOOKS); i++) {
        write_row(out, "", &HOOKS[i], describe(phrases, "script_hook", HOOKS[i].name).text);
    }
}

void script_api_write_functions(buffer *out, const phrasebook *phrases) {
    for (const api_topic *topic = TOPICS; topic < TOPICS + COUNT_OF(TOPICS); topic++) {
        buffer_printf(out, "%s### %s\n\n| Function | Does |\n|---|---|\n", topic == TOPICS ? "" : "\n",
                      describe(phrases, "script_topic", topic->name).text);
        for (const api_entry *entry = topic->entries; entry->name; entry++) {
            write_row(out, "game.", entry, describe(phrases, "script_api", entry->name).text);
        }
    }
}

static void annotate(buffer *out, const char *prefix, const api_entry *entry, const char *description) {
    buffer_printf(out, "\n---%s\n", description);
    for (value_walk walk = {entry->types, entry->names}; next_value(&walk);) {
        buffer_printf(out, "---@param %.*s%s %s\n", walk.name_length, walk.name, walk.may_be_nil ? "?" : "",
                      walk.type);
    }
    for (value_walk walk = {entry->result_types, entry->result_names}; next_value(&walk);) {
        buffer_printf(out, "---@return %s%s%s%.*s\n", walk.type, walk.may_be_nil ? "?" : "",
                      walk.name_length > 0 ? " " : "", walk.name_length, walk.name);
    }
    buffer_printf(out, "function ");
    write_call(out, prefix, entry, "");
    buffer_printf(out, " end\n");
}

void script_api_write_annotations(buffer *out, const phrasebook *phrases) {
    buffer_printf(out, "---@meta\n-- luacheck: ignore\n-- %s\n", phrase_text(phrases, "script.annotations"));
    for (int i = 0; i < MAZE_SCRIPT_HOST.store_count; i++) {
        const char *name = MAZE_SCRIPT_HOST.stores[i].name;
        buffer_printf(out, "\n---%s\n---@type table<string|integer, integer>\n%s = {}\n",
                      describe(phrases, "script_store", name).text, name);
    }
    for (int i = 0; i < COUNT_OF(HOOKS); i++) {
        annotate(out, "", &HOOKS[i], describe(phrases, "script_hook", HOOKS[i].name).text);
    }
    buffer_printf(out, "\ngame = {}\n");
    for (const api_topic *topic = TOPICS; topic < TOPICS + COUNT_OF(TOPICS); topic++) {
        for (const api_entry *entry = topic->entries; entry->name; entry++) {
            annotate(out, "game.", entry, describe(phrases, "script_api", entry->name).text);
        }
    }
}

void script_api_write_luacheck(buffer *out) {
    buffer_printf(out, "stds.labirent = {\n    globals = {\n        \"state\", \"run\",\n");
    for (int i = 0; i < COUNT_OF(HOOKS); i++) {
        buffer_printf(out, "        \"%s\",\n", HOOKS[i].name);
    }
    buffer_printf(out, "    },\n    read_globals = {game = {fields = {\n");
    for (int i = 0; i < MAZE_SCRIPT_HOST.function_count; i++) {
        buffer_printf(out, "        \"%s\",\n", MAZE_SCRIPT_HOST.functions[i].name);
    }
    buffer_printf(out, "    }}},\n}\n");
}
