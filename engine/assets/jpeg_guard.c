#include "engine/assets/jpeg_guard.h"

enum {
    MARKER_PROGRESSIVE = 0xc2,
    MARKER_TABLES = 0xc4,
    MARKER_FIRST_RESTART = 0xd0,
    MARKER_START = 0xd8,
    MARKER_END = 0xd9,
    MARKER_SCAN = 0xda,
};

enum { TABLE_DC, TABLE_AC, TABLE_KINDS };
enum { TABLE_SLOTS = 4, CODE_LENGTHS = 16, MOST_CODES = 256 };
enum { MOST_SCANS = 64 }; // encoders write about ten; each is a pass over the whole picture

typedef struct {
    bool progressive;
    bool given[TABLE_KINDS][TABLE_SLOTS];
    int scans;
} jpeg_walk;

static bool read_tables(jpeg_walk *walk, byte_span body) {
    size_t at = 0;
    while (at + 1 + CODE_LENGTHS <= body.size) {
        const int kind = body.data[at] >> 4;
        const int slot = body.data[at] & 0xf;
        size_t codes = 0;
        for (size_t length = 1; length <= CODE_LENGTHS; length++) {
            codes += body.data[at + length];
        }
        if (kind >= TABLE_KINDS || slot >= TABLE_SLOTS || codes > MOST_CODES) {
            return false;
        }
        walk->given[kind][slot] = true;
        at += 1 + CODE_LENGTHS + codes;
    }
    return at == body.size;
}

static bool has_table(const jpeg_walk *walk, int kind, int slot) {
    return slot < TABLE_SLOTS && walk->given[kind][slot];
}

// A count, then a component and its tables for each, then the first and last coefficient and the precision.
static bool read_scan(jpeg_walk *walk, byte_span body) {
    if (body.size == 0 || body.size != 1 + 2 * (size_t)body.data[0] + 3) {
        return false;
    }
    const bool from_dc = body.data[body.size - 3] == 0;
    const bool refines = body.data[body.size - 1] >> 4 != 0;
    const bool needs_dc = !walk->progressive || (from_dc && !refines);
    const bool needs_ac = !walk->progressive || !from_dc;
    for (size_t at = 2; at < body.size - 3; at += 2) {
        if ((needs_dc && !has_table(walk, TABLE_DC, body.data[at] >> 4)) ||
            (needs_ac && !has_table(walk, TABLE_AC, body.data[at] & 0xf))) {
            return false;
        }
    }
    return ++walk->scans <= MOST_SCANS;
}

// As against padding, an escaped 0xff, and the markers that have no body.
static bool begins_segment(const uint8_t *at) {
    return at[0] == 0xff && at[1] != 0 && at[1] != 0xff &&
           (at[1] < MARKER_FIRST_RESTART || at[1] > MARKER_START);
}

bool jpeg_is_safe(byte_span bytes) {
    jpeg_walk walk = {0};
    for (size_t at = 0; at + 2 <= bytes.size;) {
        if (!begins_segment(bytes.data + at)) {
            at++;
            continue;
        }
        const uint8_t marker = bytes.data[at + 1];
        if (marker == MARKER_END) {
            return walk.scans > 0;
        }
        at += 2;
        const size_t length = at + 2 <= bytes.size ? (size_t)bytes.data[at] << 8 | bytes.data[at + 1] : 0;
        if (length < 2 || length > bytes.size - at) {
            return false;
        }
        const byte_span body = {bytes.data + at + 2, length - 2};
        if ((marker == MARKER_TABLES && !read_tables(&walk, body)) ||
            (marker == MARKER_SCAN && !read_scan(&walk, body))) {
            return false;
        }
        walk.progressive |= marker == MARKER_PROGRESSIVE;
        at += length;
    }
    return false;
}
