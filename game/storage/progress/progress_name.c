#include "game/storage/progress/progress_name.h"

#include "engine/base/hash.h"
#include "engine/os/files/file.h"
#include "game/storage/progress/progress_migration.h"

#include <inttypes.h>
#include <stdio.h>

static bool is_present(const run_tracker *runs, const pack_entry *entry) {
    const char *path = entry->pack.path;
    const os_path own = storage_user_path(runs->files.disk, "levels");
    return !entry->removed && path[0] &&
           !file_is_absent(pack_is_installed(&entry->pack) ? path_join(own.text, path).text : path);
}

// Whether a pack that is still there under another file name has this name, and so must keep it to itself.
// The exception is a modder's working folder, which shares with the installed pack of its id.
static bool is_in_use(const run_tracker *runs, const char *name, const pack_identity *pack,
                      const char *stem) {
    for (int i = 0; i < pack_index_count(&runs->packs); i++) {
        const pack_entry *entry = pack_index_at(&runs->packs, i);
        const bool shares_by_id =
            pack->id[0] && entry->pack.id[0] && !(pack_is_installed(pack) && pack_is_installed(&entry->pack));
        if (strcmp(entry->progress_name, name) == 0 && !shares_by_id &&
            strcmp(pack_stem(entry->pack.path).text, stem) != 0 && is_present(runs, entry)) {
            return true;
        }
    }
    return false;
}

// The entry that this pack had at another path, or before it was removed. NULL for none.
static const pack_entry *find_copy(const run_tracker *runs, const pack_identity *pack, const char *stem) {
    const pack_entry *best = NULL;
    int best_likeness = -1;
    for (int i = 0; i < pack_index_count(&runs->packs); i++) {
        const pack_entry *entry = pack_index_at(&runs->packs, i);
        if (!pack_is_copy_of(&entry->pack, pack) || is_in_use(runs, entry->progress_name, pack, stem)) {
            continue;
        }
        const int likeness = 2 * pack_shared_levels(&entry->pack, pack) +
                             (strcmp(pack_stem(entry->pack.path).text, stem) == 0);
        if (likeness > best_likeness) {
            best = entry;
            best_likeness = likeness;
        }
    }
    return best;
}

// It depends only on the pack and the index, so two running copies of the game choose alike.
static os_path hashed_name(const run_tracker *runs, const pack_identity *pack, const char *stem) {
    uint64_t hash = hash_text(hash_text(hash_text(HASH_START, pack->path), pack->id), pack->title);
    os_path name;
    do {
        char prefix[16];
        snprintf(prefix, sizeof prefix, "+%08" PRIx32 "-", (uint32_t)hash);
        name = path_with_suffix(prefix, stem);
        hash = hash_number(hash, 1);
    } while (pack_index_find_name(&runs->packs, name.text));
    return name;
}

static progress_name name_in(const pack_entry *entry) {
    return (progress_name){path_of(entry->progress_name), path_of(entry->progress_folder)};
}

static progress_name choose_name(run_tracker *runs, const char *root, const pack_identity *pack,
                                 const os_path *top_folder) {
    const pack_entry *here = pack_index_find_path(&runs->packs, pack->path);
    if (here && pack_is_edit_of(&here->pack, pack)) {
        return name_in(here);
    }
    const os_path stem = pack_stem(path_resolved(root).text);
    const os_path plain = progress_plain_name(root);
    const pack_entry *holder = pack_index_find_name(&runs->packs, plain.text);
    const bool has_old_progress = !holder && progress_has_pack(&runs->progress, plain.text);
    if (has_old_progress && progress_was_earned_by(runs, root)) {
        return (progress_name){plain, *top_folder};
    }
    const pack_entry *copy = find_copy(runs, pack, stem.text);
    if (copy) {
        return name_in(copy);
    }
    if (!holder && !has_old_progress) {
        return (progress_name){plain, *top_folder};
    }
    const os_path name = hashed_name(runs, pack, stem.text);
    if (holder && !holder->pack.id[0] && pack_shared_levels(&holder->pack, pack) == 0) {
        progress_copy_earned(runs, root, name.text);
    }
    return (progress_name){name, *top_folder};
}

static void put(run_tracker *runs, const pack_identity *pack, const progress_name *name) {
    if (pack_index_put(&runs->packs, &(pack_entry){name->pack.text, name->folder.text, *pack})) {
        store_save(&runs->packs.file);
    }
}

// Another window may have named or updated the pack a moment ago.
static void read_changes(const run_tracker *runs) {
    if (runs->packs.file.home) {
        store_flush(runs->packs.file.home);
    }
}

static progress_name name_pack(run_tracker *runs, const char *root, os_path *top_folder) {
    read_changes(runs);
    arena memory = {0};
    const pack_identity pack = pack_identify(runs->files.disk, root, top_folder, &memory);
    const progress_name name = choose_name(runs, root, &pack, top_folder);
    put(runs, &pack, &name);
    arena_free(&memory);
    return name;
}

progress_name progress_name_of(run_tracker *runs, const char *root) {
    os_path top_folder;
    return name_pack(runs, root, &top_folder);
}

static os_path inside(const char *parent, const char *folder) {
    return folder[0] ? path_join(parent, folder) : path_of(parent);
}

void progress_select_pack(run_tracker *runs, const char *path, const game_session *pack) {
    const bool has_only_records =
        pack->style.record == RECORD_TIME && !pack->style.dealt && pack->level_count == 1;
    const os_path root = strcmp(path_name(path).text, PACK_MANIFEST) == 0 ? path_folder(path) : path_of(path);
    const os_path resolved = path_resolved(root.text);
    if (strcmp(path_folder(resolved.text).text, storage_data_path(runs->files.disk, "levels").text) == 0) {
        progress_choose_pack(&runs->progress, root.text, pack_stem(resolved.text).text);
    } else if (has_only_records || !resolved.text[0]) {
        progress_choose_pack(&runs->progress, root.text, "+");
    } else {
        os_path top_folder;
        const progress_name name = name_pack(runs, root.text, &top_folder);
        const bool by_level = pack->style.record == RECORD_AWARDS || pack->style.record == RECORD_SCORE;
        progress_choose_pack(&runs->progress, inside(root.text, top_folder.text).text,
                             inside(name.pack.text, by_level ? name.folder.text : "").text);
    }
}

void progress_assign_name(run_tracker *runs, const char *root, const progress_name *name) {
    arena memory = {0};
    os_path top_folder;
    const pack_identity pack = pack_identify(runs->files.disk, root, &top_folder, &memory);
    put(runs, &pack, name);
    arena_free(&memory);
}

progress_name progress_reserve_name(run_tracker *runs, const pack_entry *elsewhere) {
    pack_identity pack = elsewhere->pack;
    pack.path = "";
    const progress_name name = {hashed_name(runs, &pack, pack_stem(elsewhere->pack.path).text),
                                path_of(elsewhere->progress_folder)};
    put(runs, &pack, &name);
    return name;
}

void progress_note_removed(run_tracker *runs, const char *root) {
    read_changes(runs);
    if (pack_index_mark_removed(&runs->packs, path_name(root).text)) {
        store_save(&runs->packs.file);
    }
}
