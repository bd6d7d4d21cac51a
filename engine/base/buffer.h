// A growing run of bytes or text. A zeroed buffer is ready to use. Running out of memory sets `failed` and
// drops later writes, so a writer checks once, at the end.
//
//     buffer line = {0};
//     buffer_printf(&line, "%d coins", coins);
//     const bool printed = !line.failed && puts(buffer_text(&line)) >= 0;
//     buffer_free(&line);
#pragma once

#include "engine/base/common.h"

typedef struct {
    uint8_t *data; // followed by a zero byte that `size` does not count
    size_t size, capacity;
    bool failed;
} buffer;

void buffer_append(buffer *out, const void *bytes, size_t size);
void buffer_append_text(buffer *out, const char *text);
void buffer_printf(buffer *out, const char *format, ...) PRINTF_LIKE(2);

// Makes room for `extra` more bytes, so that appending them allocates nothing.
bool buffer_reserve(buffer *out, size_t extra);

const char *buffer_text(const buffer *in); // never NULL
byte_span buffer_span(const buffer *in);
bool buffer_equal(const buffer *a, const buffer *b);

void buffer_clear(buffer *out); // keeps the memory
void buffer_free(buffer *out);
