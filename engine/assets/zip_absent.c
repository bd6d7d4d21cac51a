// Takes the place of pack_zip.c and zip_write.c in a build without libzip.
#include "engine/assets/pack_source.h"
#include "engine/assets/zip_write.h"

bool pack_source_zip(const char *path, arena *memory, pack_source *out, diag_list *problems) {
    (void)memory;
    *out = (pack_source){0};
    return DIAG_FAIL(problems, IN_FILE(path), "no_zip.reading");
}

bool zip_write_folder(const char *folder, const char *output, diag_list *problems) {
    (void)output;
    return DIAG_FAIL(problems, IN_FILE(folder), "no_zip.writing");
}
