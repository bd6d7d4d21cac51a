// Turns a place on a board into a rank, and back, without counting the whole board.
//
// A score's `place` is bytes that sort as the board does. The board is cut into blocks of a few hundred
// scores, and the table `blocks` keeps each one's size, so a rank is a short sum and a short count.
#pragma once

#include "tools/server/db/db.h"

// Call after adding a row to `scores`, or taking one out.
void ranks_note_added(db *link, int64_t board, byte_span place);
void ranks_note_removed(db *link, int64_t board, byte_span place);

int64_t ranks_rank_of(db *link, int64_t board, byte_span place); // from 1
int64_t ranks_total(db *link, int64_t board);

// The score with `offset` others before it is `skip` scores on from `start`.
typedef struct {
    byte_span start;
    int64_t skip;
    int64_t total; // of the board
} rank_position;

rank_position ranks_seek(db *link, int64_t board, int64_t offset);
