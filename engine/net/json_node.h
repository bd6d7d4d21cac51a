// JSON that has been read, as a tree. Each function takes NULL, so a path through what a stranger sent needs
// one check, at its end.
#pragma once

#include "engine/base/common.h"

typedef struct json_node json_node;

struct json_node {
    const char *name;              // inside an object; otherwise NULL
    const char *text;              // NULL unless it is a string
    int64_t number;                // whole; 1 for true, and 0 for all else that is no number
    const json_node *first, *next; // its first child, and its next sibling
};

const json_node *json_member(const json_node *object, const char *name);

// The member's text if it is UTF-8 without control characters, or else "".
const char *json_member_text(const json_node *object, const char *name);

// The member's number if that is from 0 to INT_MAX, or else 0.
int json_member_count(const json_node *object, const char *name);
