#include "engine/assets/zip_write.h"

#include "engine/assets/pack_source.h"
#include "engine/base/text.h"
#include "engine/os/file.h"

#include <string.h>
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

// Whether the name would come out of the zip as it went in.
static bool is_portable(const char *name) {
    os_path read_back;
    return text_is_utf8(name) && pack_name_resolve("", name, &read_back) && strcmp(read_back.text, name) == 0;
}

static bool read_item(const pack_file *file, arena *memory, zip_item *out, diag_list *problems) {
    if (!is_portable(file->name)) {
        return DIAG_FAIL(problems, IN_FILE(file->path), "zip.odd_name");
    }
    buffer bytes = {0};
    const bool read = file_read(file->path, PACK_MAX_BYTES, &bytes, problems);
    const char *copy = arena_copy_span(memory, buffer_text(&bytes), bytes.size);
    *out = (zip_item){file->name, {(const uint8_t *)copy, bytes.size}};
    buffer_free(&bytes);
    return read && (copy || DIAG_FAIL(problems, IN_FILE(file->path), "diag.no_memory"));
}

static bool zip_files(const pack_source *source, const char *output, arena *memory, diag_list *problems) {
    const int errors_before = problems->errors;
    zip_item *items = ARENA_NEW(memory, zip_item, source->count);
    if (!items) {
        return DIAG_FAIL(problems, IN_FILE(output), "diag.no_memory");
    }
    int count = 0;
    for (int i = 0; i < source->count; i++) {
        const pack_file *file = &source->files[i];
        if (!pack_name_is_zip(file->name)) {
            count += read_item(file, memory, &items[count], problems);
        }
    }
    buffer zip = {0};
    const bool written =
        problems->errors == errors_before &&
        (zip_write(items, count, &zip) || DIAG_FAIL(problems, IN_FILE(output), "diag.no_memory")) &&
        file_write(output, buffer_span(&zip), FILE_DURABLE, problems);
    buffer_free(&zip);
    return written;
}

bool zip_write_folder(const char *folder, const char *output, diag_list *problems) {
    arena memory = {0};
    pack_source source;
    const bool written = pack_source_folder(folder, &memory, &source, problems) &&
                         zip_files(&source, output, &memory, problems);
    arena_free(&memory);
    return written;
}
