// The card that ends a level that is played for points.
#pragma once

#include "engine/ui/cards/card_view.h"
#include "game/maze/rules/maze.h"
#include "game/maze/rules/theme.h"

void results_card_show(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                       const maze_scenery *scenery);
