// One function for each route. Each leaves an answer in the exchange.
#pragma once

#include "tools/server/db/saves.h"
#include "tools/server/db/scores.h"
#include "tools/server/web/exchange.h"

void handle_new_player(exchange *call);
void handle_own_player(exchange *call);
void handle_rename(exchange *call);

void handle_new_score(exchange *call);
void handle_replay(exchange *call);

void handle_boards(exchange *call);
void handle_scores(exchange *call);

void handle_get_save(exchange *call);
void handle_put_save(exchange *call);
void handle_delete_save(exchange *call);

void handle_page(exchange *call);
void handle_asset(exchange *call);
void handle_health(exchange *call);

// What the handlers share.

enum { PAGE_USUAL_ROWS = 25, PAGE_MOST_ROWS = 100 };

typedef struct {
    board board;
    int64_t offset, limit, player; // what is asked for
    int64_t total;
    int count;
    score_row rows[PAGE_MOST_ROWS], own;
} board_page;

// Reads the page that the query's `offset` and `limit` ask for, or refuses the request.
bool board_page_read(exchange *call, const char *board_id, board_page *out);

// Reads the sender's save of that game, or refuses the request. Having none is no failure.
bool own_save_read(exchange *call, const char *game, cloud_save *out);
