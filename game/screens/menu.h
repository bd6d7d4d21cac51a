// Helpers for describing a screen's card.
//
//     ui_card *card = menu_begin(context, 0, screen_text(context, "pause.title"));
//     menu_add(context, card, (ui_item){UI_BUTTON, PAUSE_RESUME, "resume", "pause.resume"});
//     menu_add_back(context, card);
#pragma once

#include "engine/audio/menu_sounds.h"
#include "game/shell/score_text.h"
#include "game/shell/screen.h"

// Shows a card that is named after the screen, and that Esc or cancel leaves. A width of 0 is the usual one.
ui_card *menu_begin(const screen_context *context, float width, const char *title);

// Adds `item`, whose `text` is a phrase key.
void menu_add(const screen_context *context, ui_card *card, ui_item item);
void menu_add_back(const screen_context *context, ui_card *card);
void menu_add_error(ui_card *card, const char *text); // a red paragraph

// A link that shows the run's seed code, and what pressing it does.
void menu_add_seed(const screen_context *context, ui_card *card, int id);
request menu_copy_seed(const screen_context *context);

// For a screen that takes its own input. The shell plays the sounds of a card.
void menu_play_sound(const screen_context *context, menu_sound sound);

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
void pager_turn(pager *pages, int step); // around the ends
void menu_add_pager(const screen_context *context, ui_card *card,
                    const pager *pages); // only when there is more than one
