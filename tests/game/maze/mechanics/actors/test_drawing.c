// Actors in the picture.
#include "tests/game/maze/mechanics/actors/sample.h"
#include "tests/game/maze/view/sitting.h"

static const uint32_t VIOLET = 0xa970ff;

static void show(const char *text) {
    studio_set_room(9, 5);
    assert_true(sample_load(text));
    studio.level = sample_pack.levels[0];
    studio.scenery.theme = sample_pack.scenery->theme;
    studio_start();
}

#define STILL "steps_per_second = 0.1\n"

TEST(each_kind_has_its_own_colour_and_shows_its_next_step) {
    show(PATROL("6,1 7,1") STILL HUNTER("9,1") STILL ACTOR("thief", "11,1") ACTOR("custom", "13,1")
             CORRIDOR("S............"));
    studio_run(1);
    shoot("actors");
    assert_true(count_in((cell){6, 1}, 0xff6a3d) > 20 && count_in((cell){9, 1}, VIOLET) > 20);
    assert_true(count_in((cell){11, 1}, 0xb8ff3d) > 20 && count_in((cell){13, 1}, 0x6f9dff) > 20);
    const rgba ahead = studio_mean(studio_cell_box((cell){8, 1}));
    studio.state.actors.items[1].next = NO_STEP;
    studio_run(1.0 / 60);
    shoot("actors-no-step");
    assert_true(ahead.r > studio_mean(studio_cell_box((cell){8, 1})).r + 0.01f);
}

TEST(a_hunter_that_has_locked_on_is_red_and_has_the_player_in_its_sights) {
    show(HUNTER("7,1") STILL HUNTER("12,1") STILL CORRIDOR("...S........."));
    studio_run(1);
    shoot("lock-on");
    assert_true(count_in((cell){7, 1}, RED) > 200 && count_in((cell){12, 1}, RED) == 0);
    assert_true(studio.view.actors.targeted == 1);
    studio.state.actors.items[0].stunned = 10 * SECOND;
    studio_run(0.5);
    shoot("stunned");
    assert_true(count_in((cell){7, 1}, RED) == 0 && studio.view.actors.targeted == 0);
}

// The most sparks that are in the air at once.
static int crush(const char *text, int count) {
    show(text);
    studio_run(2.02);
    const crush_view *view = &studio.view.actors.crush;
    assert_true(view->victim_count == count && studio.view.actors.count == 0);
    for (int i = 0; i < count; i++) {
        const point at = view->victims[i].at;
        assert_true(maze_is_blocked(&studio.state, (cell){(int)at.x, (int)at.y}));
    }
    int most = 0;
    for (int frame = 0; frame < 150; frame++) {
        studio_run(1.0 / 60);
        most = max_int(most, studio.view.effects.sparks.count);
    }
    assert_int_equal(view->victim_count, 0);
    return most;
}

TEST(a_crush_is_shown_on_the_walls_that_did_it_and_grows_with_the_count) {
    assert_true(crush(FOUR_TO_CRUSH, 4) >
                2 * crush(SLOW_HUNTER("10,1") PRESS("S............", "....#####...."), 1));
}

TEST(the_dark_hides_actors) {
    show("[level]\nlight_radius = 3\n" HUNTER("10,1") STILL CORRIDOR("S............"));
    studio_run(2);
    shoot("actor-in-the-dark");
    assert_true(rgba_luma(studio_mean(studio_cell_box((cell){10, 1}))) <
                rgba_luma(studio_mean(studio_cell_box((cell){12, 1}))) + 0.005f);
}

TEST(a_hit_on_a_boss_drains_its_bar_and_lights_the_dark_for_a_moment) {
    show("[level]\nlight_radius = 3\n" HUNTER("10,1") STILL PRESS("S............", ".........#..."));
    studio.state.actors.items[0].health = 2;
    const boss_view *boss = &studio.view.actors.boss;
    studio_run(1.5);
    assert_true(boss->presence == 1 && boss->health == 2 && studio.view.darkness.lifted == 0);
    studio_run(1);
    shoot("boss-hit");
    assert_true(boss->blow.is_shown && !boss->blow.is_last && studio.view.darkness.lifted > 0.3f);
    assert_true(boss->health > 1 && boss->health < 2 && studio.view.actors.crush.victim_count == 0);
    studio_run(2.4);
    assert_true(boss->health == 1 && studio.view.darkness.lifted == 0);
}

static int close_all(void **unused) {
    sample_free(unused);
    return studio_close(unused);
}

TEST(a_deadly_custom_actor_has_spikes_round_its_image) {
#define DOG(cell) ACTOR("custom", cell) "image = 🐕\nglow = 0\n"
    show(DOG("6,1") DOG("10,1") "deadly = on\n" CORRIDOR("S............"));
    studio_run(1);
    shoot("deadly-image");
    assert_true(studio_mean(studio_cell_box((cell){10, 1})).b >
                studio_mean(studio_cell_box((cell){6, 1})).b + 0.02f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_its_own_colour_and_shows_its_next_step),
        cmocka_unit_test(a_hunter_that_has_locked_on_is_red_and_has_the_player_in_its_sights),
        cmocka_unit_test(a_crush_is_shown_on_the_walls_that_did_it_and_grows_with_the_count),
        cmocka_unit_test(the_dark_hides_actors),
        cmocka_unit_test(a_hit_on_a_boss_drains_its_bar_and_lights_the_dark_for_a_moment),
        cmocka_unit_test(a_deadly_custom_actor_has_spikes_round_its_image),
    };
    return cmocka_run_group_tests(tests, studio_open, close_all);
}
