#include "engine/assets/jpeg_guard.h"

#include "engine/assets/exif.h"

enum {
    MARKER_BASELINE = 0xc0, // the first of the markers that begin a frame
    MARKER_PROGRESSIVE = 0xc2,
    MARKER_TABLES = 0xc4,
    MARKER_LAST_FRAME = 0xcf,
    MARKER_FIRST_RESTART = 0xd0,
    MARKER_START = 0xd8,
    MARKER_END = 0xd9,
    MARKER_SCAN = 0xda,
    MARKER_EXIF = 0xe1,
};

enum { TABLE_DC, TABLE_AC, TABLE_KINDS };
enum { TABLE_SLOTS = 4, STANDARD_SLOTS = 2, CODE_LENGTHS = 16, MOST_CODES = 256 };
enum { MOST_SCANS = 64 }; // encoders write about ten; each is a pass over the whole picture

enum { SEGMENT_HEAD_BYTES = 4, SAMPLE_BITS = 8 };

typedef struct {
    uint8_t marker;
    byte_span body;
} jpeg_segment;

typedef struct {
    bool progressive;
    bool has_tables, uses_standard_tables;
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
        walk->has_tables = true;
        at += 1 + CODE_LENGTHS + codes;
    }
    return at == body.size;
}

static bool has_table(const jpeg_walk *walk, int kind, int slot) {
    return (slot < TABLE_SLOTS && walk->given[kind][slot]) ||
           (walk->uses_standard_tables && slot < STANDARD_SLOTS);
}

// A count, then a component and its tables for each, then the first and last coefficient and the precision.
static bool read_scan(jpeg_walk *walk, byte_span body) {
    if (body.size == 0 || body.size != 1 + 2 * (size_t)body.data[0] + 3) {
        return false;
    }
    walk->uses_standard_tables |= !walk->has_tables;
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

// Steps `rest` past the next segment. False if the file ends first.
static bool next_segment(byte_span *rest, jpeg_segment *out) {
    while (rest->size >= 2 && !begins_segment(rest->data)) {
        *rest = (byte_span){rest->data + 1, rest->size - 1};
    }
    if (rest->size >= 2 && rest->data[1] == MARKER_END) {
        *out = (jpeg_segment){MARKER_END};
        *rest = (byte_span){0};
        return true;
    }
    // The length counts itself, but not the marker.
    const size_t size =
        rest->size >= SEGMENT_HEAD_BYTES ? 2 + ((size_t)rest->data[2] << 8 | rest->data[3]) : 0;
    if (size < SEGMENT_HEAD_BYTES || size > rest->size) {
        return false;
    }
    *out = (jpeg_segment){rest->data[1], {rest->data + SEGMENT_HEAD_BYTES, size - SEGMENT_HEAD_BYTES}};
    *rest = (byte_span){rest->data + size, rest->size - size};
    return true;
}

static bool is_unsupported_frame(const jpeg_segment *segment) {
    const uint8_t marker = segment->marker;
    return marker >= MARKER_BASELINE && marker <= MARKER_LAST_FRAME && marker != MARKER_TABLES &&
           (marker > MARKER_PROGRESSIVE || (segment->body.size > 0 && segment->body.data[0] != SAMPLE_BITS));
}

image_verdict jpeg_guard_inspect(image_file *file) {
    jpeg_walk walk = {0};
    byte_span rest = file->bytes;
    for (jpeg_segment segment; next_segment(&rest, &segment);) {
        const uint8_t marker = segment.marker;
        if (marker == MARKER_END) {
            file->omits_huffman_tables = walk.uses_standard_tables;
            return walk.scans > 0 ? IMAGE_FINE : IMAGE_DAMAGED;
        }
        if (is_unsupported_frame(&segment)) {
            return IMAGE_UNSUPPORTED;
        }
        if ((marker == MARKER_TABLES && !read_tables(&walk, segment.body)) ||
            (marker == MARKER_SCAN && !read_scan(&walk, segment.body))) {
            return IMAGE_DAMAGED;
        }
        if (marker == MARKER_EXIF && file->orientation == EXIF_UPRIGHT) {
            file->orientation = exif_orientation(segment.body);
        }
        walk.progressive |= marker == MARKER_PROGRESSIVE;
    }
    return IMAGE_DAMAGED;
}

byte_span jpeg_find_huffman_segment(byte_span bytes) {
    for (jpeg_segment segment; next_segment(&bytes, &segment);) {
        if (segment.marker == MARKER_TABLES) {
            return (byte_span){segment.body.data - SEGMENT_HEAD_BYTES,
                               segment.body.size + SEGMENT_HEAD_BYTES};
        }
    }
    return (byte_span){0};
}
