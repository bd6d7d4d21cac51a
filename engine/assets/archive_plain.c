// Reads ordinary zips, stored or deflated, with stb's inflater. libzip is not to be had for browsers.
#include "engine/assets/archive.h"

#include "engine/base/buffer.h"

#include <limits.h>
#include <stb/stb_image.h>
#include <stdlib.h>

// Each record's signature and size, and where its fields are.
enum { END_MARK = 0x06054b50, END_BYTES = 22, END_DISK = 4, END_COUNT = 10, END_INDEX = 16 };
enum { ENTRY_MARK = 0x02014b50, ENTRY_BYTES = 46, ENTRY_SYSTEM = 5, ENTRY_FLAGS = 8, ENTRY_METHOD = 10 };
enum {
    ENTRY_CRC = 16,
    ENTRY_PACKED = 20,
    ENTRY_SIZE = 24,
    ENTRY_LENGTHS = 28,
    ENTRY_ATTRIBUTES = 38,
    ENTRY_LOCAL = 42
};
enum { LOCAL_MARK = 0x04034b50, LOCAL_BYTES = 30, LOCAL_LENGTHS = 26 };
enum { STORED = 0, DEFLATED = 8, FLAG_ENCRYPTED = 1, SYSTEM_UNIX = 3 };

struct archive {
    byte_span bytes;
    buffer scratch;
    bool given; // the entry that is being read, whole
    int64_t count;
    uint64_t entries[]; // where each is in the index
};

// Little-endian, and 0 past the end.
static uint32_t number_at(byte_span bytes, uint64_t at, unsigned size) {
    uint32_t number = 0;
    for (unsigned i = size; i > 0 && at + size <= bytes.size; i--) {
        number = number << 8 | bytes.data[at + i - 1];
    }
    return number;
}

static uint32_t crc_of(byte_span bytes) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < bytes.size; i++) {
        crc ^= bytes.data[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
        }
    }
    return ~crc;
}

static archive_fault read_index(archive *zip, uint64_t at, uint64_t end) {
    for (int64_t i = 0; i < zip->count; i++) {
        zip->entries[i] = at;
        at += ENTRY_BYTES;
        for (unsigned length = 0; length < 3; length++) { // of its name, extra field and comment
            at += number_at(zip->bytes, zip->entries[i] + ENTRY_LENGTHS + 2 * length, 2);
        }
        if (at > end || number_at(zip->bytes, zip->entries[i], 4) != ENTRY_MARK) {
            return ARCHIVE_DAMAGED;
        }
    }
    return ARCHIVE_FINE;
}

archive_fault archive_open(byte_span bytes, archive **out) {
    *out = NULL;
    int64_t last = (int64_t)bytes.size - END_BYTES; // a comment may follow it
    while (last >= 0 && number_at(bytes, (uint64_t)last, 4) != END_MARK) {
        last--;
    }
    if (last < 0) {
        return ARCHIVE_NO_INDEX;
    }
    const uint64_t end = (uint64_t)last;
    const uint32_t count = number_at(bytes, end + END_COUNT, 2), index = number_at(bytes, end + END_INDEX, 4);
    if (number_at(bytes, end + END_DISK, 2) != 0 || index == UINT32_MAX) { // split, or Zip64
        return ARCHIVE_UNUSUAL;
    }
    *out = calloc(1, sizeof **out + count * sizeof *(*out)->entries);
    if (!*out) {
        return ARCHIVE_NO_MEMORY;
    }
    (*out)->bytes = bytes;
    (*out)->count = count;
    return read_index(*out, index, end);
}

void archive_close(archive *zip) {
    if (zip) {
        buffer_free(&zip->scratch);
        free(zip);
    }
}

int64_t archive_count(const archive *zip) {
    return zip->count;
}

static uint32_t field_of(const archive *zip, int64_t index, unsigned field, unsigned size) {
    return number_at(zip->bytes, zip->entries[index] + field, size);
}

archive_fault archive_describe(archive *zip, int64_t index, archive_entry *out) {
    buffer_clear(&zip->scratch);
    buffer_append(&zip->scratch, zip->bytes.data + zip->entries[index] + ENTRY_BYTES,
                  field_of(zip, index, ENTRY_LENGTHS, 2));
    *out = (archive_entry){buffer_text(&zip->scratch), field_of(zip, index, ENTRY_SIZE, 4),
                           field_of(zip, index, ENTRY_SYSTEM, 1) == SYSTEM_UNIX,
                           field_of(zip, index, ENTRY_ATTRIBUTES, 4)};
    return zip->scratch.failed ? ARCHIVE_NO_MEMORY : out->size > INT_MAX ? ARCHIVE_UNUSUAL : ARCHIVE_FINE;
}

// Never past the declared size, which the caller has judged.
static archive_fault unpack(archive *zip, int64_t index, byte_span *out) {
    const uint64_t local = field_of(zip, index, ENTRY_LOCAL, 4);
    const uint64_t start = local + LOCAL_BYTES + number_at(zip->bytes, local + LOCAL_LENGTHS, 2) +
                           number_at(zip->bytes, local + LOCAL_LENGTHS + 2, 2);
    const uint32_t packed = field_of(zip, index, ENTRY_PACKED, 4), size = field_of(zip, index, ENTRY_SIZE, 4);
    if (number_at(zip->bytes, local, 4) != LOCAL_MARK || start + packed > zip->bytes.size) {
        return ARCHIVE_DAMAGED;
    }
    *out = (byte_span){zip->bytes.data + start, packed};
    if (field_of(zip, index, ENTRY_METHOD, 2) == DEFLATED) {
        buffer_clear(&zip->scratch);
        if (!buffer_reserve(&zip->scratch, size)) {
            return ARCHIVE_NO_MEMORY;
        }
        // It is given the rest of the file, since it reads ahead and fails where it cannot.
        const int made = stbi_zlib_decode_noheader_buffer(
            (char *)zip->scratch.data, (int)size, (const char *)out->data, (int)(zip->bytes.size - start));
        *out = (byte_span){zip->scratch.data, (size_t)made};
    }
    return out->size == size && crc_of(*out) == field_of(zip, index, ENTRY_CRC, 4) ? ARCHIVE_FINE
                                                                                   : ARCHIVE_DAMAGED;
}

archive_fault archive_read(archive *zip, int64_t index, byte_span *piece) {
    const uint32_t method = field_of(zip, index, ENTRY_METHOD, 2);
    *piece = (byte_span){0};
    const archive_fault fault = field_of(zip, index, ENTRY_FLAGS, 2) & FLAG_ENCRYPTED ? ARCHIVE_ENCRYPTED
                                : method != STORED && method != DEFLATED              ? ARCHIVE_UNUSUAL
                                : zip->given                                          ? ARCHIVE_FINE
                                             : unpack(zip, index, piece);
    zip->given = piece->size > 0;
    return fault;
}
