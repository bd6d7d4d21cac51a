#include "tests/game/cli/rig.h"

#include "game/shell/stream_layout.h"

#include <string.h>

static rig *const game = &shared_rig;

static int count_other_than_green(rect box) {
    int count = 0;
    for (int y = (int)box.y; y < (int)rect_bottom(box); y++) {
        for (int x = (int)box.x; x < (int)rect_right(box); x++) {
            const texel pixel = capture_pixel(&game->picture, x, y);
            count += pixel.r != 0 || pixel.g != 255 || pixel.b != 0;
        }
    }
    return count;
}

static void photograph(const char *screen_name, int width, int height) {
    rig_pose(game, NULL, screen_name);
    shell_draw(game->host, width, height);
    rig_photograph(game);
}

TEST(the_cameras_corner_stays_clear_on_every_kind_of_screen) {
    static const char *const POSES[] = {"title", "shift", "shop", "won", "levels", "viewer", "map"};
    static const struct {
        stream_layout layout;
        int width, height;
        rect camera;
    } CASES[] = {{LAYOUT_LEFT, 640, 360, {410, 0, 230, 129}},
                 {LAYOUT_RIGHT, 640, 360, {0, 0, 230, 129}},
                 {LAYOUT_LEFT, 360, 640, {0, 0, 360, 192}}};
    settings *chosen = &game->program->settings;
    chosen->backdrop = BACKDROP_GREEN;
    chosen->timer = chosen->input_display = true;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        chosen->layout = (int)CASES[i].layout;
        for (int name = 0; name < COUNT_OF(POSES); name++) {
            photograph(POSES[name], CASES[i].width, CASES[i].height);
            if (count_other_than_green(CASES[i].camera) > 0) {
                fail_msg("\"%s\" is drawn over the camera in case %d", POSES[name], i);
            }
        }
    }
}

TEST(the_timer_and_the_input_display_are_there_only_when_asked_for) {
    const rect panel = {410, 130, 230, 230};
    settings *chosen = &game->program->settings;
    chosen->backdrop = BACKDROP_GREEN;
    chosen->layout = LAYOUT_LEFT;
    photograph("playing", 640, 360);
    assert_int_equal(count_other_than_green(panel), 0);
    chosen->input_display = true;
    photograph("playing", 640, 360);
    const int with_inputs = count_other_than_green(panel);
    chosen->timer = true;
    photograph("playing", 640, 360);
    assert_true(with_inputs > 5000 && count_other_than_green(panel) > 2 * with_inputs);
}

TEST(no_layout_is_told_a_folder) {
    rig_pose(game, NULL, "title");
    game->program->settings.layout = LAYOUT_CENTRE;
    notice_board *notices = rig_context(game)->notices;
    notices_tell_saved(notices, "/home/ayse/clip.mp4");
    assert_string_equal(notices->slots[NOTICE_NEWS].text.text, "Kaydedildi: clip.mp4");
}

TEST(a_paused_game_comes_to_rest_and_a_key_wakes_it) {
    rig_pose(game, NULL, "playing");
    rig_run(game, 1.5);
    assert_false(shell_is_at_rest(game->host));
    rig_tap(game, ACTION_MENU);
    assert_false(shell_is_at_rest(game->host));
    rig_run(game, 1.5);
    assert_true(shell_is_at_rest(game->host));
    rig_tap(game, ACTION_DOWN);
    assert_false(shell_is_at_rest(game->host));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_cameras_corner_stays_clear_on_every_kind_of_screen, rig_set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(the_timer_and_the_input_display_are_there_only_when_asked_for,
                                        rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(no_layout_is_told_a_folder, rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_paused_game_comes_to_rest_and_a_key_wakes_it, rig_set_up,
                                        rig_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
