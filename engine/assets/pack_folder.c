#include "engine/assets/pack_source.h"

#include "engine/base/text.h"
#include "engine/os/files/file.h"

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
    buffer clutter;
    int entries;
    uint64_t bytes;
} folder_walk;

// A link that leads nowhere passes: it is reported as missing if the pack uses it.
static bool leads_outside(const os_path *real_root, const char *path) {
    const os_path real = path_join(path_resolved(path).text, "");
    return real.text[0] && !text_starts_with(real.text, real_root->text);
}

static os_path real_folder(const char *path) {
    return path_join(path_resolved(path).text, "");
}

// Returns false when the walk cannot go on.
static bool visit(folder_walk *walk, const subfolder *parent, const char *name) {
    const os_path name_in_pack = parent->depth > 0 ? path_join(parent->where.name, name) : path_of(name);
    if (pack_name_is_clutter(name)) {
        buffer_printf(&walk->clutter, "%s\n", name_in_pack.text);
        return true;
    }
    pack_file file = {
        arena_copy_text(walk->memory, name_in_pack.text),
        arena_copy_text(walk->memory, path_join(parent->where.path, name).text),
    };
    if (!file.name || !file.path) {
        return DIAG_FAIL(walk->problems, IN_FILE(walk->root), "diag.no_memory");
    }
    if (++walk->entries > PACK_MAX_FILES) {
        return DIAG_FAIL(walk->problems, IN_FILE(walk->root), "pack.too_many_files", NUMERAL(PACK_MAX_FILES));
    }
    if (leads_outside(&walk->real_root, file.path)) {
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
    file.size = info.size;
    buffer_append(&walk->files, &file, sizeof file);
    walk->bytes += pack_name_is_zip(name) ? 0 : info.size; // a zip here is an earlier export of the pack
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
            if (!visit(walk, &folder, listing.names[i])) {
                return;
            }
        }
    }
}

bool pack_source_folder(const char *path, arena *memory, pack_source *out, diag_list *problems) {
    const int errors_before = problems->errors;
    folder_walk walk = {path, real_folder(path), memory, problems};
    walk_folders(&walk);
    *out = (pack_source){arena_alloc(memory, walk.files.size),
                         .clutter = arena_copy_text(memory, buffer_text(&walk.clutter))};
    if (!out->files || !out->clutter || walk.files.failed || walk.folders.failed) {
        DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory");
    } else {
        memcpy(out->files, buffer_span(&walk.files).data, walk.files.size);
        out->count = (int)(walk.files.size / sizeof *out->files);
    }
    buffer_free(&walk.files);
    buffer_free(&walk.folders);
    buffer_free(&walk.clutter);
    return problems->errors == errors_before;
}

os_path pack_manifest_path(const char *folder) {
    static const char *const OTHER_SPELLINGS[] = {"Pack.ini", "PACK.INI"};
    const os_path usual = path_join(folder, PACK_MANIFEST);
    for (int i = 0; i < COUNT_OF(OTHER_SPELLINGS) && file_inspect(usual.text).kind != FILE_REGULAR; i++) {
        const os_path other = path_join(folder, OTHER_SPELLINGS[i]);
        if (file_inspect(other.text).kind == FILE_REGULAR) {
            return other;
        }
    }
    return usual;
}

// Finds the top of the pack that holds the file, and the file's name in it.
static void find_surroundings(const char *path, os_path *top, os_path *name) {
    *top = path_folder(path);
    *name = path_name(path);
    os_path folder = path_resolved(top->text);
    os_path inside = *name;
    for (int depth = 0; depth <= PACK_MAX_DEPTH && folder.text[0]; depth++) {
        if (file_inspect(pack_manifest_path(folder.text).text).kind == FILE_REGULAR) {
            *top = depth > 0 ? folder : *top;
            *name = inside;
            return;
        }
        inside = path_join(path_name(folder.text).text, inside.text);
        folder = path_folder(folder.text);
    }
}

static pack_file *new_file(const char *name, const char *path, arena *memory, diag_list *problems) {
    pack_file *file = ARENA_NEW(memory, pack_file, 1);
    const pack_file made = {arena_copy_text(memory, name), arena_copy_text(memory, path),
                            file_inspect(path).size};
    if (!file || !made.name || !made.path) {
        DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory");
        return NULL;
    }
    *file = made;
    return file;
}

os_path pack_surroundings(const char *lone_file) {
    os_path top;
    os_path name;
    find_surroundings(lone_file, &top, &name);
    return top;
}

bool pack_source_lone_file(const char *path, arena *memory, pack_source *out, diag_list *problems) {
    os_path top;
    os_path name;
    find_surroundings(path, &top, &name);
    const pack_source lone = {new_file(name.text, path, memory, problems), 1,
                              .surroundings = arena_copy_text(memory, top.text)};
    if (!lone.files || !lone.surroundings) {
        return lone.files && DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory");
    }
    *out = lone;
    return true;
}

// Empty when the folder has nothing of that name in any case.
static os_path join_loosely(const char *folder, const char *name, diag_list *problems) {
    os_path path = path_join(folder, name);
    if (file_inspect(path.text).kind != FILE_MISSING) {
        return path;
    }
    arena scratch = {0};
    folder_listing listing = {0};
    if (file_inspect(folder).kind == FILE_FOLDER) {
        folder_list(folder, &scratch, &listing, problems);
    }
    path = path_of("");
    for (int i = 0; i < listing.count && !path.text[0]; i++) {
        if (text_same(listing.names[i], name)) {
            path = path_join(folder, listing.names[i]);
        }
    }
    arena_free(&scratch);
    return path;
}

const pack_file *pack_source_nearby(const pack_source *source, const char *name, arena *memory,
                                    diag_list *problems) {
    os_path path = path_of(pack_name_is_clutter(name) ? "" : source->surroundings);
    for (const char *rest = name; *rest && path.text[0];) {
        os_path part = path_of(rest);
        const size_t length = strcspn(part.text, "/");
        part.text[length] = 0;
        rest += length + (rest[length] != 0);
        path = join_loosely(path.text, part.text, problems);
    }
    if (file_inspect(path.text).kind != FILE_REGULAR) {
        return NULL;
    }
    const os_path real_root = real_folder(source->surroundings);
    if (leads_outside(&real_root, path.text)) {
        DIAG_FAIL(problems, IN_FILE(path.text), "pack.link_outside");
        return NULL;
    }
    return new_file(name, path.text, memory, problems);
}
