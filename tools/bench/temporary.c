#include "tools/bench/bench.h"

#include "engine/os/files/file.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

bool bench_make_temporary_folder(os_path *out, diag_list *problems) {
    const char *parent = getenv("TMPDIR");
    *out = path_join(parent ? parent : "/tmp", "labirent-bench-XXXXXX");
    return mkdtemp(out->text) || file_fail(out->text, errno, problems);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void bench_remove_temporary_folder(const char *path) {
    enum { OPEN_FOLDERS = 8 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
