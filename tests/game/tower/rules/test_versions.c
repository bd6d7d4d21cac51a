// What differs between the versions of the rules, and what must not.
#include "tests/game/tower/rules/field.h"

enum { X = 2, Y = 1, TRIAL_TICKS = 5 * TICKS_PER_SECOND, REBUY_TICKS = TICKS_PER_SECOND / 4 };

// Its enemies are too tough to die and too slow to leave, and gold is no limit.
static tower_course range_course(int rules_version) {
    tower_course course = field_course();
    course.rules_version = rules_version;
    course.balance.gold = 100000;
    course.balance.health = 100000;
    course.balance.speed = 1;
    return course;
}

static void hold_still(tower_state *state) {
    (void)state;
}

static void rebuy(tower_state *state) {
    must(state, (tower_action){TOWER_SELL, {X, Y}});
    must(state, build_at(X, Y, SNIPER, 2));
}

static void rebuy_in_halves(tower_state *state) {
    must(state, (tower_action){TOWER_SELL, {X, Y}});
    must(state, build_at(X, Y, SNIPER, 1));
    must(state, build_at(X, Y, SNIPER, 1));
}

static void rebuy_and_drag(tower_state *state) {
    must(state, (tower_action){TOWER_SELL, {X, Y}});
    must(state, build_at(X, Y, SNIPER, 1));
    must(state, build_at(X + 1, Y, SNIPER, 1));
    must(state, move_from(X + 1, Y, X, Y));
}

// How often a sniper fires in the five seconds after its first shot, if `trick` is played four times a
// second.
static int shots_with(int rules_version, void (*trick)(tower_state *state)) {
    static tower_events events;
    const tower_course course = range_course(rules_version);
    tower_state *state = field_start(&course);
    must(state, build_at(X, Y, SNIPER, 2));
    start_wave(state);
    tick_until(state, TOWER_EVENT_SHOT);
    int shots = 0;
    for (int tick = 1; tick <= TRIAL_TICKS; tick++) {
        if (tick % REBUY_TICKS == 0) {
            trick(state);
        }
        events.count = 0;
        assert_true(tower_tick(state, &events));
        for (int i = 0; i < events.count; i++) {
            shots += events.items[i].type == TOWER_EVENT_SHOT;
        }
    }
    return shots;
}

TEST(selling_and_buying_again_fires_ten_times_as_often_only_under_rules_1) {
    assert_int_equal(shots_with(1, hold_still), 2);
    assert_int_equal(shots_with(1, rebuy), 20);
    assert_int_equal(shots_with(2, hold_still), 2);
    assert_int_equal(shots_with(2, rebuy), 0);
}

TEST(merging_is_no_way_round_the_wait) {
    assert_int_equal(shots_with(1, rebuy_in_halves), 20);
    assert_int_equal(shots_with(2, rebuy_in_halves), 0);
    assert_int_equal(shots_with(1, rebuy_and_drag), 0);
    assert_int_equal(shots_with(2, rebuy_and_drag), 0);
}

TEST(a_purchase_during_a_wave_waits_exactly_as_long_as_a_move) {
    const tower_course course = range_course(0); // the current rules
    tower_state *state = field_start(&course);
    must(state, build_at(9, 1, SNIPER, 1));
    assert_int_equal(state->towers[0].quiet_ticks, 0);
    start_wave(state);
    const int after_a_move = tower_ask(state, move_from(9, 1, 8, 1)).quiet_ticks;
    assert_int_equal(tower_ask(state, build_at(9, 1, SNIPER, 1)).quiet_ticks, after_a_move);
    must(state, build_at(X, Y, SNIPER, 1));
    tick_until(state, TOWER_EVENT_SHOT);
    assert_int_equal(state->tick, after_a_move);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(selling_and_buying_again_fires_ten_times_as_often_only_under_rules_1),
        cmocka_unit_test(merging_is_no_way_round_the_wait),
        cmocka_unit_test(a_purchase_during_a_wave_waits_exactly_as_long_as_a_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
