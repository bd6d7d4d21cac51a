#include "engine/ui/card.h"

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
        if (card->items[i].kind != UI_BUTTON && card->items[i].kind != UI_LINK) {
            card->items[kept] = card->items[i];
            card->items[kept++].target = "";
        }
    }
    card->count = kept;
    card->desc.inert = true;
}

void ui_card_raise_last(ui_card *card) {
    for (int i = card->count - 1; i > 0 && ui_item_takes_focus(&card->items[i - 1]); i--) {
        const ui_item raised = card->items[i];
        card->items[i] = card->items[i - 1];
        card->items[i - 1] = raised;
    }
}
