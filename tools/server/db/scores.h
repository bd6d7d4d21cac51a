// Accepted runs, and each player's best on each board.
//
//   run    a replay as it was sent. One run may enter several boards, as in a campaign
//   entry  a run's result on one board (board.h)
//   claim  who first sent an entry with that fingerprint, so that a copied run does not count again
//   score  a player's best entry on a board
#pragma once

#include "game/core/ranking/board.h"
#include "tools/server/db/players.h"

typedef struct {
    int64_t rank; // from 1; 0 for a player who is not on the board
    player player;
    int64_t run;
    int score, ticks;
    uint32_t seed;
    int64_t received_at;
} score_row;

typedef enum { ENTRY_NEW, ENTRY_SENT_BEFORE, ENTRY_COPIED } entry_status;

typedef struct {
    entry_status status;
    int64_t run;    // the one that first had the entry
    score_row best; // the sender's afterwards: its rank, run, score and ticks
} entry_outcome;

typedef struct {
    int64_t player, received_at;
    uint32_t seed;
    byte_span replay;
    const board_entry *entries;
    entry_outcome *outcomes; // one for each entry
    int count;
} submission;

// Keeps the run if any of its entries is new.
void scores_submit(db *link, const submission *sent);

// Only the last step of that, for a stored run whose player is not yet on the board.
void scores_add_first(db *link, const board_entry *entry, int64_t player_id, int64_t run);

bool scores_has_run(db *link, int64_t player_id, byte_span replay_bytes);
bool scores_read_replay(db *link, int64_t run, buffer *out);

// Fills `rows` with up to `limit` scores and returns how many.
int scores_page(db *link, int64_t board_key, int64_t offset, int limit, score_row *rows, int64_t *total);

score_row scores_of_player(db *link, int64_t board_key, int64_t player_id);

// Takes the player off every board, and forgets their runs.
void scores_remove_player(db *link, int64_t player_id);
