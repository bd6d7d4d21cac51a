#include "engine/assets/pack_source.h"

#include "engine/base/text.h"
#include "engine/os/files/file.h"

#include <string.h>

bool pack_file_read(const pack_file *file, size_t most_bytes, buffer *out, diag_list *problems) {
    if (file->size > most_bytes) {
        return DIAG_FAIL(problems, IN_FILE(file->path), "file.too_big", NUMERAL((int)(most_bytes >> 20)));
    }
    if (!file->unpacked) {
        return file_read(file->path, most_bytes, out, problems);
    }
    buffer_clear(out);
    buffer_append(out, file->unpacked, (size_t)file->size);
    return !out->failed || DIAG_FAIL(problems, IN_FILE(file->path), "diag.no_memory");
}

static bool is_clutter(const char *part, size_t length) {
    static const char *const NAMES[] = {"__MACOSX", "desktop.ini", "Thumbs.db"};
    char name[16] = "";
    memcpy(name, part, length < sizeof name ? length : 0);
    bool found = part[0] == '.';
    for (int i = 0; i < COUNT_OF(NAMES) && !found; i++) {
        found = text_same(name, NAMES[i]);
    }
    return found;
}

bool pack_name_is_clutter(const char *name) {
    while (*name) {
        const size_t length = strcspn(name, "/");
        if (is_clutter(name, length)) {
            return true;
        }
        name += length + (name[length] != 0);
    }
    return false;
}

bool pack_name_is_zip(const char *name) {
    return PATH_ENDS_IN(name, ".zip");
}

bool pack_name_is_tiled_map(const char *name) {
    return PATH_ENDS_IN(name, ".tmx");
}

bool pack_name_is_sheet(const char *name) {
    return PATH_ENDS_IN(name, ".csv", ".tsv");
}

bool pack_name_is_manifest(const char *name) {
    return text_same(path_name(name).text, PACK_MANIFEST);
}

bool pack_report_foreign_archive(const char *path, byte_span start, diag_list *problems) {
    static const struct {
        const char *format, *signature, *endings[3];
    } ARCHIVES[] = {
        {"7z", "7z\xbc\xaf\x27\x1c", {".7z"}},
        {"RAR", "Rar!\x1a\x07", {".rar"}},
        {"gzip", "\x1f\x8b\x08", {".gz", ".tgz"}},
        {"bzip2", "BZh", {".bz2"}},
        {"xz", "\3757zXZ", {".xz"}},
        {"tar", NULL, {".tar"}},
    };
    for (int i = 0; i < COUNT_OF(ARCHIVES); i++) {
        const char *signature = ARCHIVES[i].signature;
        if (path_has_ending(path, ARCHIVES[i].endings) ||
            (signature && start.size >= strlen(signature) &&
             memcmp(start.data, signature, strlen(signature)) == 0)) {
            DIAG_FAIL(problems, IN_FILE(path), "pack.foreign_archive", ARCHIVES[i].format);
            return true;
        }
    }
    return false;
}

static void drop_last_part(os_path *name) {
    char *slash = strrchr(name->text, '/');
    *(slash ? slash : name->text) = 0;
}

static bool add_part(os_path *name, const char *part, size_t length) {
    size_t used = strlen(name->text);
    if (used + length + sizeof "/" > sizeof name->text) {
        return false;
    }
    if (used > 0) {
        name->text[used++] = '/';
    }
    memcpy(name->text + used, part, length);
    name->text[used + length] = 0;
    return true;
}

bool pack_name_resolve(const char *beside, const char *reference, os_path *out) {
    *out = path_of(beside);
    drop_last_part(out);
    if (strspn(reference, "/\\") > 0 || (reference[0] && reference[1] == ':')) {
        return false;
    }
    while (*reference) {
        const size_t length = strcspn(reference, "/\\");
        const size_t dots = strspn(reference, ".") == length ? length : 0;
        if (dots == 2) {
            if (!out->text[0]) {
                return false;
            }
            drop_last_part(out);
        } else if (dots != 1 && !add_part(out, reference, length)) {
            return false;
        }
        reference += length + strspn(reference + length, "/\\");
    }
    return true;
}
