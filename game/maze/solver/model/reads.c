#include "game/maze/solver/model/reads.h"

#include "game/maze/rules/actors/kind.h"
#include "game/maze/rules/mechanic_set.h"
#include "game/maze/solver/shortcuts.h"

bool level_reads_unseen(const maze_level *level) {
    bool found = false;
    for (unsigned rest = mechanics_of(level); rest != 0; rest &= rest - 1) {
        found |= (mechanic_traits(mechanics_first_id(rest)) & ~(unsigned)BOARD_TRAITS) != 0;
    }
    return found;
}

static bool has_coin_taker(const maze_level *level) {
    bool found = false;
    for (int i = 0; i < level->actors.count; i++) {
        found |= MECHANICS[level->actors.items[i].kind]->actor->takes_coins;
    }
    return found;
}

unsigned reads_at_start(const maze_state *state) {
    const maze_level *level = maze_current_level(state);
    if (level_reads_unseen(level)) {
        return READS_EVERYTHING;
    }
    return has_coin_taker(level) ? READS_COINS : 0;
}

unsigned reads_take(maze_state *state) {
    (void)state;
    return 0;
}
