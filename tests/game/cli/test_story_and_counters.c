// Story cards, the shop's card and the HUD's counters, as a player meets them.
#include "tests/game/cli/rig.h"

#include "engine/base/utf8.h"
#include "game/maze/rules/report.h"
#include "game/maze/view/hud/story_card.h"

#include <string.h>

#define DASH "[map]\n#######\n#SKD..#\n#######\n#######\n#######\n"

static rig *const game = &shared_rig;
static os_path folder;

// A pack of one level, or of two.
static const maze_state *start(const char *manifest, const char *first, const char *second) {
    folder = test_scratch_folder();
    if (manifest[0]) {
        test_write_file(folder.text, "pack.ini", manifest);
    }
    test_write_file(folder.text, "rules.lua",
                    "function on_step(x) game.add_score(500) if x == 3 then game.win() end end\n"
                    "function on_item() end\n");
    test_write_file(folder.text, "1.ini", first);
    if (second) {
        test_write_file(folder.text, "2.ini", second);
    }
    rig_pose(game, folder.text, "title");
    rig_press(game, "start");
    return &rig_maze(game)->state;
}

static const ui_card *front_card(void) {
    rig_card(game);
    return ui_card_view_card(rig_context(game)->card_view);
}

static void assert_page(const char *card, const char *text) {
    assert_string_equal(rig_card(game), card);
    assert_string_equal(front_card()->items[2].text, text);
}

TEST(an_intro_holds_the_clock_and_the_keys_until_its_last_page) {
    const maze_state *state =
        start("[level]\ncoins = 0\n",
              "[level]\nintro = One. | Two.\ntime_limit_seconds = 9\n[step_clock]\n" DASH, NULL);
    rig_tap(game, ACTION_RIGHT);
    rig_tap(game, ACTION_SPECIAL);
    rig_run(game, 2);
    assert_page("intro", "One.");
    rig_tap(game, ACTION_CONFIRM);
    assert_page("intro", "Two.");
    rig_press(game, "previous");
    assert_page("intro", "One.");
    rig_tap(game, ACTION_CONFIRM);
    rig_tap(game, ACTION_CONFIRM);
    assert_string_equal(rig_card(game), "");
    assert_true(state->tick == 0 && state->moves == 0 && rig_session(game)->log.inputs.size == 0);
    rig_tap(game, ACTION_UP);
    rig_run(game, 1);
    assert_int_equal(state->tick, TICKS_PER_SECOND);
}

TEST(a_retry_begins_at_once_and_the_title_screen_brings_the_story_back) {
    start("[level]\ncoins = 0\n", "[level]\nintro = One. | Two.\noutro = End.\n" DASH, NULL);
    rig_tap(game, ACTION_CANCEL);
    rig_walk(game, "rr");
    assert_page("outro", "End.");
    assert_int_equal(front_card()->count, 4); // none of the links that end a run
    rig_tap(game, ACTION_CONFIRM);
    assert_string_equal(rig_card(game), "won");
    rig_press(game, "retry");
    assert_string_equal(rig_card(game), "");
    rig_walk(game, "rr");
    rig_press(game, "menu");
    rig_press(game, "start");
    assert_page("intro", "One.");
}

TEST(a_packs_story_opens_and_closes_it_and_a_levels_own_comes_between) {
    start("[level]\ncoins = 0\nintro = Hello.\noutro = Bye.\n", DASH, "[level]\nintro = Second.\n" DASH);
    assert_page("intro", "Hello.");
    rig_press(game, "next");
    rig_walk(game, "rr");
    rig_press(game, "continue");
    assert_page("intro", "Second.");
    rig_press(game, "next");
    rig_walk(game, "rr");
    assert_page("outro", "Bye.");
}

TEST(an_ending_moves_to_the_campfire_on_its_page_and_back_again) {
    start("[level]\ncoins = 0\n", "[level]\noutro = Out. | Fire.\ncampfire_page = 2\n" DASH, NULL);
    const char *(*const scene)(const game_session *) = rig_session(game)->kind->presentation->backdrop;
    rig_walk(game, "rr");
    assert_page("outro", "Out.");
    assert_null(scene(rig_session(game)));
    rig_press(game, "next");
    rig_run(game, 1);
    assert_string_equal(rig_card(game), "ending");
    assert_string_equal(scene(rig_session(game)), "campfire");
    rig_press(game, "next");
    assert_string_equal(rig_card(game), "won");
    assert_null(scene(rig_session(game)));
}

TEST(a_replay_waits_for_no_story) {
    start("[level]\ncoins = 0\nintro = Hello.\n", DASH, "[level]\nintro = Second.\n" DASH);
    for (int level = 0; level < 2; level++) {
        rig_press(game, "next");
        rig_walk(game, "rr");
        rig_press(game, level == 0 ? "continue" : "watch");
    }
    rig_run(game, 6);
    assert_ptr_not_equal(shell_shown(game->host), rig_session(game));
    assert_int_equal(session_summary(shell_shown(game->host)).outcome, RUN_WON);
}

TEST(pages_end_after_a_sentence_or_else_a_word_and_lose_no_letter) {
    static const char *const PARTS[] = {"Şu ağır kapı gıcırdadı. ", "ışık ", "ğ"};
    static const char ENDS[] = {'.', 'k', '\x9f'};
    for (int kind = 0; kind < COUNT_OF(PARTS); kind++) {
        buffer story = {0}, joined = {0};
        for (int i = 0; i < 1500 / (int)strlen(PARTS[kind]); i++) {
            buffer_append_text(&story, PARTS[kind]);
        }
        assert_true(story_page_count(buffer_text(&story)) > 2);
        for (int i = 0; i < story_page_count(buffer_text(&story)); i++) {
            const story_page page = story_page_at(buffer_text(&story), i);
            int letters = 0;
            for (const char *cursor = page.start; cursor < page.start + page.size; utf8_next(&cursor)) {
                letters++;
            }
            assert_in_range(letters, 1, STORY_PAGE_LETTERS);
            assert_int_equal(page.start[page.size - 1], ENDS[kind]);
            buffer_printf(&joined, "%.*s%s", (int)page.size, page.start, kind < 2 ? " " : "");
        }
        assert_string_equal(buffer_text(&joined), buffer_text(&story));
        buffer_free(&story);
        buffer_free(&joined);
    }
    assert_int_equal(story_page_count(" | |"), 0);
    assert_int_equal(story_page_count("|a||b|"), 2);
}

TEST(a_full_shop_fits_the_window_and_scrolls_only_in_portrait) {
    static const int SIZES[][2] = {{1280, 720}, {1920, 1080}, {720, 1280}};
    buffer level = {0};
    buffer_append_text(&level, "[level]\nscript = rules.lua\n");
    for (int i = 0; i < CUSTOM_ITEMS_MOST; i++) {
        buffer_printf(&level, "[item]\nid = i%d\nprice = 0\ndescription = It does something good\n", i);
    }
    const maze_state *state = start("", buffer_text(&level), NULL);
    buffer_free(&level);
    rig_tap(game, ACTION_SPECIAL);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        shell_draw(game->host, SIZES[i][0], SIZES[i][1]);
        const ui_card *card = ui_card_view_settle(rig_context(game)->card_view, rig_context(game)->ui);
        assert_true(rect_encloses(game->studio.frame->bounds, card->box));
        assert_int_equal(card->overflow > 0, SIZES[i][1] > SIZES[i][0]);
    }
    rig_tap(game, ACTION_UP);
    rig_tap(game, ACTION_UP);
    rig_tap(game, ACTION_CONFIRM);
    assert_int_equal(state->sold[ITEMS_MOST - 1], 1);
}

// A letter for each of the counters that show, in their order.
static void assert_counters(const char *level, const char *letters) {
    const maze_state *state = start("", level, NULL);
    char shown[COUNTER_COUNT + 1] = "";
    for (hud_counter counter = 0; counter < COUNTER_RETRY; counter++) {
        if (counter_is_shown(state, counter)) {
            shown[strlen(shown)] = "LWTOSXMCKAB"[counter];
        }
    }
    assert_string_equal(shown, letters);
}

TEST(a_level_shows_only_the_counters_that_it_uses) {
    assert_counters("[level]\n", "LWOCKAB");
    assert_counters("[level]\ncoins = 0\n" DASH, "LOKA");
    assert_counters("[level]\ncoins = 0\nstarting_wallet = 1\n" DASH, "LOCKAB");
    assert_counters("[level]\nkey = off\ntime_limit_seconds = 9\n[shop]\ncrystal = off\nshield = off\n",
                    "LWTCA");
    assert_counters("[level]\nscript = rules.lua\n[map]\n#####\n#S..#\n#####\n#####\n#####\n", "S");
}

TEST(a_scripts_goal_shows_and_leaves_the_pause_button_in_a_narrow_window) {
    folder = test_scratch_folder();
    test_write_file(folder.text, "1.ini", "[level]\nscript = a.lua\ndoor = off\n");
    test_write_file(folder.text, "a.lua", "function on_start() game.goal(string.rep('Run home! ', 9)) end\n");
    rig_pose(game, folder.text, "title");
    rig_press(game, "start");
    assert_true(counter_is_shown(&rig_maze(game)->state, COUNTER_TASK));
    rig_run(game, 1);
    shell_draw(game->host, 540, 960);
    const ui_target *pause = rig_target(game, "pause");
    assert_non_null(pause);
    assert_true(rect_encloses(game->studio.frame->bounds, pause->box));
}

TEST(the_doors_banner_has_faded_when_the_card_appears) {
    const maze_state *state = start("[level]\ncoins = 0\n", DASH, DASH);
    const hud_view *hud = &rig_maze(game)->view.hud;
    rig_walk(game, "r");
    rig_tap(game, ACTION_RIGHT);
    float fullest = 0;
    for (int i = 0; i < TICKS_PER_SECOND && state->phase != MAZE_LEVEL_DONE; i++) {
        rig_run(game, 1.0 / 60);
        fullest = fmaxf(fullest, hud->banner);
    }
    assert_int_equal(state->phase, MAZE_LEVEL_DONE);
    assert_true(fullest == 1);
    assert_true(hud->banner == 0);
}

TEST(the_score_counts_up_and_arrives) {
    start("", "[level]\nscript = rules.lua\n[map]\n#####\n#S..#\n#####\n#####\n#####\n", NULL);
    const counters_view *counters = &rig_maze(game)->view.hud.counters;
    rig_tap(game, ACTION_RIGHT);
    rig_run(game, 0.1);
    assert_in_range(counters_shown_score(counters), 1, 499);
    rig_run(game, 1);
    assert_int_equal(counters_shown_score(counters), 500);
}

TEST(the_loss_card_says_that_time_was_up) {
    app_set_language(game->program, LANG_ENGLISH);
    start("", "[level]\ncoins = 0\ntime_limit_seconds = 1.5\n" DASH, NULL);
    rig_tap(game, ACTION_UP);
    rig_run(game, 2);
    assert_string_equal(rig_card(game), "lost");
    assert_non_null(strstr(rig_paragraph(game), "gives you 1.5 s"));
}

TEST(the_crystal_is_offered_only_where_walls_move) {
    static const char *const LEVELS[] = {"[level]\n", "[level]\ncoins = 0\nstarting_wallet = 9\n" DASH};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        start("", LEVELS[i], NULL);
        rig_tap(game, ACTION_SPECIAL);
        shell_draw(game->host, 1280, 720);
        assert_non_null(rig_target(game, "shield"));
        assert_int_equal(rig_target(game, "crystal") != NULL, i == 0);
    }
    assert_counters("[level]\ncoins = 0\nstarting_wallet = 9\n[shop]\ncompass = off\nshield = off\n" DASH,
                    "LOKA");
}

TEST(coins_that_the_door_does_not_need_are_no_task_where_there_is_more_than_walls) {
    static const char *const EXTRAS[] = {"script = rules.lua\n", "[actor]\nkind = hunter\ncell = 5,1\n",
                                         "[tile]\nmark = i\nkind = ice\n"};
    for (int i = 0; i < COUNT_OF(EXTRAS); i++) {
        buffer level = {0};
        buffer_printf(&level, "[level]\n%s[map]\n#######\n#SoKD.#\n#%c#####\n#######\n#######\n", EXTRAS[i],
                      "##i"[i]);
        const phrase task = maze_task(start("", buffer_text(&level), NULL), test_phrases(LANG_ENGLISH));
        assert_string_equal(task.text, "Task: find the key");
        buffer_free(&level);
    }
}

TEST(the_loss_card_names_the_shop_only_where_there_is_one) {
    app_set_language(game->program, LANG_ENGLISH);
    static const char *const LEVELS[] = {"[level]\nshift_seconds = 0.5\n",
                                         "[level]\nshift_seconds = 0.5\ncoins = 0\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        const maze_state *state = start("", LEVELS[i], NULL);
        rig_walk(game, "drdr");
        for (int second = 0; second < 120 && state->phase != MAZE_LOST; second++) {
            rig_run(game, 1);
        }
        assert_string_equal(rig_card(game), "lost");
        assert_int_equal(strstr(rig_paragraph(game), "shop") != NULL, i == 0);
    }
}

TEST(a_level_with_nothing_random_offers_no_seed_and_a_retry_keeps_it) {
    folder = test_scratch_folder();
    test_write_file(folder.text, "1.ini", "[level]\ncoins = 0\n" DASH);
    game->fresh_seeds = true;
    rig_play(game, folder.text);
    game->fresh_seeds = false;
    rig_press(game, "start");
    const uint32_t seed = rig_session(game)->began.seed;
    rig_walk(game, "rr");
    rig_run(game, 2);
    shell_draw(game->host, 1280, 720);
    assert_null(rig_target(game, "same-seed"));
    rig_press(game, "retry");
    assert_int_equal(rig_session(game)->began.seed, seed);
    assert_true(rig_maze(game)->ghost.racing);
}

TEST(the_demo_solves_a_random_maze_and_only_wanders_in_a_puzzle) {
    static const char *const LEVELS[] = {"[level]\n", "[level]\nseed = 5\n",
                                         "[map]\n#########\n#S....KD#\n#########\n#########\n#########\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        folder = test_scratch_folder();
        test_write_file(folder.text, "1.ini", LEVELS[i]);
        rig_play(game, folder.text);
        const maze_state *demo = &rig_maze(game)->demo;
        int farthest = 0;
        for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
            rig_run(game, 1.0 / TICKS_PER_SECOND);
            farthest = max_int(farthest, cell_distance(demo->player, maze_current_level(demo)->start));
        }
        assert_in_range(farthest, i == 0 ? 6 : 1, i == 0 ? 99 : 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_intro_holds_the_clock_and_the_keys_until_its_last_page),
        cmocka_unit_test(a_retry_begins_at_once_and_the_title_screen_brings_the_story_back),
        cmocka_unit_test(a_packs_story_opens_and_closes_it_and_a_levels_own_comes_between),
        cmocka_unit_test(an_ending_moves_to_the_campfire_on_its_page_and_back_again),
        cmocka_unit_test(a_replay_waits_for_no_story),
        cmocka_unit_test(pages_end_after_a_sentence_or_else_a_word_and_lose_no_letter),
        cmocka_unit_test(a_full_shop_fits_the_window_and_scrolls_only_in_portrait),
        cmocka_unit_test(a_level_shows_only_the_counters_that_it_uses),
        cmocka_unit_test(a_scripts_goal_shows_and_leaves_the_pause_button_in_a_narrow_window),
        cmocka_unit_test(the_doors_banner_has_faded_when_the_card_appears),
        cmocka_unit_test(the_score_counts_up_and_arrives),
        cmocka_unit_test(the_loss_card_says_that_time_was_up),
        cmocka_unit_test(the_crystal_is_offered_only_where_walls_move),
        cmocka_unit_test(coins_that_the_door_does_not_need_are_no_task_where_there_is_more_than_walls),
        cmocka_unit_test(the_loss_card_names_the_shop_only_where_there_is_one),
        cmocka_unit_test(a_level_with_nothing_random_offers_no_seed_and_a_retry_keeps_it),
        cmocka_unit_test(the_demo_solves_a_random_maze_and_only_wanders_in_a_puzzle),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
