// One key of an INI format, declared once: its type, default, limits and description. Reading, messages,
// editors and reference pages all work from this. key_table.h shows an example.
//
// A preset is the key's default. Prose is text that players read, which is checked against the fonts.
#pragma once

#include "engine/base/ini/ini.h"
#include "engine/base/ini/value.h"

// After each type is what it is stored as.
typedef enum {
    KEY_INTEGER,    // int
    KEY_LARGE,      // int64_t
    KEY_FORMAT,     // int; above `most`, the file is for a newer program and nothing else in it is read
    KEY_SECONDS,    // int, in ticks, to the nearest
    KEY_RATIO,      // int, in hundredths; a finer value is rounded with a warning
    KEY_SWITCH,     // bool
    KEY_CHOICE,     // int, an index into `choices`
    KEY_COLOUR,     // uint32_t, 0xRRGGBB
    KEY_CELL,       // value_pair
    KEY_TEXT,       // const char *, NULL when empty
    KEY_LOCAL_TEXT, // the same, and NAME_tr or NAME.tr gives it for one language
    KEY_FILE,       // const char *, a file of the pack; NULL for "none"
    KEY_FIGURE,     // key_figure
    KEY_PATH,       // value_path
} key_type;

// One emoji, or a picture's file; neither for "none".
typedef struct {
    uint32_t emoji;
    const char *file;
} key_figure;

enum { KEY_OFF = -1 };             // how a number that is off is stored,
enum { KEY_CELL_OFF = INT32_MIN }; // and both parts of such a cell

// Defaults and limits are written as they would be in a file.
typedef struct {
    const char *section, *name;
    key_type type;
    uint32_t offset;            // of the stored value, in the table's struct
    const char *description;    // a phrase key
    const char *preset;         // the default; NULL leaves the value zero, for the owner to work out
    const char *least, *most;   // needed for numbers; for text, `most` is an optional length in characters
    bool may_be_off;            // a number or a cell that also takes "off"; see KEY_OFF
    bool is_prose;              // KEY_TEXT that players read, as they do all KEY_LOCAL_TEXT
    bool is_lenient;            // added after files were shared, so a bad or repeated value is only a warning
    const char *const *choices; // ends with NULL
    const char *below_least;    // a phrase key to use in place of "key.range" for too small a number
    const char *not_colour;     // a phrase key to use in place of "key.not_colour"
} key_desc;

static inline bool key_is_prose(const key_desc *key) {
    return key->is_prose || key->type == KEY_LOCAL_TEXT;
}

// The number that key_store would take `text` for, in millionths and whether or not it is in range.
bool key_read_number(const key_desc *key, const char *text, int64_t *millionths);

// Stores the entry's value in the struct at `values`, or reports why not and leaves the struct alone.
// Text is not copied: it lives as long as the entry's.
bool key_store(const key_desc *key, const ini_entry *entry, void *values, diag_place place,
               diag_list *problems);
