#include "engine/assets/pack_source.h"

#include "engine/base/text.h"
#include "engine/os/file.h"

#include <string.h>

typedef struct {
    pack_file where;
    int depth;
} subfolder;

typedef struct {
    const char *root;
    os_path real_root; // ends with a slash
    arena *memory;
    diag_list *problems;
    buffer files;   // of pack_file
    buffer folders; // of subfolder: those found so far, listed or not
    int entries;
    uint64_t bytes;
} folder_walk;

static bool read_from_disk(const pack_file *file, size_t limit, buffer *out, diag_list *problems) {
    return file_read(file->path, limit, out, problems);
}

static bool is_clutter(const char *name) {
    return name[0] == '.' || text_same(name, "__MACOSX") || text_same(name, "desktop.ini");
}

// A link that leads nowhere passes: it is reported as missing if the pack uses it.
static bool leads_outside(const folder_walk *walk, const char *path) {
    const os_path real = path_join(path_resolved(path).text, "");
    return real.text[0] && strncmp(real.text, walk->real_root.text, strlen(walk->real_root.text)) != 0;
}

// Returns false when the walk cannot go on.
static bool visit(folder_walk *walk, const subfolder *parent, const char *name) {
    const pack_file file = {
        arena_copy_text(walk->memory, parent->depth > 0 ? path_join(parent->where.name, name).text : name),
        arena_copy_text(walk->memory, path_join(parent->where.path, name).text),
    };
    if (!file.name || !file.path) {
        return DIAG_FAIL(walk->problems, IN_FILE(walk->root), "diag.no_memory");
    }
    if (++walk->entries > PACK_MAX_FILES) {
        return DIAG_FAIL(walk->problems, IN_FILE(walk->root), "pack.too_many_files", NUMERAL(PACK_MAX_FILES));
    }
    if (leads_outside(walk, file.path)) {
        DIAG_FAIL(walk->problems, IN_FILE(file.path), "pack.link_outside");
        return true;
    }
    const file_info info = file_inspect(file.path);
    if (info.kind == FILE_FOLDER) {
        const subfolder found = {file, parent->depth + 1};
        buffer_append(&walk->folders, &found, sizeof found);
        return found.depth <= PACK_MAX_DEPTH ||
               DIAG_FAIL(walk->problems, IN_FILE(file.path), "pack.too_deep", NUMERAL(PACK_MAX_DEPTH));
    }
    buffer_append(&walk->files, &file, sizeof file);
    walk->bytes += info.size;
    return walk->bytes <= PACK_MAX_BYTES ||
           DIAG_FAIL(walk->problems, IN_FILE(walk->root), "pack.too_big", NUMERAL(PACK_MAX_BYTES >> 20));
}

static void walk_folders(folder_walk *walk) {
    const subfolder top = {{"", walk->root}, 0};
    buffer_append(&walk->folders, &top, sizeof top);
    for (size_t next = 0; next < walk->folders.size / sizeof top; next++) {
        const subfolder folder = ((const subfolder *)walk->folders.data)[next];
        folder_listing listing;
        folder_list(folder.where.path, walk->memory, &listing, walk->problems);
        for (int i = 0; i < listing.count; i++) {
            if (!is_clutter(listing.names[i]) && !visit(walk, &folder, listing.names[i])) {
                return;
            }
        }
    }
}

bool pack_source_folder(const char *path, arena *memory, pack_source *out, diag_list *problems) {
    const int errors_before = problems->errors;
    folder_walk walk = {path, path_join(path_resolved(path).text, ""), memory, problems};
    walk_folders(&walk);
    *out = (pack_source){arena_alloc(memory, walk.files.size), .read = read_from_disk};
    if (!out->files || walk.files.failed || walk.folders.failed) {
        DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory");
    } else {
        memcpy(out->files, buffer_span(&walk.files).data, walk.files.size);
        out->count = (int)(walk.files.size / sizeof *out->files);
    }
    buffer_free(&walk.files);
    buffer_free(&walk.folders);
    return problems->errors == errors_before;
}

bool pack_source_lone_file(const char *path, arena *memory, pack_source *out, diag_list *problems) {
    const pack_file lone = {arena_copy_text(memory, path_name(path).text), arena_copy_text(memory, path)};
    pack_file *files = ARENA_NEW(memory, pack_file, 1);
    if (!files || !lone.name || !lone.path) {
        return DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory");
    }
    files[0] = lone;
    *out = (pack_source){files, 1, read_from_disk};
    return true;
}
