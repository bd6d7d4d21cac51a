// What can be asked of a run about its rest. relics.h explains the terms.
#pragma once

#include "game/maze/rules/maze.h"

bool maze_rest_is_due(const maze_state *state); // MAZE_REST would begin one

// What the next one costs at the open rest: 0 for the free relic, or PRICE_NOT_SOLD.
int maze_rest_relic_price(const maze_state *state);
int maze_rest_redraw_price(const maze_state *state);

// What MAZE_TAKE_RELIC + `offer` and MAZE_REDRAW would give now.
maze_sale maze_rest_relic_sale(const maze_state *state, int offer);
maze_sale maze_rest_redraw_sale(const maze_state *state);

// Writes `relics` and `rest`, on a level that has relics.
void maze_rest_report(const maze_state *state, json_writer *json);
uint64_t maze_rest_hash(const maze_state *state, uint64_t hash); // unchanged for a run that has had no rest
