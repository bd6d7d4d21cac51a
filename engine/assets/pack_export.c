#include "engine/assets/pack_export.h"

#include "engine/assets/pack_references.h"
#include "engine/assets/zip_write.h"
#include "engine/base/text.h"
#include "engine/os/files/file.h"

#include <string.h>

typedef struct {
    arena memory;
    asset_pack pack;
    bool *ships; // for each of the pack's files
    diag_list *problems;
} export_job;

static void ship(export_job *job, const pack_file *file) {
    const pack_source *source = &job->pack.source;
    for (int i = 0; i < source->count; i++) {
        job->ships[i] |= source->files[i].path == file->path;
    }
}

static bool ship_named_files(export_job *job) {
    buffer named = {0};
    pack_list_named_files(&job->pack, &named);
    const pack_file *files = (const void *)named.data;
    for (size_t i = 0; i < named.size / sizeof *files; i++) {
        ship(job, &files[i]);
    }
    const bool listed = !named.failed;
    buffer_free(&named);
    return listed;
}

// Whether `rest` is empty or a language, as in README.tr or README-EN.
static bool is_language_or_nothing(const char *rest) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return !rest[0] || (strlen(rest) == 3 && strspn(rest + 1, LETTERS) == 2);
}

// Whether `rest` ends as a backup does, and not as the version in LICENSE-Apache-2.0 does.
static bool has_backup_ending(const char *rest) {
    const char *dot = strrchr(rest, '.');
    return strchr(rest, '~') || (dot && strspn(dot + 1, "0123456789") == 0 && !text_same(dot, ".lesser"));
}

// Whether `rest` has a word that marks the author's own file, as in license-key or LICENSE-old.
static bool has_private_word(const char *rest) {
    static const char *const WORDS[] = {"key",     "keys", "old",    "note",   "notes", "draft", "backup",
                                        "anahtar", "eski", "notlar", "taslak", "yedek", NULL};
    bool found = false;
    while (*rest && !found) {
        os_path word = path_of(++rest);
        const size_t length = strcspn(rest, "-_. ");
        word.text[length] = 0;
        found = text_is_one_of(word.text, WORDS);
        rest += length;
    }
    return found;
}

// Licences have too many names to list, so almost anything may follow the first word.
static bool is_readme_or_licence(const char *name) {
    static const char *const READMES[] = {"readme",  "read me",  "benioku", "beni oku",
                                          "okubeni", "oku beni", NULL};
    static const char *const LICENCES[] = {"license", "licence", "lisans", "copying", "unlicense", NULL};
    const os_path file = path_name(name);
    const bool is_document = PATH_ENDS_IN(file.text, ".txt", ".md", ".rst", ".rtf", ".htm", ".html", ".pdf");
    const os_path stem = is_document ? path_without_ending(file.text) : file;
    const char *rest = stem.text + strcspn(stem.text, "-_.");
    os_path word = stem;
    word.text[rest - stem.text] = 0;
    if (text_is_one_of(word.text, LICENCES)) {
        return !has_private_word(rest) &&
               (is_document || is_language_or_nothing(rest) || !has_backup_ending(rest));
    }
    return text_is_one_of(word.text, READMES) && is_language_or_nothing(rest);
}

// A folder of drafts may have a read-me of its own.
static bool is_in_shipped_folder(const export_job *job, const char *name) {
    const char *slash = strrchr(name, '/');
    const size_t length = slash ? (size_t)(slash - name) + 1 : 0;
    bool found = false;
    for (int i = 0; i < job->pack.source.count && !found; i++) {
        found = job->ships[i] && strncmp(job->pack.source.files[i].name, name, length) == 0;
    }
    return found;
}

static bool choose_files(export_job *job, const char *folder) {
    diag_list *problems = job->problems;
    diag_list ignored = {0}; // the check has given its warnings already
    pack_open(&job->pack, &(pack_desc){folder}, &job->memory, &ignored);
    diag_free(&ignored);
    const pack_source *source = &job->pack.source;
    job->ships = ARENA_NEW(&job->memory, bool, source->count);
    if (!job->ships || job->pack.level_count == 0) {
        return DIAG_FAIL(problems, IN_FILE(folder), job->ships ? "pack.no_levels" : "diag.no_memory");
    }
    for (int i = 0; i < job->pack.level_count; i++) {
        ship(job, &job->pack.levels[i]);
    }
    if (!ship_named_files(job)) {
        return DIAG_FAIL(problems, IN_FILE(folder), "diag.no_memory");
    }
    for (const pack_file *file = source->files; file < source->files + source->count; file++) {
        if (text_same(file->name, PACK_MANIFEST) ||
            (is_readme_or_licence(file->name) && is_in_shipped_folder(job, file->name))) {
            ship(job, file);
        }
    }
    return true;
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

static bool write_zip(export_job *job, const char *output) {
    const pack_source *source = &job->pack.source;
    diag_list *problems = job->problems;
    const int errors_before = problems->errors;
    zip_item *items = ARENA_NEW(&job->memory, zip_item, source->count);
    if (!items) {
        return DIAG_FAIL(problems, IN_FILE(output), "diag.no_memory");
    }
    int count = 0;
    for (int i = 0; i < source->count; i++) {
        count += job->ships[i] && read_item(&source->files[i], &job->memory, &items[count], problems);
    }
    buffer zip = {0};
    const bool written =
        problems->errors == errors_before &&
        (zip_write(items, count, &zip) || DIAG_FAIL(problems, IN_FILE(output), "diag.no_memory")) &&
        file_write(output, buffer_span(&zip), FILE_DURABLE, problems);
    buffer_free(&zip);
    return written;
}

static bool is_shipped(const export_job *job, const char *path) {
    bool found = false;
    for (int i = 0; i < job->pack.source.count && !found; i++) {
        found = job->ships[i] && strcmp(job->pack.source.files[i].path, path) == 0;
    }
    return found;
}

// Lists the folder afresh, since the pack may be only a part of it.
static bool list_left_out(export_job *job, const char *folder, buffer *out) {
    pack_source all;
    if (!pack_source_folder(folder, &job->memory, &all, job->problems)) {
        return false;
    }
    for (int i = 0; i < all.count; i++) {
        if (!is_shipped(job, all.files[i].path)) {
            buffer_printf(out, "%s\n", all.files[i].name);
        }
    }
    buffer_append_text(out, all.clutter);
    return !out->failed || DIAG_FAIL(job->problems, IN_FILE(folder), "diag.no_memory");
}

bool pack_export(const char *folder, const char *output, buffer *left_out, diag_list *problems) {
    export_job job = {.problems = problems};
    const bool written =
        choose_files(&job, folder) && list_left_out(&job, folder, left_out) && write_zip(&job, output);
    arena_free(&job.memory);
    return written;
}
