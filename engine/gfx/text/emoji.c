#include "engine/gfx/text/emoji.h"

#include <string.h>

// Big-endian, and 0 past the end, so that a damaged font only loses pictures.
static uint32_t read_number(byte_span file, size_t offset, size_t bytes) {
    uint32_t number = 0;
    for (size_t i = 0; i < bytes && offset + bytes <= file.size; i++) {
        number = number << 8 | file.data[offset + i];
    }
    return number;
}

static size_t find_table(byte_span file, const char *tag) {
    const size_t count = read_number(file, 4, 2);
    for (size_t record = 12; record < 12 + count * 16 && record + 16 <= file.size; record += 16) {
        if (memcmp(file.data + record, tag, 4) == 0) {
            return read_number(file, record + 8, 4);
        }
    }
    return 0;
}

static size_t find_full_unicode_map(byte_span file) {
    const size_t table = find_table(file, "cmap");
    const size_t count = table ? read_number(file, table + 2, 2) : 0;
    for (size_t i = 0; i < count; i++) {
        const size_t map = table + read_number(file, table + 8 + i * 8, 4);
        if (read_number(file, map, 2) == 12) {
            return map;
        }
    }
    return 0;
}

bool emoji_font_open(emoji_font *font, byte_span file) {
    *font =
        (emoji_font){file, find_full_unicode_map(file), find_table(file, "CBLC"), find_table(file, "CBDT")};
    return font->character_map && font->locations && font->pictures;
}

static uint32_t glyph_of(const emoji_font *font, uint32_t code_point) {
    size_t low = 0;
    size_t high = read_number(font->file, font->character_map + 12, 4);
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const size_t group = font->character_map + 16 + middle * 12;
        const uint32_t first = read_number(font->file, group, 4);
        if (code_point < first) {
            high = middle;
        } else if (code_point > read_number(font->file, group + 4, 4)) {
            low = middle + 1;
        } else {
            return read_number(font->file, group + 8, 4) + code_point - first;
        }
    }
    return 0;
}

byte_span emoji_font_png(const emoji_font *font, uint32_t code_point) {
    enum { OFFSET_INDEX = 1, PNG_WITH_SMALL_METRICS = 17, METRICS_BYTES = 5 };
    const byte_span file = font->file;
    const uint32_t glyph = glyph_of(font, code_point);
    const size_t ranges = font->locations + read_number(file, font->locations + 8, 4);
    const size_t end = ranges + (size_t)read_number(file, font->locations + 16, 4) * 8;
    for (size_t range = ranges; glyph != 0 && range < end && range < file.size; range += 8) {
        const uint32_t first = read_number(file, range, 2);
        const size_t index = ranges + read_number(file, range + 4, 4);
        if (glyph < first || glyph > read_number(file, range + 2, 2) ||
            read_number(file, index, 2) != OFFSET_INDEX ||
            read_number(file, index + 2, 2) != PNG_WITH_SMALL_METRICS) {
            continue;
        }
        const size_t length_at = font->pictures + read_number(file, index + 4, 4) +
                                 read_number(file, index + 8 + (size_t)(glyph - first) * 4, 4) +
                                 METRICS_BYTES;
        const size_t size = read_number(file, length_at, 4);
        if (length_at + 4 + size <= file.size) {
            return (byte_span){file.data + length_at + 4, size};
        }
    }
    return (byte_span){0};
}
