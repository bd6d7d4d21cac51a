#include "tests/game/tower/rules/field.h"

#include "game/tower/rules/autopilot.h"
#include "game/tower/rules/codec.h"

TEST(the_clock_runs_only_in_a_wave_and_the_first_enemy_comes_after_a_second) {
    const tower_course course = field_course();
    tower_state *state = field_start(&course);
    assert_false(tower_tick(state, NULL));
    start_wave(state);
    while (state->enemy_count == 0) {
        assert_true(tower_tick(state, NULL));
    }
    assert_int_equal(state->tick, TICKS_PER_SECOND);
    const tower_event leak = tick_until(state, TOWER_EVENT_LEAK);
    assert_int_equal(state->tick, TICKS_PER_SECOND + 11 * 40 * TICKS_PER_SECOND / 60);
    assert_int_equal(leak.at.x, tower_cell_centre((tower_cell){11, ROAD_Y}).x);
    tick_until(state, TOWER_EVENT_WAVE_CLEARED);
    assert_int_equal(state->lives, 12);
    assert_big(state->gold, 1022);
    assert_false(tower_tick(state, NULL));
}

TEST(kills_and_the_cleared_wave_pay) {
    const tower_course course = field_course();
    tower_state *state = field_start(&course);
    must(state, build_at(5, 1, BOW, 3));
    start_wave(state);
    tick_until(state, TOWER_EVENT_WAVE_CLEARED);
    assert_int_equal(state->lives, 20);
    assert_int_equal(state->kills, 8);
    assert_int_equal(state->gold.digits, 1000 - 80 + 8 * 4 + 22);
    assert_int_equal(tower_waves_cleared(state), 1);
}

TEST(a_boss_takes_five_lives_and_the_last_life_ends_the_run) {
    tower_course course = field_course();
    course.balance.first_wave = 12;
    course.balance.escort_percent = 0;
    course.balance.lives = 7;
    tower_state *state = field_start(&course);
    start_wave(state);
    assert_int_equal(tick_until(state, TOWER_EVENT_BOSS).age, 1);
    assert_int_equal(tick_until(state, TOWER_EVENT_LEAK).lives, 5);
    assert_int_equal(tick_until(state, TOWER_EVENT_LOST).wave, 12);
    assert_int_equal(state->lives, 0);
    assert_int_equal(tower_waves_cleared(state), 0);
    assert_false(tower_tick(state, NULL));
    assert_int_equal(tower_act(state, build_at(5, 1, BOW, 1), NULL), REFUSED_RUN_OVER);
}

TEST(a_tower_shoots_exactly_as_far_as_its_range) {
    for (int range = 79; range <= 80; range++) {
        tower_course course = field_course();
        course.kinds[BOW].range = range;
        tower_state *state = field_start(&course);
        must(state, build_at(0, 4, BOW, 1));
        start_wave(state);
        while (state->tick < TICKS_PER_SECOND - 1) {
            tower_tick(state, NULL);
        }
        state->towers[0].reload_ticks = 0;
        tower_tick(state, NULL);
        assert_int_equal(state->shot_count, range == 80);
    }
}

// What one shot of a level 1 tower takes from an enemy of this breed.
static int first_wound(int kind, tower_breed breed) {
    tower_course course = field_course();
    course.balance.health = 1000;
    course.ages[0].breeds[0] = breed;
    tower_state *state = field_start(&course);
    must(state, build_at(3, 1, kind, 1));
    start_wave(state);
    const tower_event hit = tick_until(state, TOWER_EVENT_HIT);
    return 1000 - (int)tower_enemy_with_id(state, hit.enemy_id)->health.digits;
}

TEST(armour_stops_all_but_what_pierces_and_fliers_take_the_air_share) {
    const tower_breed armoured = {100, 100, 100, .armour_percent = 80, .swarm = 1, .lives = 1};
    const tower_breed flier = {100, 100, 100, .swarm = 1, .lives = 1, .flies = true};
    assert_int_equal(first_wound(BOW, armoured), 2);
    assert_int_equal(first_wound(FROST, armoured), 1);
    assert_int_equal(first_wound(SNIPER, armoured), 50);
    assert_int_equal(first_wound(BOW, flier), 15);
}

TEST(a_splash_hits_the_neighbours_but_a_bomb_never_a_flier) {
    tower_course course = field_course();
    tower_state *state = field_start(&course);
    must(state, build_at(6, 1, BOMB, 1));
    start_wave(state);
    assert_int_equal(tick_until(state, TOWER_EVENT_HIT).radius, 50);
    assert_big(state->enemies[0].health, 14);
    assert_big(state->enemies[1].health, 14); // 30 units behind
    assert_big(state->enemies[2].health, 30);

    course.ages[0].breeds[0].flies = true;
    state = field_start(&course);
    must(state, build_at(6, 1, BOMB, 5));
    start_wave(state);
    while (tower_tick(state, NULL)) {
        assert_int_equal(state->shot_count, 0);
    }
}

TEST(frost_slows_for_its_time_and_the_steadfast_less) {
    for (int steadfast = 0; steadfast <= 50; steadfast += 50) {
        tower_course course = field_course();
        course.ages[0].breeds[0].steadfast_percent = steadfast;
        tower_state *state = field_start(&course);
        must(state, build_at(3, 1, FROST, 1));
        start_wave(state);
        tick_until(state, TOWER_EVENT_HIT);
        must(state, (tower_action){TOWER_SELL, {3, 1}});
        for (int i = 0; i < 180; i++) {
            tower_tick(state, NULL);
            assert_int_equal(state->enemies[0].stride, steadfast ? 48 : 36);
        }
        tower_tick(state, NULL);
        assert_int_equal(state->enemies[0].stride, 60);
    }
}

TEST(each_aim_picks_its_enemy) {
    static const uint32_t PICKS[AIM_COUNT] = {
        [AIM_FIRST] = 1, [AIM_LAST] = 7, [AIM_STRONGEST] = 3, [AIM_WEAKEST] = 2, [AIM_NEAREST] = 5};
    for (tower_aim aim = 0; aim < AIM_COUNT; aim++) {
        tower_course course = field_course();
        course.balance.first_wave = 7;
        course.kinds[BOW].range = 400;
        course.balance.quiet_ticks = 0; // so that it shoots as soon as it is bought
        tower_state *state = field_start(&course);
        start_wave(state);
        while (state->enemy_count < 7) {
            tower_tick(state, NULL);
        }
        for (int i = 0; i < state->enemy_count; i++) { // squad 1 is of the weaker age before
            state->enemies[i].squad = i == 2 || i == 3 ? 0 : 1;
        }
        state->enemies[1].health = big_of(5);
        must(state, build_at(1, 1, BOW, 1));
        must(state, (tower_action){TOWER_AIM, {1, 1}, .aim = aim});
        state->enemies[4].progress = TOWER_CELL_FINE;
        assert_int_equal(tick_until(state, TOWER_EVENT_SHOT).enemy_id, PICKS[aim]);
    }
}

TEST(no_shot_is_wasted_on_an_enemy_that_another_will_kill) {
    const tower_course course = field_course();
    tower_state *state = field_start(&course);
    must(state, build_at(4, 1, BOW, 3));
    must(state, build_at(4, 3, BOW, 3));
    start_wave(state);
    tick_until(state, TOWER_EVENT_SHOT);
    assert_int_equal(state->shot_count, 1);
}

TEST(a_full_event_list_changes_nothing_and_keeps_the_rare_events) {
    static tower_events events;
    static tower_state unheard;
    const tower_course course = field_course();
    tower_state *state = field_start(&course);
    tower_start(&unheard, &course, 1);
    while (state->wave.number < 9) {
        tower_action action;
        if (tower_autopilot(state, NULL, &action)) {
            tower_act(state, action, &events);
        }
        tower_tick(state, &events);
    }
    tower_autoplay(&unheard, NULL, 9);
    assert_int_equal(tower_state_hash(state), tower_state_hash(&unheard));

    events.count = 0;
    for (int i = 0; i < 2 * TOWER_MAX_EVENTS; i++) {
        tower_events_add(&events, (tower_event){TOWER_EVENT_HIT});
    }
    tower_events_add(&events, (tower_event){TOWER_EVENT_LOST});
    assert_int_equal(events.items[events.count - 1].type, TOWER_EVENT_LOST);
}

TEST(a_generous_run_passes_wave_1000) {
    tower_course course = field_course();
    tower_balance *balance = &course.balance;
    balance->gold_growth_percent = 114;
    balance->gap_ticks = 3;
    balance->most_places = 10;
    course.kind_count = 1;
    course.kinds[BOW] = (tower_kind){20, 40, 100, 12, 6, 50, .slow_ticks = 12};
    balance->most_towers = 2;
    tower_state *state = field_start(&course);
    tower_autoplay(state, NULL, 1003);
    assert_int_equal(state->phase, TOWER_PREPARING);
    assert_int_equal(state->wave.number, 1003);
    assert_true(state->wave.squads[0].health.exponent > 35);
    assert_true(state->towers[0].level > 170);
    assert_true(state->kills > 167 * 168 / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_runs_only_in_a_wave_and_the_first_enemy_comes_after_a_second),
        cmocka_unit_test(kills_and_the_cleared_wave_pay),
        cmocka_unit_test(a_boss_takes_five_lives_and_the_last_life_ends_the_run),
        cmocka_unit_test(a_tower_shoots_exactly_as_far_as_its_range),
        cmocka_unit_test(armour_stops_all_but_what_pierces_and_fliers_take_the_air_share),
        cmocka_unit_test(a_splash_hits_the_neighbours_but_a_bomb_never_a_flier),
        cmocka_unit_test(frost_slows_for_its_time_and_the_steadfast_less),
        cmocka_unit_test(each_aim_picks_its_enemy),
        cmocka_unit_test(no_shot_is_wasted_on_an_enemy_that_another_will_kill),
        cmocka_unit_test(a_full_event_list_changes_nothing_and_keeps_the_rare_events),
        cmocka_unit_test(a_generous_run_passes_wave_1000),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
