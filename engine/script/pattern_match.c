#include "engine/script/pattern.h"

#include <string.h>

// `ranges` has a first and a last byte for each range.
static bool is_in_ranges(uint8_t byte, const char *ranges) {
    for (; *ranges; ranges += 2) {
        if (byte >= (uint8_t)ranges[0] && byte <= (uint8_t)ranges[1]) {
            return true;
        }
    }
    return false;
}

// `letter` follows a %.
static bool is_in_class(uint8_t byte, uint8_t letter) {
    static const char *const CLASSES['z' - 'a' + 1] = {
        ['a' - 'a'] = "azAZ",   ['c' - 'a'] = "\x01\x1f\x7f\x7f", ['d' - 'a'] = "09",     ['g' - 'a'] = "!~",
        ['l' - 'a'] = "az",     ['p' - 'a'] = "!/:@[`{~",         ['s' - 'a'] = "  \t\r", ['u' - 'a'] = "AZ",
        ['w' - 'a'] = "azAZ09", ['x' - 'a'] = "09afAF",
    };
    const bool is_opposite = is_in_ranges(letter, "AZ");
    const int index = letter - (is_opposite ? 'A' : 'a');
    if (index < 0 || index >= COUNT_OF(CLASSES) || !CLASSES[index]) {
        return byte == letter;
    }
    // A frontier sees a zero byte at each end of the text, which is a control character.
    return (byte ? is_in_ranges(byte, CLASSES[index]) : index == 'c' - 'a') != is_opposite;
}

static bool is_in_set(uint8_t byte, text_span set) {
    const uint8_t *at = (const uint8_t *)set.bytes + 1, *end = at + set.length - 2;
    const bool is_opposite = *at == '^';
    bool found = false;
    for (at += is_opposite; at < end && !found; at++) {
        if (*at == '%') {
            found = is_in_class(byte, *++at);
        } else if (at[1] == '-' && at + 2 < end) {
            found = byte >= at[0] && byte <= at[2];
            at += 2;
        } else {
            found = byte == *at;
        }
    }
    return found != is_opposite;
}

static bool admits(const pattern_match *match, text_span single, uint8_t byte) {
    script_charge(match->lua, 1 + single.length / 4);
    const uint8_t first = (uint8_t)single.bytes[0];
    return first == '['   ? is_in_set(byte, single)
           : first == '%' ? is_in_class(byte, (uint8_t)single.bytes[1])
                          : first == '.' || first == byte;
}

static const char *past_single(const pattern_match *match, text_span single, const char *at) {
    return *at && admits(match, single, (uint8_t)*at) ? at + 1 : NULL;
}

static const char *past_balanced(const pattern_match *match, const char brackets[2], const char *at) {
    if (*at != brackets[0]) {
        return NULL;
    }
    for (int depth = 1; *++at;) {
        script_charge(match->lua, 1);
        depth += *at == brackets[1] ? -1 : *at == brackets[0];
        if (depth == 0) {
            return at + 1;
        }
    }
    return NULL;
}

static const char *past_copy(const pattern_match *match, pattern_capture original, const char *at) {
    if (!original.end) {
        return NULL;
    }
    const size_t length = (size_t)(original.end - original.start);
    script_charge(match->lua, length / 8);
    return strncmp(at, original.start, length) == 0 ? at + length : NULL;
}

static bool is_frontier(const pattern_match *match, text_span set, const char *at) {
    return !admits(match, set, at == match->text ? 0 : (uint8_t)at[-1]) && admits(match, set, (uint8_t)*at);
}

// For an item that matches in one way or not at all. A failed try leaves captures that the next overwrites.
static const char *past_item(pattern_match *match, const pattern_item *item, const char *at) {
    pattern_capture *capture = &match->captures[item->capture];
    switch (item->kind) {
    case ITEM_SINGLE:
        return past_single(match, item->source, at);
    case ITEM_OPEN:
    case ITEM_POSITION:
        *capture = (pattern_capture){at};
        return at;
    case ITEM_CLOSE:
        capture->end = at;
        return at;
    case ITEM_COPY:
        return past_copy(match, *capture, at);
    case ITEM_BALANCED:
        return past_balanced(match, item->source.bytes, at);
    case ITEM_FRONTIER:
        return is_frontier(match, item->source, at) ? at : NULL;
    case ITEM_END:
        return *at ? NULL : at;
    }
    return NULL;
}

// Matches the items from `index` on, and returns where they end, or NULL.
// NOLINTNEXTLINE(misc-no-recursion): once for each item at most
static const char *past_items(pattern_match *match, int index, const char *at) {
    const script_pattern *pattern = match->pattern;
    script_charge(match->lua, 1);
    for (; at && index < pattern->item_count && !pattern->items[index].repeat; index++) {
        script_charge(match->lua, 1);
        at = past_item(match, &pattern->items[index], at);
    }
    if (!at || index == pattern->item_count) {
        return at;
    }
    const pattern_item *item = &pattern->items[index];
    const char *end = NULL;
    if (item->repeat == '-') {
        while (at && !(end = past_items(match, index + 1, at))) {
            at = past_single(match, item->source, at);
        }
        return end;
    }
    int count = 0;
    while ((item->repeat != '?' || count == 0) && past_single(match, item->source, at + count)) {
        count++;
    }
    for (; !end && count >= (item->repeat == '+'); count--) {
        end = past_items(match, index + 1, at + count);
    }
    return end;
}

bool script_match_at(pattern_match *match, const char *at) {
    match->whole = (pattern_capture){at, past_items(match, 0, at)};
    return match->whole.end != NULL;
}
