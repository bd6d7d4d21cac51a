#include "engine/assets/archive.h"

#include <stdlib.h>
#include <zip.h>

struct archive {
    zip_t *handle;
    zip_file_t *stream; // of the entry that is being read
    uint8_t piece[1 << 14];
};

static archive_fault fault_of(const zip_error_t *error) {
    switch (zip_error_code_zip(error)) {
    case ZIP_ER_MEMORY:
        return ARCHIVE_NO_MEMORY;
    case ZIP_ER_NOZIP:
        return ARCHIVE_NO_INDEX;
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
        return ARCHIVE_ENCRYPTED;
    case ZIP_ER_COMPNOTSUPP:
    case ZIP_ER_MULTIDISK:
        return ARCHIVE_UNUSUAL;
    default:
        return ARCHIVE_DAMAGED;
    }
}

archive_fault archive_open(byte_span bytes, archive **out) {
    *out = calloc(1, sizeof **out);
    if (!*out) {
        return ARCHIVE_NO_MEMORY;
    }
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source =
        bytes.size > 0 ? zip_source_buffer_create(bytes.data, bytes.size, 0, &error) : NULL;
    (*out)->handle = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!(*out)->handle) {
        zip_source_free(source);
    }
    const archive_fault fault = (*out)->handle ? ARCHIVE_FINE : fault_of(&error);
    zip_error_fini(&error);
    return fault;
}

void archive_close(archive *zip) {
    if (zip && zip->stream) {
        zip_fclose(zip->stream);
    }
    if (zip) {
        zip_discard(zip->handle);
        free(zip);
    }
}

int64_t archive_count(const archive *zip) {
    return zip_get_num_entries(zip->handle, 0);
}

archive_fault archive_describe(archive *zip, int64_t index, archive_entry *out) {
    zip_stat_t entry;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    if (zip_stat_index(zip->handle, (zip_uint64_t)index, ZIP_FL_ENC_RAW, &entry) != 0) {
        return fault_of(zip_get_error(zip->handle));
    }
    zip_file_get_external_attributes(zip->handle, entry.index, 0, &system, &attributes);
    *out = (archive_entry){entry.name, entry.size, system == ZIP_OPSYS_UNIX, attributes};
    return ARCHIVE_FINE;
}

archive_fault archive_read(archive *zip, int64_t index, byte_span *piece) {
    zip->stream = zip->stream ? zip->stream : zip_fopen_index(zip->handle, (zip_uint64_t)index, 0);
    if (!zip->stream) {
        return fault_of(zip_get_error(zip->handle));
    }
    const zip_int64_t got = zip_fread(zip->stream, zip->piece, sizeof zip->piece);
    if (got < 0) {
        return fault_of(zip_file_get_error(zip->stream));
    }
    if (got == 0) {
        zip_fclose(zip->stream);
        zip->stream = NULL;
    }
    *piece = (byte_span){zip->piece, (size_t)got};
    return ARCHIVE_FINE;
}
