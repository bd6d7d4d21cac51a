#include "engine/os/files/path.h"

#include "engine/base/text.h"
#include "engine/os/system.h"

#include <stdio.h>
#include <string.h>

static os_path concatenate(const char *first, const char *second, const char *third) {
    os_path result;
    if (snprintf(result.text, sizeof result.text, "%s%s%s", first, second, third) >=
        (int)sizeof result.text) {
        result.text[0] = 0;
    }
    system_spell_path(result.text);
    return result;
}

static os_path without_trailing_slashes(const char *path) {
    os_path result = path_of(path);
    const size_t root = system_root_length(result.text);
    for (size_t length = strlen(result.text); length > root && result.text[length - 1] == '/'; length--) {
        result.text[length - 1] = 0;
    }
    return result;
}

os_path path_of(const char *text) {
    return concatenate(text, "", "");
}

os_path path_join(const char *folder, const char *name) {
    const size_t length = strlen(folder);
    if (length == 0) {
        return path_of("");
    }
    return concatenate(folder, folder[length - 1] == '/' ? "" : "/", name);
}

os_path path_from(const char *folder, const char *path) {
    const os_path spelled = path_of(path);
    return system_root_length(spelled.text) > 0 ? spelled : path_join(folder, path);
}

os_path path_with_suffix(const char *path, const char *suffix) {
    return concatenate(path, path[0] ? suffix : "", "");
}

os_path path_folder(const char *path) {
    os_path result = without_trailing_slashes(path);
    char *slash = strrchr(result.text, '/');
    if (!slash) {
        return path_of(".");
    }
    slash[(size_t)(slash - result.text) < system_root_length(result.text) ? 1 : 0] = 0;
    return result;
}

os_path path_name(const char *path) {
    const os_path trimmed = without_trailing_slashes(path);
    const char *slash = strrchr(trimmed.text, '/');
    return path_of(slash ? slash + 1 : trimmed.text);
}

bool path_has_ending(const char *path, const char *const *endings) {
    const char *dot = strrchr(path, '.');
    for (; dot && *endings; endings++) {
        if (text_same(dot, *endings)) {
            return true;
        }
    }
    return false;
}

os_path path_without_ending(const char *path) {
    os_path stem = path_of(path);
    char *dot = strrchr(stem.text, '.');
    if (dot) {
        *dot = 0;
    }
    return stem;
}

os_path path_numbered(const char *stem, int number, const char *ending) {
    char mark[16] = "";
    if (number > 1) {
        snprintf(mark, sizeof mark, "-%d", number);
    }
    return path_with_suffix(path_with_suffix(stem, mark).text, ending);
}

const char *path_below(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}
