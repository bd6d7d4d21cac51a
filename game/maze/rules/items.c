#include "game/maze/rules/items.h"

#include "game/maze/rules/maze.h"

const item_def MAZE_ITEMS[ITEM_COUNT] = {
    [ITEM_COMPASS] = {"compass", MAZE_BUY_COMPASS, EFFECT_SHOW_KEY},
    [ITEM_CRYSTAL] = {"crystal", MAZE_BUY_CRYSTAL, EFFECT_DELAY_WALLS},
    [ITEM_SHIELD] = {"shield", MAZE_BUY_SHIELD, EFFECT_SHIELD},
};

bool maze_item_of_action(int action, maze_item *item) {
    for (*item = 0; *item < ITEM_COUNT; (*item)++) {
        if (MAZE_ITEMS[*item].action == action) {
            return true;
        }
    }
    return false;
}
