// The board that stands in for a map while pack.ini is edited. It shows the theme, and each of the pack's
// tiles and actors once.
#pragma once

#include "game/maze/editor/document.h"

void sample_board_make(const document *doc, char_map *out);

// Where an actor of the document is shown: on a level at its own cell, if it has one.
bool sample_board_place_actor(const document *doc, int actor_index, cell *out);
