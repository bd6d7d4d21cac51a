#include "engine/ui/cards/card.h"

#include "engine/base/utf8.h"

static const char *keep(ui_card *card, const char *text) {
    if (!text || card->text_used >= sizeof card->text) {
        return "";
    }
    char *copy = card->text + card->text_used;
    card->text_used += utf8_copy(copy, sizeof card->text - card->text_used, text) + 1;
    return copy;
}

void ui_card_add(ui_card *card, const ui_item *item) {
    if (card->count < UI_CARD_ITEMS) {
        ui_item *kept = &card->items[card->count++];
        *kept = *item;
        kept->target = keep(card, item->target);
        kept->text = keep(card, item->text);
        kept->detail = keep(card, item->detail);
        kept->value = keep(card, item->value);
    }
}

void ui_card_say(ui_card *card, ui_item_kind kind, const char *text) {
    ui_card_add(card, &(ui_item){.kind = kind, .text = text});
}

void ui_card_make_inert(ui_card *card) {
    int kept = 0;
    for (int i = 0; i < card->count; i++) {
        if (card->items[i].kind != UI_BUTTON && card->items[i].kind != UI_ACTION &&
            card->items[i].kind != UI_LINK) {
            card->items[kept] = card->items[i];
            card->items[kept++].target = "";
        }
    }
    card->count = kept;
    card->desc.inert = true;
}

void ui_card_insert(ui_card *card, int index, const ui_item *item) {
    const int last = card->count;
    ui_card_add(card, item);
    for (int i = last; i > index && card->count > last; i--) {
        const ui_item raised = card->items[i];
        card->items[i] = card->items[i - 1];
        card->items[i - 1] = raised;
    }
}

int ui_card_first_button(const ui_card *card) {
    int index = 0;
    while (index < card->count && !ui_item_takes_focus(&card->items[index])) {
        index++;
    }
    return index;
}
