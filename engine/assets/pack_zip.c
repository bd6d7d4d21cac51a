// A zip is unpacked whole as it opens: its headers may lie, so only unpacking shows its true size.
#include "engine/assets/pack_source.h"

#include "engine/base/text.h"
#include "engine/os/file.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

enum { MOST_ZIP_BYTES = PACK_MAX_BYTES + (8 << 20) }; // leaves room for headers and clutter
enum { UNIX_KIND_MASK = 0170000, UNIX_LINK = 0120000 };

typedef struct {
    pack_file file;
    zip_uint64_t index;
    bool is_link; // it holds the path of another file
} zip_member;

typedef struct {
    const char *path;
    zip_t *archive;
    arena *memory;
    diag_list *problems;
    zip_member *members;
    int count;
    uint64_t declared_bytes, real_bytes;
    buffer scratch;
} zip_reader;

static bool refuse(const zip_reader *reader, const char *path, const zip_error_t *error) {
    switch (zip_error_code_zip(error)) {
    case ZIP_ER_MEMORY:
        return DIAG_FAIL(reader->problems, IN_FILE(reader->path), "diag.no_memory");
    case ZIP_ER_NOPASSWD:
    case ZIP_ER_ENCRNOTSUPP:
        return DIAG_FAIL(reader->problems, IN_FILE(reader->path), "zip.encrypted");
    case ZIP_ER_COMPNOTSUPP:
    case ZIP_ER_MULTIDISK:
        return DIAG_FAIL(reader->problems, IN_FILE(reader->path), "zip.unusual");
    default:
        return DIAG_FAIL(reader->problems, IN_FILE(path), "zip.damaged");
    }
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
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source =
        bytes.size > 0 ? zip_source_buffer_create(bytes.data, bytes.size, 0, &error) : NULL;
    reader->archive = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    if (!reader->archive) {
        zip_source_free(source);
        const bool begins_well = bytes.size >= 2 && memcmp(bytes.data, "PK", 2) == 0;
        if (!begins_well) {
            DIAG_FAIL(reader->problems, IN_FILE(reader->path), "zip.not_zip");
        } else if (zip_error_code_zip(&error) == ZIP_ER_NOZIP) { // its index, at the end, is missing
            DIAG_FAIL(reader->problems, IN_FILE(reader->path), "zip.cut");
        } else {
            refuse(reader, reader->path, &error);
        }
    }
    zip_error_fini(&error);
    return reader->archive != NULL;
}

static bool is_link(const zip_reader *reader, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    return zip_file_get_external_attributes(reader->archive, index, 0, &system, &attributes) == 0 &&
           system == ZIP_OPSYS_UNIX && (attributes >> 16 & UNIX_KIND_MASK) == UNIX_LINK;
}

static int depth_of(const char *name) {
    int depth = 0;
    for (; *name; name++) {
        depth += *name == '/';
    }
    return depth;
}

static bool add_member(zip_reader *reader, const zip_stat_t *entry, const char *name) {
    if (reader->count == PACK_MAX_FILES) {
        return DIAG_FAIL(reader->problems, IN_FILE(reader->path), "pack.too_many_files",
                         NUMERAL(PACK_MAX_FILES));
    }
    const pack_file file = {arena_copy_text(reader->memory, name),
                            arena_copy_text(reader->memory, path_join(reader->path, name).text)};
    if (!file.name || !file.path) {
        return DIAG_FAIL(reader->problems, IN_FILE(reader->path), "diag.no_memory");
    }
    if (depth_of(name) > PACK_MAX_DEPTH) {
        return DIAG_FAIL(reader->problems, IN_FILE(file.path), "pack.too_deep", NUMERAL(PACK_MAX_DEPTH));
    }
    reader->members[reader->count++] = (zip_member){file, entry->index, is_link(reader, entry->index)};
    return count_bytes(reader, &reader->declared_bytes, entry->size);
}

static bool list_entry(zip_reader *reader, zip_uint64_t index) {
    zip_stat_t entry;
    if (zip_stat_index(reader->archive, index, ZIP_FL_ENC_RAW, &entry) != 0) {
        return refuse(reader, reader->path, zip_get_error(reader->archive));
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
    return !name.text[0] || pack_name_is_clutter(name.text) || add_member(reader, &entry, name.text);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const zip_member *)a)->file.name, ((const zip_member *)b)->file.name);
}

static bool list_members(zip_reader *reader) {
    const zip_int64_t entries = zip_get_num_entries(reader->archive, 0);
    reader->members =
        ARENA_NEW(reader->memory, zip_member, entries < PACK_MAX_FILES ? entries : PACK_MAX_FILES);
    if (!reader->members) {
        return DIAG_FAIL(reader->problems, IN_FILE(reader->path), "diag.no_memory");
    }
    for (zip_int64_t i = 0; i < entries; i++) {
        if (!list_entry(reader, (zip_uint64_t)i)) {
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

// Leaves the file in `scratch`, unless it is too big for anyone to read.
static bool read_stream(zip_reader *reader, zip_file_t *stream, pack_file *file) {
    buffer_clear(&reader->scratch);
    for (;;) {
        uint8_t piece[1 << 14];
        const zip_int64_t got = zip_fread(stream, piece, sizeof piece);
        if (got <= 0) {
            return got == 0 || refuse(reader, file->path, zip_file_get_error(stream));
        }
        if (!count_bytes(reader, &reader->real_bytes, (uint64_t)got)) {
            return false;
        }
        file->size += (uint64_t)got;
        if (file->size <= PACK_MAX_FILE_BYTES) {
            buffer_append(&reader->scratch, piece, (size_t)got);
        }
    }
}

static bool unpack(zip_reader *reader, zip_member *member) {
    pack_file *file = &member->file;
    zip_file_t *stream = zip_fopen_index(reader->archive, member->index, 0);
    if (!stream) {
        return refuse(reader, file->path, zip_get_error(reader->archive));
    }
    const bool whole = read_stream(reader, stream, file);
    zip_fclose(stream);
    if (!whole || file->size > PACK_MAX_FILE_BYTES) {
        return whole;
    }
    file->unpacked =
        (const uint8_t *)arena_copy_span(reader->memory, buffer_text(&reader->scratch), reader->scratch.size);
    return (file->unpacked && !reader->scratch.failed) ||
           DIAG_FAIL(reader->problems, IN_FILE(reader->path), "diag.no_memory");
}

static bool follow_link(zip_reader *reader, pack_file *link) {
    os_path name;
    if (!link->unpacked || !pack_name_resolve(link->name, (const char *)link->unpacked, &name)) {
        return DIAG_FAIL(reader->problems, IN_FILE(link->path), "pack.link_outside");
    }
    const zip_member wanted = {{name.text}};
    const zip_member *target =
        bsearch(&wanted, reader->members, (size_t)reader->count, sizeof wanted, by_name);
    if (!target || target->is_link) {
        return DIAG_FAIL(reader->problems, IN_FILE(link->path), "zip.broken_link");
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
    zip_discard(reader.archive);
    buffer_free(&reader.scratch);
    buffer_free(&bytes);
    return unpacked;
}
