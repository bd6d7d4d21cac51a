// What surrounds the boards: it keeps its place, and leaves nothing out.
#include "tests/game/cli/rig.h"

#include "game/shell/score_text.h"
#include "game/tower/session/session.h"

#include <stdio.h>
#include <string.h>

static rig *const game = &shared_rig;

static void pose(const char *text, const char *name) {
    static os_path path;
    path = test_write_file(test_scratch_folder().text, "level.ini", text);
    rig_pose(game, path.text, name);
}

static void start(const char *text) {
    pose(text, "title");
    rig_press(game, "start");
    rig_run(game, 1);
}

// Twice, with time between for anything that eases to arrive.
static void draw(int width, int height) {
    shell_draw(game->host, width, height);
    rig_run(game, 0.5);
    shell_draw(game->host, width, height);
}

// Of the hint's pale gold, below the capsules.
static int count_hint_pixels(void) {
    int count = 0;
    for (int y = 100; y < 720; y++) {
        for (int x = 0; x < 1280; x++) {
            const texel pixel = capture_pixel(&game->picture, x, y);
            count += pixel.r > 220 && pixel.g > 200 && pixel.b > 160 && pixel.b < pixel.r - 20;
        }
    }
    return count;
}

static bool is_in_legend(uint32_t emoji) {
    canvas *frame = game->studio.frame;
    const tower_layout *layout = &tower_session_of(rig_session(game))->view.layout;
    const atlas_entry *picture = fonts_emoji(frame->fonts, &frame->atlas, emoji, (int)(16 * layout->scale));
    bool found = false;
    for (int i = 0; i < frame->sprite_count; i++) {
        const sprite_instance *sprite = &frame->sprites[i];
        found |= sprite->source[0] == picture->x && sprite->source[1] == picture->y &&
                 rect_contains(layout->details, rect_centre(sprite->box));
    }
    return found;
}

TEST(the_capsules_stay_where_they_are_as_the_task_changes) {
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        for (int required = 0; required <= 2; required += 2) {
            char level[128];
            snprintf(level, sizeof level,
                     "[level]\ncoins_required = %d\n[map]\n########\n#SoKo.D#\n########\n########\n########",
                     required);
            app_set_language(game->program, language);
            start(level);
            draw(1280, 720);
            const float x = rig_target(game, "pause")->box.x;
            for (int step = 0; step < 3; step++) {
                rig_walk(game, "r");
                draw(1280, 720);
                assert_int_equal(rig_target(game, "pause")->box.x, x);
            }
        }
    }
    app_set_language(game->program, LANG_TURKISH);
}

TEST(a_wide_levels_hint_outlasts_the_first_steps_and_is_on_the_pause_card) {
    static const char HINT[] = "Wait-for-a-gap-and-then-cross";
    static const struct {
        int width, height;
        double seconds;
    } CASES[] = {{41, 9, 20}, {31, 17, 0}}; // the first leaves room below it
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        int pixels[2];
        for (int hinted = 0; hinted < 2; hinted++) {
            char level[256];
            snprintf(level, sizeof level, "[level]\nwidth = %d\nheight = %d\ndensity = 0\nhint = %s\n",
                     CASES[i].width, CASES[i].height, hinted ? HINT : "");
            start(level);
            rig_walk(game, "rl");
            rig_run(game, CASES[i].seconds);
            draw(1280, 720);
            rig_photograph(game);
            pixels[hinted] = count_hint_pixels();
        }
        assert_true(pixels[1] > pixels[0] + 100);
    }
    rig_tap(game, ACTION_MENU);
    assert_string_equal(rig_card(game), "paused");
    assert_non_null(strstr(ui_card_view_card(rig_context(game)->card_view)->items[1].text, HINT));
}

TEST(the_towers_legend_is_whole_in_any_landscape_window) {
    static const int SIZES[][2] = {{960, 540},  {844, 390},  {800, 600},
                                   {1024, 768}, {1280, 720}, {1920, 1080}};
    rig_pose(game, DATA_DIR "/levels/kule", "prepare");
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        draw(SIZES[i][0], SIZES[i][1]);
        assert_true(is_in_legend(U'💥') && is_in_legend(U'🔭') && is_in_legend(U'⚡'));
    }
}

TEST(cards_write_decimals_as_their_language_does) {
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        app_set_language(game->program, language);
        pose("[level]\nwidth = 7\nheight = 7\n", "won");
        const ui_card *card = ui_card_view_card(rig_context(game)->card_view);
        const char *seconds = card->items[4].value;
        assert_int_equal(seconds[strlen(seconds) - 2], language == LANG_TURKISH ? ',' : '.');
        assert_string_equal(time_with_speed(rig_context(game)->ui->phrases, 7500, 100).text,
                            language == LANG_TURKISH ? "1:02,50" : "1:02.50");
    }
    app_set_language(game->program, LANG_TURKISH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_capsules_stay_where_they_are_as_the_task_changes),
        cmocka_unit_test(a_wide_levels_hint_outlasts_the_first_steps_and_is_on_the_pause_card),
        cmocka_unit_test(the_towers_legend_is_whole_in_any_landscape_window),
        cmocka_unit_test(cards_write_decimals_as_their_language_does),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
