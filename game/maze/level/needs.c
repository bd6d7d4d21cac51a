#include "game/maze/level/needs.h"

#include "game/maze/level/endless/endless.h"
#include "game/maze/rules/mechanic_set.h"

enum { FIRST_RELEASE_MECHANICS = 6 }; // the start of the list, which only grows

pack_needs maze_pack_needs(const maze_pack *pack) {
    bool has_new_mechanic = false;
    int rules = 1;
    for (int i = 0; i < pack->count; i++) {
        has_new_mechanic |= mechanics_of(&pack->levels[i]) >> FIRST_RELEASE_MECHANICS != 0;
        rules = max_int(rules, maze_level_rules_version(&pack->levels[i]));
    }
    // Levels are dealt and proved under the current rules alone.
    const bool is_dealt = pack->mode == PACK_ENDLESS;
    return (pack_needs){has_new_mechanic || (is_dealt && rules > 1) ? GENERATION_B : GENERATION_A,
                        is_dealt ? DEALING_VERSION : 0, rules};
}
