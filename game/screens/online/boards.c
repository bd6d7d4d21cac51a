// The server's boards, the scores on one, and watching or racing one of those.
#include "game/screens/online/screens.h"

#include "engine/os/days.h"
#include "engine/ui/style.h"
#include "game/core/session/games.h"
#include "game/shell/shell.h"

#include <stdio.h>
#include <string.h>

enum { FOUND = 200, SECONDS_A_DAY = 24 * 60 * 60 };

typedef enum { SCORE_WATCH, SCORE_RACE } score_choice;

enum { OWN_SCORE = SCORES_A_PAGE, LIST_RETRY = MENU_BACK - 1 }; // the other ids are places in a list

static const json_node *item_at(const json_node *list, int index) {
    const json_node *item = list ? list->first : NULL;
    for (; item && index > 0; index--) {
        item = item->next;
    }
    return item;
}

// NULL until the answer has come, and for one that lacks the list.
static const json_node *list_in(server_call *job, const char *name) {
    const http_answer *answer = server_call_answer(job);
    return answer && answer->status == FOUND ? json_member(answer->json, name) : NULL;
}

static void add_absence(const shell *host, ui_card *card, server_call *job) {
    const http_answer *answer = server_call_answer(job);
    if (answer) {
        ui_card_add(card, &(ui_item){UI_PARAGRAPH, .text = answer_error_text(answer, host->ui.phrases).text,
                                     .colour = rgba_mix(UI_RED, WHITE, 0.35f)});
        menu_add(host, card, (ui_item){UI_BUTTON, LIST_RETRY, "retry", "online.retry"});
    } else {
        ui_card_say(card, UI_PARAGRAPH, shell_words(host, "online.waiting"));
    }
}

// A card at rest is not drawn, so an answer must wake it.
static void stir_while_waiting(shell *host, server_call *job) {
    const bool waiting = server_call_is_pending(job) && !server_call_answer(job);
    if (waiting != host->menus.boards.was_waiting) {
        host->menus.boards.was_waiting = waiting;
        ui_deck_refocus(&host->deck);
        shell_stir(host);
    }
}

static void fetch_boards(shell *host) {
    host->menus.boards.board_pages = (pager){BOARDS_A_PAGE};
    online_call(&host->net, &host->menus.boards.boards, &(server_call_desc){.path = "/v1/boards"});
}

static void show_boards(shell *host) {
    board_browser *browser = &host->menus.boards;
    ui_card *card = menu_begin(host, &BOARDS_SCREEN, 520, shell_words(host, "online.boards"));
    const json_node *list = list_in(&browser->boards, "boards");
    if (!list) {
        add_absence(host, card, &browser->boards);
    }
    int total = 0;
    for (const json_node *board = item_at(list, 0); board; board = board->next) {
        total++;
    }
    pager_set_total(&browser->board_pages, total);
    menu_add_pager(host, card, &browser->board_pages);
    for (int i = browser->board_pages.first; i < pager_end(&browser->board_pages); i++) {
        const json_node *board = item_at(list, i);
        const int players = json_member_count(board, "total");
        ui_card_add(card, &(ui_item){UI_ROW, i - browser->board_pages.first, json_member_text(board, "board"),
                                     json_member_text(board, "title"),
                                     .value = PHRASE(host->ui.phrases,
                                                     players == 1 ? "online.one_player" : "online.players",
                                                     NUMERAL(players))
                                                  .text,
                                     .colour = players > 0 ? UI_CYAN : UI_TEXT_QUIET});
    }
    menu_add_back(host, card);
}

static void choose_board(shell *host, ui_choice choice) {
    board_browser *browser = &host->menus.boards;
    if (choice.id == LIST_RETRY) {
        fetch_boards(host);
    } else if (choice.id == MENU_PAGE) {
        pager_turn(&browser->board_pages, choice.step);
    } else {
        browser->board = item_at(list_in(&browser->boards, "boards"), browser->board_pages.first + choice.id);
        browser->score_pages = (pager){SCORES_A_PAGE};
        shell_push(host, &BOARD_SCREEN);
    }
}

static void leave_boards(shell *host) {
    server_call_end(&host->menus.boards.boards);
}

static void poll_boards(shell *host, double now) {
    (void)now;
    stir_while_waiting(host, &host->menus.boards.boards);
}

const screen BOARDS_SCREEN = {"boards",     show_boards,  choose_board,
                              fetch_boards, leave_boards, .poll = poll_boards};

static void fetch_scores(shell *host) {
    board_browser *browser = &host->menus.boards;
    buffer path = {0};
    buffer_printf(&path, "/v1/scores?offset=%d&limit=%d&board=", browser->score_pages.first, SCORES_A_PAGE);
    for (const char *byte = json_member_text(browser->board, "board"); *byte; byte++) {
        buffer_printf(&path, "%%%02X", (unsigned char)*byte);
    }
    online_call(&host->net, &browser->next_scores, &(server_call_desc){.path = buffer_text(&path)});
    buffer_free(&path);
}

static phrase result_of(const shell *host, const json_node *score) {
    return menu_score_text(host->ui.phrases, json_member_text(host->menus.boards.board, "unit"),
                           json_member_count(score, "score"));
}

static void add_score(shell *host, ui_card *card, int id, const json_node *score) {
    static const char *const MEDALS[] = {"🥇", "🥈", "🥉"};
    const int rank = json_member_count(score, "rank");
    const bool own = json_member_count(list_in(&host->menus.boards.scores, "own"), "rank") == rank;
    const bool has_medal = rank >= 1 && rank <= COUNT_OF(MEDALS);
    const phrase text = PHRASE(host->ui.phrases, has_medal ? "online.medal_row" : "online.rank_row",
                               has_medal ? MEDALS[rank - 1] : NUMERAL(rank), json_member_text(score, "name"));
    char target[32];
    snprintf(target, sizeof target, "rank-%d", rank);
    ui_card_add(card, &(ui_item){UI_ROW, id, target, text.text, own ? shell_words(host, "online.you") : NULL,
                                 result_of(host, score).text, own ? UI_GOLD : UI_CYAN});
}

static void show_board(shell *host) {
    board_browser *browser = &host->menus.boards;
    pager *pages = &browser->score_pages;
    ui_card *card = menu_begin(host, &BOARD_SCREEN, 520, json_member_text(browser->board, "title"));
    const json_node *list = list_in(&browser->scores, "scores");
    if (list) {
        pager_set_total(pages, min_int(json_member_count(server_call_answer(&browser->scores)->json, "total"),
                                       INT32_MAX / 2));
    }
    menu_add_pager(host, card, pages);
    if (!list) {
        add_absence(host, card, &browser->scores);
    } else if (!list->first) {
        ui_card_say(card, UI_PARAGRAPH, shell_words(host, "online.no_scores"));
    }
    for (int i = 0; i < SCORES_A_PAGE && item_at(list, i); i++) {
        add_score(host, card, i, item_at(list, i));
    }
    const json_node *own = list_in(&browser->scores, "own");
    const int own_rank = json_member_count(own, "rank");
    const int top_rank = json_member_count(item_at(list, 0), "rank");
    if (own_rank > 0 && (own_rank < top_rank || own_rank >= top_rank + SCORES_A_PAGE)) {
        add_score(host, card, OWN_SCORE, own);
    }
    menu_add_back(host, card);
}

static void choose_score(shell *host, ui_choice choice) {
    board_browser *browser = &host->menus.boards;
    if (choice.id == LIST_RETRY || choice.id == MENU_PAGE) {
        pager_turn(&browser->score_pages, choice.id == MENU_PAGE ? choice.step : 0);
        if (!list_in(&browser->scores, "scores")) {
            server_call_end(&browser->scores);
        }
        fetch_scores(host);
    } else {
        browser->score = choice.id == OWN_SCORE ? list_in(&browser->scores, "own")
                                                : item_at(list_in(&browser->scores, "scores"), choice.id);
        shell_push(host, &SCORE_SCREEN);
    }
}

static void leave_board(shell *host) {
    server_call_end(&host->menus.boards.scores);
    server_call_end(&host->menus.boards.next_scores);
}

static void poll_board(shell *host, double now) {
    (void)now;
    board_browser *browser = &host->menus.boards;
    stir_while_waiting(host, &browser->next_scores);
    if (server_call_answer(&browser->next_scores)) {
        server_call_end(&browser->scores);
        browser->scores = browser->next_scores;
        browser->next_scores = (server_call){0};
    }
}

const screen BOARD_SCREEN = {"board",      show_board,  choose_score,
                             fetch_scores, leave_board, .poll = poll_board};

static void show_score(shell *host) {
    const board_browser *browser = &host->menus.boards;
    const game_kind *game = games_find(json_member_text(browser->board, "game"));
    ui_card *card = menu_begin(host, &SCORE_SCREEN, 0, json_member_text(browser->score, "name"));
    const phrase origin =
        PHRASE(host->ui.phrases, "online.sent_on", json_member_text(browser->board, "title"),
               day_text(json_member_count(browser->score, "received_at") / SECONDS_A_DAY).text);
    ui_card_say(card, UI_PARAGRAPH,
                server_call_is_pending(&browser->replay) ? shell_words(host, "online.waiting") : origin.text);
    menu_add(host, card,
             (ui_item){UI_STAT, .text = "online.rank",
                       .value = NUMERAL(json_member_count(browser->score, "rank")), .colour = UI_GOLD});
    menu_add(host, card,
             (ui_item){UI_STAT, .text = "online.result", .value = result_of(host, browser->score).text});
    menu_add(host, card, (ui_item){UI_BUTTON, SCORE_WATCH, "watch", "menu.watch", .primary = true});
    if (game && game->presentation->race) {
        menu_add(host, card, (ui_item){UI_BUTTON, SCORE_RACE, "race", "replays.race"});
    }
    menu_add_back(host, card);
}

static void fetch_replay(shell *host, ui_choice choice) {
    board_browser *browser = &host->menus.boards;
    browser->races = choice.id == SCORE_RACE;
    char path[64];
    snprintf(path, sizeof path, "/v1/replays/%d", json_member_count(browser->score, "run"));
    online_call(&host->net, &browser->replay, &(server_call_desc){.path = path, .limit = REPLAY_MAX_BYTES});
}

static void leave_score(shell *host) {
    server_call_end(&host->menus.boards.replay);
}

static void poll_score(shell *host, double now) {
    (void)now;
    const http_answer *answer = server_call_answer(&host->menus.boards.replay);
    if (!answer) {
        return;
    }
    replay_file file = {0};
    if (answer->status == FOUND) {
        replay_file_copy(&file, answer->body, &host->program->problems);
    } else {
        shell_tell(host, answer_error_text(answer, app_phrases(host->program)).text);
    }
    leave_score(host);
    shell_stir(host);
    if (!replay_file_is_empty(&file) && host->menus.boards.races) {
        shell_race(host, &file, NULL);
    } else if (!replay_file_is_empty(&file)) {
        viewer_open(host, &file, "");
    }
}

const screen SCORE_SCREEN = {"score", show_score, fetch_replay, .leave = leave_score, .poll = poll_score};
