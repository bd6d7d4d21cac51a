#include "game/app/saves/progress_name.h"

#include <string.h>

os_path progress_pack_root(const char *path) {
    return strcmp(path_name(path).text, PACK_MANIFEST) == 0 ? path_folder(path) : path_of(path);
}

os_path progress_pack_name(const app *program, const char *root) {
    const os_path resolved = path_resolved(root);
    os_path name = path_name(resolved.text);
    if (pack_name_is_zip(name.text)) { // so that unzipping a pack loses nothing
        name = path_without_ending(name.text);
    }
    const bool ships = strcmp(path_folder(resolved.text).text, app_data_path(program, "levels").text) == 0;
    return ships ? name : path_with_suffix("+", name.text);
}
