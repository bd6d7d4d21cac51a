// What the benchmark starts from: a full board, and true runs that have yet to be sent.
#pragma once

#include "tools/server/token.h"

#include "engine/base/buffer.h"
#include "engine/base/diag.h"

typedef struct {
    token sender;
    buffer replay;
} stock_run;

// Wins Klasik at three steps a second, once with each of `count` seeds.
bool stock_solve(stock_run *runs, int count, diag_list *problems);

// Puts `scores` made-up scores on the board, each with its player, replay and claim, and gives each run a new
// player. Refuses a database that has players.
bool stock_fill(const char *database, int64_t board_key, int scores, stock_run *runs, int count,
                diag_list *problems);
