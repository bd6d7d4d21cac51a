#include "tests/game/cli/rig.h"

#include "engine/ui/style.h"
#include "game/campfire/session/session.h"
#include "game/shell/stream_layout.h"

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
            rig_shoot(game, POSES[name], CASES[i].width, CASES[i].height);
            if (count_other_than_green(CASES[i].camera) > 0) {
                fail_msg("\"%s\" is drawn over the camera in case %d", POSES[name], i);
            }
        }
    }
}

static float height_of_tall_hud(void) {
    shell_draw(game->host, 1080, 1920);
    return rig_target(game, "pause")->box.height;
}

TEST(a_tall_picture_keeps_the_size_of_its_hud_when_a_band_is_set_aside) {
    rig_pose(game, NULL, "playing");
    const float whole = height_of_tall_hud();
    game->program->settings.layout = LAYOUT_LEFT;
    assert_float_equal(height_of_tall_hud(), whole, 0.5);
}

TEST(the_timer_and_the_input_display_are_there_only_when_asked_for) {
    const rect panel = {410, 130, 230, 230};
    settings *chosen = &game->program->settings;
    chosen->backdrop = BACKDROP_GREEN;
    chosen->layout = LAYOUT_LEFT;
    rig_shoot(game, "playing", 640, 360);
    assert_int_equal(count_other_than_green(panel), 0);
    chosen->input_display = true;
    rig_shoot(game, "playing", 640, 360);
    const int with_inputs = count_other_than_green(panel);
    chosen->timer = true;
    rig_shoot(game, "playing", 640, 360);
    assert_true(with_inputs > 5000 && count_other_than_green(panel) > 2 * with_inputs);
}

static rgba colour_at(int x, int y) {
    const texel pixel = capture_pixel(&game->picture, x, y);
    return (rgba){(float)pixel.r / 255, (float)pixel.g / 255, (float)pixel.b / 255, (float)pixel.a / 255};
}

// What OBS's Chroma Key holds against its Similarity: the distance in Cb and Cr, by BT.709.
static float chroma_distance(rgba a, rgba b) {
    const float red = a.r - b.r, green = a.g - b.g, blue = a.b - b.b;
    return hypotf(-0.1006f * red - 0.3386f * green + 0.4392f * blue,
                  0.4392f * red - 0.3989f * green - 0.0403f * blue);
}

TEST(a_keyer_at_the_guides_numbers_erases_no_solid_colour) {
    static const struct {
        stream_backdrop backdrop;
        float similarity;
    } KEYS[] = {{BACKDROP_GREEN, 0.4f}, {BACKDROP_MAGENTA, 0.4f}, {BACKDROP_BLUE, 0.2f}};
    enum { LEVELS = 6, SIDE = 8 };
    static const float SMOOTHNESS = 0.08f;
    canvas *frame = game->studio.frame;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        frame->background = stream_background(&(settings){.backdrop = (int)KEYS[i].backdrop});
        canvas_begin(frame, LEVELS * LEVELS * SIDE, LEVELS * SIDE);
        for (int n = 0; n < LEVELS * LEVELS * LEVELS; n++) {
            const int red = n % LEVELS, green = n / LEVELS % LEVELS, blue = n / (LEVELS * LEVELS);
            const rect box = {(float)((red + LEVELS * green) * SIDE), (float)(blue * SIDE), SIDE, SIDE};
            canvas_shape(
                frame, &(shape){.box = box, .fill = {(float)red / 5, (float)green / 5, (float)blue / 5, 1}});
        }
        rig_photograph(game);
        for (int y = SIDE / 2; y < game->picture.height; y += SIDE) {
            for (int x = SIDE / 2; x < game->picture.width; x += SIDE) {
                const float distance = chroma_distance(colour_at(x, y), frame->background.key_colour);
                if (distance < KEYS[i].similarity + SMOOTHNESS) {
                    fail_msg("key %d: the colour at %d, %d is only %g away", i, x, y, (double)distance);
                }
            }
        }
    }
}

static float luminance(rgba colour) {
    const float channels[] = {colour.r, colour.g, colour.b}, weights[] = {0.2126f, 0.7152f, 0.0722f};
    float sum = 0;
    for (int i = 0; i < COUNT_OF(channels); i++) {
        sum += weights[i] *
               (channels[i] <= 0.04045f ? channels[i] / 12.92f : powf((channels[i] + 0.055f) / 1.055f, 2.4f));
    }
    return sum;
}

TEST(the_splits_can_be_read_over_a_white_picture) {
    enum {
        MARGIN_X = 1037,
        TOP = 40,
        BOTTOM = 200
    }; // between the panel's edge and its text, over the lit row
    settings *chosen = &game->program->settings;
    chosen->backdrop = BACKDROP_CLEAR;
    chosen->timer = true;
    rig_shoot(game, "playing", 1280, 720);
    float palest = 0, darkest = 1;
    for (int y = TOP; y < BOTTOM; y++) {
        const rgba drawn = colour_at(MARGIN_X, y);
        palest = fmaxf(palest, luminance(rgba_mix(WHITE, drawn, drawn.a)));
        darkest = fminf(darkest, luminance(drawn));
    }
    assert_true(palest > 2 * darkest);
    assert_true((fminf(luminance(UI_RED), luminance(UI_TEXT_QUIET)) + 0.05f) / (palest + 0.05f) >= 4.5f);
}

TEST(a_breaks_countdown_runs_out_and_the_break_goes_on) {
    rig_pose(game, NULL, "paused");
    rig_press(game, "break");
    rig_press(game, "break_countdown");
    rig_press(game, "begin");
    const camp_hud *hud = &campfire_session_of(shell_shown(game->host))->hud;
    rig_run(game, 10);
    assert_int_equal(hud->break_ticks, 50 * TICKS_PER_SECOND);
    rig_run(game, 51);
    assert_true(hud->break_ticks == 0 && hud->on_break);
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
        cmocka_unit_test_setup_teardown(a_tall_picture_keeps_the_size_of_its_hud_when_a_band_is_set_aside,
                                        rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(the_timer_and_the_input_display_are_there_only_when_asked_for,
                                        rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_keyer_at_the_guides_numbers_erases_no_solid_colour, rig_set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(the_splits_can_be_read_over_a_white_picture, rig_set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(a_breaks_countdown_runs_out_and_the_break_goes_on, rig_set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(no_layout_is_told_a_folder, rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_paused_game_comes_to_rest_and_a_key_wakes_it, rig_set_up,
                                        rig_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
