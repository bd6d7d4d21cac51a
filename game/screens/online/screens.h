// The cards of the score server: the player's account, the boards, and one run on a board.
#pragma once

#include "game/online/server_call.h"
#include "game/shell/menu.h"

enum { BOARDS_A_PAGE = 7, SCORES_A_PAGE = 7 };

typedef struct {
    char unconfirmed_address[ADDRESS_BYTES]; // typed with http://
    bool must_confirm;
    bool show_held; // the button that shows the recovery code
    double show_held_since;
    bool code_shown;
} account_card;

// Each call keeps its answer for as long as its card shows it.
typedef struct {
    server_call boards, scores, replay;
    server_call next_scores; // the page on show stays until this one has come, so that nothing moves under
                             // the pointer
    bool was_waiting;
    pager board_pages, score_pages;
    const json_node *board, *score; // the chosen ones, in those answers
    bool races;                     // with the replay that is being fetched
    account_card account;
} board_browser;

extern const screen ONLINE_SCREEN, CLOUD_SCREEN, BOARDS_SCREEN, BOARD_SCREEN, SCORE_SCREEN;
