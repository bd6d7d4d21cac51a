#include "game/storage/backup/backup.h"

#include "engine/assets/archive.h"
#include "engine/assets/pack_source.h"
#include "engine/assets/zip_write.h"
#include "engine/base/text.h"
#include "engine/os/files/file.h"
#include "game/storage/backup/import.h"
#include "game/storage/backup/merge.h"

#include <string.h>
#include <strings.h>

// The file at the top of a backup that tells it from a pack. Its name holds the format's version.
static const char MARK[] = "labirent-backup-1.txt";

enum { MAX_DEPTH = 16, MAX_ZIP_BYTES = BACKUP_MAX_BYTES + (32 << 20) };

// Empty when zeroed.
typedef struct {
    buffer items; // of `zip_item`
    arena memory;
    uint64_t size; // of all of them
} file_set;

static const zip_item *items_of(const file_set *files) {
    return (const zip_item *)files->items.data;
}

static int count_of(const file_set *files) {
    return (int)(files->items.size / sizeof(zip_item));
}

static void file_set_free(file_set *files) {
    buffer_free(&files->items);
    arena_free(&files->memory);
}

static bool has_room(const file_set *files, uint64_t size, diag_list *problems) {
    return (size <= BACKUP_MAX_BYTES - files->size && count_of(files) < BACKUP_MAX_FILES) ||
           DIAG_FAIL(problems, NOWHERE, "backup.too_big", NUMERAL(BACKUP_MAX_BYTES >> 20),
                     NUMERAL(BACKUP_MAX_FILES));
}

static bool begins(const char *name, const char *start) {
    return strncasecmp(name, start, strlen(start)) == 0;
}

// A backup gets passed around. It must not give away a recovery code, or name a server for whoever imports
// it.
static bool is_of_account(const char *name) {
    const os_path file = begins(name, "incoming/") ? path_name(name) : path_of(name);
    return begins(file.text, "online.ini") || begins(name, RUNS_OUTBOX "/");
}

static bool add(file_set *files, const char *name, const buffer *bytes, diag_list *problems) {
    if (is_of_account(name)) {
        return true;
    }
    const char *copy = arena_copy_span(&files->memory, buffer_text(bytes), bytes->size);
    const zip_item item = {arena_copy_text(&files->memory, name), {(const uint8_t *)copy, bytes->size}};
    buffer_append(&files->items, &item, sizeof item);
    files->size += bytes->size;
    return (copy && item.name && !bytes->failed && !files->items.failed) ||
           DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
}

// Adds the files below `root`/`folder`, named from `root`.
// NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it
static bool read_folder(file_set *files, const char *root, const char *folder, int depth,
                        diag_list *problems) {
    folder_listing listing;
    bool fine = folder_list(path_join(root, folder).text, &files->memory, &listing, problems);
    buffer bytes = {0};
    for (int i = 0; fine && i < listing.count; i++) {
        const os_path name = folder[0] ? path_join(folder, listing.names[i]) : path_of(listing.names[i]);
        const os_path path = path_join(root, name.text);
        const file_info info = file_inspect(path.text);
        if (info.kind == FILE_FOLDER && depth < MAX_DEPTH) {
            fine = read_folder(files, root, name.text, depth + 1, problems);
        } else {
            fine = has_room(files, info.size, problems) &&
                   file_read(path.text, BACKUP_MAX_BYTES, &bytes, problems) &&
                   add(files, name.text, &bytes, problems);
        }
    }
    buffer_free(&bytes);
    return fine;
}

bool backup_export(const storage *disk, buffer *out, diag_list *problems) {
    file_set files = {0};
    buffer note = {0};
    buffer_printf(&note, "%s\n", phrase_text(problems->phrases, "backup.note"));
    const bool made = add(&files, MARK, &note, problems) &&
                      read_folder(&files, storage_user_path(disk, "").text, "", 0, problems) &&
                      (zip_write(items_of(&files), count_of(&files), out) ||
                       DIAG_FAIL(problems, NOWHERE, "diag.no_memory"));
    buffer_free(&note);
    file_set_free(&files);
    return made;
}

// Gives the folder of the zip in which the mark lies, with its slash. Zipping a backup's folder again adds
// one.
static bool find_mark(archive *zip, os_path *top) {
    archive_entry entry;
    for (int64_t i = 0; i < archive_count(zip) && archive_describe(zip, i, &entry) == ARCHIVE_FINE; i++) {
        if (strcmp(path_name(entry.name).text, MARK) == 0) {
            *top = path_of(entry.name);
            top->text[strlen(top->text) - strlen(MARK)] = 0;
            return true;
        }
    }
    return false;
}

// NULL if the file is no zip. `bytes` must outlive the result.
static archive *open_zip(const char *path, buffer *bytes) {
    diag_list ignored = {0};
    archive *zip = NULL;
    if (!pack_name_is_zip(path) || !file_read(path, MAX_ZIP_BYTES, bytes, &ignored) ||
        archive_open(buffer_span(bytes), &zip) != ARCHIVE_FINE) {
        archive_close(zip);
        zip = NULL;
    }
    diag_free(&ignored);
    return zip;
}

static bool is_unpacked_backup(const char *path) {
    return file_inspect(path_join(path, MARK).text).kind == FILE_REGULAR;
}

bool backup_is_at(const char *path) {
    buffer bytes = {0};
    archive *zip = open_zip(path, &bytes);
    const bool marked = zip ? find_mark(zip, &(os_path){""}) : is_unpacked_backup(path);
    archive_close(zip);
    buffer_free(&bytes);
    return marked;
}

static bool unpack(archive *zip, int64_t index, uint64_t size, buffer *out) {
    buffer_clear(out);
    byte_span piece = {0};
    do {
        if (archive_read(zip, index, &piece) != ARCHIVE_FINE) {
            return false;
        }
        buffer_append(out, piece.data, piece.size);
    } while (piece.size > 0 && out->size <= size);
    return out->size == size;
}

// Folders, and whatever lies outside `top`, are passed over.
static bool read_entry(file_set *files, archive *zip, int64_t index, const char *top, diag_list *problems) {
    archive_entry entry;
    if (archive_describe(zip, index, &entry) != ARCHIVE_FINE) {
        return DIAG_FAIL(problems, NOWHERE, "backup.damaged");
    }
    if (!text_starts_with(entry.name, top) || PATH_ENDS_IN(entry.name, "/")) {
        return true;
    }
    os_path name;
    if (!text_is_utf8(entry.name) || !pack_name_resolve("", entry.name + strlen(top), &name)) {
        return DIAG_FAIL(problems, NOWHERE, "backup.damaged");
    }
    buffer bytes = {0};
    const bool fine =
        has_room(files, entry.size, problems) &&
        (unpack(zip, index, entry.size, &bytes) || DIAG_FAIL(problems, NOWHERE, "backup.damaged")) &&
        add(files, name.text, &bytes, problems);
    buffer_free(&bytes);
    return fine;
}

static bool read_zip(file_set *files, const char *path, diag_list *problems) {
    buffer bytes = {0};
    archive *zip = open_zip(path, &bytes);
    os_path top;
    bool fine = (zip && find_mark(zip, &top)) || DIAG_FAIL(problems, NOWHERE, "backup.damaged");
    for (int64_t i = 0; fine && i < archive_count(zip); i++) {
        fine = read_entry(files, zip, i, top.text, problems);
    }
    archive_close(zip);
    buffer_free(&bytes);
    return fine;
}

static void keep_only_user_files(file_set *files) {
    zip_item *items = (zip_item *)files->items.data;
    size_t kept = 0;
    for (int i = 0; i < count_of(files); i++) {
        if (strcmp(items[i].name, MARK) != 0 && !pack_name_is_clutter(items[i].name)) {
            items[kept++] = items[i];
        }
    }
    files->items.size = kept * sizeof *items;
}

bool backup_import(run_tracker *runs, const char *path, diag_list *problems) {
    file_set files = {0};
    const bool read = is_unpacked_backup(path) ? read_folder(&files, path, "", 0, problems)
                                               : read_zip(&files, path, problems);
    keep_only_user_files(&files);
    const bool merged = read && import_user_folder(runs, items_of(&files), count_of(&files), problems);
    file_set_free(&files);
    return merged;
}

void backup_merge_incoming(run_files *runs) {
    storage *disk = runs->disk;
    const os_path folder = storage_user_path(disk, "incoming");
    if (file_inspect(folder.text).kind != FILE_FOLDER) {
        return;
    }
    file_set files = {0};
    read_folder(&files, folder.text, "", 0, disk->problems);
    for (int i = 0; i < count_of(&files); i++) {
        const zip_item *file = &items_of(&files)[i];
        const char *slash = strchr(file->name, '/');
        if (slash && merge_user_file(runs, slash + 1, file->bytes, disk->problems)) {
            file_remove(path_join(folder.text, file->name).text, disk->problems);
        }
    }
    file_set_free(&files);
}
