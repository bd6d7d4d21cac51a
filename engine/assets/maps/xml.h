// Reads an XML file into a tree that remembers lines, through expat. It takes the text as people save it (see
// text.h), and never opens another file: a document that declares entities is refused.
//
//     const xml_element *map = xml_parse(path, bytes, &memory, &problems);
//     for (const xml_element *child = map->children; child; child = child->next) {
//         puts(xml_attribute(child, "name"));
//     }
#pragma once

#include "engine/base/diag.h"

enum { XML_MAX_DEPTH = 32 };

typedef struct xml_element {
    const char *name;
    const char *const *attributes; // names and values in turn, then NULL
    const char *text;              // empty for an element that has children
    diag_place place;
    int text_line; // where the text begins
    struct xml_element *children, *next;
} xml_element;

// Returns the top element, which lives in `memory`, or NULL. `path` is not copied.
const xml_element *xml_parse(const char *path, byte_span bytes, arena *memory, diag_list *problems);

bool xml_is(const xml_element *element, const char *name);
const xml_element *xml_child(const xml_element *parent, const char *name); // the first, or NULL
const char *xml_attribute(const xml_element *element, const char *name);   // "" if it has none

// Reads an attribute that must be a whole number.
bool xml_number(const xml_element *element, const char *name, uint32_t *out, diag_list *problems);
