#include "tests/game/tower/rules/field.h"

#include "game/tower/rules/codec.h"

static void assert_refused(tower_state *state, tower_action action, tower_refusal reason) {
    static tower_events events;
    const uint64_t before = tower_state_hash(state);
    events.count = 0;
    assert_int_equal(tower_ask(state, action).refusal, reason);
    assert_int_equal(tower_act(state, action, &events), reason);
    assert_int_equal(tower_state_hash(state), before);
    assert_int_equal(events.count, 1);
    assert_int_equal(events.items[0].reason, reason);
    const char *key = tower_refusal_phrase(reason);
    assert_ptr_not_equal(phrase_text(test_phrases(LANG_TURKISH), key), key);
}

TEST(merging_gives_10_18_32_57_102_and_ten_more_range_each_time) {
    static const uint32_t DAMAGE[] = {10, 18, 32, 57, 102};
    const tower_course course = field_course();
    tower_state *state = field_start(&course);
    must(state, build_at(5, 1, BOW, 1));
    for (int level = 1; level <= COUNT_OF(DAMAGE); level++) {
        assert_int_equal(state->tower_count, 1);
        assert_int_equal(state->towers[0].id, 1);
        assert_int_equal(state->towers[0].level, level);
        assert_int_equal(state->towers[0].damage.digits, DAMAGE[level - 1]);
        const tower_stats stats = tower_stats_of(&course, BOW, level, TERRAIN_GROUND);
        assert_int_equal(stats.range, 90 + 10 * level);
        assert_int_equal(stats.price.digits, 10 << level);
        assert_int_equal(state->gold.digits, 1000 - stats.price.digits);
        must(state, build_at(6, 1, BOW, level));
        assert_true(tower_can_merge(&state->towers[0], &state->towers[1]));
        must(state, move_from(6, 1, 5, 1));
    }
}

TEST(buying_onto_a_twin_merges_even_when_there_is_no_room_for_another) {
    tower_course course = field_course();
    course.balance.most_towers = 1;
    tower_state *state = field_start(&course);
    must(state, build_at(5, 1, BOMB, 2));
    assert_refused(state, build_at(6, 1, BOMB, 2), REFUSED_TOO_MANY_TOWERS);
    assert_true(tower_ask(state, build_at(5, 1, BOMB, 2)).merges);
    must(state, build_at(5, 1, BOMB, 2));
    assert_int_equal(state->towers[0].level, 3);
    assert_big(state->gold, 840);
}

TEST(bonus_cells_count_only_while_a_tower_stands_on_them) {
    const tower_course course = field_course();
    tower_state *state = field_start(&course);
    must(state, build_at(POWER_X, BONUS_Y, BOW, 2));
    assert_big(state->towers[0].damage, 27);
    must(state, move_from(POWER_X, BONUS_Y, 5, 1));
    assert_big(state->towers[0].damage, 18);
    assert_int_equal(tower_stats_of(&course, BOW, 2, TERRAIN_REACH).range, 150);
    assert_int_equal(tower_stats_of(&course, BOW, 2, TERRAIN_HASTE).reload_ticks, 48);
}

TEST(each_refusal_has_its_reason) {
    const tower_course course = field_course();
    tower_state *state = field_start(&course);
    must(state, build_at(5, 1, BOW, 1));
    must(state, build_at(6, 1, BOW, 2));
    assert_refused(state, build_at(0, 0, BOW, 1), REFUSED_NOT_GROUND);
    assert_refused(state, build_at(3, ROAD_Y, BOW, 1), REFUSED_NOT_GROUND);
    assert_refused(state, build_at(INT32_MAX, INT32_MIN, BOW, 1), REFUSED_NOT_GROUND);
    assert_refused(state, build_at(1, 1, 4, 1), REFUSED_NO_SUCH_KIND);
    assert_refused(state, build_at(1, 1, BOW, 0), REFUSED_NO_SUCH_KIND);
    assert_refused(state, build_at(1, 1, BOW, 7), REFUSED_NO_GOLD);
    assert_big(tower_ask(state, build_at(1, 1, BOW, 7)).cost, 1280);
    assert_refused(state, build_at(5, 1, BOMB, 1), REFUSED_MISMATCH);
    assert_refused(state, move_from(5, 1, 6, 1), REFUSED_MISMATCH);
    assert_refused(state, move_from(5, 1, 5, 1), REFUSED_SAME_CELL);
    assert_refused(state, move_from(4, 1, 3, 1), REFUSED_NO_TOWER);
    assert_refused(state, (tower_action){TOWER_SELL, {4, 1}}, REFUSED_NO_TOWER);
    state->gold = (big){100000000, 90};
    must(state, build_at(7, 1, BOW, TOWER_MAX_LEVEL));
    assert_refused(state, build_at(7, 1, BOW, TOWER_MAX_LEVEL), REFUSED_TOP_LEVEL);
    start_wave(state);
    assert_refused(state, (tower_action){TOWER_START_WAVE}, REFUSED_WAVE_RUNNING);
    assert_refused(state, (tower_action){TOWER_LOCK, .locked = true}, REFUSED_RUN_BEGUN);
}

TEST(a_tower_sells_in_full_until_any_part_of_it_has_seen_a_wave) {
    const tower_course course = field_course();
    tower_state *state = field_start(&course);
    must(state, build_at(5, 1, BOW, 5));
    must(state, (tower_action){TOWER_SELL, {5, 1}});
    assert_big(state->gold, 1000);
    assert_null(tower_on(state, (tower_cell){5, 1}));

    must(state, build_at(5, 1, BOW, 4));
    start_wave(state);
    tick_until(state, TOWER_EVENT_WAVE_CLEARED);
    assert_big(tower_sell_value(state, state->towers), 112);
    must(state, build_at(6, 1, BOW, 4));
    must(state, move_from(5, 1, 6, 1));
    assert_big(tower_sell_value(state, tower_with_id(state, 3)), 224);
}

TEST(a_move_during_a_wave_costs_gold_and_silences_the_tower) {
    const tower_course course = field_course();
    tower_state *state = field_start(&course);
    must(state, build_at(9, 1, SNIPER, 2));
    must(state, move_from(9, 1, 8, 1));
    assert_big(state->gold, 900);
    assert_int_equal(state->towers[0].quiet_ticks, 0);
    start_wave(state);
    must(state, move_from(8, 1, 2, 1));
    assert_big(state->gold, 885);
    tick_until(state, TOWER_EVENT_SHOT);
    assert_int_equal(state->tick, 480);

    must(state, build_at(8, 1, SNIPER, 2));
    must(state, move_from(8, 1, 2, 1));
    assert_big(state->gold, 770);
    assert_int_equal(state->towers[0].quiet_ticks, 480);
    state->gold = big_of(29);
    assert_refused(state, move_from(2, 1, 3, 1), REFUSED_NO_GOLD);
}

TEST(locked_towers_move_and_sell_only_between_waves) {
    tower_course course = field_course();
    tower_state *state = field_start(&course);
    must(state, (tower_action){TOWER_LOCK, .locked = true});
    must(state, build_at(5, 1, BOW, 4));
    start_wave(state);
    assert_refused(state, move_from(5, 1, 6, 1), REFUSED_LOCKED);
    assert_refused(state, (tower_action){TOWER_SELL, {5, 1}}, REFUSED_LOCKED);
    tick_until(state, TOWER_EVENT_WAVE_CLEARED);
    must(state, move_from(5, 1, 6, 1));
    must(state, (tower_action){TOWER_SELL, {6, 1}});
    assert_refused(state, (tower_action){TOWER_LOCK}, REFUSED_RUN_BEGUN);

    course.balance.locked = true;
    assert_refused(field_start(&course), (tower_action){TOWER_LOCK}, REFUSED_LOCKED);
}

TEST(any_action_does_the_same_after_packing_and_only_as_was_quoted) {
    static tower_state twin;
    const tower_course course = field_course();
    tower_state *state = field_start(&course);
    tower_start(&twin, &course, 1);
    rng random = rng_seeded(2, 0);
    int allowed = 0;
    for (int i = 0; i < 6000; i++) {
        const tower_action action = random_action(state, &random);
        const tower_refusal reason = tower_ask(state, action).refusal;
        if (reason == TOWER_ALLOWED) {
            must(state, action);
            allowed++;
        } else {
            assert_refused(state, action, reason);
        }
        tower_action unpacked;
        assert_true(tower_action_unpack(tower_action_pack(action), &unpacked));
        tower_act(&twin, unpacked, NULL);
        assert_int_equal(tower_state_hash(&twin), tower_state_hash(state));
        state->gold = twin.gold = big_add(state->gold, big_of(5));
        tower_tick(state, NULL);
        tower_tick(&twin, NULL);
    }
    assert_true(allowed > 500);
    tower_action none;
    assert_false(tower_action_unpack(TOWER_VERB_COUNT, &none));
    assert_false(tower_action_unpack(TOWER_START_WAVE | 1U << 20, &none));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(merging_gives_10_18_32_57_102_and_ten_more_range_each_time),
        cmocka_unit_test(buying_onto_a_twin_merges_even_when_there_is_no_room_for_another),
        cmocka_unit_test(bonus_cells_count_only_while_a_tower_stands_on_them),
        cmocka_unit_test(each_refusal_has_its_reason),
        cmocka_unit_test(a_tower_sells_in_full_until_any_part_of_it_has_seen_a_wave),
        cmocka_unit_test(a_move_during_a_wave_costs_gold_and_silences_the_tower),
        cmocka_unit_test(locked_towers_move_and_sell_only_between_waves),
        cmocka_unit_test(any_action_does_the_same_after_packing_and_only_as_was_quoted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
