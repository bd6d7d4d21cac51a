// Shows one card (card.h) at a time: eases it in and out, blurs the world behind it, keeps the focus, and
// turns input into choices. A card answers from its first moment; no animation makes the player wait.
//
//     ui_card *card = ui_card_view_show(&card_view, &(ui_card_desc){"pause"}); // in each frame
//     ui_card_say(card, UI_TITLE, "Paused");
//     ui_card_add(card, &(ui_item){UI_BUTTON, RESUME, "resume", "Resume"});
//     const ui_choice choice = ui_card_view_input(&card_view, &ui, &event);    // for each event
//     ui_card_view_advance(&card_view, seconds);
//     ui_card_view_draw(&card_view, &ui);
#pragma once

#include "engine/ui/cards/card.h"
#include "engine/ui/context.h"

typedef enum {
    UI_NOTHING,
    UI_PICKED,
    UI_DISMISSED,
    UI_STEPPED, // a choice, a slider or a switch, by `step`: 1 or -1; or the focus, onto a tab
    UI_SLID,    // a slider, to `share`
} ui_choice_kind;

typedef struct {
    ui_choice_kind kind;
    int id;
    int step;
    float share;
} ui_choice;

// What pressing the item means; `step` is for one that can be adjusted.
ui_choice ui_item_activate(const ui_item *item, int step);

// Ready to use when zeroed.
typedef struct {
    ui_card cards[2]; // the one showing and the one leaving
    int front;
    bool showing;
    float age;     // of the front card, less its delay
    float leaving; // from 1 to 0
    float leaving_scroll;
    int focus;      // an index, or -1 until the card is laid out
    int focus_id;   // of that item, so that the focus stays with it when lines come or go above
    int pressed;    // the item under the pointer when it went down, or -1
    rect ring_from; // the focus ring slides from here,
    float ring_lag; // and has this share of the way to go
    float scroll, scroll_goal;
    bool holds_bar; // the pointer is dragging the scroll bar
    struct {
        bool down, scrolls; // once it has moved far enough, and then it presses nothing
        float y;
    } drag; // the pointer, dragging the card itself
    veil veil;
} ui_card_view;

// Returns the empty card to describe. The focus survives as long as the name stays the same.
ui_card *ui_card_view_show(ui_card_view *card_view, const ui_card_desc *desc);
void ui_card_view_hide(ui_card_view *card_view);
void ui_card_view_skip_delay(ui_card_view *card_view);

// NULL when no card is showing, or nothing on it has the focus.
const ui_card *ui_card_view_card(const ui_card_view *card_view);
const ui_item *ui_card_view_focus(const ui_card_view *card_view);

// For a card whose items have been replaced: the focus starts afresh, at its `first_focus`.
void ui_card_view_refocus(ui_card_view *card_view);

ui_choice ui_card_view_input(ui_card_view *card_view, const ui_context *ui, const input_event *event);
void ui_card_view_advance(ui_card_view *card_view, float seconds);
void ui_card_view_draw(ui_card_view *card_view, ui_context *ui);

// Lays the front card out and makes sure that the focus is on something. Returns the card.
ui_card *ui_card_view_settle(ui_card_view *card_view, const ui_context *ui);
