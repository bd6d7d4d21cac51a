// The one unfinished run that each game keeps for later, in saves/GAME.save.
#pragma once

#include "game/app/app.h"
#include "game/replay/saved_run.h"

// Where a player's runs are kept. With empty paths, nothing is.
typedef struct {
    app *program;
    os_path replays, saves;
} run_shelf;

// Empty when zeroed. `run` points into `bytes`.
typedef struct {
    buffer bytes;
    saved_run run;
} saved_game;

static inline bool shelf_is_writable(const run_shelf *shelf) {
    return shelf->saves.text[0] && !shelf->program->only_reads;
}

// Replaces what it held. A file that cannot be used is reported, and kept under another name.
void saved_game_read(saved_game *saved, const run_shelf *shelf, const game_kind *game);
void saved_game_free(saved_game *saved);

static inline bool saved_game_is_empty(const saved_game *saved) {
    return saved->bytes.size == 0;
}

// Another run that was saved there goes among the replays, from where it can still be resumed.
bool saved_game_write(const run_shelf *shelf, const game_kind *game, const saved_run *run);

// Removes the saved run if `finished` is how it ended, and returns whether it did.
bool saved_game_retire(const run_shelf *shelf, const game_kind *game, const replay *finished);
