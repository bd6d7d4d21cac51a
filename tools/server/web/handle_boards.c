// Reading the boards.
#include "tools/server/web/handlers.h"

#include "engine/os/time/days.h"
#include "game/core/ranking/daily.h"
#include "game/core/replay/seed_code.h"
#include "tools/server/db/ranks.h"

#include <stdio.h>

static void write_board(exchange *call, const board *which, int64_t total) {
    json_writer *json = &call->json;
    json_text(json, "board", which->id);
    json_text(json, "title", board_title(which, call->server->languages, call->language).text);
    json_text(json, "game", which->rules->game);
    json_text(json, "kind", which->kind->name);
    json_text(json, "unit", which->kind->unit);
    json_int(json, "total", total);
    json_int(json, "rules_version", board_rules_version(which));
    json_bool(json, "earlier_rules", which->is_earlier);
}

// An earlier board that nobody has entered is left out.
static void list_board(db *link, exchange *call, const board *which) {
    const int64_t total = ranks_total(link, which->key);
    if (total > 0 || !which->is_earlier) {
        json_open_object(&call->json, NULL);
        write_board(call, which, total);
        json_close_object(&call->json);
    }
}

// The current boards come first, and then each earlier generation's, from the latest.
static void list_boards(db *link, void *context) {
    exchange *call = context;
    const board_catalog *catalog = call->server->catalog;
    const int today = daily_day_at(call->now);
    json_writer *json = exchange_answer_json(call, HTTP_OK);
    json_text(json, "today", day_text(today).text);
    json_open_array(json, "boards");
    for (int generation = GENERATION_LATEST; generation >= GENERATION_A; generation--) {
        for (int i = 0; i < catalog_board_count(catalog); i++) {
            const board current = catalog_board_at(catalog, i, today);
            board listed = current;
            if (generation == GENERATION_LATEST || board_earlier(&current, generation, &listed)) {
                list_board(link, call, &listed);
            }
        }
    }
    json_close_array(json);
}

void handle_boards(exchange *call) {
    exchange_read(call, list_boards, call);
}

static void read_page(db *link, void *context) {
    board_page *page = context;
    page->count =
        scores_page(link, page->board.key, page->offset, (int)page->limit, page->rows, &page->total);
    page->own = page->player ? scores_of_player(link, page->board.key, page->player) : (score_row){0};
}

bool board_page_read(exchange *call, const char *board_id, board_page *out) {
    *out = (board_page){.limit = PAGE_USUAL_ROWS, .player = call->sender.id};
    if (!catalog_find_board(call->server->catalog, board_id, daily_day_at(call->now), &out->board)) {
        return REFUSE(call, HTTP_NOT_FOUND, "refusal.no_such_board");
    }
    return exchange_number(call, "offset", 0, INT32_MAX, &out->offset) &&
           exchange_number(call, "limit", 1, PAGE_MOST_ROWS, &out->limit) &&
           exchange_read(call, read_page, out);
}

static void write_score(json_writer *json, const char *name, const board *on, const score_row *row) {
    char path[64];
    snprintf(path, sizeof path, "/v1/replays/%s", NUMERAL(row->run));
    json_open_object(json, name);
    json_int(json, "rank", row->rank);
    json_text(json, "name", row->player.name.text);
    json_int(json, "player", row->player.id);
    json_int(json, "score", row->score);
    json_int(json, "ticks", row->ticks);
    json_ratio(json, "seconds", row->ticks, TICKS_PER_SECOND);
    json_text(json, "seed_code", seed_code_of(row->seed, on->generation).text);
    json_int(json, "received_at", row->received_at);
    json_int(json, "run", row->run);
    json_text(json, "replay", path);
    json_close_object(json);
}

void handle_scores(exchange *call) {
    const char *id = exchange_query(call, "board");
    board_page page;
    if (!id) {
        REFUSE(call, HTTP_BAD_REQUEST, "refusal.no_board");
    } else if (board_page_read(call, id, &page)) {
        json_writer *json = exchange_answer_json(call, HTTP_OK);
        write_board(call, &page.board, page.total);
        json_int(json, "offset", page.offset);
        json_open_array(json, "scores");
        for (int i = 0; i < page.count; i++) {
            write_score(json, NULL, &page.board, &page.rows[i]);
        }
        json_close_array(json);
        if (page.own.rank > 0) {
            write_score(json, "own", &page.board, &page.own);
        } else {
            json_null(json, "own");
        }
    }
}

void handle_health(exchange *call) {
    if (pool_is_healthy(call->server->database)) {
        json_writer *json = exchange_answer_json(call, HTTP_OK);
        json_bool(json, "ok", true);
        json_text(json, "version", LABIRENT_VERSION);
    } else {
        REFUSE(call, HTTP_UNAVAILABLE, "refusal.unavailable");
    }
}
