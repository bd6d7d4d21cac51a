#include "tools/bench/bench.h"

#include "engine/os/files/file.h"

#include <errno.h>
#include <stdlib.h>

bool bench_make_temporary_folder(os_path *out, diag_list *problems) {
    const char *parent = getenv("TMPDIR");
    *out = path_join(parent ? parent : "/tmp", "labirent-bench-XXXXXX");
    return mkdtemp(out->text) || file_fail(out->text, errno, problems);
}
