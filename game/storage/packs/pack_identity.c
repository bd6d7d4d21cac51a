#include "game/storage/packs/pack_identity.h"

#include "engine/base/hash.h"
#include "engine/base/text.h"
#include "engine/os/abilities.h"
#include "game/core/session/games.h"
#include "game/storage/packs/library.h"

static const char *copy_text(arena *memory, const char *text) {
    const char *copy = text ? arena_copy_text(memory, text) : NULL;
    return copy ? copy : "";
}

static os_path identity_path(const storage *disk, const char *root) {
    const os_path resolved = path_resolved(root);
    if (library_is_own(disk, resolved.text)) {
        return path_name(resolved.text);
    }
    return abilities().show_folders ? resolved : path_of("");
}

// A file's path is the root, the top folder and its name inside the pack.
static os_path top_folder_of(const pack_file *file, const char *root) {
    const size_t root_length = strlen(root);
    if (strncmp(file->path, root, root_length) != 0) {
        return path_of("");
    }
    const char *inside = file->path + root_length;
    os_path folder = path_of(inside + strspn(inside, "/"));
    for (const char *part = file->name; part; part = strchr(part + 1, '/')) {
        char *slash = strrchr(folder.text, '/');
        *(slash ? slash : folder.text) = 0;
    }
    return folder;
}

// A pack of one level may take its title from that level, which only its game can read.
static const char *read_title(const asset_pack *files, const char *root, arena *memory,
                              const phrasebook *phrases) {
    game_session *session = files->level_count == 1 ? library_open_quietly(root, phrases) : NULL;
    const char *title = copy_text(memory, session ? session->title : files->header.name);
    session_close(session);
    return title;
}

pack_identity pack_identify(const storage *disk, const char *root, os_path *top_folder, arena *memory) {
    diag_list ignored = {.phrases = &disk->languages->books[LANG_TURKISH]};
    asset_pack files;
    pack_open(&files, &(pack_desc){root}, memory, &ignored);
    pack_identity pack = {copy_text(memory, identity_path(disk, root).text),
                          copy_text(memory, files.header.id),
                          read_title(&files, root, memory, ignored.phrases)};
    buffer bytes = {0};
    for (int i = 0; i < min_int(files.level_count, IDENTITY_LEVELS); i++) {
        if (pack_file_read(&files.levels[i], PACK_MAX_FILE_BYTES, &bytes, &ignored)) {
            pack.levels[pack.level_count++] = (uint32_t)hash_bytes(HASH_START, buffer_span(&bytes));
        }
    }
    *top_folder = files.level_count > 0 ? top_folder_of(&files.levels[0], root) : path_of("");
    buffer_free(&bytes);
    diag_free(&ignored);
    return pack;
}

int pack_shared_levels(const pack_identity *a, const pack_identity *b) {
    int shared = 0;
    for (int i = 0; i < a->level_count; i++) {
        bool found = false;
        for (int j = 0; j < b->level_count; j++) {
            found |= a->levels[i] == b->levels[j];
        }
        shared += found;
    }
    return shared;
}

bool pack_is_copy_of(const pack_identity *known, const pack_identity *at_other_path) {
    if (known->id[0] && at_other_path->id[0]) {
        return text_same(known->id, at_other_path->id);
    }
    return text_same(known->title, at_other_path->title) && pack_shared_levels(known, at_other_path) > 0;
}

bool pack_is_edit_of(const pack_identity *known, const pack_identity *at_same_path) {
    if (known->id[0] && at_same_path->id[0]) {
        return text_same(known->id, at_same_path->id);
    }
    const bool unreadable = known->level_count == 0 || at_same_path->level_count == 0;
    return unreadable || text_same(known->title, at_same_path->title) ||
           pack_shared_levels(known, at_same_path) > 0;
}

os_path pack_stem(const char *path) {
    const os_path name = path_name(path);
    return pack_name_is_zip(name.text) ? path_without_ending(name.text) : name;
}
