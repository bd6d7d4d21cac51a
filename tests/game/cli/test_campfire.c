// The campfire inside the shell: its sound, its break screen, the orbit and its settings.
#include "tests/game/cli/rig.h"

#include "engine/audio/mixer.h"
#include "engine/gfx/voxel/scene3d.h"
#include "game/campfire/session/session.h"
#include "game/core/session/games.h"
#include "tests/engine/audio/measure.h"

static rig *const game = &shared_rig;

static campfire_session *open_camp(void) {
    game->program->launch.game = games_find("campfire");
    game->program->settings = settings_default();
    rig_play(game, NULL);
    return campfire_session_of(rig_session(game));
}

static void send(input_kind kind, float x, float y) {
    shell_input(game->host, &(input_event){kind, DEVICE_POINTER, .x = x, .y = y, .scroll = 1});
}

static point place_of(const char *target) {
    shell_draw(game->host, 1280, 720);
    assert_non_null(rig_target(game, target));
    return rect_centre(rig_target(game, target)->box);
}

static void click(point at) {
    send(INPUT_POINTER_DOWN, at.x, at.y);
    send(INPUT_POINTER_UP, at.x, at.y);
}

static vec3s eye(void) {
    shell_draw(game->host, 1280, 720);
    return game->studio.frame->scene3d->camera.eye;
}

static void hold(input_action action) {
    shell_input(game->host, &(input_event){INPUT_PRESS, DEVICE_PAD, action});
    rig_run(game, 0.5);
    shell_input(game->host, &(input_event){INPUT_RELEASE, DEVICE_PAD, action});
    rig_run(game, 1.5);
}

typedef struct {
    cue_listener listener;
    mixer *mix;
    int peak;
} microphone;

static void hear(cue_listener *self, const audio_cues *cues) {
    microphone *ear = (microphone *)self;
    audio_frame frames[AUDIO_TICK_FRAMES];
    mixer_play(ear->mix, cues);
    mixer_render(ear->mix, frames, AUDIO_TICK_FRAMES);
    ear->peak = max_int(ear->peak, clip_peak((clip){frames, AUDIO_TICK_FRAMES}));
}

static int peak_over(microphone *ear, double seconds) {
    ear->peak = 0;
    rig_run(game, seconds);
    return ear->peak;
}

TEST(mute_gives_digital_silence_whatever_he_does) {
    microphone ear = {{hear}, mixer_open(AUDIO_FULL_VOLUME)};
    game->listener = &ear.listener;
    open_camp();
    assert_true(peak_over(&ear, 3) > 1000);
    click(place_of("mute"));
    assert_true(rig_window_request(game, REQUEST_APPLY_SETTINGS).kind);
    rig_run(game, 0.25);
    assert_true(peak_over(&ear, 1.25) < 100);
    click(place_of("wood"));
    assert_int_equal(peak_over(&ear, 15), 0);
    click(place_of("mute"));
    assert_true(peak_over(&ear, 3) > 1000);
    game->listener = NULL;
    mixer_close(ear.mix);
}

TEST(a_break_outlasts_stray_input_and_the_loss_of_focus) {
    const campfire_session *camp = open_camp();
    const point wood = place_of("wood");
    click(place_of("break"));
    const point way_out = place_of("end-break");
    rig_run(game, 4);
    send(INPUT_POINTER_MOVE, 300, 300);
    send(INPUT_SCROLL, 300, 300);
    send(INPUT_FOCUS_LOST, 0, 0);
    shell_draw(game->host, 1280, 720);
    assert_int_equal(rig_context(game)->ui->target_count, 0);
    click(way_out); // which only brings the button back
    click(wood);
    rig_tap(game, ACTION_CONFIRM);
    const campfire_status now = campfire_get_status(camp->scene);
    assert_true(camp->hud.on_break && now.action == CAMPFIRE_SIT && now.camera == CAMPFIRE_CLOSE);
    assert_string_equal(rig_card(game), "");
    click(way_out);
    assert_false(camp->hud.on_break);
}

TEST(a_drag_orbits_but_a_shaky_click_or_a_press_that_slides_off_does_nothing) {
    const campfire_session *camp = open_camp();
    const point sleep = place_of("sleep");
    send(INPUT_POINTER_DOWN, sleep.x, sleep.y);
    send(INPUT_POINTER_MOVE, 600, 300);
    send(INPUT_POINTER_UP, 600, 300);
    send(INPUT_POINTER_DOWN, 600, 300);
    send(INPUT_POINTER_MOVE, 602, 301);
    const campfire_status now = campfire_get_status(camp->scene);
    assert_true(now.action == CAMPFIRE_SIT && now.camera == CAMPFIRE_CLOSE);
    const vec3s before = eye();
    send(INPUT_POINTER_MOVE, 500, 380);
    send(INPUT_POINTER_UP, 500, 380);
    rig_run(game, 1.5);
    assert_true(eye().x > before.x + 0.5F && eye().y > before.y + 0.5F);
    rig_tap(game, ACTION_MENU);
    assert_string_equal(rig_card(game), "paused");
}

TEST(in_the_orbit_the_directions_turn_and_two_buttons_zoom) {
    const campfire_session *camp = open_camp();
    click(place_of("orbit"));
    const vec3s start = eye();
    hold(ACTION_UP);
    const float raised = eye().y;
    assert_true(raised > start.y + 0.5F);
    hold(ACTION_SPECIAL);
    const float far = eye().y;
    assert_true(far > raised + 0.3F);
    hold(ACTION_CONFIRM);
    assert_true(eye().y < far - 0.3F);
    rig_tap(game, ACTION_MENU);
    assert_string_equal(rig_card(game), "");
    rig_tap(game, ACTION_UP);
    assert_int_equal(camp->hud.focus, CAMP_BUTTON_CAMERA + CAMPFIRE_GROUND);
}

TEST(any_message_that_is_accepted_comes_back_from_the_file) {
    static const char *const MESSAGES[] = {"Çay molası ☕", "5 dk ; # sonra", "\"tırnak\"",
                                           "'a' ; \"b\"",  "[x] = y",        ""};
    diag_list problems = {test_phrases(LANG_ENGLISH)};
    store home = {0};
    store_open(&home, test_scratch_folder().text, false, &problems);
    settings_file file = {0};
    settings loaded;
    settings_load(&file, &loaded, &home);
    const text_setting *message = CAMPFIRE_PREFERENCES.text;
    game_settings *own = &loaded.games[games_index(&CAMPFIRE_GAME)];
    for (int i = 0; i < COUNT_OF(MESSAGES); i++) {
        assert_true(message->check(MESSAGES[i], NOWHERE, &problems));
        text_setting_set(message, own, MESSAGES[i]);
        settings_save(&file);
        settings_load(&file, &loaded, &home);
        assert_string_equal(text_setting_get(message, own), MESSAGES[i]);
    }
    assert_no_problems(&problems);
}

TEST(settings_from_before_the_campfire_still_load) {
    diag_list problems = {test_phrases(LANG_ENGLISH)};
    store home = {0};
    store_open(&home, test_scratch_folder().text, false, &problems);
    test_write_file(home.folder.text, "settings.ini",
                    "[file]\nformat = 1\n[sound]\nmaster = 30\n; --- end ---");
    settings loaded;
    settings_load(&(settings_file){0}, &loaded, &home);
    assert_no_problems(&problems);
    const campfire_settings *own = (const campfire_settings *)&loaded.games[games_index(&CAMPFIRE_GAME)];
    assert_true(loaded.volumes.master == 30 && !own->muted && own->show_message && !own->message[0]);
}

static void ask_for_scene(const char *name) {
    rig_session(game)->scene = name;
    session_post_request(rig_session(game), GAME_REQUEST_SHOW_SCENE);
    rig_run(game, 0.5);
}

TEST(another_game_may_show_the_campfire_and_its_run_waits) {
    game->program->launch.game = NULL;
    game->program->settings = settings_default();
    rig_pose(game, NULL, "playing");
    ask_for_scene("tower"); // no scene
    ask_for_scene("nothing");
    assert_null(rig_top(game));

    ask_for_scene("campfire");
    const int ticks = session_summary(rig_session(game)).ticks;
    const game_session *camp = shell_shown(game->host);
    assert_ptr_equal(camp->kind, &CAMPFIRE_GAME);
    click(place_of("mute"));
    assert_true(rig_window_request(game, REQUEST_APPLY_SETTINGS).kind);
    rig_run(game, 1);
    assert_true(session_summary(camp).ticks > TICKS_PER_SECOND);

    click(place_of("pause"));
    assert_string_equal(rig_card(game), "paused");
    assert_ptr_equal(shell_shown(game->host), rig_session(game));
    assert_int_equal(session_summary(rig_session(game)).ticks, ticks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mute_gives_digital_silence_whatever_he_does),
        cmocka_unit_test(a_break_outlasts_stray_input_and_the_loss_of_focus),
        cmocka_unit_test(a_drag_orbits_but_a_shaky_click_or_a_press_that_slides_off_does_nothing),
        cmocka_unit_test(in_the_orbit_the_directions_turn_and_two_buttons_zoom),
        cmocka_unit_test(any_message_that_is_accepted_comes_back_from_the_file),
        cmocka_unit_test(settings_from_before_the_campfire_still_load),
        cmocka_unit_test(another_game_may_show_the_campfire_and_its_run_waits),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
