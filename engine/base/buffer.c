#include "engine/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool buffer_reserve(buffer *out, size_t extra) {
    if (out->failed || extra > SIZE_MAX / 4 - out->size) {
        out->failed = true;
        return false;
    }
    const size_t needed = out->size + extra + 1;
    if (out->data && needed <= out->capacity) {
        return true;
    }
    const size_t capacity = needed > out->capacity * 2 ? needed : out->capacity * 2;
    uint8_t *data = realloc(out->data, capacity);
    if (!data) {
        out->failed = true;
        return false;
    }
    out->data = data;
    out->capacity = capacity;
    data[out->size] = 0;
    return true;
}

void buffer_append(buffer *out, const void *bytes, size_t size) {
    if (size > 0 && buffer_reserve(out, size)) {
        memcpy(out->data + out->size, bytes, size);
        out->size += size;
        out->data[out->size] = 0;
    }
}

void buffer_append_text(buffer *out, const char *text) {
    buffer_append(out, text, strlen(text));
}

void buffer_printf(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length > 0 && buffer_reserve(out, (size_t)length)) {
        va_start(arguments, format);
        vsnprintf((char *)out->data + out->size, (size_t)length + 1, format, arguments);
        va_end(arguments);
        out->size += (size_t)length;
    }
}

const char *buffer_text(const buffer *in) {
    return in->data ? (const char *)in->data : "";
}

byte_span buffer_span(const buffer *in) {
    return (byte_span){(const uint8_t *)buffer_text(in), in->size};
}

void buffer_clear(buffer *out) {
    out->size = 0;
    out->failed = false;
    if (out->data) {
        out->data[0] = 0;
    }
}

void buffer_free(buffer *out) {
    free(out->data);
    *out = (buffer){0};
}

bool buffer_equal(const buffer *a, const buffer *b) {
    return a->size == b->size && memcmp(buffer_text(a), buffer_text(b), a->size) == 0;
}
