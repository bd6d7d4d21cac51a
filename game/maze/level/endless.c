#include "game/maze/level/endless.h"

dealt_level endless_deal(const maze_pack *recipes, uint32_t seed, int depth) {
    dealt_level dealt = {recipes->levels[depth % recipes->count], depth % recipes->count};
    dealt.level.seed_fixed = true;
    dealt.level.seed = seed + (uint32_t)depth;
    return dealt;
}

uint32_t daily_seed(int day) {
    return (uint32_t)day;
}

dealt_level daily_deal(const maze_pack *recipes, int day, int index) {
    return endless_deal(recipes, daily_seed(day), index);
}
