// A document's sections and keys, as the key tables declare them, and where each stands in the text. A field
// is one key of one section, in one language.
//
// Each change is left uncommitted, with the document parsed again.
#pragma once

#include "game/maze/editor/document.h"

// One section of a level.
typedef struct {
    const char *name;
    int copy; // of a mechanic's, from 1 in the file's order; 0 for the others, whose headers all count as one
} section_ref;

typedef struct {
    const char *name;
    key_table keys; // may hold other sections' too
    int most;       // copies of a mechanic's; 0 for the others
    bool painted;   // a brush adds it, so no list offers to
} section_kind;

bool section_kind_at(int index, section_kind *out); // false past the last

section_ref frame_section(int number); // of the layer with this number, from 1

int section_count(const document *doc, section_ref like);
const ini_section *section_find(const document *doc, section_ref which); // NULL when the file lacks it
section_ref section_add(document *doc, const char *name);                // at the end of the file
int section_tile(const document *doc, section_ref which);                // its index in `tiles`, or NO_TILE
void section_remove(document *doc, section_ref which);

typedef struct {
    section_ref in;
    const key_desc *key;
    const char *language; // of a text; NULL for all languages
} field;

enum { SECTION_MOST_FIELDS = 64 };

// A [tile] has the fields of its kind too.
int fields_of(const document *doc, section_ref which, field out[SECTION_MOST_FIELDS]);
field field_of(maze_key key);

typedef struct {
    char text[64];
} field_label;

field_label field_name(const field *which); // as the file has it
field_label field_spell_cell(cell at);

// NULL when the file leaves it out.
const ini_entry *field_entry_in(const ini_file *file, const field *which);

static inline const ini_entry *field_entry(const document *doc, const field *which) {
    return field_entry_in(&doc->file, which);
}

// A NULL value takes the key out.
void field_write(document *doc, const field *which, const char *value);

typedef struct {
    cell at;
    int number; // the section's copy
} named_cell;

enum { FIELDS_MOST_CELLS = 64 };

// The cells that the mechanics' keys name.
int fields_named_cells(const document *doc, named_cell out[FIELDS_MOST_CELLS]);
