#include "engine/os/files/workspace.h"

#include "engine/os/system.h"

#include <errno.h>

static workspace guarded;

// Not left to workspace_close alone: whoever asks the program to end may kill it before it gets that far.
static void remove_guarded(void) {
    system_remove(guarded.partial.text);
    system_remove(guarded.helper.text);
    system_remove_folder(guarded.folder.text);
}

static bool is_replaceable(const char *path, diag_list *problems) {
    const int error = system_look_up(path);
    if (error != 0) {
        return error == ENOENT || file_fail(path, error, problems);
    }
    const file_kind kind = file_inspect(path).kind;
    if (kind == FILE_FOLDER) {
        return file_fail(path, EISDIR, problems);
    }
    return kind != FILE_SPECIAL || DIAG_FAIL(problems, IN_FILE(path), "file.special");
}

bool workspace_open(workspace *space, const char *result, diag_list *problems) {
    *space = (workspace){0};
    if (!is_replaceable(result, problems)) {
        return false;
    }
    os_path folder = path_join(path_folder(result).text, ".unfinished-XXXXXX");
    const int error = system_make_private_folder(&folder);
    if (error != 0) {
        return error == ENOENT ? DIAG_FAIL(problems, IN_FILE(result), "file.no_parent")
                               : file_fail(result, error, problems);
    }
    *space = (workspace){folder, path_join(folder.text, "draft"), path_join(folder.text, "notes")};
    guarded = *space;
    system_guard(remove_guarded);
    return true;
}

bool workspace_deliver(const workspace *space, const char *result, diag_list *problems) {
    const int error = system_sync(space->partial.text);
    return error == 0 ? file_rename(space->partial.text, result, problems)
                      : file_fail(result, error, problems);
}

void workspace_close(workspace *space) {
    if (space->folder.text[0]) {
        remove_guarded();
        system_stop_guarding();
        *space = (workspace){0};
    }
}
