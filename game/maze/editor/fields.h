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
    key_table keys;         // may hold other sections' too
    int most;               // copies of a mechanic's; 0 for the others
    bool painted;           // a brush adds it
    bool in_level, in_pack; // where it may stand
} section_kind;

// Those that cannot repeat come first. False past the last.
bool section_kind_at(int index, section_kind *out);

static inline bool section_kind_suits(const section_kind *kind, const document *doc) {
    return doc->is_pack ? kind->in_pack : kind->in_level;
}

section_ref frame_section(int number); // of the layer with this number, from 1

int section_count(const document *doc, section_ref like);
const ini_section *section_find(const document *doc, section_ref which); // NULL when the file lacks it
section_ref section_add(document *doc, const char *name);                // at the end of the file
int section_tile(const document *doc, section_ref which);                // its index in `tiles`, or NO_TILE
section_ref section_of_tile(const document *doc, int tile);              // one of the document's own
section_ref section_of_actor(const document *doc, int actor_index);      // copy 0 for one of the pack's
bool section_takes_kind(section_ref which, mechanic_id kind);            // as a value of its `kind`
mechanic_id section_mechanic(const document *doc, section_ref which);    // its `kind`, or MECHANIC_COUNT
void section_remove(document *doc, section_ref which);

// These put it after the last section of that name, or else above the map. The first returns the header's
// line, and leaves the parsing to the caller.
int section_add_header(document *doc, const char *name);
void section_add_copy(document *doc, const char *name, const ini_section *original);

typedef struct {
    section_ref in;
    const key_desc *key;
    const char *language; // of a text; NULL for all languages
} field;

enum { SECTION_MOST_FIELDS = 64 };

// A [tile] or an [actor] has the fields of its kind too.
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
