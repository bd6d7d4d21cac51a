// The server's boards, the scores on one, and watching or racing one of those.
#include "game/screens/online/screens.h"

#include "engine/os/time/days.h"
#include "engine/ui/style.h"
#include "game/core/session/games.h"
#include "game/screens/menu.h"
#include "game/screens/replays/viewer.h"

#include <stdio.h>

enum { BOARDS_A_PAGE = 7, SCORES_A_PAGE = 7 };
enum { SECONDS_A_DAY = 24 * 60 * 60 };

typedef enum { SCORE_WATCH, SCORE_RACE } score_choice;

enum { OWN_SCORE = SCORES_A_PAGE, LIST_RETRY = MENU_BACK - 1 }; // the other ids are places in a list

// Each call keeps its answer while its screen is open, so the screens above may point into it.
typedef struct {
    server_call boards;
    pager pages;
    bool was_waiting;
} board_list;

typedef struct {
    const json_node *board;
    server_call scores;
    server_call next_scores; // the old page stays until this comes, so that nothing moves under the pointer
    pager pages;
    bool was_waiting;
} score_list;

typedef struct {
    const json_node *board, *score;
    server_call replay;
    bool races; // with the replay that is being fetched
} score_card;

static const screen BOARD_SCREEN, SCORE_SCREEN;

static const json_node *item_at(const json_node *list, int index) {
    const json_node *item = list ? list->first : NULL;
    for (; item && index > 0; index--) {
        item = item->next;
    }
    return item;
}

// NULL until the answer has come, and for one that lacks the list.
static const json_node *list_in(server_call *call, const char *name) {
    const http_answer *answer = server_call_answer(call);
    return answer && answer->status == HTTP_OK ? json_member(answer->json, name) : NULL;
}

static void add_call_status(const screen_context *context, ui_card *card, server_call *call) {
    const http_answer *answer = server_call_answer(call);
    if (answer) {
        menu_add_error(card, answer_error_text(answer, context->ui->phrases).text);
        menu_add(context, card, (ui_item){UI_BUTTON, LIST_RETRY, "retry", "online.retry"});
    } else {
        ui_card_say(card, UI_PARAGRAPH, screen_text(context, "online.waiting"));
    }
}

// A card at rest is not drawn, so an answer must wake it.
static request follow_call(const screen_context *context, server_call *call, bool *was_waiting) {
    const bool waiting = server_call_is_pending(call) && !server_call_answer(call);
    const bool changed = waiting != *was_waiting;
    *was_waiting = waiting;
    if (changed) {
        ui_card_view_refocus(context->card_view);
    }
    return request_redraw_if(changed);
}

static request fetch_boards(void *state, const screen_context *context) {
    board_list *browser = state;
    browser->pages = (pager){BOARDS_A_PAGE};
    online_call(context->net, &browser->boards, &(server_call_desc){.path = "/v1/boards"});
    return NO_REQUEST;
}

static void show_boards(void *state, const screen_context *context) {
    board_list *browser = state;
    ui_card *card = menu_begin(context, 520, screen_text(context, "online.boards"));
    const json_node *list = list_in(&browser->boards, "boards");
    if (!list) {
        add_call_status(context, card, &browser->boards);
    }
    int total = 0;
    for (const json_node *board = item_at(list, 0); board; board = board->next) {
        total++;
    }
    pager_set_total(&browser->pages, total);
    menu_add_pager(context, card, &browser->pages);
    for (int i = browser->pages.first; i < pager_end(&browser->pages); i++) {
        const json_node *board = item_at(list, i);
        const int players = json_member_count(board, "total");
        ui_card_add(card, &(ui_item){UI_ROW, i - browser->pages.first, json_member_text(board, "board"),
                                     json_member_text(board, "title"),
                                     .value = PHRASE(context->ui->phrases,
                                                     players == 1 ? "online.one_player" : "online.players",
                                                     NUMERAL(players))
                                                  .text,
                                     .colour = players > 0 ? UI_CYAN : UI_TEXT_QUIET});
    }
    menu_add_back(context, card);
}

static request choose_board(void *state, const screen_context *context, ui_choice choice) {
    board_list *browser = state;
    if (choice.id == LIST_RETRY) {
        return fetch_boards(state, context);
    }
    if (choice.id == MENU_PAGE) {
        pager_turn(&browser->pages, choice.step);
        return NO_REQUEST;
    }
    const json_node *board = item_at(list_in(&browser->boards, "boards"), browser->pages.first + choice.id);
    return request_push(&BOARD_SCREEN, &(score_list){board, .pages = {SCORES_A_PAGE}});
}

static void leave_boards(void *state, const screen_context *context) {
    (void)context;
    board_list *browser = state;
    server_call_end(&browser->boards);
}

static request poll_boards(void *state, const screen_context *context, double now) {
    board_list *browser = state;
    (void)now;
    return follow_call(context, &browser->boards, &browser->was_waiting);
}

const screen BOARDS_SCREEN = {"boards",     sizeof(board_list), show_boards,        choose_board,
                              fetch_boards, leave_boards,       .poll = poll_boards};

static request fetch_scores(void *state, const screen_context *context) {
    score_list *browser = state;
    buffer path = {0};
    buffer_printf(&path, "/v1/scores?offset=%d&limit=%d&board=", browser->pages.first, SCORES_A_PAGE);
    for (const char *byte = json_member_text(browser->board, "board"); *byte; byte++) {
        buffer_printf(&path, "%%%02X", (unsigned char)*byte);
    }
    online_call(context->net, &browser->next_scores, &(server_call_desc){.path = buffer_text(&path)});
    buffer_free(&path);
    return NO_REQUEST;
}

static phrase result_of(const screen_context *context, const json_node *board, const json_node *score) {
    return server_score_text(context->ui->phrases, json_member_text(board, "unit"),
                             json_member_count(score, "score"));
}

static void add_score(score_list *browser, const screen_context *context, ui_card *card, int id,
                      const json_node *score) {
    static const char *const MEDALS[] = {"🥇", "🥈", "🥉"};
    const int rank = json_member_count(score, "rank");
    const bool own = json_member_count(list_in(&browser->scores, "own"), "rank") == rank;
    const bool has_medal = rank >= 1 && rank <= COUNT_OF(MEDALS);
    const phrase text = PHRASE(context->ui->phrases, has_medal ? "online.medal_row" : "online.rank_row",
                               has_medal ? MEDALS[rank - 1] : NUMERAL(rank), json_member_text(score, "name"));
    char target[32];
    snprintf(target, sizeof target, "rank-%d", rank);
    ui_card_add(card,
                &(ui_item){UI_ROW, id, target, text.text, own ? screen_text(context, "online.you") : NULL,
                           result_of(context, browser->board, score).text, own ? UI_GOLD : UI_CYAN});
}

// An earlier board's title is too long for the heading, which would cut off just the part that marks it.
static ui_card *begin_board(const screen_context *context, const json_node *board) {
    const char *title = json_member_text(board, "title");
    const bool earlier = json_member_count(board, "earlier_rules") > 0;
    ui_card *card = menu_begin(context, 520, earlier ? screen_text(context, "online.earlier_board") : title);
    if (earlier) {
        ui_card_say(card, UI_PARAGRAPH, title);
    }
    return card;
}

static void show_board(void *state, const screen_context *context) {
    score_list *browser = state;
    pager *pages = &browser->pages;
    ui_card *card = begin_board(context, browser->board);
    const json_node *list = list_in(&browser->scores, "scores");
    if (list) {
        pager_set_total(pages, min_int(json_member_count(server_call_answer(&browser->scores)->json, "total"),
                                       INT32_MAX / 2));
    }
    menu_add_pager(context, card, pages);
    if (!list) {
        add_call_status(context, card, &browser->scores);
    } else if (!list->first) {
        ui_card_say(card, UI_PARAGRAPH, screen_text(context, "online.no_scores"));
    }
    for (int i = 0; i < SCORES_A_PAGE && item_at(list, i); i++) {
        add_score(browser, context, card, i, item_at(list, i));
    }
    const json_node *own = list_in(&browser->scores, "own");
    const int own_rank = json_member_count(own, "rank");
    const int top_rank = json_member_count(item_at(list, 0), "rank");
    if (own_rank > 0 && (own_rank < top_rank || own_rank >= top_rank + SCORES_A_PAGE)) {
        add_score(browser, context, card, OWN_SCORE, own);
    }
    menu_add_back(context, card);
}

static request choose_score(void *state, const screen_context *context, ui_choice choice) {
    score_list *browser = state;
    if (choice.id == LIST_RETRY || choice.id == MENU_PAGE) {
        pager_turn(&browser->pages, choice.id == MENU_PAGE ? choice.step : 0);
        if (!list_in(&browser->scores, "scores")) {
            server_call_end(&browser->scores);
        }
        return fetch_scores(state, context);
    }
    const json_node *score = choice.id == OWN_SCORE ? list_in(&browser->scores, "own")
                                                    : item_at(list_in(&browser->scores, "scores"), choice.id);
    return request_push(&SCORE_SCREEN, &(score_card){browser->board, score});
}

static void leave_board(void *state, const screen_context *context) {
    (void)context;
    score_list *browser = state;
    server_call_end(&browser->scores);
    server_call_end(&browser->next_scores);
}

static request poll_board(void *state, const screen_context *context, double now) {
    score_list *browser = state;
    (void)now;
    const request redraw = follow_call(context, &browser->next_scores, &browser->was_waiting);
    if (server_call_answer(&browser->next_scores)) {
        server_call_end(&browser->scores);
        browser->scores = browser->next_scores;
        browser->next_scores = (server_call){0};
    }
    return redraw;
}

static const screen BOARD_SCREEN = {"board",      sizeof(score_list), show_board,        choose_score,
                                    fetch_scores, leave_board,        .poll = poll_board};

static void show_score(void *state, const screen_context *context) {
    const score_card *browser = state;
    const game_kind *game = games_find(json_member_text(browser->board, "game"));
    ui_card *card = menu_begin(context, 0, json_member_text(browser->score, "name"));
    const phrase origin =
        PHRASE(context->ui->phrases, "online.sent_on", json_member_text(browser->board, "title"),
               day_text(json_member_count(browser->score, "received_at") / SECONDS_A_DAY).text);
    ui_card_say(card, UI_PARAGRAPH,
                server_call_is_pending(&browser->replay) ? screen_text(context, "online.waiting")
                                                         : origin.text);
    menu_add(context, card,
             (ui_item){UI_STAT, .text = "online.rank",
                       .value = NUMERAL(json_member_count(browser->score, "rank")), .colour = UI_GOLD});
    menu_add(context, card,
             (ui_item){UI_STAT, .text = "online.result",
                       .value = result_of(context, browser->board, browser->score).text});
    menu_add(context, card, (ui_item){UI_BUTTON, SCORE_WATCH, "watch", "menu.watch", .primary = true});
    if (game && game->presentation->race) {
        menu_add(context, card, (ui_item){UI_BUTTON, SCORE_RACE, "race", "replays.race"});
    }
    menu_add_back(context, card);
}

static request fetch_replay(void *state, const screen_context *context, ui_choice choice) {
    score_card *browser = state;
    browser->races = choice.id == SCORE_RACE;
    char path[64];
    snprintf(path, sizeof path, "/v1/replays/%d", json_member_count(browser->score, "run"));
    online_call(context->net, &browser->replay, &(server_call_desc){.path = path, .limit = REPLAY_MAX_BYTES});
    return NO_REQUEST;
}

static void leave_score(void *state, const screen_context *context) {
    (void)context;
    score_card *browser = state;
    server_call_end(&browser->replay);
}

static request poll_score(void *state, const screen_context *context, double now) {
    score_card *browser = state;
    (void)now;
    const http_answer *answer = server_call_answer(&browser->replay);
    if (!answer) {
        return NO_REQUEST;
    }
    replay_file file = {0};
    if (answer->status == HTTP_OK) {
        replay_file_copy(&file, answer->body, &context->program->problems);
    } else {
        notices_tell(context->notices, answer_error_text(answer, context->ui->phrases).text);
    }
    server_call_end(&browser->replay);
    if (replay_file_is_empty(&file)) {
        return (request){REQUEST_REDRAW};
    }
    return browser->races ? (request){REQUEST_RACE, .replay = file} : viewer_open(context, &file, "");
}

static const screen SCORE_SCREEN = {"score",      sizeof(score_card),   show_score,
                                    fetch_replay, .leave = leave_score, .poll = poll_score};
