// What towers cost and do.
#include "game/tower/rules/internal.h"

static big at_least_one(big number) {
    return big_is_zero(number) ? big_of(1) : number;
}

big tower_price(const tower_course *course, int kind, int level) {
    big price = big_of(course->kinds[kind].cost);
    for (int i = 1; i < level; i++) {
        price = big_add(price, price);
    }
    return price;
}

// Rounded down at each level, so that 10 goes on 18, 32, 57.
big tower_damage(const tower_course *course, int kind, int level, tower_terrain terrain) {
    big damage = big_of(course->kinds[kind].damage);
    for (int i = 1; i < level; i++) {
        damage = big_scale(damage, course->balance.level_damage_percent, 100);
    }
    return terrain == TERRAIN_POWER ? big_scale(damage, 100 + course->balance.power_percent, 100) : damage;
}

int tower_range(const tower_course *course, int kind, int level, tower_terrain terrain) {
    const tower_balance *balance = &course->balance;
    return course->kinds[kind].range + (level - 1) * balance->level_range +
           (terrain == TERRAIN_REACH ? balance->reach_range : 0);
}

int tower_reload_ticks(const tower_course *course, int kind, tower_terrain terrain) {
    const int haste = terrain == TERRAIN_HASTE ? course->balance.haste_percent : 0;
    return max_int(1, course->kinds[kind].reload_ticks * 100 / (100 + haste));
}

tower_stats tower_stats_of(const tower_course *course, int kind, int level, tower_terrain terrain) {
    return (tower_stats){tower_price(course, kind, level), tower_damage(course, kind, level, terrain),
                         tower_range(course, kind, level, terrain),
                         tower_reload_ticks(course, kind, terrain)};
}

big tower_damage_against(const tower_kind *kind, const tower_breed *breed, big damage) {
    if (!tower_can_hit(kind, breed)) {
        return (big){0};
    }
    const int through = 100 - breed->armour_percent * (100 - kind->pierce_percent) / 100;
    return at_least_one(big_scale(damage, through * (breed->flies ? kind->air_percent : 100), 100 * 100));
}

int tower_breed_speed(const tower_course *course, const tower_breed *breed) {
    return max_int(1, course->balance.speed * breed->speed_percent / 100);
}

big tower_sell_value(const tower_state *state, const placed_tower *tower) {
    const big price = tower_price(state->course, tower->kind, tower->level);
    return tower->fresh ? price : big_scale(price, state->course->balance.sell_percent, 100);
}

big tower_move_cost(const tower_state *state, const placed_tower *tower) {
    const int percent = state->course->balance.move_percent;
    if (state->phase != TOWER_FIGHTING || percent == 0) {
        return (big){0};
    }
    return at_least_one(big_scale(tower_price(state->course, tower->kind, tower->level), percent, 100));
}
