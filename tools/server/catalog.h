// The server's own packs and their boards, for all games, and the verifying of a run against them. What is
// particular to a game is behind its `game_ranking`. Once the catalog is open, any thread may use it.
#pragma once

#include "game/core/ranking/ranking.h"

typedef struct board_catalog board_catalog;

// Takes every pack in the folder. `languages` outlives the catalog.
board_catalog *catalog_open(const char *levels_folder, const lang_set *languages, diag_list *problems);
void catalog_close(board_catalog *catalog); // NULL is fine

// The current boards, with the daily one of `today` among them.
int catalog_board_count(const board_catalog *catalog);
board catalog_board_at(const board_catalog *catalog, int index, int today);

// Also finds earlier boards, and the daily boards of other dates. "gunluk" is today's.
bool catalog_find_board(const board_catalog *catalog, const char *id, int today, board *out);

// The current board of the same levels and date as `any`, which may be an earlier board.
board catalog_current_board(const board_catalog *catalog, const board *any);

// Whether a pack of the run's game has the run's title, in any language.
bool catalog_has_title(const board_catalog *catalog, const replay *run);

const ruleset *catalog_rules(const char *game); // NULL for a game that the server does not rank

// Fills in what is found, or fails with the cause. Unless it is for a save, success gives an entry or more.
bool catalog_verify(board_catalog *catalog, run_check *check);
