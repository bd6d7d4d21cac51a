// A stream of the lines that another program adds to a file.
#include "engine/net/stream_thread.h"

#include "engine/base/hash.h"
#include "engine/base/text.h"
#include "engine/os/files/file.h"
#include "engine/os/time/clock.h"

#include <stdlib.h>
#include <string.h>

enum { PIECE_BYTES = 64 << 10, SAMPLE_BYTES = 256 };

typedef struct {
    os_path path;
    uint64_t offset;      // of the first byte that has not been passed on
    uint64_t fingerprint; // of the bytes before it
    uint64_t stamp;       // of the file when it had nothing more to give
    bool is_utf16;        // as PowerShell writes
    bool in_long_line;    // whose start has been passed on
    buffer bytes, line;
} followed_file;

// Hashes the file's first bytes and those before the offset, which both stay as they are while it only grows.
static uint64_t take_fingerprint(followed_file *file) {
    const size_t size = file->offset < SAMPLE_BYTES ? (size_t)file->offset : SAMPLE_BYTES;
    file_read_part(file->path.text, 0, size, &file->bytes);
    const uint64_t head = hash_bytes(HASH_START, buffer_span(&file->bytes));
    file_read_part(file->path.text, file->offset - size, size, &file->bytes);
    return hash_bytes(head, buffer_span(&file->bytes));
}

static void move_to(followed_file *file, uint64_t offset) {
    file->offset = offset;
    file->fingerprint = take_fingerprint(file);
}

// The length of the first line with its line end, or 0 if that has not been written yet.
static size_t line_length(const followed_file *file, byte_span rest) {
    const size_t unit = file->is_utf16 ? 2 : 1;
    for (size_t at = 0; at + unit <= rest.size; at += unit) {
        if (rest.data[at] == '\n' && (unit == 1 || rest.data[at + 1] == 0)) {
            return at + unit;
        }
    }
    return 0;
}

static void deliver_line(net_stream *stream, followed_file *file, byte_span line) {
    buffer marked = {0};
    if (file->is_utf16) {
        const size_t own_mark = line.size >= 2 && memcmp(line.data, "\xff\xfe", 2) == 0 ? 2 : 0;
        buffer_append(&marked, "\xff\xfe", 2);
        buffer_append(&marked, line.data + own_mark, line.size - own_mark);
    }
    buffer_clear(&file->line);
    if (text_decode(file->is_utf16 ? buffer_span(&marked) : line, &file->line)) {
        stream_deliver(stream, buffer_span(&file->line));
    } else if (!file->is_utf16) { // it has control characters, which are for the reader to leave out
        stream_deliver(stream, line);
    }
    buffer_free(&marked);
}

// Returns whether it got any further.
static bool read_on(net_stream *stream, followed_file *file) {
    if (take_fingerprint(file) != file->fingerprint) {
        move_to(file, 0);
        file->in_long_line = false;
    }
    file_read_part(file->path.text, 0, 2, &file->bytes);
    file->is_utf16 = strcmp(buffer_text(&file->bytes), "\xff\xfe") == 0;
    file_read_part(file->path.text, file->offset, PIECE_BYTES, &file->bytes);
    byte_span rest = buffer_span(&file->bytes);
    for (size_t length; (length = line_length(file, rest)) > 0; file->in_long_line = false) {
        if (!file->in_long_line) {
            deliver_line(stream, file, (byte_span){rest.data, length});
        }
        rest = (byte_span){rest.data + length, rest.size - length};
    }
    if (rest.size == PIECE_BYTES) {
        if (!file->in_long_line) {
            deliver_line(stream, file, rest);
            stream_deliver(stream, (byte_span){(const uint8_t *)"\n", 1});
        }
        file->in_long_line = true;
        rest.size = 0;
    }
    const size_t used = file->bytes.size - rest.size;
    move_to(file, file->offset + used);
    return used > 0;
}

static void free_file(followed_file *file) {
    buffer_free(&file->bytes);
    buffer_free(&file->line);
    free(file);
}

static net_failure work(net_stream *stream, void *source) {
    followed_file *file = source;
    while (!atomic_load(stream_unwanted(stream))) {
        const file_info info = file_inspect(file->path.text);
        stream_set_open(stream, info.kind == FILE_REGULAR);
        if (info.stamp == file->stamp || !read_on(stream, file)) {
            file->stamp = info.stamp;
            clock_sleep(STREAM_REST_MILLISECONDS / 1000.0);
        }
    }
    free_file(file);
    return NET_BROKE_OFF;
}

net_stream *stream_follow_file(const char *path) {
    followed_file *file = calloc(1, sizeof *file);
    if (!file) {
        return NULL;
    }
    file->path = path_of(path);
    // Not on the thread, or a line that is added just after this call might be skipped.
    const file_info info = file_inspect(path);
    move_to(file, info.kind == FILE_REGULAR ? info.size : 0);
    net_stream *stream = stream_start(work, file);
    if (!stream) {
        free_file(file);
    }
    return stream;
}
