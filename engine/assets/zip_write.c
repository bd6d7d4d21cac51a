#include "engine/assets/zip_write.h"

#include <zip.h>

// Noon on 1 January 1980, where the format's calendar begins; rw-r--r--.
enum { FIXED_TIME = 12 << 11, FIXED_DATE = 1 << 5 | 1, FIXED_MODE = 0100644 };

static bool add_item(zip_t *archive, const zip_item *item) {
    zip_source_t *source = zip_source_buffer(archive, item->bytes.data, item->bytes.size, 0);
    const zip_int64_t added = source ? zip_file_add(archive, item->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    const zip_uint64_t index = (zip_uint64_t)added;
    return zip_file_set_dostime(archive, index, FIXED_TIME, FIXED_DATE, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX,
                                            (zip_uint32_t)FIXED_MODE << 16) == 0;
}

static bool copy_out(zip_source_t *store, buffer *out) {
    if (zip_source_open(store) != 0) {
        return false;
    }
    uint8_t piece[1 << 14];
    zip_int64_t got = 0;
    while ((got = zip_source_read(store, piece, sizeof piece)) > 0) {
        buffer_append(out, piece, (size_t)got);
    }
    zip_source_close(store);
    return got == 0 && !out->failed;
}

bool zip_write(const zip_item *items, int count, buffer *out) {
    zip_source_t *store = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = store ? zip_open_from_source(store, ZIP_TRUNCATE, NULL) : NULL;
    bool written = archive != NULL;
    if (archive) {
        zip_source_keep(store); // closing the archive would free it
        for (int i = 0; i < count && written; i++) {
            written = add_item(archive, &items[i]);
        }
        written = written && zip_close(archive) == 0;
        if (!written) {
            zip_discard(archive);
        }
    }
    written = written && copy_out(store, out);
    zip_source_free(store);
    return written;
}
