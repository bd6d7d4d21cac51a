#include "game/tower/rules/wave.h"

static int percent_rounded(int amount, int percent) {
    return (amount * percent + 50) / 100;
}

static big grown_gold(const tower_balance *balance, int64_t gold, int wave) {
    return big_grow(big_of(gold), balance->gold_growth_percent, wave - 1);
}

static void add_squad(tower_wave *wave, const tower_course *course, int tier, int breed_index, int places) {
    if (places == 0) {
        return;
    }
    const tower_balance *balance = &course->balance;
    const int age = tier % course->age_count;
    const tower_breed *breed = &course->ages[age].breeds[breed_index];
    const big usual = big_grow(big_of(balance->health), balance->health_growth_percent, wave->number - 1);
    const int age_percent = tier == wave->tier ? 100 : balance->previous_health_percent;
    const big health = big_scale(usual, breed->health_percent * age_percent, 100 * 100);
    const int64_t bounty = balance->kill_gold + (int64_t)balance->kill_gold_per_age * (tier + 1);
    wave->squads[wave->squad_count++] = (tower_squad){
        .age = age,
        .breed = breed_index,
        .places = places,
        .count = places * breed->swarm,
        .health = big_is_zero(health) ? big_of(1) : health,
        .gold = grown_gold(balance, (bounty * breed->gold_percent + 50) / 100, wave->number),
    };
    wave->count += places * breed->swarm;
}

// What the `index`th of `takers` gets when `places` are dealt round.
static int dealt(int places, int takers, int index) {
    return places / takers + (index < places % takers);
}

// Each wave of an age brings its next breed, which takes half the places, so that waves differ in what
// beats them.
static void add_current(tower_wave *wave, const tower_course *course) {
    const int breeds = course->ages[wave->age].breed_count;
    const int turn = (wave->number - 1) % course->balance.age_waves;
    const int known = min_int(turn + 1, breeds);
    const int shared = wave->current / 2;
    for (int i = 0; i < known; i++) {
        const int featured = i == turn % breeds ? wave->current - shared : 0;
        add_squad(wave, course, wave->tier, i, featured + dealt(shared, known, i));
    }
}

static void add_previous(tower_wave *wave, const tower_course *course) {
    const int breeds = course->ages[(wave->tier - 1) % course->age_count].breed_count;
    for (int i = 0; i < breeds; i++) {
        add_squad(wave, course, wave->tier - 1, i,
                  dealt(wave->previous, breeds, (i + wave->number) % breeds));
    }
}

static void rank_squads(tower_wave *wave, const tower_course *course) {
    big toughness[TOWER_MAX_SQUADS];
    for (int i = 0; i < wave->squad_count; i++) {
        const tower_squad *squad = &wave->squads[i];
        toughness[i] = big_scale(squad->health, 100, 100 - tower_squad_breed(course, squad)->armour_percent);
    }
    for (int i = 0; i < wave->squad_count; i++) {
        for (int j = 0; j < wave->squad_count; j++) {
            wave->squads[i].might += big_less(toughness[j], toughness[i]);
        }
    }
}

tower_wave tower_wave_plan(const tower_course *course, int number) {
    const tower_balance *balance = &course->balance;
    tower_wave wave = {.number = number, .tier = (number - 1) / balance->age_waves};
    wave.age = wave.tier % course->age_count;
    wave.opens_age = (number - 1) % balance->age_waves == 0;
    wave.bosses = number % balance->boss_waves == 0 ? number / balance->boss_waves : 0;
    wave.clear_gold =
        grown_gold(balance, balance->clear_gold + (int64_t)balance->clear_gold_per_wave * number, number);

    const int64_t wanted = balance->places + (int64_t)number * balance->places_growth_percent / 100;
    const int usual = wanted < balance->most_places ? (int)wanted : balance->most_places;
    const int places = wave.bosses > 0 ? usual * balance->escort_percent / 100 : usual;
    wave.current = wave.tier > 0 ? percent_rounded(places, 100 - balance->previous_percent) : places;
    wave.previous = places - wave.current;

    add_squad(&wave, course, wave.tier, TOWER_BOSS, wave.bosses);
    add_current(&wave, course);
    if (wave.previous > 0) {
        add_previous(&wave, course);
    }
    rank_squads(&wave, course);
    return wave;
}
