#include "engine/os/store/store_file.h"

#include "engine/base/hash.h"
#include "engine/base/text.h"
#include "engine/os/files/file.h"
#include "engine/os/store/store.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BYTES = 16 << 20 };

// No line end follows it, so that losing even the last byte shows.
static const char END_MARK[] = "\n; --- end ---";

static const char OLDER[] = ".older", NEWER[] = ".newer", BACKUP[] = ".bak";

typedef enum { FOUND_GOOD, FOUND_NOTHING, FOUND_UNREADABLE, FOUND_DAMAGED, FOUND_NEWER } found_state;

// One file on the disk, as it was found.
typedef struct {
    os_path path;
    uint64_t stamp;
    found_state state;
    bool holds_more; // the owner does
    buffer bytes;
    diag_list findings;
} found_file;

static void found_free(found_file *found) {
    buffer_free(&found->bytes);
    diag_free(&found->findings);
}

static const char *cause_of(const found_file *found) {
    const diag *error = diag_first_error(&found->findings);
    return error ? error->message : phrase_text(found->findings.phrases, "store.rejected");
}

static diag_place place_of_cause(const found_file *found) {
    const diag *error = diag_first_error(&found->findings);
    return (diag_place){found->path.text, error ? error->place.line : 0};
}

// Blanks the mark, so that whatever a hand has added after it is read too.
static bool take_end_mark(buffer *text) {
    char *mark = text->data ? strstr((char *)text->data, END_MARK) : NULL;
    if (mark) {
        memset(mark + 1, ' ', sizeof END_MARK - 2);
    }
    return mark != NULL;
}

// 0 when the file does not say.
static int format_of(const ini_file *contents) {
    const ini_entry *entry = ini_find(contents, "file", "format");
    if (!entry || entry->value[strspn(entry->value, "0123456789")]) {
        return 0;
    }
    const long long format = strtoll(entry->value, NULL, 10);
    return format > INT32_MAX ? INT32_MAX : (int)format;
}

static found_state parse(found_file *found, int newest_format, arena *memory, ini_file *contents) {
    const diag_place whole = IN_FILE(found->path.text);
    buffer text = {0};
    const bool ends = text_decode(buffer_span(&found->bytes), &text) && take_end_mark(&text);
    const bool decoded = !text.failed;
    const bool parses =
        ini_parse(&(ini_desc){whole.file, buffer_span(&text)}, memory, contents, &found->findings);
    buffer_free(&text);
    if (!decoded) {
        file_fail(whole.file, ENOMEM, &found->findings);
        return FOUND_UNREADABLE;
    }
    const int format = format_of(contents);
    if (format > newest_format) { // whatever else looks wrong may be right in that format
        diag_free(&found->findings);
        DIAG_FAIL(&found->findings, whole, "store.newer", NUMERAL(format), NUMERAL(newest_format));
        return FOUND_NEWER;
    }
    if (!ends) {
        diag_free(&found->findings);
        DIAG_FAIL(&found->findings, whole, "store.cut", END_MARK + 1);
    } else if (parses && format == 0) {
        DIAG_FAIL(&found->findings, whole, "store.no_format", NUMERAL(newest_format));
    }
    return ends && parses && format > 0 ? FOUND_GOOD : FOUND_DAMAGED;
}

static found_state merge(store_file *file, found_file *found, ini_file contents, store_source source,
                         arena *memory) {
    ini_section *own = ARENA_NEW(memory, ini_section, contents.count);
    if (!own) {
        file_fail(contents.path, ENOMEM, &found->findings);
        return FOUND_UNREADABLE;
    }
    int count = 0;
    for (int i = 0; i < contents.count; i++) {
        if (strcmp(contents.sections[i].name, "file") != 0) {
            own[count++] = contents.sections[i];
        }
    }
    contents.sections = own;
    contents.count = count;
    const store_merge_result result = file->kind->merge(file, &contents, source, &found->findings);
    found->holds_more = result == STORE_HOLDS_MORE;
    return result == STORE_REFUSED ? FOUND_DAMAGED : FOUND_GOOD;
}

bool store_file_load(store_file *file, const store_file_kind *kind, byte_span bytes) {
    found_file found = {path_of(kind->name)};
    arena memory = {0};
    ini_file contents;
    buffer_append(&found.bytes, bytes.data, bytes.size);
    file->kind = kind;
    const bool loaded = parse(&found, kind->format, &memory, &contents) == FOUND_GOOD &&
                        merge(file, &found, contents, STORE_LATEST, &memory) == FOUND_GOOD;
    arena_free(&memory);
    found_free(&found);
    return loaded;
}

// Reads `path`, and merges it into the owner if it is good. A NULL `source` only looks at it.
static void examine(store_file *file, const char *path, const store_source *source, found_file *found) {
    *found = (found_file){path_of(path), file_inspect(path).stamp,
                          .findings.phrases = file->home->problems->phrases};
    if (!file_read(path, MAX_BYTES, &found->bytes, &found->findings)) {
        found->state = file_is_absent(path) ? FOUND_NOTHING : FOUND_UNREADABLE;
        return;
    }
    arena memory = {0};
    ini_file contents;
    found->state = parse(found, file->kind->format, &memory, &contents);
    if (found->state == FOUND_GOOD && source) {
        found->state = merge(file, found, contents, *source, &memory);
    }
    arena_free(&memory);
}

static uint64_t stamp_on_disk(const store_file *file) {
    os_path path = file->path;
    uint64_t stamp = hash_number(HASH_START, file_inspect(path.text).stamp);
    for (int i = 0; i < file->newer_files; i++) {
        path = path_with_suffix(path.text, OLDER);
        stamp = hash_number(stamp, file_inspect(path.text).stamp);
    }
    return stamp;
}

bool store_file_has_changed(const store_file *file) {
    return stamp_on_disk(file) != file->stamp;
}

static void pass_on_findings(const found_file *found, diag_list *problems) {
    for (int i = 0; i < found->findings.count; i++) {
        DIAG_WARN(problems, found->findings.items[i].place, "diag.as_is", found->findings.items[i].message);
    }
}

// Merges the file in use, which is the first of NAME, NAME.older, NAME.older.older, ... that is not too new.
// It warns only of what is new since the last time.
static void read_latest(store_file *file, found_file *found) {
    const bool is_news = store_file_has_changed(file);
    const int newer_before = file->newer_files;
    examine(file, file->path.text, &(store_source){STORE_LATEST}, found);
    file->stamp = hash_number(HASH_START, found->stamp);
    for (file->newer_files = 0; found->state == FOUND_NEWER; file->newer_files++) {
        if (newer_before + file->newer_files == 0) {
            DIAG_WARN(file->home->problems, place_of_cause(found), "store.left_alone", cause_of(found));
        }
        const os_path next = path_with_suffix(found->path.text, OLDER);
        found_free(found);
        examine(file, next.text, &(store_source){STORE_LATEST}, found);
        file->stamp = hash_number(file->stamp, found->stamp);
    }
    if (is_news && found->state == FOUND_GOOD) {
        pass_on_findings(found, file->home->problems);
    }
    file->unsaved |= found->holds_more;
}

static bool read_backup(store_file *file, const found_file *bad) {
    found_file backup;
    examine(file, path_with_suffix(bad->path.text, BACKUP).text, &(store_source){STORE_LATEST}, &backup);
    found_free(&backup);
    return backup.state == FOUND_GOOD;
}

// Merges every readable copy. Their paths are added to `merged`, each with its zero byte.
static void read_copies(store_file *file, const char *in_use, buffer *merged) {
    arena memory = {0};
    diag_list ignored = {0};
    folder_listing listing;
    const os_path folder = path_folder(file->path.text);
    folder_list(folder.text, &memory, &listing, &ignored);
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        if (!text_starts_with(name, file->kind->name) || !PATH_ENDS_IN(name, OLDER, NEWER) ||
            strcmp(name, path_name(in_use).text) == 0) {
            continue;
        }
        found_file copy;
        examine(file, path_join(folder.text, name).text, &(store_source){STORE_COPY}, &copy);
        if (copy.state == FOUND_GOOD) {
            buffer_append(merged, copy.path.text, strlen(copy.path.text) + 1);
        }
        found_free(&copy);
    }
    diag_free(&ignored);
    arena_free(&memory);
}

void store_file_read(store_file *file, store_reading reading) {
    found_file found;
    read_latest(file, &found);
    if (reading == STORE_READ_ALL) {
        const bool is_bad = found.state == FOUND_DAMAGED || found.state == FOUND_UNREADABLE;
        const bool will_be_kept = found.state == FOUND_DAMAGED && !file->home->read_only;
        if (is_bad && !will_be_kept) {
            DIAG_WARN(file->home->problems, place_of_cause(&found), "diag.as_is", cause_of(&found));
        }
        if (is_bad && read_backup(file, &found) && !will_be_kept) {
            DIAG_WARN(file->home->problems, IN_FILE(found.path.text), "store.restored");
        }
        buffer copies = {0};
        read_copies(file, found.path.text, &copies);
        file->unsaved |= will_be_kept || copies.size > 0;
        buffer_free(&copies);
    }
    found_free(&found);
}

// A link is followed, so that a file kept in someone's dotfiles stays there.
static bool replace(const store_file *file, const char *path, byte_span bytes, diag_list *failures) {
    const os_path resolved = path_resolved(path);
    return file_write(resolved.text[0] ? resolved.text : path, bytes,
                      file->kind->secret ? FILE_SECRET : FILE_DURABLE, failures);
}

// Returns whether the file may now be replaced. A bad one is copied, not moved: a crash must never leave its
// name empty, which would read as a request to start afresh.
static bool keep_if_bad(store_file *file, const found_file *found, diag_list *failures) {
    if (found->state == FOUND_UNREADABLE) {
        return DIAG_FAIL(failures, place_of_cause(found), "diag.as_is", cause_of(found));
    }
    if (found->state == FOUND_GOOD || found->state == FOUND_NOTHING || found->stamp == file->damaged_stamp) {
        return true;
    }
    const os_path kept = file_unused_name(found->path.text, found->state == FOUND_NEWER ? NEWER : ".damaged");
    if (!replace(file, kept.text, buffer_span(&found->bytes), failures)) {
        return false;
    }
    file->damaged_stamp = found->stamp;
    DIAG_WARN(file->home->problems, place_of_cause(found), "store.set_aside", cause_of(found),
              path_name(kept.text).text);
    return true;
}

// The file itself is safe by now, so a failure here is no loss.
static void write_backup(store_file *file, const char *path, byte_span bytes) {
    found_file backup;
    examine(file, path_with_suffix(path, BACKUP).text, NULL, &backup);
    if (keep_if_bad(file, &backup, &backup.findings)) {
        replace(file, backup.path.text, bytes, &backup.findings);
    }
    found_free(&backup);
}

static bool write_both(store_file *file, const char *path, diag_list *failures) {
    buffer own = {0};
    buffer text = {0};
    file->kind->write(file, &own);
    buffer_printf(&text, "[file]\nformat = %d\n\n%s%s", file->kind->format, buffer_text(&own), END_MARK);
    const bool saved =
        (!(own.failed || text.failed) || file_fail(path, ENOMEM, failures)) &&
        (text.size <= MAX_BYTES || DIAG_FAIL(failures, NOWHERE, "file.too_big", NUMERAL(MAX_BYTES >> 20))) &&
        replace(file, path, buffer_span(&text), failures);
    if (saved) {
        write_backup(file, path, buffer_span(&text));
    }
    buffer_free(&own);
    buffer_free(&text);
    return saved;
}

static void remove_copies(const buffer *paths) {
    diag_list ignored = {0};
    for (size_t at = 0; at < paths->size; at += strlen(buffer_text(paths) + at) + 1) {
        file_remove(path_with_suffix(buffer_text(paths) + at, BACKUP).text, &ignored);
        file_remove(buffer_text(paths) + at, &ignored);
    }
    diag_free(&ignored);
}

bool store_file_write(store_file *file, diag_list *failures) {
    found_file found;
    buffer copies = {0};
    read_latest(file, &found);
    const bool restored = found.state == FOUND_DAMAGED && read_backup(file, &found);
    read_copies(file, found.path.text, &copies);
    const bool saved = keep_if_bad(file, &found, failures) && write_both(file, found.path.text, failures);
    if (saved) {
        remove_copies(&copies);
        file->stamp = stamp_on_disk(file);
        file->unsaved = false;
        if (file->kind->saved) {
            file->kind->saved(file);
        }
        if (restored) {
            DIAG_WARN(file->home->problems, IN_FILE(found.path.text), "store.restored");
        }
    }
    buffer_free(&copies);
    found_free(&found);
    return saved;
}

os_path store_file_copy_path(const char *path) {
    return file_unused_name(path_with_suffix(path, ".copy").text, OLDER);
}
