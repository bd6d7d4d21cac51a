#include "engine/os/workspace.h"

#include "engine/os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};

static workspace guarded;
static struct sigaction displaced[COUNT_OF(SIGNALS)];

static void remove_all(const workspace *space) {
    unlink(space->draft.text);
    unlink(space->notes.text);
    rmdir(space->folder.text);
}

static void stop_guarding(void) {
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], &displaced[i], NULL);
    }
}

// Not left to workspace_close: whoever asks may kill the program before it gets that far.
static void remove_and_pass_on(int number) {
    const int error = errno;
    remove_all(&guarded);
    stop_guarding();
    raise(number);
    errno = error;
}

static void guard(const workspace *space) {
    guarded = *space;
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &displaced[i]);
    }
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        if (displaced[i].sa_handler != SIG_IGN) { // as under nohup
            sigaction(SIGNALS[i], &(struct sigaction){.sa_handler = remove_and_pass_on}, NULL);
        }
    }
}

static bool is_replaceable(const char *path, diag_list *problems) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT || file_fail(path, errno, problems);
    }
    if (S_ISDIR(status.st_mode)) {
        return file_fail(path, EISDIR, problems);
    }
    return S_ISREG(status.st_mode) || DIAG_FAIL(problems, IN_FILE(path), "file.special");
}

bool workspace_open(workspace *space, const char *result, diag_list *problems) {
    *space = (workspace){0};
    if (!is_replaceable(result, problems)) {
        return false;
    }
    os_path folder = path_join(path_folder(result).text, ".unfinished-XXXXXX");
    if (!mkdtemp(folder.text)) {
        return errno == ENOENT ? DIAG_FAIL(problems, IN_FILE(result), "file.no_parent")
                               : file_fail(result, errno, problems);
    }
    *space = (workspace){folder, path_join(folder.text, "draft"), path_join(folder.text, "notes")};
    guard(space);
    return true;
}

bool workspace_deliver(const workspace *space, const char *result, diag_list *problems) {
    const int descriptor = open(space->draft.text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return file_fail(result, errno, problems);
    }
    const int error = fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno; // not every disk can
    close(descriptor);
    return error == 0 ? file_rename(space->draft.text, result, problems) : file_fail(result, error, problems);
}

void workspace_close(workspace *space) {
    if (space->folder.text[0]) {
        remove_all(space);
        stop_guarding();
        *space = (workspace){0};
    }
}
