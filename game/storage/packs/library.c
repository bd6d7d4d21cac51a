#include "game/storage/packs/library.h"

#include "engine/base/hash.h"
#include "engine/base/text.h"
#include "engine/os/files/file.h"
#include "game/core/session/games.h"

#include <stdlib.h>
#include <string.h>

const char *const LIBRARY_EXTENSIONS[] = {".zip", ".ini", ".7z",  ".rar", ".tar",
                                          ".gz",  ".tgz", ".bz2", ".xz",  NULL};

int library_count(const library *packs) {
    return (int)(packs->paths.size / sizeof(const char *));
}

const char *library_path(const library *packs, int index) {
    return ((const char *const *)packs->paths.data)[index];
}

// The packs so far, as hashes of their resolved paths, in an open-addressed table that is at most half full.
typedef struct {
    uint64_t *slots;
    int capacity;
} path_set;

// Returns false if the path, or another that leads to the same place, is there already.
static bool path_set_add(const path_set *set, const char *path) {
    const uint64_t hash = hash_text(HASH_START, path_resolved(path).text);
    uint64_t slot = hash % (uint64_t)set->capacity;
    while (set->slots[slot] && set->slots[slot] != hash) {
        slot = (slot + 1) % (uint64_t)set->capacity;
    }
    const bool is_new = !set->slots[slot];
    set->slots[slot] = hash;
    return is_new;
}

static void add(library *packs, const path_set *seen, const char *path) {
    const char *copy = path_set_add(seen, path) ? arena_copy_text(&packs->memory, path) : NULL;
    if (copy) {
        buffer_append(&packs->paths, &copy, sizeof copy);
    }
}

static bool is_pack(const char *path, const char *name) {
    return !pack_name_is_clutter(name) &&
           (path_has_ending(name, LIBRARY_EXTENSIONS) || file_inspect(path).kind == FILE_FOLDER);
}

static int by_natural_order(const void *a, const void *b) {
    return text_natural_order(*(const char *const *)a, *(const char *const *)b);
}

static folder_listing list_in_order(const char *folder, arena *memory) {
    diag_list ignored = {0};
    folder_listing listing;
    if (folder_list(folder, memory, &listing, &ignored) && listing.count > 0) {
        qsort(listing.names, (size_t)listing.count, sizeof *listing.names, by_natural_order);
    }
    diag_free(&ignored);
    return listing;
}

static void add_folder(library *packs, const path_set *seen, const char *folder, folder_listing listing) {
    for (int i = 0; i < listing.count; i++) {
        const os_path path = path_join(folder, listing.names[i]);
        if (is_pack(path.text, listing.names[i])) {
            add(packs, seen, path.text);
        }
    }
}

void library_scan(library *packs, const storage *disk, const char *extra) {
    library_free(packs);
    arena scratch = {0};
    const os_path shipped_folder = storage_data_path(disk, "levels");
    const os_path own_folder = storage_user_path(disk, "levels");
    const folder_listing shipped = list_in_order(shipped_folder.text, &scratch);
    const folder_listing own = list_in_order(own_folder.text, &scratch);
    const int capacity = 2 * (shipped.count + own.count) + 3;
    const path_set seen = {ARENA_NEW(&scratch, uint64_t, capacity), capacity};
    if (seen.slots) {
        if (extra) {
            add(packs, &seen, extra);
        }
        add_folder(packs, &seen, shipped_folder.text, shipped);
        add_folder(packs, &seen, own_folder.text, own);
    }
    arena_free(&scratch);
}

void library_add_old_packs(library *packs, const storage *disk) {
    const os_path folder = storage_user_path(disk, LIBRARY_OLD_PACKS);
    const folder_listing listing = list_in_order(folder.text, &packs->memory);
    for (int i = 0; i < listing.count; i++) {
        const char *path = arena_copy_text(&packs->memory, path_join(folder.text, listing.names[i]).text);
        if (path) {
            buffer_append(&packs->paths, &path, sizeof path);
        }
    }
}

void library_free(library *packs) {
    buffer_free(&packs->paths);
    arena_free(&packs->memory);
}

int library_find_level(const game_session *pack, uint64_t id, const phrasebook *phrases) {
    int index = pack->level_count - 1;
    while (index >= 0 && session_level(pack, index, phrases).id != id) {
        index--;
    }
    return index;
}

static bool has_levels_of(const game_session *a, const game_session *b, const phrasebook *phrases) {
    if (a->kind == b->kind && b->style.single_level) { // whose replays hold only the one that was played
        return library_find_level(a, session_level(b, 0, phrases).id, phrases) >= 0;
    }
    const bool has_grown = a->style.unlocks_levels && a->level_count > b->level_count;
    bool same = a->kind == b->kind && (a->level_count == b->level_count || has_grown);
    for (int i = 0; same && i < b->level_count; i++) {
        const level_facts level = session_level(a, i, phrases);
        const uint64_t played = session_level(b, i, phrases).id; // perhaps under earlier rules
        same = level.id == played || level.earlier_id == played;
    }
    return same;
}

game_session *library_open_quietly(const char *path, const phrasebook *phrases) {
    diag_list ignored = {.phrases = phrases};
    game_session *pack = games_open_pack(&(pack_request){path, .only_to_list = true}, &ignored);
    diag_free(&ignored);
    return pack;
}

// A replay has the title in the language that it was recorded in.
static bool has_title(const storage *disk, const char *path, const char *title) {
    bool found = false;
    for (lang_id language = 0; language < LANG_COUNT && !found; language++) {
        game_session *pack = library_open_quietly(path, &disk->languages->books[language]);
        found = pack && strcmp(pack->title, title) == 0;
        session_close(pack);
    }
    return found;
}

// Packs that play the same may look different, so the title must agree too, unless the pack was asked for.
os_path library_find_art(const storage *disk, const replay *source, const char *first, bool first_was_named) {
    diag_list ignored = {.phrases = storage_phrases(disk)};
    const game_kind *game = games_find(source->game);
    game_session *played =
        game && !game_is_scene(game) ? game->packs->open_replay(source, NULL, &ignored) : NULL;
    library packs = {0};
    library_scan(&packs, disk, first);
    library_add_old_packs(&packs, disk);
    os_path found = path_of("");
    for (int i = 0; played && !found.text[0] && i < library_count(&packs); i++) {
        const char *path = library_path(&packs, i);
        game_session *pack = library_open_quietly(path, ignored.phrases);
        const bool asked_for = i == 0 && first_was_named;
        if (pack && has_levels_of(pack, played, ignored.phrases) &&
            (asked_for || strcmp(pack->title, source->title) == 0 || has_title(disk, path, source->title))) {
            found = path_of(path);
        }
        session_close(pack);
    }
    library_free(&packs);
    session_close(played);
    diag_free(&ignored);
    return found;
}

bool library_is_own(const storage *disk, const char *path) {
    const os_path folder = path_folder(path);
    const os_path own = storage_user_path(disk, "levels");
    if (strcmp(folder.text, own.text) == 0) {
        return true;
    }
    const os_path resolved = path_resolved(own.text);
    return resolved.text[0] && strcmp(path_resolved(folder.text).text, resolved.text) == 0;
}

bool library_is_old(const storage *disk, const char *path) {
    return strcmp(path_folder(path).text, storage_user_path(disk, LIBRARY_OLD_PACKS).text) == 0;
}
