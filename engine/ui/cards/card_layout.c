#include "engine/ui/cards/card_layout.h"

#include "engine/ui/cards/card_items.h"
#include "engine/ui/cards/poster.h"
#include "engine/ui/style.h"

static const float LEAST_SHRINK = 0.85f, LEAN_CLEARANCE = 130;
static const float LOW_CARD_SHARE = 0.66f; // of a tall window, at most, for a card that leans
static const float FOOT_CARD_PADDING = 7, LEAST_SPLIT_WIDTH = 760; // at 720p

static bool joins_neighbour(const ui_card *card, int index) {
    const ui_item *item = &card->items[index];
    return item->kind == item[-1].kind && ui_item_class(item->kind)->shares_line && !item->new_line;
}

// Four figures close up, so that the last is not left alone on a line of its own.
static float widest_on_line(const ui_card *card, int first, float width, float gap) {
    enum { CLOSED_UP = 4 };
    int count = 1;
    while (first + count < card->count && joins_neighbour(card, first + count)) {
        count++;
    }
    const bool closes_up = card->items[first].kind == UI_STAT && count == CLOSED_UP;
    return closes_up ? floorf((width + gap) / CLOSED_UP - gap) : width;
}

// Places items side by side from `first` on, centred, and returns the index after the last of them.
static int place_line(ui_card *card, const ui_context *ui, int first, rect room) {
    const item_class *class = ui_item_class(card->items[first].kind);
    const float gap = ui_pixels(ui, UI_SIDE_GAP);
    const float widest = widest_on_line(card, first, room.width, gap);
    float used = -gap;
    float tallest = 0;
    int end = first;
    for (; end < card->count; end++) {
        ui_item *item = &card->items[end];
        if (end > first && !joins_neighbour(card, end)) {
            break;
        }
        point size = class->measure(ui, item, room.width);
        size.x = fminf(size.x, widest);
        if (end > first && used + gap + size.x > room.width) {
            break;
        }
        item->box = (rect){used + gap, room.y, size.x, size.y};
        used += gap + size.x;
        tallest = fmaxf(tallest, size.y);
    }
    for (int i = first; i < end; i++) {
        card->items[i].box = rect_move(card->items[i].box, room.x + (room.width - used) / 2, 0);
        card->items[i].box.height = tallest;
    }
    return end;
}

// Lays the card out with its corner at the origin.
static void stack_items(ui_card *card, const ui_context *ui, int columns) {
    const float wanted =
        (float)columns * (card->desc.width > 0 ? card->desc.width : UI_CARD_WIDTH) * ui->scale;
    const float width = roundf(fmaxf(1, fminf(wanted, ui->area.width - 2 * ui_pixels(ui, UI_MARGIN))));
    const float padding = ui_pixels(ui, card->desc.at_foot ? FOOT_CARD_PADDING : UI_CARD_PADDING);
    const float side = width < wanted - 1 ? roundf(padding * 0.6f) : padding;
    rect room = {side, padding, fmaxf(1, (width - side) / (float)columns - side), 0};
    float bottom = padding;
    for (int first = 0, line = 0; first < card->count; line++) {
        const item_class *class = ui_item_class(card->items[first].kind);
        if (columns > 1 && card->items[first].new_column) {
            room = (rect){rect_right(room) + side, padding, room.width, 0};
        } else if (first > 0) {
            const ui_item *above = &card->items[first - 1];
            const bool same = above->kind == card->items[first].kind ||
                              (ui_item_is_row(above) && ui_item_is_row(&card->items[first]));
            const bool headed = above->kind == UI_EYEBROW && card->items[first].kind == UI_TITLE;
            room.y += ui_pixels(ui, same || headed ? class->gap_after_same : class->gap_after_other);
        }
        const int end = place_line(card, ui, first, room);
        room.y += card->items[first].box.height;
        bottom = fmaxf(bottom, room.y);
        for (; first < end; first++) {
            card->items[first].line = line;
        }
    }
    card->box = (rect){0, 0, width, bottom + padding};
    card->scale = ui->scale;
    card->columns = columns;
}

// How far a card that leans lies from the middle: just past it, as far as there is room.
static point lean_of(const ui_card *card, const ui_context *ui, float height) {
    const float clear = LEAN_CLEARANCE * ui->scale;
    if (ui->area.width > ui->area.height) {
        const float spare = (ui->area.width - card->box.width) / 2 - ui_pixels(ui, UI_MARGIN);
        return (point){(float)card->desc.lean * clamp(spare, 0, card->box.width / 2 + clear), 0};
    }
    return (point){0, card->desc.lean ? (height - card->box.height + card->overflow) / 2 : 0};
}

rect ui_card_room_beside(const ui_card *card, const ui_context *ui) {
    const float gap = ui_pixels(ui, UI_MARGIN);
    rect room = ui->area;
    if (room.width <= room.height) {
        room.height = card->box.y - gap - room.y;
    } else if (card->desc.lean > 0) {
        room.width = card->box.x - gap - room.x;
    } else {
        room.x = rect_right(card->box) + gap;
        room.width = rect_right(ui->area) - room.x;
    }
    return room;
}

static bool can_split(const ui_card *card, const ui_context *ui) {
    bool has_second_column = false;
    for (int i = 0; i < card->count; i++) {
        has_second_column |= card->items[i].new_column;
    }
    return has_second_column && ui->area.width >= LEAST_SPLIT_WIDTH * ui->scale;
}

void ui_card_layout(ui_card *card, const ui_context *ui) {
    if (card->desc.poster) {
        ui_poster_layout(card, ui);
        return;
    }
    const rect screen = ui->area;
    const float room = screen.height - 2 * ui_pixels(ui, UI_MARGIN);
    float prompts = ui_pixels(ui, UI_PROMPT_HEIGHT + UI_MARGIN);
    stack_items(card, ui, 1);
    const int columns = card->box.height > room - prompts && can_split(card, ui) ? 2 : 1;
    if (columns > 1) {
        stack_items(card, ui, columns);
    }
    if (ui->touched && card->box.height > room - prompts) {
        prompts = 0; // a finger needs none, and a phone on its side is short of height
    }
    const float height = fmaxf(1, room - prompts);
    const bool lies_low = card->desc.lean && screen.width <= screen.height;
    const float tallest = lies_low ? LOW_CARD_SHARE * height : height;
    ui_context smaller = *ui; // not every item shrinks with the scale, so once may not be enough
    while (card->box.height > tallest &&
           card->box.height * LEAST_SHRINK * ui->scale < tallest * smaller.scale) {
        smaller.scale *= 0.98f * tallest / card->box.height;
        stack_items(card, &smaller, columns);
    }
    card->overflow = fmaxf(0, card->box.height - tallest);
    const float drop = card->desc.at_foot ? fmaxf(0, tallest - card->box.height) / 2 : 0;
    const point centre = point_add((point){rect_centre(screen).x, rect_centre(screen).y - prompts / 2 + drop},
                                   lean_of(card, ui, height));
    card->box = rect_snap(rect_around(centre, card->box.width, card->box.height - card->overflow));
    for (int i = 0; i < card->count; i++) {
        card->items[i].box = rect_snap(rect_move(card->items[i].box, card->box.x, card->box.y));
    }
}
