// A zip is unpacked whole as it opens: its headers may lie, so only unpacking shows its true size.
#include "engine/assets/pack_source.h"

#include "engine/assets/archive.h"
#include "engine/base/text.h"
#include "engine/os/files/file.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ZIP_BYTES = PACK_MAX_BYTES + (8 << 20) }; // leaves room for headers and clutter
enum { UNIX_KIND_MASK = 0170000, UNIX_LINK = 0120000 };

typedef struct {
    pack_file file;
    int64_t index;
    bool is_link; // it holds the path of another file
} zip_member;

typedef struct {
    const char *path;
    archive *zip;
    arena *memory;
    diag_list *problems;
    zip_member *members;
    int count;
    uint64_t declared_bytes, real_bytes;
    buffer scratch;
} zip_reader;

// `path` is the part that was being read.
static bool succeeds(const zip_reader *reader, const char *path, archive_fault fault) {
    static const char *const CAUSES[] = {[ARCHIVE_NO_INDEX] = "zip.cut",
                                         [ARCHIVE_DAMAGED] = "zip.damaged",
                                         [ARCHIVE_ENCRYPTED] = "zip.encrypted",
                                         [ARCHIVE_UNUSUAL] = "zip.unusual",
                                         [ARCHIVE_NO_MEMORY] = "diag.no_memory"};
    return fault == ARCHIVE_FINE ||
           DIAG_FAIL(reader->problems, IN_FILE(fault == ARCHIVE_DAMAGED ? path : reader->path),
                     CAUSES[fault]);
}

static bool refuse_size(const zip_reader *reader) {
    return DIAG_FAIL(reader->problems, IN_FILE(reader->path), "pack.too_big", NUMERAL(PACK_MAX_BYTES >> 20));
}

static bool count_bytes(const zip_reader *reader, uint64_t *total, uint64_t more) {
    if (more > PACK_MAX_BYTES - *total) {
        return refuse_size(reader);
    }
    *total += more;
    return true;
}

static bool open_archive(zip_reader *reader, byte_span bytes) {
    const archive_fault fault = archive_open(bytes, &reader->zip);
    if (fault != ARCHIVE_FINE && (bytes.size < 2 || memcmp(bytes.data, "PK", 2) != 0)) {
        if (!pack_report_foreign_archive(reader->path, bytes, reader->problems)) {
            DIAG_FAIL(reader->problems, IN_FILE(reader->path), "zip.not_zip");
        }
        return false;
    }
    return succeeds(reader, reader->path, fault);
}

static bool is_link(const archive_entry *entry) {
    return entry->from_unix && (entry->attributes >> 16 & UNIX_KIND_MASK) == UNIX_LINK;
}

static bool add_member(zip_reader *reader, int64_t index, const archive_entry *entry, const char *name) {
    if (reader->count == PACK_MAX_FILES) {
        return DIAG_FAIL(reader->problems, IN_FILE(reader->path), "pack.too_many_files",
                         NUMERAL(PACK_MAX_FILES));
    }
    const pack_file file = {arena_copy_text(reader->memory, name),
                            arena_copy_text(reader->memory, path_join(reader->path, name).text)};
    if (!file.name || !file.path) {
        return DIAG_FAIL(reader->problems, IN_FILE(reader->path), "diag.no_memory");
    }
    reader->members[reader->count++] = (zip_member){file, index, is_link(entry)};
    return count_bytes(reader, &reader->declared_bytes, entry->size);
}

static bool list_entry(zip_reader *reader, int64_t index) {
    archive_entry entry;
    if (!succeeds(reader, reader->path, archive_describe(reader->zip, index, &entry))) {
        return false;
    }
    buffer_clear(&reader->scratch);
    text_decode_dos_name(entry.name, &reader->scratch);
    const char *written = buffer_text(&reader->scratch);
    if (!written[0] || strchr("/\\", written[reader->scratch.size - 1])) { // a folder
        return true;
    }
    os_path name;
    if (!pack_name_resolve("", written, &name)) {
        return DIAG_FAIL(reader->problems, IN_FILE(reader->path), "zip.path_outside", written);
    }
    return !name.text[0] || pack_name_is_clutter(name.text) || add_member(reader, index, &entry, name.text);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const zip_member *)a)->file.name, ((const zip_member *)b)->file.name);
}

static bool list_members(zip_reader *reader) {
    const int64_t entries = archive_count(reader->zip);
    reader->members =
        ARENA_NEW(reader->memory, zip_member, entries < PACK_MAX_FILES ? entries : PACK_MAX_FILES);
    if (!reader->members) {
        return DIAG_FAIL(reader->problems, IN_FILE(reader->path), "diag.no_memory");
    }
    for (int64_t i = 0; i < entries; i++) {
        if (!list_entry(reader, i)) {
            return false;
        }
    }
    qsort(reader->members, (size_t)reader->count, sizeof *reader->members, by_name);
    for (int i = 1; i < reader->count; i++) {
        if (by_name(&reader->members[i - 1], &reader->members[i]) == 0) {
            return DIAG_FAIL(reader->problems, IN_FILE(reader->members[i].file.path), "zip.repeated");
        }
    }
    return true;
}

// Leaves the file in `scratch`.
static bool read_member(zip_reader *reader, zip_member *member) {
    pack_file *file = &member->file;
    buffer_clear(&reader->scratch);
    for (;;) {
        byte_span piece;
        if (!succeeds(reader, file->path, archive_read(reader->zip, member->index, &piece)) ||
            !count_bytes(reader, &reader->real_bytes, piece.size)) {
            return false;
        }
        if (piece.size == 0) {
            return true;
        }
        file->size += piece.size;
        buffer_append(&reader->scratch, piece.data, piece.size);
    }
}

static bool unpack(zip_reader *reader, zip_member *member) {
    pack_file *file = &member->file;
    if (!read_member(reader, member)) {
        return false;
    }
    file->unpacked =
        (const uint8_t *)arena_copy_span(reader->memory, buffer_text(&reader->scratch), reader->scratch.size);
    return (file->unpacked && !reader->scratch.failed) ||
           DIAG_FAIL(reader->problems, IN_FILE(reader->path), "diag.no_memory");
}

// A bad link matters only if it proves to be inside the pack, so it is noted and not reported.
static bool follow_link(zip_reader *reader, pack_file *link) {
    os_path name;
    if (!pack_name_resolve(link->name, (const char *)link->unpacked, &name)) {
        link->link_error = "pack.link_outside";
        return true;
    }
    const zip_member wanted = {{name.text}};
    const zip_member *target =
        bsearch(&wanted, reader->members, (size_t)reader->count, sizeof wanted, by_name);
    if (!target || target->is_link) {
        link->link_error = "zip.broken_link";
        return true;
    }
    link->size = target->file.size;
    link->unpacked = target->file.unpacked;
    return count_bytes(reader, &reader->real_bytes, link->size);
}

static bool unpack_all(zip_reader *reader, pack_source *out) {
    for (int i = 0; i < reader->count; i++) {
        if (!unpack(reader, &reader->members[i])) {
            return false;
        }
    }
    pack_file *files = ARENA_NEW(reader->memory, pack_file, reader->count);
    if (!files) {
        return DIAG_FAIL(reader->problems, IN_FILE(reader->path), "diag.no_memory");
    }
    for (int i = 0; i < reader->count; i++) {
        files[i] = reader->members[i].file;
        if (reader->members[i].is_link && !follow_link(reader, &files[i])) {
            return false;
        }
    }
    *out = (pack_source){files, reader->count};
    return true;
}

bool pack_source_zip(const char *path, arena *memory, pack_source *out, diag_list *problems) {
    *out = (pack_source){0};
    zip_reader reader = {path, .memory = memory, .problems = problems};
    if (file_inspect(path).size > MOST_ZIP_BYTES) {
        return refuse_size(&reader);
    }
    buffer bytes = {0};
    const bool unpacked = file_read(path, MOST_ZIP_BYTES, &bytes, problems) &&
                          open_archive(&reader, buffer_span(&bytes)) && list_members(&reader) &&
                          unpack_all(&reader, out);
    archive_close(reader.zip);
    buffer_free(&reader.scratch);
    buffer_free(&bytes);
    return unpacked;
}
