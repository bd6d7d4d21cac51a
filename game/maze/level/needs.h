// Which seed codes a maze pack can be played with. generation.h explains generations.
#pragma once

#include "game/core/replay/generation.h"
#include "game/maze/level/maze_pack.h"

pack_needs maze_pack_needs(const maze_pack *pack);

bool maze_level_is_new(const maze_level *level); // the first release could not have played it
