// Items, time limits, and levels without a key or a door: from the file through the rules to a replay's
// bytes.
#include "tests/game/maze/rules/fixture.h"

#include "game/maze/level/check/check.h"
#include "game/maze/level/needs.h"
#include "game/maze/rules/codec.h"
#include "tests/game/maze/level/sample_pack.h"

#include <stdio.h>
#include <string.h>

#define MAP(row) "[map]\n#########\n#" row "#\n#.......#\n#########\n#########\n"
#define ITEM(id, price) "[item]\nid = " id "\nprice = " price "\n"
#define SCRIPTED "[level]\nscript = rules.lua\n"

enum { SECOND = TICKS_PER_SECOND, FIRST_CUSTOM = BUILT_IN_ITEMS };

static const char SCRIPT[] =
    "function on_item(id)\n"
    "  if id == 'gem' then game.add_score(10) elseif id == 'exit' then game.win() end\n"
    "end\n";

static bool load_in(lang_id language, const char *manifest, const char *level) {
    return SAMPLE_LOAD_IN(language, {"pack.ini", manifest}, {"a.ini", level}, {"rules.lua", SCRIPT},
                          {"idle.lua", "function on_start() end\n"},
                          {"survive.lua", "function on_time_up() game.win() end\n"});
}

static maze_state start(const char *level) {
    load_in(LANG_ENGLISH, NULL, level);
    assert_no_problems(&sample_problems);
    return start_level(sample_pack.levels, 1);
}

static void assert_told(const char *level, diag_severity severity, const char *key, int line) {
    assert_int_equal(load_in(LANG_ENGLISH, NULL, level), severity == DIAG_WARNING);
    assert_only_problem(&sample_problems, key, line, "");
}

TEST(an_item_is_sold_from_its_stock_and_the_script_hears_its_id) {
    maze_state state = start(SCRIPTED "starting_wallet = 7\n" ITEM("gem", "2") "stock = 2\n" ITEM("exit", "4")
                                 MAP("S.K...D"));
    assert_true(has_event(buy(&state, FIRST_CUSTOM), EVENT_BOUGHT));
    buy(&state, FIRST_CUSTOM);
    assert_true(state.wallet == 3 && state.score == 20);
    assert_int_equal(maze_sale_of(&state, FIRST_CUSTOM), SALE_SOLD_OUT);
    assert_int_equal(maze_sale_of(&state, FIRST_CUSTOM + 1), SALE_TOO_FEW_COINS);
    assert_int_equal(buy(&state, FIRST_CUSTOM + 2).items[0].sale, SALE_NOT_SOLD);
    state.wallet = 4;
    buy(&state, FIRST_CUSTOM + 1);
    assert_int_equal(state.phase, MAZE_OPENING);
}

TEST(undo_takes_a_purchase_back_and_keeps_the_ones_before_it) {
    maze_state state =
        start(SCRIPTED "starting_wallet = 5\n[step_clock]\n" ITEM("gem", "2") "stock = 2\n" MAP("S.K...D"));
    buy(&state, FIRST_CUSTOM);
    buy(&state, FIRST_CUSTOM);
    maze_act(&state, MAZE_UNDO);
    assert_true(state.wallet == 3 && state.score == 10 && state.sold[FIRST_CUSTOM] == 1);
}

TEST(a_level_changes_only_the_keys_that_it_sets_of_its_packs_item) {
    static const char MANIFEST[] =
        SCRIPTED ITEM("gem", "2") "name = Taş\nname_en = Gem\nimage = 💎\n" ITEM("exit", "9");
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        load_in(language, MANIFEST, ITEM("exit", "off") ITEM("çekiç", "1") ITEM("gem", "3") MAP("S.K...D"));
        assert_no_problems(&sample_problems);
        assert_memory_equal(&sample_pack.levels->custom,
                            (&(custom_items){2, {{"gem", 3, 1}, {"çekiç", 1, 1}}}), sizeof(custom_items));
        assert_string_equal(sample_pack.scenery->items[0].name, language == LANG_ENGLISH ? "Gem" : "Taş");
        assert_int_equal(sample_pack.scenery->items[0].figure.emoji, U'💎');
    }
}

TEST(a_bad_item_is_one_message_at_its_line) {
    assert_told(SCRIPTED "[item]\nprice = 2\n", DIAG_ERROR, "mechanic.missing_key", 3);
    assert_told(SCRIPTED ITEM("shield", "2"), DIAG_ERROR, "item_error.bad_id", 4);
    assert_told(SCRIPTED ITEM("two words", "2"), DIAG_ERROR, "item_error.bad_id", 4);
    assert_told(SCRIPTED ITEM("abcdefghijklmnopqrstuvwxyz123456", "2"), DIAG_ERROR, "item_error.bad_id", 4);
    assert_told(SCRIPTED ITEM("gem", "-2"), DIAG_ERROR, "key.range", 5);
    assert_told(SCRIPTED ITEM("gem", "2") ITEM("gem", "2"), DIAG_ERROR, "item_error.repeated_id", 6);
    assert_told(ITEM("gem", "2"), DIAG_WARNING, "item_error.no_script", 1);
    buffer many = {0};
    buffer_append_text(&many, SCRIPTED);
    for (int i = 0; i <= CUSTOM_ITEMS_MOST; i++) {
        buffer_printf(&many, "[item]\nid = i%d\n", i);
    }
    assert_told(buffer_text(&many), DIAG_ERROR, "item_error.too_many", 3 + 2 * CUSTOM_ITEMS_MOST);
    buffer_free(&many);
}

TEST(the_level_is_lost_on_the_tick_that_its_time_is_up_whatever_was_bought) {
    maze_state state = start("[level]\ntime_limit_seconds = 30\nstarting_wallet = 10\n" MAP("S.K...D"));
    buy(&state, ITEM_SHIELD);
    buy(&state, ITEM_CRYSTAL);
    int counted = 0;
    for (int tick = 1; tick < 30 * SECOND; tick++) {
        counted += has_event(maze_tick(&state), EVENT_TIME_LOW);
    }
    assert_int_equal(counted, MAZE_LOW_SECONDS);
    maze_act(&state, MAZE_OPEN_SHOP);
    pass_ticks(&state, SECOND);
    maze_act(&state, MAZE_CLOSE_SHOP);
    assert_reports(&state, "\"time_left\": 1,");
    assert_true(has_event(maze_tick(&state), EVENT_TIME_UP));
    assert_true(state.phase == MAZE_LOST && maze_is_out_of_time(&state) && state.shield);
}

TEST(a_door_that_is_entered_in_the_last_tick_opens) {
    maze_state state = start("[level]\ntime_limit_seconds = 1\nkey = off\n" MAP("SD....."));
    pass_ticks(&state, SECOND - 1);
    walk(&state, "r");
    pass_ticks(&state, MAZE_OPENING_TICKS);
    assert_int_equal(state.phase, MAZE_WON);
}

TEST(on_a_turn_based_level_a_second_of_the_limit_is_a_move) {
    maze_state state =
        start("[level]\ntime_limit_seconds = 2.5\nkey = off\ncoins = 0\n[step_clock]\n" MAP("S..D..."));
    pass_ticks(&state, 10 * SECOND);
    walk(&state, "urd"); // a bump is no move
    assert_int_equal(state.time_left, SECOND);
    maze_state late = state;
    walk(&late, "r");
    assert_true(late.phase == MAZE_LOST && maze_is_out_of_time(&late));
    maze_act(&state, MAZE_UNDO);
    pass_ticks(&state, SECOND);
    walk(&state, "rr");
    assert_int_equal(state.phase, MAZE_OPENING);
}

TEST(a_script_may_turn_the_end_of_the_time_into_a_win) {
    maze_state state = start("[level]\nscript = survive.lua\ntime_limit_seconds = 1\n" MAP("S......"));
    pass_ticks(&state, SECOND + MAZE_OPENING_TICKS);
    assert_int_equal(state.phase, MAZE_WON);
}

TEST(the_check_finds_the_least_number_of_moves) {
    for (int moves = 5; moves <= 6; moves++) {
        char level[256];
        snprintf(level, sizeof level,
                 "[level]\ntime_limit_seconds = %d\ncoins = 0\n[step_clock]\n" MAP("S.K...D"), moves);
        start(level);
        assert_int_equal(check_pack(&sample_pack, &(check_desc){0}, &sample_problems), moves == 6);
    }
}

TEST(without_a_key_the_door_needs_only_its_coins) {
    maze_state state = start("[level]\nkey = off\ncoins_required = 1\n" MAP("oSD...."));
    assert_int_equal(maze_sale_of(&state, ITEM_COMPASS), SALE_NOT_SOLD);
    assert_reports(&state, "\"key\": null");
    assert_reports(&state, "Task: 1 coin for the door");
    assert_true(has_event(walk(&state, "r"), EVENT_DOOR_LOCKED));
    assert_true(has_event(walk(&state, "l"), EVENT_UNLOCKED));
    assert_reports(&state, "Task: reach the door");
    walk(&state, "rr");
    assert_int_equal(state.phase, MAZE_OPENING);
    assert_true(check_pack(&sample_pack, &(check_desc){0}, &sample_problems));
    assert_no_problems(&sample_problems);
}

TEST(generated_boards_do_without_a_key_and_a_door) {
    static const char *const LEVELS[] = {"[level]\nkey = off\n", "[level]\nkey = off\nlayout = corridors\n",
                                         SCRIPTED "door = off\n",
                                         SCRIPTED "door = off\nlayout = corridors\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        maze_state state = start(LEVELS[i]);
        for (int shift = 0; shift < 4; shift++) {
            const grid before = state.walls.now;
            state.shield = true;
            pass_ticks(&state, state.shift_in);
            const grid floor = maze_level_floor(sample_pack.levels, &state.walls.now);
            const grid reached = grid_flood(state.player, &floor);
            assert_same_grid(&reached, &floor);
            assert_true(grid_differences(&before, &state.walls.now) > 0);
        }
    }
}

TEST(a_level_without_a_door_has_none_of_the_mazes_things_unless_it_asks) {
    maze_state state = start(SCRIPTED MAP("S......"));
    assert_true(sample_pack.levels->keyless && state.coins_left == 0);
    for (maze_item item = 0; item < maze_level_item_count(sample_pack.levels); item++) {
        assert_int_equal(maze_level_item_price(sample_pack.levels, item), PRICE_NOT_SOLD);
    }
    assert_reports(&state, "\"door\": null");
    assert_reports(&state, "\"door_open\": false");
    state = start(SCRIPTED "coins = 2\nkey = on\n[shop]\nshield = 0\n" MAP("S......"));
    assert_true(!state.has_key && state.coins_left == 2 && maze_sale_of(&state, ITEM_SHIELD) == SALE_OK);
}

TEST(a_missing_or_unwanted_key_or_door_is_one_message) {
    assert_told("[level]\nkey = off\n" MAP("S.K...D"), DIAG_ERROR, "level_error.off_but_drawn", 2);
    assert_told(SCRIPTED "door = off\n" MAP("S.K...D"), DIAG_ERROR, "level_error.off_but_drawn", 3);
    assert_told("[level]\ndoor = off\n", DIAG_ERROR, "level_error.nothing_ends_it", 2);
    assert_told(MAP("S.K...."), DIAG_ERROR, "map_error.no_door", 1);
    assert_told("[level]\nscript = idle.lua\n" MAP("S.K...."), DIAG_ERROR, "map_error.no_door_or_win", 3);
    assert_told(SCRIPTED "door = off\n[ring]\n", DIAG_ERROR, "level_error.ring_needs_door", 4);
    assert_told("[level]\nkey = 3,4\n", DIAG_WARNING, "key.ignored", 2); // as the first release loaded it
}

TEST(a_map_overrides_its_packs_word_on_the_key_and_the_door) {
    load_in(LANG_ENGLISH, SCRIPTED "key = off\ndoor = off\n", MAP("S.K...D"));
    assert_no_problems(&sample_problems);
    assert_false(maze_level_has_options(sample_pack.levels));
}

TEST(a_story_is_read_in_the_players_language) {
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        load_in(language, NULL, "[level]\nintro = Bir\nintro_en = One\noutro_en = Two\noutro_tr = İki\n");
        assert_no_problems(&sample_problems);
        assert_string_equal(sample_pack.scenery->intro, language == LANG_ENGLISH ? "One" : "Bir");
        assert_string_equal(sample_pack.scenery->outro, language == LANG_ENGLISH ? "Two" : "İki");
    }
}

TEST(each_option_needs_the_new_generation_and_comes_back_from_a_replays_bytes) {
    static const char *const LEVELS[] = {"[level]\n",
                                         "[level]\nlight_radius = 2\n",
                                         "[level]\nlight_radius = 3\n",
                                         "[level]\ntime_limit_seconds = 9\n",
                                         "[level]\nkey = off\n",
                                         SCRIPTED "door = off\n",
                                         SCRIPTED ITEM("gem", "2") "name = Gem\n",
                                         SCRIPTED ITEM("gem", "3") "name = Gem\n"};
    uint64_t hashes[COUNT_OF(LEVELS)];
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        start(LEVELS[i]);
        assert_int_equal(maze_pack_needs(&sample_pack).generation, i == 0 ? GENERATION_A : GENERATION_B);
        buffer bytes = {0}, looks = {0};
        arena memory = {0};
        maze_course read;
        maze_course_write(&bytes, maze_pack_course(&sample_pack));
        maze_scenery_write(&looks, sample_pack.scenery, 1);
        assert_true(maze_course_read(buffer_span(&bytes), &memory, &read));
        hashes[i] = maze_level_hash(sample_pack.levels);
        assert_int_equal(maze_level_hash(read.levels), hashes[i]);
        const maze_scenery *scenery = maze_scenery_read(buffer_span(&looks), 1, &memory);
        assert_int_equal(scenery->item_count, sample_pack.levels->custom.count);
        assert_true(scenery->item_count == 0 || strcmp(scenery->items[0].name, "Gem") == 0);
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(hashes[other], hashes[i]);
        }
        arena_free(&memory);
        buffer_free(&bytes);
        buffer_free(&looks);
    }
    start("[level]\noutro = The end.\n");
    assert_true(maze_pack_needs(&sample_pack).generation == GENERATION_B &&
                maze_level_hash(sample_pack.levels) == hashes[0]);
}

#define assert_invalid_with(change)                \
    do {                                           \
        maze_level level = sample_pack.levels[0];  \
        change;                                    \
        assert_false(maze_level_is_valid(&level)); \
    } while (0)

TEST(forged_options_make_no_valid_level) {
    start(SCRIPTED "[step_clock]\n" ITEM("gem", "2") ITEM("exit", "2") MAP("S.K...D"));
    assert_invalid_with(level.keyless = true);
    assert_invalid_with(level.time_limit_ticks = SECOND + 1);
    assert_invalid_with(level.light_radius = -1);
    assert_invalid_with(level.door = ((cell){-1, 2}));
    assert_invalid_with(level.custom.items[0].stock = 0);
    assert_invalid_with(level.custom.items[0].price = -1);
    assert_invalid_with(level.custom.items[1] = level.custom.items[0]);
    assert_invalid_with(memset(level.custom.items[0].id, 'a', ITEM_ID_SIZE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_item_is_sold_from_its_stock_and_the_script_hears_its_id),
        cmocka_unit_test(undo_takes_a_purchase_back_and_keeps_the_ones_before_it),
        cmocka_unit_test(a_level_changes_only_the_keys_that_it_sets_of_its_packs_item),
        cmocka_unit_test(a_bad_item_is_one_message_at_its_line),
        cmocka_unit_test(the_level_is_lost_on_the_tick_that_its_time_is_up_whatever_was_bought),
        cmocka_unit_test(a_door_that_is_entered_in_the_last_tick_opens),
        cmocka_unit_test(on_a_turn_based_level_a_second_of_the_limit_is_a_move),
        cmocka_unit_test(a_script_may_turn_the_end_of_the_time_into_a_win),
        cmocka_unit_test(the_check_finds_the_least_number_of_moves),
        cmocka_unit_test(without_a_key_the_door_needs_only_its_coins),
        cmocka_unit_test(generated_boards_do_without_a_key_and_a_door),
        cmocka_unit_test(a_level_without_a_door_has_none_of_the_mazes_things_unless_it_asks),
        cmocka_unit_test(a_missing_or_unwanted_key_or_door_is_one_message),
        cmocka_unit_test(a_map_overrides_its_packs_word_on_the_key_and_the_door),
        cmocka_unit_test(a_story_is_read_in_the_players_language),
        cmocka_unit_test(each_option_needs_the_new_generation_and_comes_back_from_a_replays_bytes),
        cmocka_unit_test(forged_options_make_no_valid_level),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
