// The fire, as numbers and as the real renderer shows it.
#include "tests/support/studio.h"

#include "engine/base/hash.h"
#include "game/campfire/campfire.h"
#include "game/campfire/fire.h"

static void run(campfire *scene, float seconds) {
    for (int tick = 0; tick < (int)(seconds * TICKS_PER_SECOND); tick++) {
        campfire_tick(scene);
    }
}

static void shoot(campfire *scene) {
    canvas_begin(frame, 192, 108);
    campfire_draw(scene, frame, &(view_options){0});
    assert_true(renderer_capture(gpu, frame, &picture, &problems));
}

// The mean red of a second's frames, which evens out the flicker.
static float warmth(campfire *scene) {
    enum { FRAMES = 5 };
    float sum = 0;
    for (int i = 0; i < FRAMES; i++) {
        run(scene, 1.0f / FRAMES);
        shoot(scene);
        for (size_t at = 0; at < picture.bytes.size; at += 4) {
            sum += (float)picture.bytes.data[at];
        }
    }
    return sum / (float)(FRAMES * picture.width * picture.height);
}

TEST(a_log_is_counted_as_it_lands_and_brightens_the_frame_which_then_settles) {
    campfire *scene = campfire_create(1);
    campfire_cut_to_camera(scene, CAMPFIRE_ISO);
    const float before = warmth(scene);
    const float strength = campfire_get_status(scene).fire_strength;
    campfire_choose_action(scene, CAMPFIRE_WOOD);
    while (!(campfire_tick(scene) & CAMPFIRE_EVENT_LOG_LANDED)) {
        assert_int_equal(campfire_get_status(scene).logs_added, 0);
        assert_true(campfire_get_status(scene).ticks < 30 * TICKS_PER_SECOND);
    }
    assert_int_equal(campfire_get_status(scene).logs_added, 1);
    const float flaring = warmth(scene);
    assert_true(flaring > 1.3f * before);

    run(scene, 12);
    const float settled = warmth(scene);
    assert_true(settled > before && settled < 0.85f * flaring);
    assert_float_equal(warmth(scene), settled, 0.08f * settled);
    assert_true(campfire_get_status(scene).fire_flare == 0);
    assert_true(campfire_get_status(scene).fire_strength > strength + 0.1f);
    campfire_destroy(scene);
}

TEST(it_sinks_slowly_but_never_goes_out_and_never_passes_full) {
    fire blaze = fire_start();
    const float first = blaze.strength;
    for (int tick = 0; tick < 3600 * TICKS_PER_SECOND; tick++) {
        fire_tick(&blaze);
        assert_true(tick != 60 * TICKS_PER_SECOND ||
                    (blaze.strength < first && blaze.strength > 0.75f * first));
    }
    assert_true(blaze.strength >= FIRE_WEAKEST && blaze.strength < FIRE_WEAKEST + 0.01f);
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        fire_add_log(&blaze);
        fire_tick(&blaze);
    }
    assert_true(blaze.strength > 0.99f && blaze.strength <= 1);
}

// The light's greatest change in a tenth of a second, as a share of it, from when a log lands.
static float sharpest_change(bool reduced_flashes) {
    fire blaze = fire_start();
    camp_draw_context now = {.reduced_flashes = reduced_flashes};
    float sharpest = 0;
    fire_add_log(&blaze);
    for (int step = 0; step < 100; step++) {
        const float before = fire_light(&blaze, &now).colour.r;
        for (int tick = 0; tick < TICKS_PER_SECOND / 10; tick++) {
            fire_tick(&blaze);
        }
        now.time += 0.1;
        sharpest = fmaxf(sharpest, fabsf(fire_light(&blaze, &now).colour.r / before - 1));
    }
    return sharpest;
}

TEST(with_reduced_flashes_the_light_only_swells) {
    assert_true(sharpest_change(false) > 0.3f);
    assert_true(sharpest_change(true) < 0.07f);
}

static uint64_t picture_of(uint64_t seed) {
    campfire *scene = campfire_create(seed);
    run(scene, 1);
    shoot(scene);
    campfire_destroy(scene);
    return hash_bytes(HASH_START, (byte_span){picture.bytes.data, picture.bytes.size});
}

TEST(the_seed_fixes_the_picture) {
    assert_true(picture_of(5) == picture_of(5));
    assert_true(picture_of(5) != picture_of(6));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_log_is_counted_as_it_lands_and_brightens_the_frame_which_then_settles),
        cmocka_unit_test(it_sinks_slowly_but_never_goes_out_and_never_passes_full),
        cmocka_unit_test(with_reduced_flashes_the_light_only_swells),
        cmocka_unit_test(the_seed_fixes_the_picture),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
