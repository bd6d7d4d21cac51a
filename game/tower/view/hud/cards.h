// The card that ends a run.
#pragma once

#include "engine/ui/cards/card_view.h"
#include "game/tower/rules/scenery.h"
#include "game/tower/rules/tower.h"

// Returns whether there is a card to show. Its one button asks for a new run.
bool tower_cards_show(ui_card_view *card_view, const phrasebook *phrases, const tower_state *state,
                      const tower_scenery *scenery);
