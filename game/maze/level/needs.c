#include "game/maze/level/needs.h"

#include "game/maze/level/endless/endless.h"
#include "game/maze/rules/mechanic_set.h"

enum { FIRST_RELEASE_MECHANICS = 6 }; // the start of the list, which only grows

pack_needs maze_pack_needs(const maze_pack *pack) {
    bool is_newer = false;
    for (int i = 0; i < pack->count; i++) {
        is_newer |= mechanics_of(&pack->levels[i]) >> FIRST_RELEASE_MECHANICS != 0;
    }
    return (pack_needs){is_newer ? GENERATION_B : GENERATION_A,
                        pack->mode == PACK_ENDLESS ? DEALING_VERSION : 0};
}
