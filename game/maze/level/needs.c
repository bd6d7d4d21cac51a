#include "game/maze/level/needs.h"

#include "game/maze/level/endless/endless.h"
#include "game/maze/rules/mechanic/mechanic_set.h"

enum { FIRST_RELEASE_MECHANICS = 6 }; // the start of the list, which only grows

bool maze_level_is_new(const maze_level *level) {
    return mechanics_of(level) >> FIRST_RELEASE_MECHANICS != 0 || maze_level_has_options(level) ||
           level->relics.count > 0;
}

pack_needs maze_pack_needs(const maze_pack *pack) {
    bool is_new = false;
    int rules = 1;
    for (int i = 0; i < pack->count; i++) {
        is_new |= maze_level_is_new(&pack->levels[i]) || pack->scenery[i].intro || pack->scenery[i].outro;
        rules = max_int(rules, maze_level_rules_version(&pack->levels[i]));
    }
    // Levels are dealt and proved under the current rules alone.
    const bool is_dealt = pack->mode == PACK_ENDLESS;
    return (pack_needs){is_new || (is_dealt && rules > 1) ? GENERATION_B : GENERATION_A,
                        is_dealt ? DEALING_VERSION : 0, rules};
}
