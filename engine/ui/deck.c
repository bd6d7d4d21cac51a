#include "engine/ui/deck.h"

#include "engine/gfx/motion.h"
#include "engine/ui/card_layout.h"
#include "engine/ui/style.h"

#include <string.h>

static const veil LIGHT_VEIL = {.blur = 1, .dimming = 0.45f};
static const veil HEAVY_VEIL = {.blur = 3, .dimming = 0.55f}; // a stopped clock must not be a chance to plan
static const float VEIL_IN = 0.2f, SCROLL_LAG = 0.05f, NOTCH = 56;

void ui_deck_hide(ui_deck *deck) {
    if (deck->showing) {
        deck->showing = false;
        deck->leaving = ease_out(deck->age / UI_CARD_ENTER);
        deck->leaving_scroll = deck->scroll;
        deck->front = 1 - deck->front;
    }
}

ui_card *ui_deck_show(ui_deck *deck, const ui_card_desc *desc) {
    if (!deck->showing || strcmp(deck->cards[deck->front].desc.name, desc->name) != 0) {
        ui_deck_hide(deck);
        deck->showing = true;
        deck->age = -desc->delay;
        deck->focus = deck->pressed = -1;
        deck->ring_lag = 0;
        deck->scroll = deck->scroll_goal = 0;
    }
    ui_card *card = &deck->cards[deck->front];
    card->desc = *desc;
    card->desc.accent = desc->accent.a > 0 ? desc->accent : UI_CYAN;
    card->count = 0;
    card->text_used = 0;
    return card;
}

static void set_focus(ui_deck *deck, const ui_card *card, int index) {
    if (index >= 0 && index != deck->focus) {
        deck->ring_from = card->items[deck->focus].box;
        deck->ring_lag = 1;
        deck->focus = index;
    }
}

static void reveal_focus(ui_deck *deck, const ui_card *card) {
    const rect box = rect_grow(card->items[deck->focus].box, 80 * card->scale);
    deck->scroll_goal =
        clamp(deck->scroll_goal, rect_bottom(box) - rect_bottom(card->box), box.y - card->box.y);
    bool first = true;
    for (int i = 0; i < deck->focus; i++) {
        first &= !ui_item_takes_focus(&card->items[i]);
    }
    if (first) { // so that the title above it can be read
        deck->scroll_goal = rect_bottom(box) - rect_bottom(card->box);
    }
}

static int first_focus(const ui_card *card) {
    int found = -1;
    for (int i = card->count - 1; i >= 0; i--) {
        const bool wanted_already = found >= 0 && card->items[found].id == card->desc.first_focus;
        if (ui_item_takes_focus(&card->items[i]) &&
            (!wanted_already || card->items[i].id == card->desc.first_focus)) {
            found = i;
        }
    }
    return found;
}

ui_card *ui_deck_settle(ui_deck *deck, const ui_context *ui) {
    ui_card *card = &deck->cards[deck->front];
    ui_card_layout(card, ui);
    if (deck->focus < 0 || deck->focus >= card->count || !ui_item_takes_focus(&card->items[deck->focus])) {
        deck->focus = first_focus(card);
        if (deck->focus >= 0) {
            reveal_focus(deck, card);
            deck->scroll = deck->scroll_goal;
        }
    }
    deck->scroll_goal = clamp(deck->scroll_goal, 0, card->overflow);
    deck->scroll = clamp(deck->scroll, 0, card->overflow);
    return card;
}

// Left and right stay on the line; up and down go to the next line, around the ends.
static void move_focus(ui_deck *deck, const ui_card *card, input_action way) {
    const int step = way == ACTION_UP || way == ACTION_LEFT ? -1 : 1;
    const bool sideways = way == ACTION_LEFT || way == ACTION_RIGHT;
    const int line = card->items[deck->focus].line;
    for (int i = 1; i < card->count; i++) {
        int index = (deck->focus + step * i + card->count) % card->count;
        if (ui_item_takes_focus(&card->items[index]) && (card->items[index].line == line) == sideways) {
            while (!sideways && index > 0 && card->items[index - 1].line == card->items[index].line) {
                index--;
            }
            set_focus(deck, card, index);
            reveal_focus(deck, card);
            return;
        }
    }
}

static ui_choice press(ui_deck *deck, const ui_card *card, input_action action) {
    if ((action == ACTION_CANCEL || action == ACTION_MENU) && card->desc.dismissible) {
        return (ui_choice){UI_DISMISSED};
    }
    if (deck->focus >= 0 && action == ACTION_CONFIRM) {
        return (ui_choice){UI_PICKED, card->items[deck->focus].id};
    }
    // Steps meant for the game must not move the focus of a card that cannot be seen yet.
    if (deck->focus >= 0 && action_is_direction(action) && deck->age >= 0) {
        move_focus(deck, card, action);
    }
    return (ui_choice){UI_NOTHING};
}

static int item_at(const ui_deck *deck, const ui_card *card, point at) {
    for (int i = 0; i < card->count && deck->age >= 0 && rect_contains(card->box, at); i++) {
        if (ui_item_takes_focus(&card->items[i]) &&
            rect_contains(rect_move(card->items[i].box, 0, -deck->scroll), at)) {
            return i;
        }
    }
    return -1;
}

ui_choice ui_deck_input(ui_deck *deck, const ui_context *ui, const input_event *event) {
    const ui_card *card = ui_deck_settle(deck, ui);
    if (event->kind == INPUT_PRESS) {
        return press(deck, card, event->action);
    }
    if (event->kind == INPUT_SCROLL) {
        deck->scroll_goal = clamp(deck->scroll_goal - event->scroll * NOTCH * card->scale, 0, card->overflow);
    } else if (event->device == DEVICE_POINTER) {
        const int under = item_at(deck, card, (point){event->x, event->y});
        set_focus(deck, card, under);
        if (event->kind == INPUT_POINTER_DOWN) {
            deck->pressed = under;
        } else if (event->kind == INPUT_POINTER_UP && under >= 0 && under == deck->pressed) {
            deck->pressed = -1;
            return (ui_choice){UI_PICKED, card->items[under].id};
        }
    }
    return (ui_choice){UI_NOTHING};
}

void ui_deck_advance(ui_deck *deck, float seconds) {
    const ui_card *card = &deck->cards[deck->front];
    deck->age += seconds;
    deck->leaving = motion_toward(deck->leaving, 0, UI_CARD_LEAVE, seconds);
    deck->scroll = motion_follow(deck->scroll, deck->scroll_goal, SCROLL_LAG, seconds);

    const bool veiled = deck->showing && deck->age >= 0;
    deck->veil.amount =
        motion_toward(deck->veil.amount, veiled ? 1 : 0, veiled ? VEIL_IN : UI_CARD_LEAVE, seconds);
    if (veiled) {
        const veil *wanted = card->desc.see_through ? &LIGHT_VEIL : &HEAVY_VEIL;
        deck->veil.blur = wanted->blur;
        deck->veil.dimming = wanted->dimming;
    }
    deck->ring_lag = motion_follow(deck->ring_lag, 0, UI_FOCUS_LAG, seconds);
}
