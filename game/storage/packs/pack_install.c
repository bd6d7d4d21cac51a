#include "game/storage/packs/pack_install.h"

#include "engine/base/text.h"
#include "engine/os/abilities.h"
#include "engine/os/files/file.h"
#include "game/storage/packs/library.h"
#include "game/storage/progress/progress_name.h"

#include <string.h>

enum { SAME_FILE_NAME = 1, SAME_TITLE = 2, SAME_ID = 4, SAME_BYTES = 8 }; // summed to rank likeness

static bool read_zip(const char *path, buffer *out, diag_list *problems) {
    return file_read(path, 2 * (size_t)PACK_MAX_BYTES, out, problems);
}

// A pack with errors has a header too, so that a mended version can replace it.
static pack_header read_header(const storage *disk, const char *path, arena *memory) {
    diag_list ignored = {.phrases = storage_phrases(disk)};
    asset_pack pack;
    pack_open(&pack, &(pack_desc){path}, memory, &ignored);
    diag_free(&ignored);
    pack.header.name = pack.header.name ? pack.header.name : "";
    return pack.header;
}

phrase pack_read_version(const storage *disk, const char *path) {
    arena memory = {0};
    const phrase version = phrase_of(read_header(disk, path, &memory).version);
    arena_free(&memory);
    return version;
}

static int likeness_of(const char *a_path, const pack_header *a, const char *b_path, const pack_header *b) {
    const bool same_name = text_same(pack_stem(a_path).text, pack_stem(b_path).text);
    const int by_names = (same_name ? SAME_FILE_NAME : 0) + (text_same(a->name, b->name) ? SAME_TITLE : 0);
    if (a->id && b->id) {
        return text_same(a->id, b->id) ? SAME_ID + by_names : 0;
    }
    return by_names;
}

pack_match pack_find_installed(const storage *disk, const char *zip_path) {
    arena memory = {0};
    diag_list ignored = {0};
    buffer bytes = {0};
    read_zip(zip_path, &bytes, &ignored);
    const pack_header offered = read_header(disk, zip_path, &memory);
    library packs = {0};
    library_scan(&packs, disk, NULL);
    pack_match match = {MATCH_NONE};
    int best = 0;
    for (int i = 0; i < library_count(&packs) && best < SAME_BYTES; i++) {
        const char *path = library_path(&packs, i);
        const bool is_lone_level = file_inspect(path).kind != FILE_FOLDER && !pack_name_is_zip(path);
        if (is_lone_level || !library_is_own(disk, path)) {
            continue;
        }
        arena scratch = {0};
        const pack_header installed = read_header(disk, path, &scratch);
        const int likeness = bytes.size > 0 && file_has_bytes(path, buffer_span(&bytes))
                                 ? SAME_BYTES
                                 : likeness_of(path, &installed, zip_path, &offered);
        if (likeness > best) {
            best = likeness;
            match = (pack_match){likeness == SAME_BYTES ? MATCH_IDENTICAL : MATCH_VERSION, path_of(path),
                                 phrase_of(installed.name), phrase_of(installed.version),
                                 phrase_of(offered.version)};
        }
        arena_free(&scratch);
    }
    library_free(&packs);
    buffer_free(&bytes);
    diag_free(&ignored);
    arena_free(&memory);
    return match;
}

// STEM.zip, STEM-2.zip, ... A folder uses up its name too, since a zip beside it would share its progress.
static os_path unused_zip_path(const char *stem) {
    os_path place = path_of(stem);
    for (int number = 2; file_inspect(place.text).kind != FILE_MISSING ||
                         file_inspect(path_with_suffix(place.text, ".zip").text).kind != FILE_MISSING ||
                         file_inspect(path_with_suffix(place.text, ".ZIP").text).kind != FILE_MISSING;
         number++) {
        place = path_numbered(stem, number, "");
    }
    return path_with_suffix(place.text, ".zip");
}

// Another pack may have taken the name while the job waited.
static bool write_new_pack(const store_job *job, diag_list *failures) {
    const byte_span bytes = buffer_span(&job->bytes);
    return file_has_bytes(job->path.text, bytes) ||
           file_write_with_folder(unused_zip_path(path_without_ending(job->path.text).text).text, bytes,
                                  FILE_DURABLE, failures);
}

os_path pack_install(run_tracker *runs, const char *zip_path, diag_list *problems) {
    storage *disk = runs->files.disk;
    const os_path folder = storage_user_path(disk, "levels");
    const os_path place = unused_zip_path(path_join(folder.text, pack_stem(zip_path).text).text);
    progress_note_removed(runs, place.text); // whatever lay there before was deleted by hand
    buffer bytes = {0};
    const bool done =
        storage_can_keep(disk, zip_path) && read_zip(zip_path, &bytes, problems) &&
        store_submit(&disk->store, &(store_job_desc){place.text, buffer_span(&bytes), write_new_pack});
    buffer_free(&bytes);
    return done ? place : path_of("");
}

// A free place in old-packs/ for an installed pack; empty if that folder cannot be made.
static os_path backup_path(const storage *disk, const char *installed, diag_list *problems) {
    const os_path folder = storage_user_path(disk, LIBRARY_OLD_PACKS);
    const os_path wanted = path_join(folder.text, path_name(installed).text);
    const os_path stem =
        file_inspect(installed).kind == FILE_FOLDER ? wanted : path_without_ending(wanted.text);
    return folder_make(folder.text, problems) ? file_unused_name(stem.text, wanted.text + strlen(stem.text))
                                              : path_of("");
}

static bool set_aside(const storage *disk, const char *installed, diag_list *problems) {
    const os_path backup = backup_path(disk, installed, problems);
    return backup.text[0] && file_rename(installed, backup.text, problems);
}

// The old zip is copied, not moved, so that a crash or another window never finds the pack missing.
static bool replace_zip(const storage *disk, const char *installed, byte_span bytes, diag_list *problems) {
    const os_path backup = backup_path(disk, installed, problems);
    buffer old = {0};
    const bool copied = backup.text[0] && read_zip(installed, &old, problems) &&
                        file_write(backup.text, buffer_span(&old), FILE_DURABLE, problems);
    buffer_free(&old);
    const bool replaced = copied && file_write(installed, bytes, FILE_DURABLE, problems);
    if (copied && !replaced) {
        file_remove(backup.text, problems);
    }
    return replaced;
}

// An update's job holds this, and then the new zip.
typedef struct {
    os_path installed; // the job's own path, unless the pack is a folder
    progress_name name;
} update_head;

// The player may have removed the old pack while the job waited.
static bool write_update(const store_job *job, diag_list *failures) {
    const storage *disk = ((const run_tracker *)job->context)->files.disk;
    const char *installed = ((const update_head *)job->bytes.data)->installed.text;
    const byte_span bytes = {job->bytes.data + sizeof(update_head), job->bytes.size - sizeof(update_head)};
    const char *place = job->path.text;
    const bool written = file_is_absent(place)
                             ? file_write_with_folder(place, bytes, FILE_DURABLE, failures)
                             : file_has_bytes(place, bytes) || replace_zip(disk, place, bytes, failures);
    if (written && file_inspect(installed).kind == FILE_FOLDER && !set_aside(disk, installed, failures)) {
        file_remove(place, failures);
        return false;
    }
    return written;
}

static void transfer_progress(const store_job *job) {
    const update_head *head = (const update_head *)job->bytes.data;
    progress_note_removed(job->context, head->installed.text);
    progress_assign_name(job->context, job->path.text, &head->name);
}

os_path pack_update(run_tracker *runs, const char *installed, const char *zip_path, diag_list *problems) {
    storage *disk = runs->files.disk;
    const update_head head = {path_of(installed), progress_name_of(runs, installed)};
    const os_path place =
        file_inspect(installed).kind == FILE_FOLDER ? file_unused_name(installed, ".zip") : head.installed;
    buffer zip = {0};
    buffer bytes = {0};
    const bool read = storage_can_keep(disk, zip_path) && read_zip(zip_path, &zip, problems);
    buffer_append(&bytes, &head, sizeof head);
    buffer_append(&bytes, zip.data, zip.size);
    buffer_free(&zip);
    const bool done =
        read && (!bytes.failed || DIAG_FAIL(problems, NOWHERE, "diag.no_memory")) &&
        store_submit(&disk->store, &(store_job_desc){place.text, buffer_span(&bytes), write_update, runs,
                                                     .then = transfer_progress});
    buffer_free(&bytes);
    return done ? place : path_of("");
}

// A backup can bring a pack into a browser as a folder. This walks down to a file or an empty folder,
// deletes it and goes up again, until it has left the pack.
bool pack_delete(const char *root, diag_list *problems) {
    bool deleted = true;
    for (os_path path = path_of(root); deleted && strlen(path.text) >= strlen(root);) {
        arena memory = {0};
        folder_listing listing = {0};
        const bool is_folder = file_inspect(path.text).kind == FILE_FOLDER;
        if (is_folder && folder_list(path.text, &memory, &listing, problems) && listing.count > 0) {
            path = path_join(path.text, listing.names[0]);
            deleted = path.text[0];
        } else {
            deleted = is_folder ? folder_remove(path.text, problems) : file_remove(path.text, problems);
            path = path_folder(path.text);
        }
        arena_free(&memory);
    }
    return deleted;
}

bool pack_remove(run_tracker *runs, const char *installed, diag_list *problems) {
    if (library_is_old(runs->files.disk, installed)) {
        return pack_delete(installed, problems);
    }
    const bool removed = abilities().show_folders ? set_aside(runs->files.disk, installed, problems)
                                                  : pack_delete(installed, problems);
    if (removed) {
        progress_note_removed(runs, installed);
    }
    return removed;
}
