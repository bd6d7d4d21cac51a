// A month of daily runs on a card: a medal on each day that was won, and a band through each streak.
#pragma once

#include "game/shell/screen.h"

enum { LONGEST_MONTH = 31 };

// It lies in the state of its screen.
typedef struct {
    ui_painter painter;
    const ui_context *ui;
    int marked_day; // the one that is about to be played; no later month is shown
    int first_day, length;
    daily_result results[LONGEST_MONTH];
} calendar;

void calendar_open(calendar *month, const screen_context *context); // at the month of the session's day

// Adds a row with the id MENU_PAGE that names the month, and the days. The row's step goes to calendar_turn.
void calendar_add(const calendar *month, const screen_context *context, ui_card *card);
void calendar_turn(calendar *month, const screen_context *context, int step);
