#include "tests/game/tower/rules/field.h"

#include "game/tower/rules/codec.h"

static tower_course busy_course(void) {
    tower_course course = field_course();
    course.balance.first_wave = 5;
    course.balance.lives = 60;
    course.ages[0].breeds[0].swarm = 3;
    course.ages[1].breeds[0].armour_percent = 50;
    return course;
}

static void step(tower_state *state, rng *random) {
    if (state->phase == TOWER_PREPARING || rng_below(random, 20) == 0) {
        tower_act(state, random_action(state, random), NULL);
    }
    tower_tick(state, NULL);
}

TEST(a_run_that_is_saved_and_resumed_at_every_step_goes_on_as_an_unbroken_one) {
    static tower_state resumed;
    const tower_course course = busy_course();
    tower_state *unbroken = field_start(&course);
    tower_start(&resumed, &course, 1);
    rng random = rng_seeded(3, 0);
    buffer bytes = {0};
    int shots_saved = 0;
    for (int i = 0; i < 12000 && unbroken->phase != TOWER_LOST; i++) {
        rng same = random;
        step(unbroken, &random);
        step(&resumed, &same);
        buffer_clear(&bytes);
        tower_snapshot_write(&bytes, &resumed);
        assert_true(tower_snapshot_read(buffer_span(&bytes), &course, &resumed));
        assert_int_equal(tower_state_hash(&resumed), tower_state_hash(unbroken));
        shots_saved += resumed.shot_count;
    }
    assert_true(shots_saved > 500);
    assert_true(tower_waves_cleared(unbroken) >= 3);
    buffer_free(&bytes);
}

static tower_state *mid_wave(const tower_course *course) {
    tower_state *state = field_start(course);
    must(state, build_at(3, 1, FROST, 1));
    must(state, build_at(3, 3, BOMB, 1));
    start_wave(state);
    tick_until(state, TOWER_EVENT_HIT);
    tick_until(state, TOWER_EVENT_SHOT);
    return state;
}

TEST(a_damaged_snapshot_is_refused_or_differs_and_plays_on_safely) {
    static tower_state read;
    const tower_course course = busy_course();
    const tower_state *state = mid_wave(&course);
    buffer bytes = {0};
    tower_snapshot_write(&bytes, state);
    for (size_t i = 0; i < bytes.size; i++) {
        assert_false(tower_snapshot_read((byte_span){bytes.data, i}, &course, &read));
        for (int bit = 0; bit < 8; bit++) {
            bytes.data[i] ^= (uint8_t)(1 << bit);
            if (tower_snapshot_read(buffer_span(&bytes), &course, &read)) {
                assert_int_not_equal(tower_state_hash(&read), tower_state_hash(state));
                for (int tick = 0; tick < 60; tick++) {
                    tower_tick(&read, NULL);
                }
            }
            bytes.data[i] ^= (uint8_t)(1 << bit);
        }
    }
    buffer_free(&bytes);
}

static bool survives_saving(const tower_state *state) {
    static tower_state read;
    buffer bytes = {0};
    tower_snapshot_write(&bytes, state);
    const bool sound = tower_snapshot_read(buffer_span(&bytes), state->course, &read);
    buffer_free(&bytes);
    return sound;
}

TEST(a_snapshot_of_what_the_rules_forbid_is_refused) {
    const tower_course course = busy_course();
    assert_true(survives_saving(mid_wave(&course)));
    tower_state *state = mid_wave(&course);
    state->towers[1].cell = state->towers[0].cell;
    assert_false(survives_saving(state));
    mid_wave(&course)->towers[0].cell.y = ROAD_Y;
    assert_false(survives_saving(state));
    mid_wave(&course)->lives = 61;
    assert_false(survives_saving(state));
    mid_wave(&course)->wave.number = 500;
    assert_false(survives_saving(state));
    mid_wave(&course)->enemies[0].squad = 1;
    assert_false(survives_saving(state));
    mid_wave(&course)->phase = TOWER_PREPARING;
    assert_false(survives_saving(state));
}

static bool survives_writing(const tower_course *course) {
    tower_course read;
    buffer bytes = {0};
    tower_course_write(&bytes, course);
    const bool sound = tower_course_read(buffer_span(&bytes), &read);
    assert_true(!sound || tower_course_hash(&read) == tower_course_hash(course));
    assert_false(tower_course_read((byte_span){bytes.data, bytes.size - 1}, &read));
    buffer_free(&bytes);
    return sound;
}

TEST(a_course_comes_back_the_same_unless_no_file_could_give_it) {
    tower_course course = busy_course();
    assert_true(survives_writing(&course));
    course.map.path[4].x++;
    assert_false(survives_writing(&course));
    course = busy_course();
    course.map.terrain[0][5] = TERRAIN_PATH;
    assert_false(survives_writing(&course));
    course = busy_course();
    course.kinds[BOW].reload_ticks = 1;
    assert_false(survives_writing(&course));
    course = busy_course();
    course.balance.boss_waves = 0;
    assert_false(survives_writing(&course));
    course = busy_course();
    course.ages[1].breeds[TOWER_BOSS].swarm = 0;
    assert_false(survives_writing(&course));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_that_is_saved_and_resumed_at_every_step_goes_on_as_an_unbroken_one),
        cmocka_unit_test(a_damaged_snapshot_is_refused_or_differs_and_plays_on_safely),
        cmocka_unit_test(a_snapshot_of_what_the_rules_forbid_is_refused),
        cmocka_unit_test(a_course_comes_back_the_same_unless_no_file_could_give_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
