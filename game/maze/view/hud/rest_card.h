// The card of a rest, which lies at the foot of the screen and leaves the campfire in sight.
#pragma once

#include "engine/ui/cards/card_view.h"
#include "game/maze/rules/maze.h"
#include "game/maze/rules/theme.h"

// The ids of its items are actions. `last` is the latest EVENT_REST.
void rest_card_show(ui_card_view *card_view, const phrasebook *phrases, const maze_state *state,
                    const maze_scenery *scenery, const maze_event *last);
