#include "game/storage/backup/import.h"

#include "engine/base/text.h"
#include "engine/os/files/file.h"
#include "game/storage/backup/merge.h"
#include "game/storage/drafts.h"
#include "game/storage/packs/library.h"
#include "game/storage/packs/pack_install.h"
#include "game/storage/progress/progress_name.h"

#include <string.h>

static const char LEVELS[] = "levels/";

// What a pack's progress is filed under there, and here.
typedef struct {
    const pack_entry *there;
    const char *name, *folder;
} name_change;

typedef struct {
    run_tracker *runs;
    const zip_item *files;
    int count;
    diag_list *problems;
    const char **places;  // for the first file of each pack, where the pack lies here
    library installed;    // before the import
    pack_index packs;     // the other folder's
    progress_book earned; // the other folder's
    buffer changes;       // of `name_change`
    arena memory;
} import_job;

static const name_change *change_at(const import_job *job, int index) {
    const bool exists = (size_t)index < job->changes.size / sizeof(name_change);
    return exists ? (const name_change *)job->changes.data + index : NULL;
}

static void note_change(import_job *job, const pack_entry *there, const progress_name *here) {
    const name_change change = {there, arena_copy_text(&job->memory, here->pack.text),
                                arena_copy_text(&job->memory, here->folder.text)};
    buffer_append(&job->changes, &change, change.name && change.folder ? sizeof change : 0);
    job->changes.failed |= !change.name || !change.folder;
}

static bool is_in_levels(const zip_item *file) {
    return text_starts_with(file->name, LEVELS);
}

// The name of the zip, level or folder in levels/ that this file is, or lies in.
static os_path pack_of(const zip_item *file) {
    os_path name = path_of(file->name + strlen(LEVELS));
    name.text[strcspn(name.text, "/")] = 0;
    return name;
}

// "" for a pack that is this one file, "/01.ini" for a file in the pack's folder, and otherwise NULL.
static const char *path_in_pack(const zip_item *file, const char *pack) {
    if (!is_in_levels(file) || !text_starts_with(file->name + strlen(LEVELS), pack)) {
        return NULL;
    }
    const char *rest = file->name + strlen(LEVELS) + strlen(pack);
    return rest[0] == 0 || rest[0] == '/' ? rest : NULL;
}

static bool is_first_of_pack(const import_job *job, int index) {
    const os_path pack = pack_of(&job->files[index]);
    for (int i = index - 1; i >= 0; i--) {
        if (path_in_pack(&job->files[i], pack.text)) {
            return false;
        }
    }
    return true;
}

// Here and below, a pack is given by the index of its first file.
static bool lies_at(const import_job *job, int first, const char *place) {
    const os_path pack = pack_of(&job->files[first]);
    for (int i = first; i < job->count; i++) {
        const char *rest = path_in_pack(&job->files[i], pack.text);
        if (rest && !file_has_bytes(path_with_suffix(place, rest).text, job->files[i].bytes)) {
            return false;
        }
    }
    return true;
}

static bool write_pack(const import_job *job, int first, const char *place) {
    const os_path pack = pack_of(&job->files[first]);
    bool written = true;
    for (int i = first; written && i < job->count; i++) {
        const char *rest = path_in_pack(&job->files[i], pack.text);
        if (rest) {
            const os_path path = path_with_suffix(place, rest);
            written = file_write_with_folder(path.text, job->files[i].bytes, FILE_DURABLE, job->problems);
        }
    }
    return written;
}

// Where the player has this very pack, under whatever name; otherwise the first free place.
static os_path choose_place(const import_job *job, int first) {
    const storage *disk = job->runs->files.disk;
    const os_path pack = pack_of(&job->files[first]);
    const os_path wanted = path_join(storage_user_path(disk, "levels").text, pack.text);
    if (lies_at(job, first, wanted.text)) {
        return wanted;
    }
    for (int i = 0; i < library_count(&job->installed); i++) {
        const char *path = library_path(&job->installed, i);
        if (lies_at(job, first, path) && library_is_own(disk, path)) {
            return path_of(path);
        }
    }
    const bool is_folder = path_in_pack(&job->files[first], pack.text)[0] == '/';
    const os_path stem = is_folder ? wanted : path_without_ending(wanted.text);
    return file_unused_name(stem.text, wanted.text + strlen(stem.text));
}

static bool add_pack(import_job *job, int first) {
    const os_path place = choose_place(job, first);
    if (file_is_absent(place.text)) {
        if (!write_pack(job, first, place.text)) {
            diag_list ignored = {0};
            pack_delete(place.text, &ignored); // or half a pack would be listed, and keep the name
            diag_free(&ignored);
            return false;
        }
        progress_note_removed(job->runs, place.text); // whatever lay there before was deleted by hand
    }
    job->places[first] = arena_copy_text(&job->memory, place.text);
    const pack_entry *there = pack_index_find_path(&job->packs, pack_of(&job->files[first]).text);
    if (there) {
        const progress_name here = progress_name_of(job->runs, place.text);
        note_change(job, there, &here);
    }
    return true;
}

static bool has_change_from(const import_job *job, const char *name) {
    for (int i = 0; change_at(job, i); i++) {
        if (strcmp(change_at(job, i)->there->progress_name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_change_to(const import_job *job, const char *name) {
    for (int i = 0; change_at(job, i); i++) {
        if (strcmp(change_at(job, i)->name, name) == 0) {
            return true;
        }
    }
    return false;
}

// For a pack that was played there but not kept. Two that were apart there stay apart.
static progress_name name_absent_pack(const import_job *job, const pack_entry *there) {
    const pack_entry *copy = NULL;
    for (int i = 0; i < pack_index_count(&job->runs->packs); i++) {
        const pack_entry *entry = pack_index_at(&job->runs->packs, i);
        if (pack_is_copy_of(&entry->pack, &there->pack) && !has_change_to(job, entry->progress_name) &&
            (!copy || strcmp(entry->progress_name, there->progress_name) == 0)) {
            copy = entry;
        }
    }
    return copy ? (progress_name){path_of(copy->progress_name), path_of(copy->progress_folder)}
                : progress_reserve_name(job->runs, there);
}

static bool add_packs(import_job *job) {
    bool fine = true;
    for (int i = 0; i < job->count; i++) {
        if (is_in_levels(&job->files[i]) && is_first_of_pack(job, i)) {
            fine &= add_pack(job, i);
        }
    }
    for (int i = 0; i < pack_index_count(&job->packs); i++) {
        const pack_entry *there = pack_index_at(&job->packs, i);
        if (!has_change_from(job, there->progress_name)) {
            const progress_name here = name_absent_pack(job, there);
            note_change(job, there, &here);
        }
    }
    return fine;
}

// A pack's own entry is filed under its name, and a level's under that and the pack's folder.
static progress_entry entry_here(const import_job *job, progress_entry entry) {
    const bool of_level = strchr(entry.name, '/') != NULL;
    for (int i = 0; change_at(job, i); i++) {
        const name_change *change = change_at(job, i);
        const os_path from = path_join(change->there->progress_name, change->there->progress_folder);
        const os_path to = path_join(change->name, change->folder);
        if (of_level ? progress_move_entry(&entry, from.text, to.text)
                     : progress_move_entry(&entry, change->there->progress_name, change->name)) {
            break;
        }
    }
    return entry;
}

static void add_progress(const import_job *job) {
    bool changed = false;
    for (int i = 0; i < progress_count(&job->earned); i++) {
        const progress_entry entry = entry_here(job, *progress_at(&job->earned, i));
        changed |= progress_merge(&job->runs->progress, &entry);
    }
    if (changed) {
        store_save(&job->runs->progress.file);
    }
}

// A saved run's slot is named after its pack.
static os_path file_name_here(const import_job *job, const char *name) {
    os_path result = path_of(name);
    const bool is_save = PATH_ENDS_IN(name, SAVED_RUN_EXTENSION);
    for (int i = 0; is_save && change_at(job, i); i++) {
        char *tag = strstr(result.text, runs_slot_tag(change_at(job, i)->there->progress_name).text);
        if (tag) {
            memcpy(tag, runs_slot_tag(change_at(job, i)->name).text, sizeof(slot_tag) - 1);
            break;
        }
    }
    return result;
}

// `there` is the whole path of a level in the other folder, which need not have been saved yet.
static os_path level_path_here(const import_job *job, const char *there) {
    const char *levels = strstr(there, "/levels/");
    if (!levels) {
        return path_of(there);
    }
    const zip_item level = {levels + 1};
    for (int i = 0; i < job->count; i++) {
        const char *rest = job->places[i] ? path_in_pack(&level, pack_of(&job->files[i]).text) : NULL;
        if (rest) {
            return draft_level_path(path_with_suffix(job->places[i], rest).text);
        }
    }
    return draft_level_path(storage_user_path(job->runs->files.disk, level.name).text);
}

static bool add_file(const import_job *job, const zip_item *file) {
    draft work = {0};
    buffer moved = {0};
    if (draft_decode(file->bytes, &work)) {
        work.level = level_path_here(job, work.level.text);
        draft_encode(&work, &moved);
    }
    const bool added =
        merge_user_file(&job->runs->files, file_name_here(job, file->name).text,
                        moved.size > 0 && !moved.failed ? buffer_span(&moved) : file->bytes, job->problems);
    buffer_free(&moved);
    draft_free(&work);
    return added;
}

static bool is_version_of(const zip_item *file, const store_file_kind *kind) {
    return strcmp(file->name, kind->name) == 0 ||
           strcmp(file->name, path_with_suffix(kind->name, ".bak").text) == 0;
}

// Returns whether the file was one of the two that say what each pack has earned, and could be read.
static bool read_pack_file(import_job *job, const zip_item *file) {
    return (is_version_of(file, &PACK_INDEX_FILE) &&
            store_file_load(&job->packs.file, &PACK_INDEX_FILE, file->bytes)) ||
           (is_version_of(file, &PROGRESS_FILE) &&
            store_file_load(&job->earned.file, &PROGRESS_FILE, file->bytes));
}

static bool merge_all(import_job *job, bool *is_read) {
    for (int i = 0; i < job->count; i++) {
        is_read[i] = read_pack_file(job, &job->files[i]);
    }
    // Naming a pack looks at records and replays to see what it has earned here, so those are merged after
    // it.
    bool fine = add_packs(job);
    if (job->changes.failed) {
        return DIAG_FAIL(job->problems, NOWHERE, "diag.no_memory");
    }
    add_progress(job);
    for (int i = 0; i < job->count; i++) {
        const zip_item *file = &job->files[i];
        if (!is_read[i] && !is_in_levels(file)) {
            fine &= add_file(job, file);
        }
    }
    return fine;
}

bool import_user_folder(run_tracker *runs, const zip_item *files, int count, diag_list *problems) {
    import_job job = {runs, files, count, problems};
    library_scan(&job.installed, runs->files.disk, NULL);
    bool *is_read = ARENA_NEW(&job.memory, bool, count + 1);
    job.places = ARENA_NEW(&job.memory, const char *, count + 1);
    const bool fine =
        is_read && job.places ? merge_all(&job, is_read) : DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
    library_free(&job.installed);
    pack_index_free(&job.packs);
    progress_free(&job.earned);
    buffer_free(&job.changes);
    arena_free(&job.memory);
    return fine;
}
