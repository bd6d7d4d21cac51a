// A poster is a card with no panel, which leaves the world in plain sight, as a title screen does. Its head
// is a sign and the lines of text under it, and its foot is what takes the focus. In a wide window they make
// one column on the left; in a tall one the world shows between them. Items of one kind share a line.
//
//     ui_card *card = ui_card_view_show(&card_view, &(ui_card_desc){"title", .poster = true});
//     ui_card_add(card, &(ui_item){UI_SIGN, .detail = "Neon", .text = "SNAKE", .colour = UI_GREEN});
//     ui_card_add(card, &(ui_item){UI_BUTTON, START, "start", "Play", .primary = true});
//     draw_world(ui_poster_world(&ui));
#pragma once

#include "engine/ui/cards/card.h"
#include "engine/ui/context.h"

// The part of the area that a poster leaves to the world. It is all of it where both do not fit.
rect ui_poster_world(const ui_context *ui);

// These two are internal to ui.
void ui_poster_layout(ui_card *card, const ui_context *ui);
void ui_poster_draw_backing(const ui_context *ui, const ui_card *card); // keeps the text readable
