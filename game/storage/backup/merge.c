#include "game/storage/backup/merge.h"

#include "engine/os/files/file.h"
#include "game/storage/replays/replay_folder.h"

#include <string.h>

// Writes the first of NAME.EXT, NAME-2.EXT, ... that is free, unless one on the way has these bytes.
static bool add_file(const char *path, byte_span bytes, diag_list *problems) {
    const os_path stem = path_without_ending(path);
    os_path place = path_of(path);
    for (int number = 2; file_inspect(place.text).kind != FILE_MISSING; number++) {
        if (file_has_bytes(place.text, bytes)) {
            return true;
        }
        place = path_numbered(stem.text, number, path + strlen(stem.text));
    }
    return file_write_with_folder(place.text, bytes, FILE_DURABLE, problems);
}

// Of two parts of one run, only the longer is needed.
static bool add_other_version(run_files *files, const char *path, byte_span bytes, diag_list *problems) {
    const os_path folder = path_folder(path);
    diag_list ignored = {0};
    saved_run found;
    const bool is_save = strcmp(folder.text, files->saves.text) == 0 &&
                         PATH_ENDS_IN(path, SAVED_RUN_EXTENSION) &&
                         saved_run_decode(bytes, path, &found, &ignored);
    const bool is_replay =
        strcmp(folder.text, files->replays.text) == 0 && replay_decode(bytes, path, &found.run, &ignored);
    diag_free(&ignored);
    return is_save     ? saved_game_write(files, path, &found, SAVE_IF_FREE)
           : is_replay ? replay_folder_add(folder.text, &found.run, bytes, problems).text[0] != 0
                       : add_file(path, bytes, problems);
}

bool merge_user_file(run_files *files, const char *name, byte_span bytes, diag_list *problems) {
    const os_path path = storage_user_path(files->disk, name);
    if (file_has_bytes(path.text, bytes)) {
        return true;
    }
    // The store's own files lie at the top of the folder.
    const os_path merged = PATH_ENDS_IN(name, ".bak") ? path_without_ending(name) : path_of(name);
    if (!strchr(name, '/') && PATH_ENDS_IN(merged.text, ".ini")) {
        return store_add_copy(&files->disk->store, merged.text, bytes, problems);
    }
    return file_is_absent(path.text) ? add_file(path.text, bytes, problems)
                                     : add_other_version(files, path.text, bytes, problems);
}
