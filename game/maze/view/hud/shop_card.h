// The shop's card. An item's id on it is the maze_action that buys it.
#pragma once

#include "engine/ui/cards/card_view.h"
#include "game/maze/rules/maze.h"
#include "game/maze/rules/theme.h"

// The rules sell the time crystal even where no wall ever moves, as stored replays expect. It is not offered
// there, unless a script has a use for it.
bool shop_card_offers(const maze_level *level, maze_item item);

// `scenery` is the level's. `last_sale` is the latest EVENT_BOUGHT or EVENT_SALE_REFUSED, or any other event
// for none.
void shop_card_show(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                    const maze_scenery *scenery, const maze_event *last_sale);
