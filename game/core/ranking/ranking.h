// What the score server needs of a game: which boards its packs have, and what a replay scores on them.
//
// A game keeps the server's packs in a *catalog* of its own type, which the server sees as a `void *`. The
// server opens it, adds each pack, and lists its boards. After that, any thread may call `score`.
//
// To rank a game, fill in this table in game/GAME/ranking and name it in game/cli/game_list.h. Only the
// server links this folder and those.
#pragma once

#include "game/core/ranking/run_check.h"

typedef struct {
    const ruleset *rules;

    // Whether the pack at `path` is this game's. NULL for the first game, which gets those that no other
    // claims.
    bool (*owns_pack)(const char *path);

    void *(*open)(const lang_set *languages); // NULL if memory runs out; `languages` outlives it
    void (*close)(void *catalog);
    bool (*add_pack)(void *catalog, const char *path, diag_list *problems);

    // Appends each current `board`, in the order that players see. A daily one has no date yet.
    void (*list_boards)(const void *catalog, buffer *boards);

    // Verifies the run on the catalog's own levels and fills in what is found, or fails with the cause.
    bool (*score)(void *catalog, run_check *check);
} game_ranking;
