// Lua's string patterns, matched at a price for each try, and with classes that know only ASCII.
#pragma once

#include "engine/script/sandbox.h"

enum { PATTERN_ITEMS_MOST = 200, PATTERN_CAPTURES_MOST = 32 };

typedef enum {
    ITEM_SINGLE,   // a byte, a dot, %a or [set]
    ITEM_OPEN,     // (
    ITEM_CLOSE,    // )
    ITEM_POSITION, // ()
    ITEM_COPY,     // %1
    ITEM_BALANCED, // %bxy
    ITEM_FRONTIER, // %f[set]
    ITEM_END,      // $
} pattern_item_kind;

typedef struct {
    text_span source; // the single, the set or the two brackets
    pattern_item_kind kind;
    uint8_t capture; // from 0
    char repeat;     // one of ? * + -, or 0
} pattern_item;

typedef struct {
    pattern_item items[PATTERN_ITEMS_MOST];
    int item_count, capture_count;
} script_pattern;

typedef struct {
    const char *start, *end; // a position has no end
} pattern_capture;

typedef struct {
    lua_State *lua;
    const script_pattern *pattern;
    const char *text;
    pattern_capture whole, captures[PATTERN_CAPTURES_MOST];
} pattern_match;

// A ^ at the start of `source` is an ordinary byte: anchoring is the caller's choice of where to try.
void script_read_pattern(lua_State *lua, const char *source, script_pattern *out);

// Whether the pattern matches from `at`, which is within the text. Fills in `whole` and the captures if so.
bool script_match_at(pattern_match *match, const char *at);
