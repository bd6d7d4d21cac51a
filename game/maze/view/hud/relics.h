// The relics that the player holds: beside the board in play, and as badges on cards.
#pragma once

#include "engine/ui/cards/card_view.h"
#include "game/maze/view/context.h"

enum { MAZE_CARD_RELIC = 2000 }; // the id of the first badge on a card; picking one does nothing

// A replay's scenery is not checked against its levels, so a look may be made up from the relic's id.
relic_look relics_look_of(const maze_state *state, const maze_scenery *scenery, int relic);

// The height of a band this wide that holds them all; 0 without relics.
float relics_band_height(const ui_context *ui, const maze_state *state, float width);

// In rows across `band`, or with their names down the right of `column`.
void relics_draw_band(const ui_context *ui, const view_context *ctx, const maze_scenery *scenery, rect band);
void relics_draw_column(const ui_context *ui, const view_context *ctx, const maze_scenery *scenery,
                        rect column);

// The relics that a script has just flashed rise over the player, who is at `player` in cells.
void relics_draw_flashes(const view_context *ctx, const maze_scenery *scenery, point player);

// Adds a badge for each, and a line that says what the one with the focus does. `card` is being described.
void relics_add_to_card(ui_card *card, const ui_card_view *card_view, const phrasebook *phrases,
                        const maze_state *state, const maze_scenery *scenery);

// The same for a few of those that the pack has, before a run.
void relics_add_samples(ui_card *card, const ui_card_view *card_view, const phrasebook *phrases,
                        const maze_state *state, const maze_scenery *scenery);
