#include "game/maze/level/needs.h"

#include "game/maze/level/endless.h"

pack_needs maze_pack_needs(const maze_pack *pack) {
    return (pack_needs){GENERATION_A, pack->mode == PACK_ENDLESS ? DEALING_VERSION : 0};
}
