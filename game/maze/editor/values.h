// The value of a field: what it is, where it comes from, what it may be, and how to change it.
#pragma once

#include "game/maze/editor/fields.h"

typedef enum { FROM_NOWHERE, FROM_PRESET, FROM_PACK, FROM_MAP, FROM_FILE } value_source;

typedef struct {
    phrase text;
    value_source source;
} field_value;

field_value value_now(const document *doc, const field *which);
field_value value_default(const document *doc, const field *which); // what it would be if it were left out

phrase value_range(const key_desc *key, const phrasebook *phrases);

// Says why not, as the reader would.
bool value_fits(const document *doc, const field *which, const char *text, diag_list *problems);

// Makes a number or a word its neighbour. False for a key that has no such order.
bool value_step(const key_desc *key, phrase *text, int step);

// Whether its section would mean nothing without it, as with a tile's mark.
bool value_is_required(const document *doc, const field *which);

// Leaves the change uncommitted. NULL puts the default back, unless the value is required. The size, the
// start and the door change a drawn map, since they could otherwise only contradict it. A tile's new mark
// replaces the old one on the map.
void value_set(document *doc, const field *which, const char *text);

// Gives a text key a value that no other section of that name has: the stem, with a number if need be.
void value_set_free_name(document *doc, section_ref which, const char *key, const char *stem);

// Writes into the level what its pack's defaults give it, so that it can stand alone. For a level that
// needs other files, see level_copy.h.
void values_make_own(document *doc);
