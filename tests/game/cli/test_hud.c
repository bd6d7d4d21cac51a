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

static bool is_hint_colour(texel pixel) {
    return pixel.r > 220 && pixel.g > 200 && pixel.b > 160 && pixel.b < pixel.r - 20;
}

// Of the hint's pale gold, below the capsules.
static int count_hint_pixels(void) {
    int count = 0;
    for (int y = 100; y < 720; y++) {
        for (int x = 0; x < 1280; x++) {
            count += is_hint_colour(capture_pixel(&game->picture, x, y));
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

static const ui_card *card_at(int width, int height) {
    rig_run(game, 3);
    draw(width, height);
    return ui_card_view_card(rig_context(game)->card_view);
}

TEST(four_figures_share_one_line_even_on_a_phone) {
    static const char *const PACKS[] = {DATA_DIR "/levels/av", DATA_DIR "/levels/klasik"};
    for (int pack = 0; pack < COUNT_OF(PACKS); pack++) {
        rig_pose(game, PACKS[pack], "won");
        const ui_card *card = card_at(360, 640);
        int count = 0;
        for (int i = 1; i < card->count; i++) {
            count += card->items[i].kind == UI_STAT && card->items[i].line == card->items[i - 1].line;
        }
        assert_int_equal(count, 3);
    }
}

TEST(the_daily_card_fits_a_low_window_and_right_leads_to_its_calendar) {
    rig_pose(game, NULL, "daily");
    assert_true(card_at(640, 360)->overflow == 0);
    assert_true(card_at(800, 450)->overflow == 0);
    rig_tap(game, ACTION_RIGHT);
    assert_string_equal(ui_card_view_focus(rig_context(game)->card_view)->target, "month");
}

TEST(the_list_of_boards_fits_a_low_window) {
    rig_pose(game, NULL, "hunt");
    assert_true(card_at(640, 360)->overflow == 0);
}

TEST(a_board_for_points_shows_its_record_and_the_next_medal) {
    const os_path pack = test_scratch_folder();
    test_write_file(pack.text, "pack.ini",
                    "[pack]\nmode = score\n[level]\nscript = r.lua\ntime_limit_seconds = 2\n");
    test_write_file(pack.text, "r.lua", "function on_start() game.add_score(20) end\n");
    test_write_file(pack.text, "1.ini", "[score]\nbronze = 20\nsilver = 30\ngold = 40\n");
    test_write_file(pack.text, "2.ini", "[score]\nbronze = 50\nsilver = 60\ngold = 70\n");
    rig_play(game, pack.text);
    rig_press(game, "start");
    rig_press(game, "level-1");
    rig_walk(game, "u");
    rig_run(game, 4);
    rig_press(game, "maps");
    const ui_card *card = card_at(1280, 720);
    const ui_item *tiles = &card->items[ui_card_first_button(card)];
    assert_non_null(strstr(tiles[0].detail, "20"));
    assert_string_equal(strchr(tiles[0].detail, '\n'), "\nGümüş için 30");
    assert_int_equal(tiles[0].medal, MEDAL_BRONZE);
    assert_string_equal(tiles[1].detail, "Henüz rekor yok\nBronz için 50");

    rig_press(game, "level-2");
    rig_tap(game, ACTION_MENU);
    rig_press(game, "maps");
    card_at(1280, 720);
    assert_string_equal(ui_card_view_focus(rig_context(game)->card_view)->target, "level-2");
}

TEST(a_loss_to_a_boss_names_it_and_leaves_the_player_in_view_on_a_small_phone) {
    rig_pose(game, DATA_DIR "/levels/seruven/36.ini", "lost");
    card_at(320, 480);
    const ui_card *card = card_at(320, 480);
    assert_string_equal(card->items[0].text, "Kör Yılan seni yendi");
    const tile_grid *board = &game->studio.frame->grid;
    const float foot = board->origin.y + (float)(rig_maze(game)->state.player.y + 1) * board->size;
    assert_true(foot - board->size > 100 && foot <= card->box.y); // below the capsules and its bar
}

TEST(the_boss_bar_stays_in_a_low_window_beside_the_card) {
    rig_pose(game, DATA_DIR "/levels/seruven/28.ini", "lost");
    card_at(640, 360);
    card_at(640, 360);
    const canvas *frame = game->studio.frame;
    int letters = 0;
    for (const sprite_instance *one = frame->sprites; one < frame->sprites + frame->sprite_count; one++) {
        if (rect_bottom(one->box) < frame->grid.clip.y) {
            assert_true(one->box.x >= 8);
            letters++;
        }
    }
    assert_true(letters > 0);
}

TEST(a_card_that_was_seen_is_back_at_once_after_the_replay) {
    rig_pose(game, NULL, "lost");
    card_at(1280, 720);
    rig_press(game, "watch");
    rig_run(game, 0.5);
    rig_tap(game, ACTION_CANCEL);
    draw(1280, 720);
    assert_string_equal(rig_card(game), "lost");
    assert_true(rig_context(game)->card_view->age >= 0.5f - 0.02f);
}

TEST(a_relic_is_not_taken_before_it_can_be_seen) {
    rig_pose(game, DATA_DIR "/levels/sonsuz", "rest");
    ui_card_view_hide(rig_context(game)->card_view);
    rig_tap(game, ACTION_CONFIRM);
    assert_int_equal(rig_maze(game)->state.rest.taken, 0);
    rig_run(game, 3);
    rig_tap(game, ACTION_CONFIRM);
    assert_int_equal(rig_maze(game)->state.rest.taken, 1);
}

TEST(the_direction_buttons_are_gone_while_a_pad_plays) {
    start("[level]\nwidth = 9\nheight = 9\n");
    for (int by_pad = 0; by_pad < 2; by_pad++) {
        const input_device device = by_pad ? DEVICE_PAD : DEVICE_KEYBOARD;
        shell_input(game->host, &(input_event){INPUT_PRESS, device, ACTION_UP});
        shell_input(game->host, &(input_event){INPUT_RELEASE, device, ACTION_UP});
        draw(1280, 720);
        assert_int_equal(rig_target(game, "up") == NULL, by_pad);
    }
}

TEST(on_a_phone_the_hint_lies_below_the_board) {
    start("[level]\nwidth = 17\nheight = 15\nhint = Wait for a gap, and then run for the door before it "
          "closes.\n");
    draw(360, 640);
    rig_photograph(game);
    const tile_grid *board = &game->studio.frame->grid;
    int on_board = 0, below = 0;
    for (int y = (int)board->origin.y; y < 640; y++) {
        for (int x = 0; x < 360; x++) {
            const bool is_below = (float)y > board->origin.y + 15 * board->size;
            *(is_below ? &below : &on_board) += is_hint_colour(capture_pixel(&game->picture, x, y));
        }
    }
    assert_true(below > 100 && below > 3 * on_board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_capsules_stay_where_they_are_as_the_task_changes),
        cmocka_unit_test(a_wide_levels_hint_outlasts_the_first_steps_and_is_on_the_pause_card),
        cmocka_unit_test(the_towers_legend_is_whole_in_any_landscape_window),
        cmocka_unit_test(cards_write_decimals_as_their_language_does),
        cmocka_unit_test(four_figures_share_one_line_even_on_a_phone),
        cmocka_unit_test(the_daily_card_fits_a_low_window_and_right_leads_to_its_calendar),
        cmocka_unit_test(the_list_of_boards_fits_a_low_window),
        cmocka_unit_test(a_board_for_points_shows_its_record_and_the_next_medal),
        cmocka_unit_test(a_loss_to_a_boss_names_it_and_leaves_the_player_in_view_on_a_small_phone),
        cmocka_unit_test(the_boss_bar_stays_in_a_low_window_beside_the_card),
        cmocka_unit_test(a_card_that_was_seen_is_back_at_once_after_the_replay),
        cmocka_unit_test(a_relic_is_not_taken_before_it_can_be_seen),
        cmocka_unit_test(the_direction_buttons_are_gone_while_a_pad_plays),
        cmocka_unit_test(on_a_phone_the_hint_lies_below_the_board),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
