// The cards (dialogs over the board) that belong to a run: the shop, between levels, won and lost.
#pragma once

#include "engine/ui/cards/card_view.h"
#include "game/maze/rules/maze.h"
#include "game/maze/rules/theme.h"

// A card's item has a maze_action as its id, or this.
enum { MAZE_CARD_PLAY_AGAIN = MAZE_ACTION_COUNT };

// Describes the card for the state's phase; false when it has none. `scenery` has one entry a level.
// `last_sale` is the shop's latest EVENT_BOUGHT or EVENT_SALE_REFUSED, or any other event for none.
bool maze_cards_show(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                     const maze_scenery *scenery, const maze_event *last_sale);

// A level's size and timer, or else its mechanics, and its coins in a few characters.
phrase maze_cards_outline(const phrasebook *phrases, const maze_level *level);

numeral maze_cards_seconds(const phrasebook *phrases, int ticks); // whole, or with one decimal
