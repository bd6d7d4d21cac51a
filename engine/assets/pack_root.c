#include "engine/assets/pack_root.h"

#include "engine/base/ini/ini.h"

#include <string.h>

static const pack_file *outermost_manifest(const pack_source *source) {
    const pack_file *found = NULL;
    for (int i = 0; i < source->count; i++) {
        const pack_file *file = &source->files[i];
        if (pack_name_is_manifest(file->name) && (!found || strlen(file->name) < strlen(found->name))) {
            found = file;
        }
    }
    return found;
}

// As against another program's settings, such as tox.ini.
static bool is_level_or_manifest(const pack_file *file) {
    arena memory = {0};
    buffer bytes = {0};
    diag_list ignored = {0};
    ini_file text = {0};
    if (PATH_ENDS_IN(file->name, ".ini") && pack_file_read(file, PACK_MAX_FILE_BYTES, &bytes, &ignored)) {
        ini_parse(&(ini_desc){file->path, buffer_span(&bytes)}, &memory, &text, &ignored);
    }
    const bool found = pack_name_is_manifest(file->name) || ini_find_section(&text, "level") ||
                       ini_find_section(&text, "map");
    diag_free(&ignored);
    buffer_free(&bytes);
    arena_free(&memory);
    return found;
}

void pack_source_narrow(pack_source *source) {
    const pack_file *manifest = outermost_manifest(source);
    const char *slash = manifest ? strrchr(manifest->name, '/') : NULL;
    if (!slash) {
        return;
    }
    const char *folder = manifest->name;
    const size_t length = (size_t)(slash - folder) + 1;
    for (int i = 0; i < source->count; i++) {
        if (strncmp(source->files[i].name, folder, length) != 0 && is_level_or_manifest(&source->files[i])) {
            return;
        }
    }
    int kept = 0;
    for (int i = 0; i < source->count; i++) {
        if (strncmp(source->files[i].name, folder, length) == 0) {
            source->files[kept] = source->files[i];
            source->files[kept++].name += length;
        }
    }
    source->count = kept;
}
