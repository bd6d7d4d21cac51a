#include "game/maze/rules/report.h"
#include "tests/game/maze/rules/fixture.h"

#include <string.h>

static maze_level yard(void) {
    return DRAWN_LEVEL("SooK.", ".#...", ".....", ".....", "o...D");
}

static buffer report_of(const maze_state *state, const char *phase) {
    buffer out = {0};
    json_writer json = {.out = &out};
    json_open_object(&json, NULL);
    maze_report(state, phase, test_phrases(LANG_TURKISH), &json);
    json_close_object(&json);
    return out;
}

static bool reports(const maze_state *state, const char *phase, const char *part) {
    buffer out = report_of(state, phase);
    const bool found = strstr(buffer_text(&out), part) != NULL;
    buffer_free(&out);
    return found;
}

static void assert_task(const maze_state *state, const char *turkish, const char *english) {
    const phrase in_turkish = maze_task(state, test_phrases(LANG_TURKISH));
    const phrase in_english = maze_task(state, test_phrases(LANG_ENGLISH));
    assert_string_equal(in_turkish.text, turkish);
    assert_string_equal(in_english.text, english);
}

TEST(the_task_leads_from_coins_to_key_to_door) {
    const maze_level level = DRAWN_LEVEL("SooK.", ".....", ".....", ".....", "....D");
    maze_state state = start_level(&level, 1);
    maze_state hasty = state;
    assert_task(&state, "Görev: 2 para topla", "Task: collect 2 coins");
    walk(&state, "r");
    assert_task(&state, "Görev: 1 para topla", "Task: collect 1 coin");
    walk(&state, "r");
    assert_task(&state, "Görev: anahtarı bul", "Task: find the key");
    walk(&hasty, "drrru");
    assert_task(&hasty, "Anahtar cebinde · kapıya git", "Key in your pocket · go to the door");
}

TEST(with_the_key_the_task_counts_the_coins_that_the_door_needs) {
    maze_level level = yard();
    level.coins_required = 2;
    maze_state state = start_level(&level, 1);
    walk(&state, "ddrrruu");
    assert_task(&state, "Anahtar cebinde · 2 para daha topla", "Key in your pocket · collect 2 more coins");
    walk(&state, "l");
    assert_task(&state, "Anahtar cebinde · 1 para daha topla", "Key in your pocket · collect 1 more coin");
}

TEST(coins_that_the_door_needs_are_asked_for_from_the_start) {
    maze_level level = DRAWN_LEVEL("SoooK", ".....", ".....", ".....", "....D");
    level.coins_required = 2;
    maze_state state = start_level(&level, 1);
    assert_task(&state, "Görev: kapı için 2 para topla", "Task: 2 coins for the door");
    walk(&state, "rr");
    assert_task(&state, "Görev: anahtarı bul", "Task: find the key");
}

TEST(the_report_has_every_member) {
    const maze_level level = yard();
    maze_state state = start_level(&level, 4000000000U);
    walk(&state, "r");
    buffer out = report_of(&state, NULL);
    assert_string_equal(
        buffer_text(&out),
        "{\"phase\": \"playing\", \"level\": 1, \"tick\": 6, \"shift_in\": 714, \"shifts\": 0, "
        "\"moves\": 1, \"player\": [1, 0], \"door\": [4, 4], \"key\": [3, 0], \"has_key\": false, "
        "\"coins\": [[2, 0], [0, 4]], \"wallet\": 1, \"collected\": 1, \"compass\": false, "
        "\"shield\": false, \"task\": \"Görev: 2 para topla\", "
        "\"walls\": [\".....\", \".#...\", \".....\", \".....\", \".....\"], \"next_walls\": null, "
        "\"seed\": 4000000000, \"level_count\": 1, \"coins_needed\": 0, \"door_open\": false, "
        "\"score\": 0, \"actors\": [], \"tiles\": [\".....\", \".....\", \".....\", \".....\", \".....\"], "
        "\"script\": {}}");
    buffer_free(&out);
}

TEST(the_report_follows_the_key_and_the_phase) {
    const maze_level level = yard();
    maze_state state = start_level(&level, 1);
    assert_true(reports(&state, "paused", "\"phase\": \"paused\""));
    walk(&state, "rrrrdddd");
    assert_true(reports(&state, NULL, "\"key\": null, \"has_key\": true"));
    assert_true(reports(&state, NULL, "\"door_open\": true"));
    assert_true(reports(&state, NULL, "\"phase\": \"opening\""));
}

TEST(next_walls_is_set_just_during_the_warning) {
    const maze_level level = klasik_level(0);
    maze_state state = start_level(&level, 1);
    for (int tick = 0; tick <= 720; tick++) {
        assert_int_equal(reports(&state, NULL, "\"next_walls\": [\"####"), tick >= 480 && tick < 720);
        maze_tick(&state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_task_leads_from_coins_to_key_to_door),
        cmocka_unit_test(with_the_key_the_task_counts_the_coins_that_the_door_needs),
        cmocka_unit_test(coins_that_the_door_needs_are_asked_for_from_the_start),
        cmocka_unit_test(the_report_has_every_member),
        cmocka_unit_test(the_report_follows_the_key_and_the_phase),
        cmocka_unit_test(next_walls_is_set_just_during_the_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
