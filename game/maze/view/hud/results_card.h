// The card that ends a level that is played for points.
#pragma once

#include "engine/ui/cards/card_view.h"
#include "game/maze/rules/maze.h"
#include "game/maze/rules/theme.h"

// In seconds. It is long, since the slam's key would press the card's button.
static const float RESULTS_CARD_DELAY = 1.2f;

void results_card_show(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                       const maze_scenery *scenery);
