#include "tests/game/tower/rules/field.h"

#include <stdlib.h>
#include <string.h>

TEST(a_wave_mixes_seventy_percent_of_its_age_with_thirty_of_the_last) {
    const tower_course course = field_course();
    for (int number = 1; number <= 1000; number++) {
        const tower_wave wave = tower_wave_plan(&course, number);
        const int places = min_int(40, 8 + number / 2) / (number % 6 == 0 ? 2 : 1);
        assert_int_equal(wave.current + wave.previous, places);
        assert_true(number <= 6 ? wave.previous == 0 : abs(10 * wave.previous - 3 * places) <= 5);
        assert_int_equal(wave.bosses, number % 6 == 0 ? number / 6 : 0);
        assert_int_equal(wave.count, places + wave.bosses);
        assert_int_equal(wave.age, (number - 1) / 6 % 2);
    }
    assert_int_equal(tower_wave_plan(&course, 25).current, 14);
    assert_int_equal(tower_wave_plan(&course, 25).previous, 6);
}

TEST(health_and_pay_follow_the_wave_and_the_age) {
    const tower_course course = field_course();
    const tower_wave wave = tower_wave_plan(&course, 12); // 30 * 1.11^11 is 94.55
    assert_int_equal(wave.squad_count, 3);
    assert_int_equal(wave.squads[0].breed, TOWER_BOSS);
    assert_big(wave.squads[0].health, 282);
    assert_big(wave.squads[0].gold, 40);
    assert_big(wave.squads[1].health, 94);
    assert_big(wave.squads[1].gold, 5);
    assert_int_equal(wave.squads[2].age, 0);
    assert_big(wave.squads[2].health, 56);
    assert_big(wave.squads[2].gold, 4);
    assert_big(wave.clear_gold, 44);
}

TEST(each_wave_of_an_age_brings_its_next_breed_for_half_its_places_or_more) {
    tower_course course = field_course();
    course.ages[0].breed_count = 3;
    course.ages[0].breeds[1] = course.ages[0].breeds[2] = course.ages[0].breeds[0];
    course.ages[0].breeds[2].swarm = 4;
    assert_int_equal(tower_wave_plan(&course, 1).squad_count, 1);
    const tower_wave third = tower_wave_plan(&course, 3);
    assert_int_equal(third.current, 9);
    assert_int_equal(third.squads[0].count, 2);
    assert_int_equal(third.squads[1].count, 1);
    assert_int_equal(third.squads[2].places, 6);
    assert_int_equal(third.squads[2].count, 24);
}

// A letter for each enemy as it enters: A for the first squad.
static phrase entrances(const tower_course *course, uint32_t seed) {
    tower_state *state = field_start(course);
    tower_start(state, course, seed);
    start_wave(state);
    phrase order = {""};
    while (tower_tick(state, NULL)) {
        const tower_enemy *newest = tower_enemy_with_id(state, state->last_enemy_id);
        if (newest) {
            order.text[newest->id - 1] = (char)('A' + newest->squad);
        }
    }
    return order;
}

static int count_of(const char *text, char letter) {
    int count = 0;
    for (; *text; text++) {
        count += *text == letter;
    }
    return count;
}

TEST(the_seed_shuffles_who_enters_and_bosses_follow_half_their_escort) {
    tower_course course = field_course();
    course.balance.first_wave = 24;
    course.balance.lives = 9999;
    for (uint32_t seed = 1; seed <= 5; seed++) {
        const phrase order = entrances(&course, seed);
        assert_int_equal(count_of(order.text, 'A'), 4);
        assert_int_equal(count_of(order.text, 'B'), 7);
        assert_int_equal(count_of(order.text, 'C'), 3);
        assert_true(strcspn(order.text, "A") >= 5);
        assert_string_equal(order.text, entrances(&course, seed).text);
        assert_string_not_equal(order.text, entrances(&course, seed + 10).text);
    }
}

TEST(a_swarm_enters_together) {
    tower_course course = field_course();
    course.balance.first_wave = 7;
    course.balance.lives = 9999;
    course.ages[0].breeds[0].swarm = 3;
    const phrase order = entrances(&course, 1);
    assert_int_equal(count_of(order.text, 'B'), 9);
    for (const char *run = strchr(order.text, 'B'); run; run = strchr(run + strspn(run, "B"), 'B')) {
        assert_int_equal(strspn(run, "B") % 3, 0);
    }
}

TEST(enemies_wait_at_the_entrance_of_a_full_board) {
    tower_course course = field_course();
    tower_balance *balance = &course.balance;
    balance->places = balance->most_places = 1100;
    balance->gap_ticks = balance->swarm_gap_ticks = 1;
    balance->speed = 24;
    balance->lives = 9999;
    course.ages[0].breeds[0].swarm = 2;
    tower_state *state = field_start(&course);
    start_wave(state);
    int most = 0;
    while (tower_tick(state, NULL)) {
        most = max_int(most, state->enemy_count);
    }
    assert_int_equal(most, TOWER_MAX_ENEMIES);
    assert_int_equal(state->lives, 9999 - 2200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wave_mixes_seventy_percent_of_its_age_with_thirty_of_the_last),
        cmocka_unit_test(health_and_pay_follow_the_wave_and_the_age),
        cmocka_unit_test(each_wave_of_an_age_brings_its_next_breed_for_half_its_places_or_more),
        cmocka_unit_test(the_seed_shuffles_who_enters_and_bosses_follow_half_their_escort),
        cmocka_unit_test(a_swarm_enters_together),
        cmocka_unit_test(enemies_wait_at_the_entrance_of_a_full_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
