// Which seed codes a maze pack can be played with. generation.h explains generations.
#pragma once

#include "game/core/replay/generation.h"
#include "game/maze/level/maze_pack.h"

pack_needs maze_pack_needs(const maze_pack *pack);
