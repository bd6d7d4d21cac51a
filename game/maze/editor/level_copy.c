#include "game/maze/editor/level_copy.h"

#include "engine/assets/pack_references.h"
#include "engine/base/ini/ini_edit.h"
#include "engine/base/text.h"
#include "engine/os/files/file.h"
#include "game/maze/level/board/level_map.h"

#include <string.h>

typedef struct {
    arena memory;
    asset_pack pack; // of the one level
    buffer named;    // a pack_file for each file that it needs
} level_files;

// A broken level is copied too, so that it can be mended.
static void find_files(level_files *found, const char *path) {
    diag_list ignored = {0};
    *found = (level_files){0};
    pack_open(&found->pack, &(pack_desc){path, .has_rows = maze_map_has_rows}, &found->memory, &ignored);
    pack_list_named_files(&found->pack, &found->named);
    diag_free(&ignored);
}

static void free_files(level_files *found) {
    buffer_free(&found->named);
    arena_free(&found->memory);
}

bool level_needs_files(const char *path) {
    level_files found;
    find_files(&found, path);
    const bool needs = found.named.size > 0 || found.named.failed;
    free_files(&found);
    return needs;
}

static bool copy_file(const pack_file *file, const char *folder, diag_list *problems) {
    buffer bytes = {0};
    const bool copied = pack_file_read(file, PACK_MAX_BYTES, &bytes, problems) &&
                        file_write_with_folder(path_join(folder, file->name).text, buffer_span(&bytes),
                                               FILE_DURABLE, problems);
    buffer_free(&bytes);
    return copied;
}

// The rest of [pack] is the identity of the whole pack, or about a run through all its levels.
static bool suits_one_level(const asset_pack *pack, const char *key) {
    return !key || text_is_one_of(key, (const char *const[]){"format", "game", "author", "script", NULL}) ||
           (strcmp(key, "mode") == 0 && pack->header.mode == PACK_SCORE);
}

static void trim_header(const asset_pack *pack, buffer *text) {
    for (int i = pack->manifest.count - 1; i >= 0; i--) {
        const ini_section *section = &pack->manifest.sections[i];
        for (int j = section->count - 1; j >= 0 && strcmp(section->name, "pack") == 0; j--) {
            if (!suits_one_level(pack, section->entries[j].key)) {
                ini_edit_remove_line(text, section->entries[j].line);
            }
        }
    }
}

static bool copy_manifest(const asset_pack *pack, const char *folder, diag_list *problems) {
    if (pack->manifest.count == 0) {
        return true;
    }
    buffer bytes = {0}, text = {0};
    bool copied = file_read(pack->manifest.path, PACK_MAX_FILE_BYTES, &bytes, problems);
    text_decode(buffer_span(&bytes), &text);
    trim_header(pack, &text);
    copied =
        copied && (!text.failed || DIAG_FAIL(problems, IN_FILE(folder), "diag.no_memory")) &&
        file_write_with_folder(pack_manifest_path(folder).text, buffer_span(&text), FILE_DURABLE, problems);
    buffer_free(&bytes);
    buffer_free(&text);
    return copied;
}

// As "seruven-28", after the folder and the file that it came from.
static os_path unused_folder(const char *path, const char *parent) {
    const os_path origin = path_name(path_resolved(pack_surroundings(path).text).text);
    const os_path level = path_without_ending(path_name(path).text);
    const os_path name = path_with_suffix(path_with_suffix(origin.text, "-").text, level.text);
    return file_unused_name(path_join(parent, name.text + strspn(name.text, "./")).text, "");
}

os_path level_copy_as_pack(const char *path, const char *parent, diag_list *problems) {
    level_files found;
    find_files(&found, path);
    const os_path folder = unused_folder(path, parent);
    const pack_file *level = found.pack.source.files, *named = (const pack_file *)found.named.data;
    bool copied = (level && !found.named.failed) || DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory");
    for (size_t i = 0; copied && i < found.named.size / sizeof *named; i++) {
        copied = copy_file(&named[i], folder.text, problems);
    }
    // The level comes last, so that half a copy is never taken for a whole one.
    copied = copied && level && copy_manifest(&found.pack, folder.text, problems) &&
             copy_file(level, folder.text, problems);
    const os_path copy = copied ? path_join(folder.text, level->name) : path_of("");
    free_files(&found);
    return copy;
}
