// The packs that a modder starts from.
#pragma once

#include "engine/assets/starter.h"

extern const starter_pack MAZE_STARTER;
extern const starter_pack MAZE_TILED_STARTER; // its map is edited in Tiled
