// Gives a card and its items their places. Internal to ui.
#pragma once

#include "engine/ui/cards/card.h"
#include "engine/ui/context.h"

// Centres the card. In a low window it splits into columns, if it may, and shrinks a little; what still does
// not fit is left to scrolling.
void ui_card_layout(ui_card *card, const ui_context *ui);

// What a card that leans, and is laid out, leaves of the area.
rect ui_card_room_beside(const ui_card *card, const ui_context *ui);
