// Takes the place of zip_write.c in a build without libzip.
#include "engine/assets/zip_write.h"

bool zip_write_folder(const char *folder, const char *output, diag_list *problems) {
    (void)output;
    return DIAG_FAIL(problems, IN_FILE(folder), "no_zip.writing");
}
