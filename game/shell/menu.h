// What the app's screens have in common.
#pragma once

#include "game/core/session/game.h"
#include "game/shell/screen.h"

// The ids of items that the shell answers itself, on any card.
typedef enum {
    MENU_BACK = GAME_CARD_IDS,
    MENU_COPY_SEED,
    MENU_SAME_SEED,
    MENU_WATCH,
    MENU_EXPORT,
    MENU_HOME,
    MENU_MAP,
    MENU_RETRY,
    MENU_SHARE,
    MENU_TYPE_SEED,
    MENU_OPEN_FILE,
    MENU_PAGE
} menu_id;

// Returns false for an item that is none of those, and for MENU_BACK and MENU_PAGE.
bool menu_follow_link(shell *host, ui_choice choice);

// Shows the screen's card, which Esc or cancel leaves, with this title.
ui_card *menu_begin(shell *host, const screen *menu, float width, const char *title);

// Adds `item` with its `text`, a phrase key, put into words.
void menu_add(const shell *host, ui_card *card, ui_item item);
// "Continue", if the open pack has a saved run. Returns whether it has.
bool menu_add_resume(const shell *host, ui_card *card, int id);
// "Start", or "Continue" and "New game" if the open pack has a saved run.
void menu_add_start(const shell *host, ui_card *card, int resume_id, int start_id);

void menu_add_back(const shell *host, ui_card *card);
void menu_add_seed(const shell *host, ui_card *card);

// Exporting a replay makes a video of it where that can be done, and otherwise downloads it.
const char *menu_export_phrase(void); // its key
void menu_export(shell *host, const char *replay_path);
void menu_download(shell *host, const char *path, byte_span bytes); // under the last part of `path`

const char *menu_action_phrase(input_action action); // its key

// A list that is shown a page at a time.
typedef struct {
    int size, total;
    int first; // the index of the page's first entry
} pager;

static inline int pager_end(const pager *pages) {
    return min_int(pages->first + pages->size, pages->total);
}

void pager_set_total(pager *pages, int total);
void pager_turn(pager *pages, int step);                                   // around the ends
void menu_add_pager(const shell *host, ui_card *card, const pager *pages); // only when there is more than one

// "41.25", "2:05.50", "1:02:05.50"
numeral menu_time(const phrasebook *phrases, int ticks);

// These add the game's speed if it was slowed.
phrase menu_marked(const phrasebook *phrases, const char *text, int speed_percent);
phrase menu_marked_time(const phrasebook *phrases, int ticks, int speed_percent);
phrase menu_marked_score(const phrasebook *phrases, const game_kind *game, int score, int speed_percent);

// A score in one of the server's units: "41.25", "12 dalga", "7 bölüm".
phrase menu_score_text(const phrasebook *phrases, const char *unit, int score);
