#include "game/app/saves/saved_game.h"

#include "engine/os/file.h"
#include "game/app/saves/replay_folder.h"
#include "game/replay/verify.h"

static os_path path_for(const run_shelf *shelf, const game_kind *game) {
    return path_with_suffix(path_join(shelf->saves.text, game->name).text, SAVED_RUN_EXTENSION);
}

void saved_game_free(saved_game *saved) {
    buffer_free(&saved->bytes);
    *saved = (saved_game){0};
}

static void set_aside(const run_shelf *shelf, const char *path, diag_list *failures) {
    const os_path aside = file_unused_name(path, ".unread");
    if (shelf_is_writable(shelf) && failures->count > 0 && file_rename(path, aside.text, failures)) {
        DIAG_WARN(&shelf->program->problems, IN_FILE(path), "saved.set_aside", failures->items[0].message,
                  path_name(aside.text).text);
    }
}

void saved_game_read(saved_game *saved, const run_shelf *shelf, const game_kind *game) {
    saved_game_free(saved);
    const os_path path = path_for(shelf, game);
    if (!game->restore || !shelf->saves.text[0] || file_inspect(path.text).kind == FILE_MISSING) {
        return;
    }
    diag_list failures = {.phrases = app_phrases(shelf->program)};
    if (!file_read(path.text, SAVED_RUN_MAX_BYTES, &saved->bytes, &failures) ||
        !saved_run_decode(buffer_span(&saved->bytes), path.text, &saved->run, &failures)) {
        saved_game_free(saved);
        set_aside(shelf, path.text, &failures);
    }
    diag_free(&failures);
}

static bool make_way(const run_shelf *shelf, const game_kind *game, const replay *newer,
                     diag_list *failures) {
    saved_game old = {0};
    saved_game_read(&old, shelf, game);
    const bool clear =
        saved_game_is_empty(&old) || replay_continues(newer, &old.run.run) ||
        replay_folder_add(shelf->replays.text, &old.run.run, old.run.replay_bytes, failures).text[0];
    saved_game_free(&old);
    return clear;
}

bool saved_game_write(const run_shelf *shelf, const game_kind *game, const saved_run *run) {
    if (!shelf_is_writable(shelf)) {
        return false;
    }
    diag_list failures = {.phrases = app_phrases(shelf->program)};
    buffer bytes = {0};
    saved_run_encode(run->replay_bytes, run->snapshot, &bytes);
    const bool saved = (!bytes.failed || DIAG_FAIL(&failures, NOWHERE, "diag.no_memory")) &&
                       folder_make(shelf->saves.text, &failures) &&
                       make_way(shelf, game, &run->run, &failures) &&
                       file_write(path_for(shelf, game).text, buffer_span(&bytes), FILE_DURABLE, &failures);
    app_note_failure(shelf->program, "saved.not_saved", &failures);
    buffer_free(&bytes);
    return saved;
}

bool saved_game_retire(const run_shelf *shelf, const game_kind *game, const replay *finished) {
    saved_game old = {0};
    saved_game_read(&old, shelf, game);
    const bool retired = !saved_game_is_empty(&old) && replay_continues(finished, &old.run.run) &&
                         file_remove(path_for(shelf, game).text, &shelf->program->problems);
    saved_game_free(&old);
    return retired;
}
