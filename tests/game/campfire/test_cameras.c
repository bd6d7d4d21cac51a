// The cameras, following the real knight among the real trees.
#include "tests/support/test.h"

#include "game/campfire/cameras.h"
#include "game/campfire/clearing.h"
#include "game/campfire/knight/knight.h"
#include "game/campfire/random.h"

static const rect WIDE = {0, 0, 1280, 720};

static knight *hero;
static cameras rig;
static campfire_action action;

static camera_subject subject(void) {
    return (camera_subject){action, knight_get_status(hero).focus};
}

static void choose(campfire_camera camera) {
    const camera_subject now = subject();
    cameras_choose(&rig, camera, &now);
}

static void act(campfire_action next) {
    action = next;
    knight_choose(hero, next);
}

static void start(campfire_action first, campfire_camera camera) {
    knight_destroy(hero);
    hero = knight_create(first);
    action = first;
    rig = (cameras){0};
    choose(camera);
    const camera_subject now = subject();
    cameras_cut(&rig, &now);
}

static camera_subject tick_knight(void) {
    knight_tick(hero);
    action = knight_get_status(hero).action;
    return subject();
}

static scene3d_camera tick(void) {
    const camera_subject now = tick_knight();
    cameras_tick(&rig, &now);
    return cameras_frame(&rig, WIDE, WIDE);
}

static int tear_down(void **state) {
    (void)state;
    knight_destroy(hero);
    return 0;
}

TEST(changes_are_continuous_even_in_the_middle_of_another) {
    rng random = rng_seeded(1, 0);
    start(CAMPFIRE_SIT, CAMPFIRE_CLOSE);
    scene3d_camera last = tick();
    float travelled = 0;
    for (int i = 0; i < 200 * TICKS_PER_SECOND; i++) {
        if (rng_below(&random, 150) == 0) {
            choose((campfire_camera)rng_below(&random, CAMPFIRE_CAMERAS));
        }
        if (rng_below(&random, 700) == 0) {
            act((campfire_action)rng_below(&random, CAMPFIRE_ACTIONS));
        }
        const scene3d_camera now = tick();
        assert_true(glms_vec3_distance(now.eye, last.eye) < 0.15f);
        assert_true(glms_vec3_distance(now.target, last.target) < 0.04f);
        assert_true(fabsf(now.view_angle - last.view_angle) < 0.012f);
        travelled += glms_vec3_distance(now.eye, last.eye);
        last = now;
    }
    assert_true(travelled > 150);
}

TEST(the_orbit_takes_over_from_the_view_that_is_showing) {
    for (int camera = 0; camera < CAMPFIRE_ORBIT; camera++) {
        start(CAMPFIRE_SLEEP, (campfire_camera)camera);
        const scene3d_camera before = tick();
        choose(CAMPFIRE_ORBIT);
        for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
            assert_true(glms_vec3_distance(tick().eye, before.eye) < 0.1f);
        }
    }
}

static bool shows(vec3s place, rect screen, rect area) {
    const scene3d_camera camera = cameras_frame(&rig, screen, area);
    const vec3s at = glms_project(place, scene3d_projection(&camera, screen.width / screen.height),
                                  (vec4s){{0, 0, screen.width, screen.height}});
    return rect_contains(area, (point){at.x, screen.height - at.y});
}

static void assert_framed(vec3s place) {
    assert_true(shows(place, WIDE, (rect){0, 0, 1280, 600}));
    assert_true(shows(place, (rect){0, 0, 390, 844}, (rect){0, 100, 390, 560}));
}

enum { JOURNEY_TICKS = 16 * TICKS_PER_SECOND };

static void assert_followed(const camera_subject *journey, campfire_camera camera) {
    rig = (cameras){.chosen = camera};
    cameras_cut(&rig, journey);
    for (int step = 1; step < JOURNEY_TICKS; step++) {
        cameras_tick(&rig, &journey[step]);
        if (step % 30 == 0) {
            assert_framed(journey[step].focus);
        }
    }
    const knight_status there = knight_get_status(hero);
    assert_framed(there.position);
    assert_framed(glms_vec3_add(there.focus, (vec3s){{0, 0.7f, 0}}));
}

TEST(each_preset_keeps_him_clear_of_the_interface_on_the_way_to_each_action_and_in_it) {
    static camera_subject journey[JOURNEY_TICKS];
    for (int pair = 0; pair < CAMPFIRE_ACTIONS * CAMPFIRE_ACTIONS; pair++) {
        start((campfire_action)(pair % CAMPFIRE_ACTIONS), CAMPFIRE_CLOSE);
        journey[0] = subject();
        act((campfire_action)(pair / CAMPFIRE_ACTIONS));
        for (int step = 1; step < JOURNEY_TICKS; step++) {
            journey[step] = tick_knight();
        }
        for (campfire_camera camera = 0; camera < CAMPFIRE_ORBIT; camera++) {
            assert_followed(journey, camera);
        }
    }
}

// A tier is taken as the round cone that encloses it, and a trunk as its box.
static bool is_inside(const solid_instance *one, vec3s place) {
    vec3s local;
    for (int axis = 0; axis < 3; axis++) {
        const vec3s along = {{one->rows[0][axis], one->rows[1][axis], one->rows[2][axis]}};
        const vec3s centre = {{one->rows[0][3], one->rows[1][3], one->rows[2][3]}};
        local.raw[axis] = glms_vec3_dot(glms_vec3_sub(place, centre), along) / glms_vec3_norm2(along);
    }
    return fabsf(local.y) < 0.5f &&
           (one->shape == SOLID_CONE ? hypotf(local.x, local.z) < 0.5f * (0.5f - local.y)
                                     : fmaxf(fabsf(local.x), fabsf(local.z)) < 0.5f);
}

static bool is_hidden(const solid_list *forest, vec3s eye, vec3s place) {
    enum { SAMPLES = 80 };
    for (int i = 0; i < forest->count; i++) {
        const solid_instance *one = &forest->items[i];
        const vec3s centre = {{one->rows[0][3], one->rows[1][3], one->rows[2][3]}};
        const vec3s line = glms_vec3_sub(place, eye);
        const float along = saturate(glms_vec3_dot(glms_vec3_sub(centre, eye), line) / glms_vec3_norm2(line));
        const bool close = glms_vec3_distance(centre, glms_vec3_lerp(eye, place, along)) < one->radius;
        for (int step = 0; close && step <= SAMPLES; step++) {
            if (is_inside(one, glms_vec3_lerp(eye, place, (float)step / SAMPLES))) {
                return true;
            }
        }
    }
    return false;
}

TEST(no_tree_hides_him_and_the_eye_stays_above_the_ground_however_it_is_driven) {
    static solid_list forest;
    forest_plant(&forest);
    assert_true(is_hidden(&forest, (vec3s){{0, 2, 30}}, GLMS_YUP));
    rng random = rng_seeded(2, 0);
    start(CAMPFIRE_SIT, CAMPFIRE_ISO);
    for (int move = 0; move < 500; move++) {
        if (move % 25 == 0) {
            act((campfire_action)(move / 25 % CAMPFIRE_ACTIONS));
        }
        choose(move % 25 >= 20 ? (campfire_camera)(move / 25 % CAMPFIRE_ORBIT) : CAMPFIRE_ORBIT);
        if (rig.chosen == CAMPFIRE_ORBIT) {
            cameras_orbit(&rig, camp_random_between(&random, -2, 2), camp_random_between(&random, -1, 0.9f));
            cameras_zoom(&rig, camp_random_between(&random, 0.3f, 2.2f));
        }
        for (int step = 0; step < TICKS_PER_SECOND / 2; step++) {
            const vec3s eye = tick().eye;
            assert_true(eye.y >= 0.25f);
            assert_false(step % 30 == 0 && (is_hidden(&forest, eye, knight_get_status(hero).focus) ||
                                            is_hidden(&forest, eye, knight_get_status(hero).position)));
        }
    }
}

TEST(the_whole_set_fits_its_list) {
    static clearing place;
    clearing_build(&place);
    assert_in_range(place.set.solids.count, 1000, SOLID_LIST_SIZE - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changes_are_continuous_even_in_the_middle_of_another),
        cmocka_unit_test(the_orbit_takes_over_from_the_view_that_is_showing),
        cmocka_unit_test(each_preset_keeps_him_clear_of_the_interface_on_the_way_to_each_action_and_in_it),
        cmocka_unit_test(no_tree_hides_him_and_the_eye_stays_above_the_ground_however_it_is_driven),
        cmocka_unit_test(the_whole_set_fits_its_list),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}
