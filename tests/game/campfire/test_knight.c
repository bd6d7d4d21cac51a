#include "game/campfire/knight/knight.h"

#include "game/campfire/knight/state.h"
#include "tests/support/test.h"

enum { SECOND = TICKS_PER_SECOND };

static solid_list drawn;

static knight begin(campfire_action action) {
    knight *made = knight_create(action);
    assert_non_null(made);
    const knight hero = *made;
    knight_destroy(made);
    return hero;
}

// In how many of the next ticks this happens.
static int count(knight *hero, campfire_event event, int ticks) {
    int times = 0;
    for (int i = 0; i < ticks; i++) {
        times += (knight_tick(hero) & event) != 0;
    }
    return times;
}

static void await(knight *hero, campfire_event event) {
    int ticks = 0;
    while (!(knight_tick(hero) & event)) {
        assert_true(++ticks < 20 * SECOND);
    }
}

static int ticks_to_arrive(knight *hero, campfire_action action) {
    knight_choose(hero, action);
    int ticks = 0;
    for (; !knight_get_status(hero).arrived; ticks++) {
        knight_tick(hero);
        assert_true(ticks < 20 * SECOND);
    }
    return ticks;
}

static void draw(const knight *hero) {
    drawn.count = 0;
    knight_draw(hero, (vec3s){{0, 2, 6}}, &drawn);
}

static void assert_at(const knight *hero, camp_spot place) {
    const knight_status status = knight_get_status(hero);
    assert_true(glms_vec3_distance(status.position, camp_at(place, 0)) < 0.002f);
    assert_true(fabsf(remainderf(status.facing - place.heading, TAU)) < 0.002f);
}

TEST(he_starts_in_any_action_and_choosing_it_again_changes_nothing) {
    for (campfire_action action = 0; action < CAMPFIRE_ACTIONS; action++) {
        knight left_alone = begin(action);
        knight told_again = begin(action);
        assert_true(knight_get_status(&left_alone).arrived);
        assert_int_equal(knight_get_status(&left_alone).action, action);
        for (int i = 0; i < SECOND; i++) {
            knight_choose(&told_again, action);
            assert_int_equal(knight_tick(&left_alone), knight_tick(&told_again));
        }
        assert_memory_equal(left_alone.cape.at, told_again.cape.at, sizeof left_alone.cape.at);
    }
}

TEST(he_goes_to_each_place_and_faces_its_way) {
    knight hero = begin(CAMPFIRE_SLEEP);
    ticks_to_arrive(&hero, CAMPFIRE_GAZE);
    assert_at(&hero, CAMP_LOOKOUT);
    ticks_to_arrive(&hero, CAMPFIRE_SWORD);
    assert_at(&hero, CAMP_TRAINING);
    ticks_to_arrive(&hero, CAMPFIRE_WOOD);
    assert_at(&hero, CAMP_WOOD_STAND);
    ticks_to_arrive(&hero, CAMPFIRE_SIT);
    assert_at(&hero, CAMP_SEAT);
}

TEST(he_stays_seated_between_resting_and_roasting) {
    knight hero = begin(CAMPFIRE_SIT);
    knight_choose(&hero, CAMPFIRE_ROAST);
    assert_int_equal(count(&hero, CAMPFIRE_EVENT_STEP | CAMPFIRE_EVENT_RUSTLE, 5 * SECOND / 2), 0);
    assert_true(knight_get_status(&hero).arrived);
}

TEST(he_turns_back_in_mid_motion_instead_of_finishing_it) {
    knight hero = begin(CAMPFIRE_SIT);
    knight_choose(&hero, CAMPFIRE_GAZE);
    await(&hero, CAMPFIRE_EVENT_RUSTLE);
    knight_choose(&hero, CAMPFIRE_SIT);
    assert_int_equal(count(&hero, CAMPFIRE_EVENT_STEP, 3 * SECOND / 2), 0);
    assert_true(knight_get_status(&hero).arrived);
}

TEST(he_is_on_his_way_within_seconds) {
    for (campfire_action action = CAMPFIRE_SWORD; action < CAMPFIRE_ACTIONS; action++) {
        knight hero = begin(action);
        const vec3s start = knight_get_status(&hero).position;
        knight_choose(&hero, CAMPFIRE_WOOD);
        count(&hero, CAMPFIRE_EVENT_STEP, 4 * SECOND);
        assert_true(glms_vec3_distance(knight_get_status(&hero).position, start) > 0.1f);
    }
}

TEST(each_choice_of_wood_adds_one_log_and_then_he_sits) {
    knight hero = begin(CAMPFIRE_SIT);
    knight_choose(&hero, CAMPFIRE_WOOD);
    knight_choose(&hero, CAMPFIRE_WOOD);
    await(&hero, CAMPFIRE_EVENT_LOG_LANDED);
    knight_choose(&hero, CAMPFIRE_WOOD);
    assert_int_equal(count(&hero, CAMPFIRE_EVENT_LOG_LANDED, 30 * SECOND), 2);
    assert_int_equal(knight_get_status(&hero).action, CAMPFIRE_SIT);
    assert_true(knight_get_status(&hero).arrived);
}

TEST(called_away_he_puts_back_a_log_half_lifted_and_throws_one_that_he_carries) {
    knight lifting = begin(CAMPFIRE_WOOD);
    await(&lifting, CAMPFIRE_EVENT_LOG_TAKEN);
    knight carrying = lifting;
    knight_choose(&lifting, CAMPFIRE_SLEEP);
    assert_int_equal(count(&lifting, CAMPFIRE_EVENT_LOG_LANDED, 8 * SECOND), 0);

    await(&carrying, CAMPFIRE_EVENT_STEP);
    knight_choose(&carrying, CAMPFIRE_SLEEP);
    assert_int_equal(count(&carrying, CAMPFIRE_EVENT_LOG_LANDED, 15 * SECOND), 1);
    assert_int_equal(knight_get_status(&carrying).action, CAMPFIRE_SLEEP);
}

TEST(the_log_flies_from_his_hands_in_an_arc_into_the_fire) {
    knight hero = begin(CAMPFIRE_WOOD);
    await(&hero, CAMPFIRE_EVENT_LOG_THROWN);
    const vec3s start = hero.rig.of[JOINT_LOG].at;
    vec3s last = start;
    float highest = 0;
    for (bool landed = false; !landed;) {
        landed = knight_tick(&hero) & CAMPFIRE_EVENT_LOG_LANDED;
        const vec3s at = effects_thrown_log(&hero.effects).at;
        assert_true(glms_vec3_distance(at, last) < 0.05f);
        highest = fmaxf(highest, at.y);
        last = at;
    }
    assert_true(highest > start.y + 0.2f);
    assert_true(glms_vec3_norm(last) < CAMP_FIRE_RADIUS / 2);
}

TEST(a_thrown_log_is_gone_and_the_pile_restocked_before_he_needs_the_next) {
    knight hero = begin(CAMPFIRE_WOOD);
    draw(&hero);
    const int solids = drawn.count;
    knight_choose(&hero, CAMPFIRE_WOOD);
    await(&hero, CAMPFIRE_EVENT_LOG_THROWN);
    await(&hero, CAMPFIRE_EVENT_LOG_TAKEN);
    assert_true(glms_vec3_eqv(effects_next_log(&hero.effects, &hero.rig).at, hero.rig.of[JOINT_LOG].at));
    count(&hero, CAMPFIRE_EVENT_LOG_THROWN, SECOND);
    draw(&hero);
    assert_int_equal(drawn.count, solids);
}

TEST(the_sword_is_heard_drawn_swung_sheathed_and_planted) {
    knight hero = begin(CAMPFIRE_SWORD);
    assert_int_equal(count(&hero, CAMPFIRE_EVENT_SWORD_SWUNG, (int)(CLIP_ROUTINE.seconds * SECOND)), 3);
    knight_choose(&hero, CAMPFIRE_GAZE);
    await(&hero, CAMPFIRE_EVENT_SWORD_SHEATHED);
    await(&hero, CAMPFIRE_EVENT_SWORD_DRAWN);
    await(&hero, CAMPFIRE_EVENT_SWORD_PLANTED);
    assert_float_equal(transform_point(&hero.rig.of[JOINT_SWORD], RIG_SWORD_TIP).y, 0, 0.08f);
}

TEST(food_smokes_and_browns_only_over_the_flame) {
    knight hero = begin(CAMPFIRE_ROAST);
    assert_true(count(&hero, CAMPFIRE_EVENT_SIZZLE, 8 * SECOND) > 0);
    const knight_status status = knight_get_status(&hero);
    assert_true(status.smoke > 0.5f);
    assert_true(hypotf(status.smoke_at.x, status.smoke_at.z) < 0.25f);
    assert_float_equal(status.smoke_at.y, CAMP_FLAME_HEIGHT, 0.15f);
    assert_true(hero.food.browned > 0.3f);
    ticks_to_arrive(&hero, CAMPFIRE_SIT);
    assert_true(knight_get_status(&hero).smoke == 0);
}

TEST(he_eats_the_ham_at_his_visor_once_it_is_done_and_never_runs_out) {
    knight hero = begin(CAMPFIRE_ROAST);
    for (int meal = 0; meal < 3; meal++) {
        assert_int_equal(count(&hero, CAMPFIRE_EVENT_BITE, 20 * SECOND), 0);
        assert_true(hero.food.browned > 0.8f && hero.food.eaten < 0.1f);
        for (int bite = 0; bite < 3; bite++) {
            await(&hero, CAMPFIRE_EVENT_BITE);
            const vec3s visor = transform_point(&hero.rig.of[JOINT_HEAD], (vec3s){{0, 0.1f, 0.2f}});
            assert_true(glms_vec3_distance(knight_get_status(&hero).smoke_at, visor) < 0.25f);
        }
        assert_true(hero.food.eaten > 0.4f);
        count(&hero, CAMPFIRE_EVENT_BITE, 3 * SECOND);
    }
}

static int glowing_solids(const knight *hero) {
    draw(hero);
    int found = 0;
    for (int i = 0; i < drawn.count; i++) {
        found += !drawn.items[i].casts_shadow;
    }
    return found;
}

TEST(he_snores_under_letters_that_leave_when_he_wakes) {
    knight hero = begin(CAMPFIRE_SLEEP);
    assert_true(hero.rig.of[JOINT_HEAD].at.y < 0.4f);
    for (int i = 0; i < 3; i++) {
        await(&hero, CAMPFIRE_EVENT_SNORE);
        assert_true(glowing_solids(&hero) >= 10);
    }
    knight_choose(&hero, CAMPFIRE_SIT);
    assert_int_equal(count(&hero, CAMPFIRE_EVENT_SNORE, 3 * SECOND), 0);
    assert_int_equal(glowing_solids(&hero), 0);
}

TEST(his_cape_sways_at_the_lookout) {
    knight hero = begin(CAMPFIRE_GAZE);
    float low = INFINITY;
    float high = -INFINITY;
    for (int i = 0; i < 10 * SECOND; i++) {
        knight_tick(&hero);
        low = fminf(low, hero.cape.at[CAPE_ROWS - 1][0].z);
        high = fmaxf(high, hero.cape.at[CAPE_ROWS - 1][0].z);
    }
    assert_true(high - low > 0.2f);
}

TEST(keys_are_in_order_and_loops_end_as_they_began) {
    const knight_clip *clips[] = {&CLIP_SIT_DOWN,  &CLIP_CROSS_LEGS, &CLIP_REST,       &CLIP_LIE_BACK,
                                  &CLIP_SLEEP,     &CLIP_TAKE_STICK, &CLIP_ROAST,      &CLIP_LIFT_LOG,
                                  &CLIP_THROW_LOG, &CLIP_DRAW,       &CLIP_TAKE_GUARD, &CLIP_ROUTINE,
                                  &CLIP_PLANT,     &CLIP_GAZE};
    for (int i = 0; i < COUNT_OF(clips); i++) {
        float latest[POSE_CHANNELS] = {0};
        for (const keyframe *key = clips[i]->keys; key < clips[i]->keys + clips[i]->key_count; key++) {
            assert_true(key->time > latest[key->channel] && key->time <= clips[i]->seconds);
            latest[key->channel] = key->time;
        }
    }
    for (campfire_action action = 0; action < CAMPFIRE_ACTIONS; action++) {
        knight hero = begin(action);
        const knight_pose first = animator_pose(&hero.animator);
        hero.animator.time = action == CAMPFIRE_WOOD ? 0 : 1000;
        const knight_pose last = animator_pose(&hero.animator);
        for (int channel = 0; channel < POSE_CHANNELS; channel++) {
            assert_true(glms_vec3_distance(first.of[channel], last.of[channel]) < 1e-5f);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_starts_in_any_action_and_choosing_it_again_changes_nothing),
        cmocka_unit_test(he_goes_to_each_place_and_faces_its_way),
        cmocka_unit_test(he_stays_seated_between_resting_and_roasting),
        cmocka_unit_test(he_turns_back_in_mid_motion_instead_of_finishing_it),
        cmocka_unit_test(he_is_on_his_way_within_seconds),
        cmocka_unit_test(each_choice_of_wood_adds_one_log_and_then_he_sits),
        cmocka_unit_test(called_away_he_puts_back_a_log_half_lifted_and_throws_one_that_he_carries),
        cmocka_unit_test(the_log_flies_from_his_hands_in_an_arc_into_the_fire),
        cmocka_unit_test(a_thrown_log_is_gone_and_the_pile_restocked_before_he_needs_the_next),
        cmocka_unit_test(the_sword_is_heard_drawn_swung_sheathed_and_planted),
        cmocka_unit_test(food_smokes_and_browns_only_over_the_flame),
        cmocka_unit_test(he_eats_the_ham_at_his_visor_once_it_is_done_and_never_runs_out),
        cmocka_unit_test(he_snores_under_letters_that_leave_when_he_wakes),
        cmocka_unit_test(his_cape_sways_at_the_lookout),
        cmocka_unit_test(keys_are_in_order_and_loops_end_as_they_began),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
