// Reads INI files into structs.
//
// - A table lists the keys (key.h) that one struct holds.
// - A binding ties a table to the struct that is to be filled.
// - A schema is all the bindings of one kind of file, so any other key in it can be warned about.
//
// Reading one file after another into the same struct layers them: a pack's defaults, then a level.
//
//     static const key_desc KEYS[] = {{"rules", "lives", KEY_INTEGER, offsetof(rules, lives), "doc.lives",
//                                      .preset = "3", .least = "1", .most = "9"}};
//     static const key_table TABLE = {KEYS, COUNT_OF(KEYS)};
//     key_table_preset(&TABLE, &values);
//     key_table_read(&(key_schema){&(key_binding){&TABLE, &values}, 1}, &file, &problems);
#pragma once

#include "engine/base/ini/key.h"

typedef struct {
    const key_desc *keys;
    int count;
} key_table;

// Where a key's value came from, for checks that span keys.
typedef struct {
    diag_place place; // line 0 while the key has its default
    bool refused;     // already reported: the stored value is not the one that was meant
} key_origin;

// A file sets the key, to a value that was accepted.
static inline bool key_is_given(const key_origin *origin) {
    return origin->place.line > 0 && !origin->refused;
}

typedef struct {
    const key_table *table;
    void *values;        // the struct that the table's offsets describe
    key_origin *origins; // one for each key, zeroed at first; may be NULL
} key_binding;

typedef struct {
    const key_binding *bindings; // together, every key that the file may have
    int count;
    bool skip_other_sections; // without a warning, since someone else reads them
    const char *row_section;  // offered too when a header is misspelt; may be NULL
    // Picks sections to skip although their keys are listed, such as those that repeat; may be NULL.
    bool (*is_read_apart)(const char *section);
} key_schema;

// Gives every key that has a default its default.
void key_table_preset(const key_table *table, void *values);

// Stores every entry, apart from rows, under its British or American name. A bad or repeated value is an
// error; an unknown key or section is a warning that suggests the nearest. Text is picked in the language of
// `problems`, else as given for no language, else in any, and lives as long as `file`. Returns false if it
// reported an error.
bool key_table_read(const key_schema *schema, const ini_file *file, diag_list *problems);

// True if the file's KEY_FORMAT key is above its limit; key_table_read then reports that alone.
bool key_table_is_newer(const key_schema *schema, const ini_file *file);
