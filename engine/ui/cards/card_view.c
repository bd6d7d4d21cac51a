#include "engine/ui/cards/card_view.h"

#include "engine/gfx/draw/easing.h"
#include "engine/ui/cards/card_items.h"
#include "engine/ui/cards/card_layout.h"
#include "engine/ui/style.h"

#include <string.h>

static const veil LIGHT_VEIL = {.blur = 1, .dimming = 0.45f};
static const veil HEAVY_VEIL = {.blur = 3, .dimming = 0.55f}; // a stopped clock must not be a chance to plan
static const float VEIL_IN = 0.2f, SCROLL_LAG = 0.05f, NOTCH = 56, BAR_REACH = 17, GRIP_SLOP = 12;

void ui_card_view_hide(ui_card_view *card_view) {
    if (card_view->showing) {
        card_view->showing = card_view->drag.down = false;
        card_view->leaving = ease_out(card_view->age / UI_CARD_ENTER);
        card_view->leaving_scroll = card_view->scroll;
        ui_card *card = &card_view->cards[card_view->front];
        for (int i = 0; i < card->count; i++) {
            card->items[i].figure = NULL; // its owner may free it while the card eases out
        }
        card_view->front = 1 - card_view->front;
    }
}

ui_card *ui_card_view_show(ui_card_view *card_view, const ui_card_desc *desc) {
    if (!card_view->showing || strcmp(card_view->cards[card_view->front].desc.name, desc->name) != 0) {
        ui_card_view_hide(card_view);
        card_view->showing = true;
        card_view->age = -desc->delay;
        card_view->focus = card_view->pressed = -1;
        card_view->ring_lag = 0;
        card_view->scroll = card_view->scroll_goal = 0;
    }
    ui_card *card = &card_view->cards[card_view->front];
    card->desc = *desc;
    card->desc.accent = desc->accent.a > 0 ? desc->accent : UI_CYAN;
    card->count = 0;
    card->text_used = 0;
    return card;
}

void ui_card_view_skip_delay(ui_card_view *card_view) {
    card_view->age = fmaxf(card_view->age, 0);
}

const ui_card *ui_card_view_card(const ui_card_view *card_view) {
    return card_view->showing ? &card_view->cards[card_view->front] : NULL;
}

const ui_item *ui_card_view_focus(const ui_card_view *card_view) {
    const ui_card *card = ui_card_view_card(card_view);
    return card && card_view->focus >= 0 && card_view->focus < card->count ? &card->items[card_view->focus]
                                                                           : NULL;
}

void ui_card_view_refocus(ui_card_view *card_view) {
    card_view->focus = card_view->pressed = -1;
}

static void set_focus(ui_card_view *card_view, const ui_card *card, int index) {
    if (index >= 0 && index != card_view->focus) {
        card_view->ring_from = card->items[card_view->focus].box;
        card_view->ring_lag = 1;
        card_view->focus = index;
        card_view->focus_id = card->items[index].id;
    }
}

static void reveal_focus(ui_card_view *card_view, const ui_card *card) {
    const rect box = rect_grow(card->items[card_view->focus].box, 80 * card->scale);
    card_view->scroll_goal =
        clamp(card_view->scroll_goal, rect_bottom(box) - rect_bottom(card->box), box.y - card->box.y);
    bool first = true;
    for (int i = 0; i < card_view->focus; i++) {
        first &= !ui_item_takes_focus(&card->items[i]);
    }
    if (first) { // so that the title above it can be read
        card_view->scroll_goal = rect_bottom(box) - rect_bottom(card->box);
    }
}

static int first_focus(const ui_card *card) {
    int found = -1;
    for (int i = card->count - 1; i >= 0 && !card->desc.inert; i--) {
        const bool wanted_already = found >= 0 && card->items[found].id == card->desc.first_focus;
        if (ui_item_takes_focus(&card->items[i]) && card->items[i].kind != UI_BADGE &&
            (!wanted_already || card->items[i].id == card->desc.first_focus)) {
            found = i;
        }
    }
    return found;
}

static bool is_focused_item(const ui_card_view *card_view, const ui_card *card, int index) {
    return index < card->count && card->items[index].id == card_view->focus_id &&
           ui_item_takes_focus(&card->items[index]);
}

static void follow_focus(ui_card_view *card_view, const ui_card *card) {
    for (int i = 0;
         card_view->focus >= 0 && i < card->count && !is_focused_item(card_view, card, card_view->focus);
         i++) {
        if (is_focused_item(card_view, card, i)) {
            card_view->pressed = card_view->pressed == card_view->focus ? i : -1;
            card_view->focus = i;
        }
    }
}

ui_card *ui_card_view_settle(ui_card_view *card_view, const ui_context *ui) {
    ui_card *card = &card_view->cards[card_view->front];
    ui_card_layout(card, ui);
    follow_focus(card_view, card);
    if (card_view->focus < 0 || card_view->focus >= card->count || card->desc.inert ||
        !ui_item_takes_focus(&card->items[card_view->focus])) {
        card_view->focus = first_focus(card);
        if (card_view->focus >= 0) {
            reveal_focus(card_view, card);
            card_view->scroll = card_view->scroll_goal;
        }
    }
    card_view->focus_id = card_view->focus >= 0 ? card->items[card_view->focus].id : 0;
    card_view->scroll_goal = clamp(card_view->scroll_goal, 0, card->overflow);
    card_view->scroll = clamp(card_view->scroll, 0, card->overflow);
    return card;
}

// Of the items on the line of `index`, the one nearest to `x`; the earlier of two as near. Among tabs it is
// the open one.
static int nearest_on_line(const ui_card *card, int index, float x) {
    int best = index;
    float least = INFINITY;
    for (int i = 0; i < card->count; i++) {
        const bool is_open_tab = card->items[i].kind == UI_TAB && card->items[i].on;
        const float distance = is_open_tab ? -INFINITY : fabsf(rect_centre(card->items[i].box).x - x);
        if (card->items[i].line == card->items[index].line && distance < least - 2) {
            best = i;
            least = distance;
        }
    }
    return best;
}

// Left and right stay on the line; up and down go to the next line, around the ends.
static void move_focus(ui_card_view *card_view, const ui_card *card, input_action way) {
    const int step = way == ACTION_UP || way == ACTION_LEFT ? -1 : 1;
    const bool sideways = way == ACTION_LEFT || way == ACTION_RIGHT;
    const ui_item *from = &card->items[card_view->focus];
    // From a lone item the line is entered at its start; in a grid the column is kept.
    const bool in_grid = ui_item_class(from->kind)->shares_line && from->kind != UI_TAB;
    const float x = in_grid ? rect_centre(from->box).x : card->box.x;
    for (int i = 1; i < card->count; i++) {
        const int index = (card_view->focus + step * i + card->count) % card->count;
        if (ui_item_takes_focus(&card->items[index]) && (card->items[index].line == from->line) == sideways) {
            set_focus(card_view, card, sideways ? index : nearest_on_line(card, index, x));
            reveal_focus(card_view, card);
            return;
        }
    }
    for (int i = 0; i < card->count && sideways && card->columns > 1; i++) {
        const float across = rect_centre(card->items[i].box).x - rect_centre(from->box).x;
        if (ui_item_takes_focus(&card->items[i]) && (float)step * across > card->box.width / 4) {
            set_focus(card_view, card, i);
            return;
        }
    }
}

static bool is_adjustable(const ui_item *item) {
    return item->kind == UI_SWITCH || item->kind == UI_CHOICE || item->kind == UI_SLIDER;
}

ui_choice ui_item_activate(const ui_item *item, int step) {
    return (ui_choice){is_adjustable(item) ? UI_STEPPED : UI_PICKED, item->id, step};
}

static ui_choice press(ui_card_view *card_view, const ui_card *card, input_action action) {
    if ((action == ACTION_CANCEL || action == ACTION_MENU) && card->desc.dismissible) {
        return (ui_choice){UI_DISMISSED};
    }
    const ui_item *item = ui_card_view_focus(card_view);
    if (item && action == ACTION_CONFIRM) {
        // A prize cannot be given back, so a second press on the card before must not take one unseen.
        const bool is_unseen = item->kind == UI_PRIZE && card_view->age < 0;
        return is_unseen ? (ui_choice){UI_NOTHING} : ui_item_activate(item, 1);
    }
    if (item && is_adjustable(item) && (action == ACTION_LEFT || action == ACTION_RIGHT)) {
        return ui_item_activate(item, action == ACTION_LEFT ? -1 : 1);
    }
    // Steps meant for the game must not move the focus of a card that cannot be seen yet.
    if (item && action_is_direction(action) && card_view->age >= 0) {
        move_focus(card_view, card, action);
        const ui_item *reached = ui_card_view_focus(card_view);
        if (reached->kind == UI_TAB && !reached->on) { // a tab opens as the focus comes to it
            return (ui_choice){UI_STEPPED, reached->id};
        }
    }
    return (ui_choice){UI_NOTHING};
}

static int item_at(const ui_card_view *card_view, const ui_card *card, point at) {
    for (int i = 0; i < card->count && card_view->age >= 0 && rect_contains(card->box, at); i++) {
        if (ui_item_takes_focus(&card->items[i]) &&
            rect_contains(rect_move(card->items[i].box, 0, -card_view->scroll), at)) {
            return i;
        }
    }
    return -1;
}

static ui_choice point_at(ui_card_view *card_view, const ui_card *card, const input_event *event) {
    const int under = item_at(card_view, card, (point){event->x, event->y});
    const int pressed = event->kind == INPUT_POINTER_DOWN ? under : card_view->pressed;
    card_view->pressed = event->kind == INPUT_POINTER_UP ? -1 : pressed;
    if (pressed < 0 || pressed >= card->count) {
        set_focus(card_view, card, under);
        return (ui_choice){UI_NOTHING};
    }
    set_focus(card_view, card, pressed);
    const ui_item *item = &card->items[pressed];
    const rect control = ui_row_control(item, card->scale);
    const float share = (event->x - control.x) / control.width;
    if (item->kind == UI_SLIDER) { // a press on its name only takes the focus
        const bool on_name = event->kind == INPUT_POINTER_DOWN && share < -0.1f;
        card_view->pressed = on_name ? -1 : card_view->pressed;
        return (ui_choice){on_name ? UI_NOTHING : UI_SLID, item->id, .share = saturate(share)};
    }
    const bool on_left_arrow = item->kind == UI_CHOICE && share > -0.1f && share < 0.3f;
    return event->kind == INPUT_POINTER_UP && under == pressed
               ? ui_item_activate(item, on_left_arrow ? -1 : 1)
               : (ui_choice){UI_NOTHING};
}

// Returns whether the event was part of such a drag.
static bool drag_to_scroll(ui_card_view *card_view, const ui_card *card, const input_event *event) {
    if (event->kind == INPUT_POINTER_DOWN) {
        card_view->drag.down = true;
        card_view->drag.scrolls = false;
        card_view->drag.y = event->y;
    }
    const bool sliding = card_view->pressed >= 0 && card->items[card_view->pressed].kind == UI_SLIDER;
    const float moved = event->y - card_view->drag.y;
    const bool scrolls = card_view->drag.down && card->overflow > 0 && !sliding &&
                         (card_view->drag.scrolls || fabsf(moved) > GRIP_SLOP * card->scale);
    if (scrolls) {
        card_view->scroll = card_view->scroll_goal = clamp(card_view->scroll - moved, 0, card->overflow);
        card_view->drag.scrolls = true;
        card_view->drag.y = event->y;
        card_view->pressed = -1;
    }
    card_view->drag.down &= event->kind != INPUT_POINTER_UP;
    return scrolls;
}

ui_choice ui_card_view_input(ui_card_view *card_view, const ui_context *ui, const input_event *event) {
    const ui_card *card = ui_card_view_settle(card_view, ui);
    if (event->kind == INPUT_PRESS) {
        return press(card_view, card, event->action);
    }
    if (event->kind == INPUT_POINTER_CANCEL) {
        card_view->pressed = -1;
        card_view->drag.down = card_view->holds_bar = false;
        return (ui_choice){UI_NOTHING};
    }
    if (event->kind == INPUT_SCROLL) {
        card_view->scroll_goal =
            clamp(card_view->scroll_goal - event->scroll * NOTCH * card->scale, 0, card->overflow);
        return (ui_choice){UI_NOTHING};
    }
    const rect bar = {rect_right(card->box) - BAR_REACH * card->scale, card->box.y,
                      2 * BAR_REACH * card->scale, card->box.height};
    if (event->kind == INPUT_POINTER_DOWN) {
        card_view->holds_bar = card->overflow > 0 && rect_contains(bar, (point){event->x, event->y});
    }
    if (card_view->holds_bar) {
        card_view->scroll_goal =
            card->overflow * saturate(((event->y - bar.y) / bar.height - 0.5f) * 2 + 0.5f);
        card_view->holds_bar = event->kind != INPUT_POINTER_UP;
        return (ui_choice){UI_NOTHING};
    }
    return drag_to_scroll(card_view, card, event) ? (ui_choice){UI_NOTHING}
                                                  : point_at(card_view, card, event);
}

void ui_card_view_advance(ui_card_view *card_view, float seconds) {
    const ui_card *card = &card_view->cards[card_view->front];
    card_view->age += seconds;
    card_view->leaving = motion_toward(card_view->leaving, 0, UI_CARD_LEAVE, seconds);
    card_view->scroll = motion_follow(card_view->scroll, card_view->scroll_goal, SCROLL_LAG, seconds);

    const bool veiled = card_view->showing && card_view->age >= 0 && !card->desc.poster &&
                        !card->desc.at_foot && card->desc.lean == 0;
    card_view->veil.amount =
        motion_toward(card_view->veil.amount, veiled ? 1 : 0, veiled ? VEIL_IN : UI_CARD_LEAVE, seconds);
    if (veiled) {
        const veil *wanted = card->desc.see_through ? &LIGHT_VEIL : &HEAVY_VEIL;
        card_view->veil.blur = wanted->blur;
        card_view->veil.dimming = wanted->dimming;
    }
    card_view->ring_lag = motion_follow(card_view->ring_lag, 0, UI_FOCUS_LAG, seconds);
}
