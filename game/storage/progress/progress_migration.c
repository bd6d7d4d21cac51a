#include "game/storage/progress/progress_migration.h"

#include "engine/base/hash.h"
#include "game/core/session/games.h"
#include "game/storage/packs/library.h"
#include "game/storage/replays/replay_folder.h"

// The signs that a pack earned the progress under its plain name. Their sum ranks packs that share a name.
enum {
    SIGN_SETS_NO_RECORDS = 1, // it is not timed, so the lack of a record says nothing
    SIGN_NO_EVIDENCE = 2,     // it is broken, or the player keeps no replays of its game
    SIGN_RECORD = 4,          // a level that has stars has a record too
    SIGN_REPLAY = 8,          // a replay has its title
    ALL_SIGNS = 15,
};

// Hashes of the games and titles that the player has replays of. It is read when first needed.
typedef struct {
    bool is_read;
    buffer hashes;
} play_history;

os_path progress_plain_name(const char *root) {
    return path_with_suffix("+", pack_stem(path_resolved(root).text).text);
}

static uint64_t game_hash(const char *game) {
    return hash_text(HASH_START, game);
}

static uint64_t title_hash(const char *game, const char *title) {
    return hash_text(hash_text(game_hash(game), "/"), title);
}

static void add_run(play_history *history, const replay *run) {
    const uint64_t hashes[] = {game_hash(run->game), title_hash(run->game, run->title)};
    buffer_append(&history->hashes, hashes, sizeof hashes);
}

static void read_history(play_history *history, const run_files *files) {
    arena memory = {0};
    diag_list ignored = {0};
    replay_file file = {0};
    const folder_listing listing = replay_folder_list(files->replays.text, &memory);
    for (int i = 0; i < listing.count; i++) {
        if (replay_file_read(&file, path_join(files->replays.text, listing.names[i]).text, &ignored)) {
            add_run(history, &file.run);
        }
    }
    saved_game saved = {0};
    for (int i = 0; games_at(i); i++) {
        saved_game_read(&saved, files, saved_game_path(files, games_at(i)->name).text);
        if (!saved_game_is_empty(&saved)) {
            add_run(history, &saved.run.run);
        }
    }
    history->is_read = true;
    saved_game_free(&saved);
    replay_file_free(&file);
    diag_free(&ignored);
    arena_free(&memory);
}

static bool history_has(const play_history *history, uint64_t hash) {
    for (size_t at = 0; at < history->hashes.size; at += sizeof hash) {
        if (memcmp(history->hashes.data + at, &hash, sizeof hash) == 0) {
            return true;
        }
    }
    return false;
}

// Leaves the book's own choice of pack alone.
static progress_entry entry_under(const run_tracker *runs, const char *root, const char *name,
                                  const char *level_file) {
    progress_book view = runs->progress;
    progress_choose_pack(&view, root, name);
    return progress_of(&view, level_file);
}

static level_facts level_at(const run_tracker *runs, const game_session *pack, int index) {
    return session_level(pack, index, storage_phrases(runs->files.disk));
}

// What is filed for a level under the plain name, if this very level has been cleared; otherwise nothing.
static progress_entry earned_on(const run_tracker *runs, const char *root, const level_facts *level) {
    const bool cleared = level->file && (records_find(&runs->records, level->id) ||
                                         records_find(&runs->records, level->earlier_id));
    return cleared ? entry_under(runs, root, progress_plain_name(root).text, level->file)
                   : (progress_entry){""};
}

static int signs_of_session(const run_tracker *runs, const play_history *history, const char *root,
                            const game_session *pack) {
    if (pack->style.record == RECORD_TIME) {
        return 0;
    }
    int signs = pack->style.record == RECORD_AWARDS ? 0 : SIGN_SETS_NO_RECORDS;
    signs |= history_has(history, game_hash(pack->kind->name)) ? 0 : SIGN_NO_EVIDENCE;
    signs |= history_has(history, title_hash(pack->kind->name, pack->title)) ? SIGN_REPLAY : 0;
    for (int i = 0; i < pack->level_count && !(signs & SIGN_RECORD); i++) {
        const level_facts level = level_at(runs, pack, i);
        signs |= earned_on(runs, root, &level).stars ? SIGN_RECORD : 0;
    }
    return signs;
}

static int signs_of(const run_tracker *runs, play_history *history, const char *root) {
    if (!history->is_read) {
        read_history(history, &runs->files);
    }
    int signs = 0;
    for (lang_id language = 0; language < LANG_COUNT; language++) { // a title may differ between them
        game_session *pack = library_open_quietly(root, &runs->files.disk->languages->books[language]);
        signs |= pack ? signs_of_session(runs, history, root, pack) : SIGN_NO_EVIDENCE;
        session_close(pack);
    }
    return signs;
}

static int signs_of_one(const run_tracker *runs, const char *root) {
    play_history history = {0};
    const int signs = signs_of(runs, &history, root);
    buffer_free(&history.hashes);
    return signs;
}

static void give_plain_name(run_tracker *runs, const char *root) {
    const os_path name = progress_plain_name(root);
    if (pack_index_find_name(&runs->packs, name.text)) {
        return;
    }
    arena memory = {0};
    os_path top_folder;
    const pack_identity pack = pack_identify(runs->files.disk, root, &top_folder, &memory);
    pack_index_put(&runs->packs, &(pack_entry){name.text, top_folder.text, pack});
    arena_free(&memory);
}

void progress_migrate(run_tracker *runs) {
    if (pack_index_count(&runs->packs) > 0) {
        return;
    }
    library packs = {0};
    play_history history = {0};
    library_scan(&packs, runs->files.disk, NULL);
    const int count = library_count(&packs);
    int *signs = ARENA_NEW(&packs.memory, int, count);
    for (int i = 0; signs && i < count; i++) {
        const char *path = library_path(&packs, i);
        if (progress_has_pack(&runs->progress, progress_plain_name(path).text) &&
            library_is_own(runs->files.disk, path)) {
            signs[i] = signs_of(runs, &history, path);
        }
    }
    for (int rank = ALL_SIGNS; signs && rank > 0; rank--) {
        for (int i = 0; i < count; i++) {
            if (signs[i] == rank) {
                give_plain_name(runs, library_path(&packs, i));
            }
        }
    }
    if (pack_index_count(&runs->packs) > 0) {
        store_save(&runs->packs.file);
    }
    buffer_free(&history.hashes);
    library_free(&packs);
}

bool progress_was_earned_by(const run_tracker *runs, const char *root) {
    return signs_of_one(runs, root) & (SIGN_REPLAY | SIGN_NO_EVIDENCE);
}

void progress_copy_earned(run_tracker *runs, const char *root, const char *name) {
    game_session *pack = signs_of_one(runs, root) & SIGN_REPLAY
                             ? library_open_quietly(root, storage_phrases(runs->files.disk))
                             : NULL;
    bool copied = false;
    for (int i = 0; pack && i < pack->level_count; i++) {
        const level_facts level = level_at(runs, pack, i);
        const progress_entry earned = earned_on(runs, root, &level);
        if (earned.stars) {
            progress_entry copy = entry_under(runs, root, name, level.file);
            copy.stars = earned.stars;
            copy.carry_over = earned.carry_over;
            copied |= progress_merge(&runs->progress, &copy);
        }
    }
    session_close(pack);
    if (copied) {
        store_save(&runs->progress.file);
    }
}
