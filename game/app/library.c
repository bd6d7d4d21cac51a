#include "game/app/library.h"

#include "engine/base/text.h"
#include "engine/os/file.h"

#include <stdlib.h>
#include <string.h>

const char *const LIBRARY_EXTENSIONS[] = {".zip", ".ini", NULL};

int library_count(const library *packs) {
    return (int)(packs->paths.size / sizeof(const char *));
}

const char *library_path(const library *packs, int index) {
    return ((const char *const *)packs->paths.data)[index];
}

static void add(library *packs, const char *path) {
    const os_path resolved = path_resolved(path);
    for (int i = 0; i < library_count(packs); i++) {
        if (strcmp(path_resolved(library_path(packs, i)).text, resolved.text) == 0) {
            return;
        }
    }
    const char *copy = arena_copy_text(&packs->memory, path);
    if (copy) {
        buffer_append(&packs->paths, &copy, sizeof copy);
    }
}

static bool is_pack(const char *path, const char *name) {
    if (pack_name_is_clutter(name)) {
        return false;
    }
    const char *dot = strrchr(name, '.');
    bool found = file_inspect(path).kind == FILE_FOLDER;
    for (const char *const *extension = LIBRARY_EXTENSIONS; dot && *extension; extension++) {
        found |= text_same(dot, *extension);
    }
    return found;
}

static int by_natural_order(const void *a, const void *b) {
    return text_natural_order(*(const char *const *)a, *(const char *const *)b);
}

static void add_folder(library *packs, const char *folder) {
    diag_list ignored = {0};
    folder_listing listing;
    if (folder_list(folder, &packs->memory, &listing, &ignored) && listing.count > 0) {
        qsort(listing.names, (size_t)listing.count, sizeof *listing.names, by_natural_order);
    }
    diag_free(&ignored);
    for (int i = 0; i < listing.count; i++) {
        const os_path path = path_join(folder, listing.names[i]);
        if (is_pack(path.text, listing.names[i])) {
            add(packs, path.text);
        }
    }
}

void library_scan(library *packs, const app *program, const char *extra) {
    library_free(packs);
    add(packs, extra);
    add_folder(packs, app_data_path(program, "levels").text);
    add_folder(packs, app_user_path(program, "levels").text);
}

void library_free(library *packs) {
    buffer_free(&packs->paths);
    arena_free(&packs->memory);
}
