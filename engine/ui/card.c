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
