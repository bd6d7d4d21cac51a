#include "game/storage/saved_game.h"

#include "engine/os/files/file.h"
#include "game/storage/replays/replay_folder.h"

#include <string.h>

static const char UNREAD[] = ".unread";

typedef enum { SLOT_FREE, SLOT_TAKEN, SLOT_NEWER, SLOT_DAMAGED, SLOT_UNREADABLE } slot_state;

os_path saved_game_path(const run_files *files, const char *slot) {
    return files->saves.text[0] && slot[0]
               ? path_with_suffix(path_join(files->saves.text, slot).text, SAVED_RUN_EXTENSION)
               : path_of("");
}

void saved_game_free(saved_game *saved) {
    buffer_free(&saved->bytes);
    *saved = (saved_game){0};
}

// Leaves `saved` empty unless the slot is taken.
static slot_state read_slot(saved_game *saved, const char *path, diag_list *findings) {
    const int first = findings->count;
    if (file_is_absent(path)) {
        return SLOT_FREE;
    }
    if (!file_read(path, SAVED_RUN_MAX_BYTES, &saved->bytes, findings)) {
        buffer_free(&saved->bytes);
        return SLOT_UNREADABLE;
    }
    if (saved_run_decode(buffer_span(&saved->bytes), path, &saved->run, findings)) {
        return SLOT_TAKEN;
    }
    buffer_free(&saved->bytes);
    const bool newer = findings->count > first && strstr(findings->items[first].key, ".newer_format");
    return newer ? SLOT_NEWER : SLOT_DAMAGED;
}

static bool set_aside(const run_files *files, const char *path, const char *cause, diag_list *failures) {
    const os_path aside = file_unused_name(path, UNREAD);
    if (!file_rename(path, aside.text, failures)) {
        return false;
    }
    DIAG_WARN(files->disk->problems, IN_FILE(path), "saved.set_aside", cause, path_name(aside.text).text);
    return true;
}

static bool add_to_replays(const run_files *files, const saved_run *run, diag_list *failures) {
    return replay_folder_add(files->replays.text, &run->run, run->replay_bytes, failures).text[0];
}

static bool gets_slot(const replay *run, const replay *held, save_claim claim) {
    const bool is_behind = replay_has_same_start(held, run) && run->result.ticks < held->result.ticks;
    return claim == SAVE_ALWAYS || (claim == SAVE_AS_LATEST && !is_behind);
}

static bool write_slot(const store_job *job, save_claim claim, diag_list *failures) {
    run_files *files = job->context;
    const char *path = job->path.text;
    saved_run run;
    if (!saved_run_decode(buffer_span(&job->bytes), path, &run, failures)) {
        return false;
    }
    saved_game old = {0};
    diag_list findings = {.phrases = failures->phrases};
    const slot_state state = read_slot(&old, path, &findings);
    const char *cause = findings.count > 0 ? findings.items[0].message : "";
    bool writes = true;
    bool fine = true;
    if (state == SLOT_UNREADABLE) {
        fine = DIAG_FAIL(failures, IN_FILE(path), "diag.as_is", cause);
    } else if (state == SLOT_DAMAGED) {
        fine = set_aside(files, path, cause, failures);
    } else if (state == SLOT_FREE || (state == SLOT_TAKEN && replay_is_later_part(&run.run, &old.run.run))) {
        fine = folder_make(files->saves.text, failures);
    } else if (state == SLOT_TAKEN && claim != SAVE_ALWAYS && replay_is_later_part(&old.run.run, &run.run)) {
        writes = false;
    } else {
        writes = state == SLOT_TAKEN && gets_slot(&run.run, &old.run.run, claim);
        fine = add_to_replays(files, writes ? &old.run : &run, failures);
    }
    fine = fine && (!writes || file_write(path, buffer_span(&job->bytes), FILE_DURABLE, failures));
    files->changes += fine && writes;
    diag_free(&findings);
    saved_game_free(&old);
    return fine;
}

static bool write_as_latest(const store_job *job, diag_list *failures) {
    return write_slot(job, SAVE_AS_LATEST, failures);
}

static bool write_always(const store_job *job, diag_list *failures) {
    return write_slot(job, SAVE_ALWAYS, failures);
}

static bool write_if_free(const store_job *job, diag_list *failures) {
    return write_slot(job, SAVE_IF_FREE, failures);
}

bool saved_game_write(run_files *files, const char *path, const saved_run *run, save_claim claim) {
    static store_writer *const WRITERS[] = {
        [SAVE_AS_LATEST] = write_as_latest, [SAVE_ALWAYS] = write_always, [SAVE_IF_FREE] = write_if_free};
    if (!run_files_are_writable(files) || !path[0]) {
        return false;
    }
    buffer bytes = {0};
    saved_run_encode(run->replay_bytes, run->snapshot, &bytes);
    const bool saved = (!bytes.failed || DIAG_FAIL(files->disk->problems, NOWHERE, "diag.no_memory")) &&
                       store_submit(&files->disk->store,
                                    &(store_job_desc){path, buffer_span(&bytes), WRITERS[claim], files});
    buffer_free(&bytes);
    return saved;
}

// The job's bytes are the finished replay, which must be safe before the save goes.
static bool remove_slot(const store_job *job, diag_list *failures) {
    run_files *files = job->context;
    saved_run finished = {buffer_span(&job->bytes)};
    saved_game old = {0};
    diag_list ignored = {0};
    const bool ends_it = read_slot(&old, job->path.text, &ignored) == SLOT_TAKEN &&
                         replay_decode(finished.replay_bytes, NULL, &finished.run, &ignored) &&
                         replay_is_later_part(&finished.run, &old.run.run);
    const bool fine =
        !ends_it || (add_to_replays(files, &finished, failures) && file_remove(job->path.text, failures));
    files->changes += fine && ends_it;
    diag_free(&ignored);
    saved_game_free(&old);
    return fine;
}

void saved_game_retire(run_files *files, const char *path, byte_span finished) {
    store *home = &files->disk->store;
    if (path[0] && (!file_is_absent(path) || store_waiting_job(home, path))) {
        store_submit(home, &(store_job_desc){path, finished, remove_slot, files});
    }
}

// While the disk refuses a save, the player goes on from the one that waits in memory.
static bool read_waiting(saved_game *saved, const run_files *files) {
    const store_job *job = store_waiting_job(&files->disk->store, saved->path.text);
    if (job && job->write != remove_slot) {
        diag_list ignored = {0};
        buffer_append(&saved->bytes, job->bytes.data, job->bytes.size);
        if (!saved_run_decode(buffer_span(&saved->bytes), NULL, &saved->run, &ignored)) {
            buffer_free(&saved->bytes);
        }
        diag_free(&ignored);
    }
    return job != NULL;
}

void saved_game_read(saved_game *saved, const run_files *files, const char *path) {
    const os_path own_path = path_of(path); // it may be the one in `saved`
    saved_game_free(saved);
    saved->path = own_path;
    saved->stamp = file_inspect(own_path.text).stamp;
    if (!own_path.text[0] || read_waiting(saved, files)) {
        return;
    }
    diag_list findings = {.phrases = storage_phrases(files->disk)};
    const slot_state state = read_slot(saved, own_path.text, &findings);
    if (findings.count > 0 && !(state == SLOT_DAMAGED && run_files_are_writable(files) &&
                                set_aside(files, own_path.text, findings.items[0].message, &findings))) {
        DIAG_WARN(files->disk->problems, IN_FILE(own_path.text), "diag.as_is", findings.items[0].message);
    }
    diag_free(&findings);
}

bool saved_game_refresh(saved_game *saved, const run_files *files) {
    const bool changed = saved->path.text[0] && file_inspect(saved->path.text).stamp != saved->stamp;
    if (changed) {
        saved_game_read(saved, files, saved->path.text);
    }
    return changed;
}

void saved_games_take_back(run_files *files) {
    arena memory = {0};
    diag_list ignored = {0};
    folder_listing listing = {0};
    if (run_files_are_writable(files)) {
        folder_list(files->saves.text, &memory, &listing, &ignored);
    }
    for (int i = 0; i < listing.count; i++) {
        const os_path path = path_join(files->saves.text, listing.names[i]);
        const os_path slot = path_without_ending(path_without_ending(listing.names[i]).text);
        saved_game found = {0};
        if (PATH_ENDS_IN(path.text, UNREAD) && read_slot(&found, path.text, &ignored) == SLOT_TAKEN &&
            saved_game_write(files, saved_game_path(files, slot.text).text, &found.run, SAVE_IF_FREE)) {
            file_remove(path.text, &ignored);
        }
        saved_game_free(&found);
    }
    diag_free(&ignored);
    arena_free(&memory);
}
