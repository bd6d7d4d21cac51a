#include "engine/base/wire.h"

#include "engine/base/utf8.h"

#include <string.h>

enum { LOW_BITS = 0x7f, MORE = 0x80 };

void wire_put_fixed(buffer *out, uint64_t number, int bytes) {
    for (int i = 0; i < bytes; i++) {
        buffer_append(out, &(uint8_t){(uint8_t)(number >> 8 * i)}, 1);
    }
}

void wire_put_number(buffer *out, uint64_t number) {
    for (; number > LOW_BITS; number >>= 7) {
        wire_put_fixed(out, (number & LOW_BITS) | MORE, 1);
    }
    wire_put_fixed(out, number, 1);
}

void wire_put_span(buffer *out, byte_span span) {
    wire_put_number(out, span.size);
    if (span.size > 0) {
        buffer_append(out, span.data, span.size);
    }
}

// What a reader would refuse becomes a blank, so that whatever is written can be read.
static bool is_printable(uint32_t code_point) {
    return code_point >= ' ' && code_point != UTF8_REPLACEMENT;
}

void wire_put_text(buffer *out, const char *text) {
    text = text ? text : "";
    wire_put_number(out, strlen(text) + 1);
    for (const char *start = text; *text; start = text) {
        const bool printable = is_printable(utf8_next(&text));
        buffer_append(out, printable ? start : "    ", (size_t)(text - start));
    }
    wire_put_fixed(out, 0, 1);
}

static uint64_t fail(wire_reader *in) {
    *in = (wire_reader){.failed = true};
    return 0;
}

static byte_span take(wire_reader *in, uint64_t size) {
    if (in->failed || size > in->rest.size) {
        fail(in);
        return (byte_span){0};
    }
    const byte_span taken = {in->rest.data, (size_t)size};
    if (size > 0) {
        in->rest = (byte_span){taken.data + size, in->rest.size - taken.size};
    }
    return taken;
}

uint64_t wire_get_fixed(wire_reader *in, int bytes) {
    const byte_span taken = take(in, (uint64_t)bytes);
    uint64_t number = 0;
    for (size_t i = 0; i < taken.size; i++) {
        number |= (uint64_t)taken.data[i] << 8 * i;
    }
    return number;
}

uint64_t wire_get_number(wire_reader *in, uint64_t most) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const uint64_t byte = wire_get_fixed(in, 1);
        const uint64_t bits = byte & LOW_BITS;
        if (bits << shift >> shift != bits ||
            (byte == 0 && shift > 0)) { // too large, or not the shortest form
            break;
        }
        number |= bits << shift;
        if (!(byte & MORE)) {
            return number <= most ? number : fail(in);
        }
    }
    return fail(in);
}

int wire_get_int(wire_reader *in, int most) {
    return (int)wire_get_number(in, (uint64_t)max_int(most, 0));
}

byte_span wire_get_span(wire_reader *in) {
    return take(in, wire_get_number(in, UINT64_MAX));
}

const char *wire_get_text(wire_reader *in) {
    const byte_span span = wire_get_span(in);
    const char *text = (const char *)span.data;
    bool is_valid = span.size > 0 && memchr(text, 0, span.size) == text + span.size - 1;
    for (const char *cursor = text; is_valid && *cursor;) {
        is_valid = is_printable(utf8_next(&cursor));
    }
    if (!is_valid) {
        fail(in);
    }
    return is_valid ? text : "";
}
