// Every screen, card, dialog and question that the game's source defines, and how many moves the monkey has
// made on each. The list is read from the source, so a new one is in it at once. A program that uses this is
// linked with --wrap=ui_card_view_show.
#pragma once

#include "game/shell/screen.h"

typedef enum { PLACE_SCREEN, PLACE_CARD, PLACE_DIALOG, PLACE_QUESTION } place_kind;

typedef struct {
    place_kind kind;
    char name[48];      // of a dialog or a question, its title's key
    const void *origin; // tells apart those of one name; NULL until it is seen
    int moves;
    int visit; // one that began on it, from 1; 0 for none
} game_place;

void screen_list_read(void);

// Counts a move on all that is in front now. `visit` is the one that begins with this move, or 0.
void screen_list_count(const screen_context *context, int visit);

const game_place *screen_list_least_used(void);
void screen_list_print(void);
