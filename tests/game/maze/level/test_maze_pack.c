#include "tests/support/test.h"

#include "engine/assets/pack.h"
#include "engine/base/rng.h"
#include "game/maze/level/level_keys.h"
#include "game/maze/level/maze_pack.h"
#include "tests/game/maze/level/sample_pack.h"

#include <string.h>

#define MAP(first, second, third) "[map]\n#####\n" first "\n" second "\n" third "\n#####\n"

static maze_pack load_text(const char *text) {
    return load_clean_pack(test_write_file(test_scratch_folder().text, "level.ini", text).text, LANG_ENGLISH);
}

TEST(klasik_has_its_three_levels) {
    static const struct {
        const char *names[LANG_COUNT];
        int shift, warning, coins;
    } LEVELS[] = {{{"Başlangıç", "Beginning"}, 720, 240, 3},
                  {{"Çırak", "Apprentice"}, 600, 210, 5},
                  {{"Usta", "Master"}, 480, 180, 7}};
    for (lang_id language = 0; language < LANG_COUNT; language++) {
        maze_pack pack = load_clean_pack(SOURCE_DIR "/levels/klasik", language);
        assert_int_equal(pack.count, COUNT_OF(LEVELS));
        for (int i = 0; i < COUNT_OF(LEVELS); i++) {
            assert_string_equal(pack.scenery[i].name, LEVELS[i].names[language]);
            assert_int_equal(pack.levels[i].shift_ticks, LEVELS[i].shift);
            assert_int_equal(pack.levels[i].warning_ticks, LEVELS[i].warning);
            assert_int_equal(pack.levels[i].random_coins, LEVELS[i].coins);
            assert_memory_equal(pack.levels[i].prices, ((int[]){5, 4, 6}), sizeof(int[BUILT_IN_ITEMS]));
        }
        maze_pack_free(&pack);
    }
}

TEST(the_defaults_never_change) {
    static const maze_theme THEME = {{0x02040d, 0x0b1c4d, 0x08122a, 0x0c1a38, 0x1283ad, 0xa8f2ff, 0xff8a3c,
                                      0x2ff3ff, 0x06244d, 0xffcf33, 0xff5fd0, 0xff3358, 0x35ff9a, 0xffc94a,
                                      0x9db8ff},
                                     100};
    maze_pack pack = load_text("[level]");
    const maze_level *level = &pack.levels[0];
    const int found[] = {level->fixed_walls.width,
                         level->fixed_walls.height,
                         level->start.x,
                         level->start.y,
                         level->door.x,
                         level->door.y,
                         level->shift_ticks,
                         level->warning_ticks,
                         level->random_coins,
                         level->density_percent,
                         level->key_reveal_cells,
                         level->coins_required,
                         level->starting_wallet,
                         level->amounts[ITEM_CRYSTAL],
                         level->par_ticks,
                         level->seed_fixed,
                         level->prices[ITEM_COMPASS],
                         level->prices[ITEM_CRYSTAL],
                         level->prices[ITEM_SHIELD]};
    const int frozen[] = {13, 13, 1, 1, 11, 11, 720, 240, 3, 38, 3, 0, 0, 360, 0, false, 5, 4, 6};
    assert_memory_equal(found, frozen, sizeof frozen);
    assert_memory_equal(&pack.scenery[0].theme, &THEME, sizeof THEME);
    assert_null(pack.scenery[0].hint);
    maze_pack_free(&pack);
}

static void assert_well_declared(const key_table *table) {
    maze_draft values; // larger than the struct of any table here
    for (int i = 0; i < table->count; i++) {
        const key_desc *key = &table->keys[i];
        assert_ptr_not_equal(phrase_text(test_phrases(LANG_ENGLISH), key->description), key->description);
        const char *const samples[] = {key->preset, key->least, key->most};
        for (int j = 0; j < COUNT_OF(samples); j++) {
            diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
            if (samples[j]) {
                key_store(key, &(ini_entry){key->name, samples[j]}, &values, NOWHERE, &problems);
            }
            assert_no_problems(&problems);
        }
    }
}

TEST(every_key_is_described_and_takes_its_own_default_and_limits) {
    assert_well_declared(&MAZE_KEYS);
    assert_well_declared(&PACK_KEYS);
}

TEST(every_key_reaches_the_level) {
    maze_pack pack = load_text(
        "[level]\nhint = Bekle\nhint.en = Wait; then run\nwidth = 127\nheight = 5\nstart = 3,2\n"
        "door = (9, 1)\ndensity = 20%\ncoins = 9\ncoins_required = 8\nstarting_wallet = 7\n"
        "key_reveal_distance = 6\npar_seconds = 30\nseed = 4294967295\n"
        "[shop]\ncompass = kapalı\ncrystal_seconds = 1,25\n[theme]\nshield = #22e6ff ; ice\nglow = 1.5\n");
    const maze_level *level = &pack.levels[0];
    const int found[] = {level->fixed_walls.width,
                         level->fixed_walls.height,
                         level->start.x,
                         level->start.y,
                         level->door.x,
                         level->door.y,
                         level->density_percent,
                         level->random_coins,
                         level->coins_required,
                         level->starting_wallet,
                         level->key_reveal_cells,
                         level->par_ticks,
                         level->prices[ITEM_COMPASS],
                         level->amounts[ITEM_CRYSTAL],
                         pack.scenery[0].theme.glow_percent};
    const int given[] = {127, 5, 3, 2, 9, 1, 20, 9, 8, 7, 6, 3600, PRICE_NOT_SOLD, 150, 150};
    assert_memory_equal(found, given, sizeof given);
    assert_true(level->seed_fixed && level->seed == UINT32_MAX);
    assert_int_equal(pack.scenery[0].theme.colours[THEME_SHIELD], 0x22e6ff);
    assert_string_equal(pack.scenery[0].hint, "Wait; then run");
    maze_pack_free(&pack);
}

TEST(an_unset_warning_shrinks_only_when_it_must) {
    maze_pack slow = load_text("[level]\nshift_seconds = 2.5");
    maze_pack quick = load_text("[level]\nshift_seconds = 1");
    assert_int_equal(slow.levels[0].warning_ticks, 240);
    assert_int_equal(quick.levels[0].warning_ticks, 60);
    maze_pack_free(&slow);
    maze_pack_free(&quick);
}

TEST(keys_fill_in_what_a_map_leaves_out) {
    maze_pack pack = load_text("[level]\ncoins = 3\nstart = 1,1\n" MAP("#?.o#", "#.?.#", "#..D#"));
    assert_int_equal(pack.levels[0].random_coins, 2);
    assert_false(pack.levels[0].key_drawn);
    assert_false(grid_has(&pack.levels[0].shifting, (cell){1, 1}));
    maze_pack_free(&pack);
}

TEST(a_level_overrides_its_packs_defaults_and_so_does_its_map) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "pack.ini",
                    "[pack]\nauthor = Ay\n[level]\nwidth = 21\ncoins = 9\n[theme]\nwall = #123");
    test_write_file(folder.text, "1.ini", "[level]\ncoins = 1");
    test_write_file(folder.text, "2.ini", MAP("#S.o#", "#...#", "#..D#"));
    maze_pack pack = load_clean_pack(folder.text, LANG_ENGLISH);
    assert_string_equal(pack.author, "Ay");
    assert_int_equal(pack.levels[0].door.x, 19);
    assert_int_equal(pack.levels[0].random_coins, 1);
    assert_int_equal(pack.levels[1].fixed_walls.width, 5);
    assert_int_equal(pack.levels[1].random_coins, 0);
    assert_int_equal(pack.scenery[1].theme.colours[THEME_WALL], 0x112233);
    assert_string_equal(pack.files[1], path_join(folder.text, "2.ini").text);
    maze_pack_free(&pack);
}

TEST(one_mistake_is_one_error_at_its_line) {
    static const struct {
        const char *text, *key;
        int line;
    } CASES[] = {
        {"[level]\nshift_seconds = 3\nwarning_seconds = 4", "level_error.warning_too_long", 3},
        {"[level]\nshift_seconds = x\nwarning_seconds = 9", "key.not_seconds", 2},
        {"[level]\nshift_seconds = 0.3", "level_error.flashing", 2},
        {"[level]\nwidth = 5\nheight = 5\ncoins = 7", "level_error.no_coin_room", 4},
        {"[level]\nwidth = 500\ncoins = 900", "key.range", 2},
        {"[level]\ncoins_required = 4", "level_error.too_many_required", 2},
        {"[level]\nstart = 11,11", "level_error.start_on_door", 2},
        {"[level]\ndoor = 12,3", "level_error.cell_outside", 2},
        {"[level]\nformat = 2\nnew = 1\ncoins = x\n[map]\n!", "key.newer_format", 2},
        {"; only a comment", "pack.empty_file", 0},
        {"[map]", "map_error.size", 1},
        {"[level]\nwidth = 9\n" MAP("#S..#", "#...#", "#..D#"), "map_error.size_differs", 2},
        {"[level]\nstart = 2,2\n" MAP("#S..#", "#...#", "#..D#"), "map_error.cell_differs", 2},
        {"[level]\ndoor = 0,0\n" MAP("#S..#", "#...#", "#...#"), "map_error.cell_taken", 2},
        {"[level]\ncoins = 1\n" MAP("#Soo#", "#...#", "#..D#"), "level_error.fewer_than_drawn", 2},
        {MAP("#...#", "#...#", "#..D#"), "map_error.no_start", 1},
        {MAP("#S..#", "#...#", "#...#"), "map_error.no_door", 1},
        {MAP("#S..#", "#.S.#", "#..D#"), "map_error.doubled", 4},
        {MAP("#S..#", "#ş ş#", "#..D#"), "map_error.unknown_character", 4},
        {"[tile]\nmark = a\nkind = ice\n" MAP("#S..#", "#.A.#", "#..D#"), "map_error.other_case", 7},
        {MAP("#S..#", "#...####", "#..D#"), "map_error.ragged", 4},
        {MAP("#S#.#", "##..#", "#..D#"), "level_error.no_key_room", 1},
        {MAP("#S..#", "#...#", "#..D#") "coins = 2", "map_error.stray_key", 7},
        {MAP("#S..#", "#...#", "#..D#") "[map]", "map_error.repeated", 7},
    };
    const os_path folder = test_scratch_folder();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
        maze_pack pack;
        assert_false(
            maze_pack_load(&pack, test_write_file(folder.text, "bad.ini", CASES[i].text).text, &problems));
        const diag *problem = assert_problem(&problems, CASES[i].key);
        assert_int_equal(problem->place.line, CASES[i].line);
        assert_string_not_equal(problem->message, problem->key);
        assert_null(strchr(problem->message, '{'));
        assert_int_equal(problems.count, 1);
        diag_free(&problems);
    }
}

TEST(a_near_miss_gets_the_name_that_was_meant) {
    static const char *const CASES[][2] = {
        {"[level]\nshift = 3", "mean shift_seconds?"},
        {"[level]\npar = 3", "mean par_seconds?"},
        {"[level]\nwallet = 3", "mean starting_wallet?"},
        {"[mpa]\n#####", "mean [map]?"},
        {"[level]\ncoin = 3", "mean coins?"},
        {"[level]\nwarning = 1", "mean warning_seconds?"},
        {"coins = 3", "under [level]"},
    };
    const os_path folder = test_scratch_folder();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
        maze_pack pack;
        assert_true(
            maze_pack_load(&pack, test_write_file(folder.text, "a.ini", CASES[i][0]).text, &problems));
        assert_int_equal(problems.count, 1);
        assert_non_null(strstr(problems.items[0].message, CASES[i][1]));
        maze_pack_free(&pack);
        diag_free(&problems);
    }
}

TEST(every_problem_of_a_pack_comes_at_once) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "pack.ini", "[pack]\nlevels = a, gone, b\n[map]");
    test_write_file(folder.text, "a.ini", "[level]\nnonsense\ncoins = x");
    test_write_file(folder.text, "b.ini", "[theme]\nwall = bluish");
    diag_list problems = {0};
    maze_pack pack;
    assert_false(maze_pack_load(&pack, folder.text, &problems));
    const char *const keys[] = {"pack.no_such_file", "map_error.in_pack", "ini.bad_line", "key.not_whole",
                                "key.not_colour"};
    assert_int_equal(problems.errors, COUNT_OF(keys));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_problem(&problems, keys[i]);
    }
    diag_free(&problems);
}

TEST(good_levels_can_outlive_a_bad_one_and_know_where_their_keys_are) {
    const os_path folder = test_scratch_folder();
    const os_path manifest = test_write_file(folder.text, "pack.ini", "[pack]\n[shop]\nshield = 9");
    test_write_file(folder.text, "a.ini", "[level]\ncoins = x");
    const os_path good =
        test_write_file(folder.text, "b.ini", "[level]\ncoins = 1\n" MAP("#S..#", "#...#", "#..D#"));
    diag_list problems = {0};
    maze_pack pack;
    assert_false(
        maze_pack_load_as(&pack, &(maze_pack_desc){folder.text, .keep_good_levels = true}, &problems));
    assert_int_equal(pack.count, 1);
    assert_int_equal(pack.left_out, 1);
    const diag_place *keys = pack.places[0].keys;
    const diag_place found[] = {keys[MAZE_KEY_COINS], keys[MAZE_KEY_PRICES + ITEM_SHIELD], keys[MAZE_KEY_PAR],
                                pack.places[0].map};
    const diag_place meant[] = {{good.text, 2}, {manifest.text, 3}, {good.text, 0}, {good.text, 3}};
    for (int i = 0; i < COUNT_OF(meant); i++) {
        assert_string_equal(found[i].file, meant[i].file);
        assert_int_equal(found[i].line, meant[i].line);
    }
    maze_pack_free(&pack);
    diag_free(&problems);
}

TEST(a_damaged_file_is_sound_or_refused_by_name) {
    static const char GOOD[] =
        "[level]\nname = \"Işık\"\nstart = 1,1\ndoor = 3,3\ncoins = 2\nshift_seconds = 4,5\n"
        "[shop]\nshield = 6\n" MAP("#S?o#", "#.?.#", "#K.D#");
    static const char DAMAGE[] = "#.?SDKo0159-,;=[]\" \n\r\xfd\xc4";
    const os_path folder = test_scratch_folder();
    rng random = rng_seeded(1, 0);
    int loaded = 0;
    for (int round = 0; round < 1500; round++) {
        char text[sizeof GOOD];
        memcpy(text, GOOD, sizeof GOOD);
        for (int i = 0; i <= round % 4; i++) {
            text[rng_below(&random, COUNT_OF(GOOD) - 1)] = DAMAGE[rng_below(&random, COUNT_OF(DAMAGE))];
        }
        diag_list problems = {0};
        maze_pack pack;
        if (maze_pack_load(&pack, test_write_file(folder.text, "damaged.ini", text).text, &problems)) {
            assert_true(maze_level_is_valid(&pack.levels[0]));
            maze_pack_free(&pack);
            loaded++;
        } else {
            assert_string_not_equal(diag_first_error(&problems)->key, "level_error.unsound");
        }
        diag_free(&problems);
    }
    assert_in_range(loaded, 50, 1450);
}

TEST(a_theme_takes_the_colour_names_that_tiles_take) {
    const os_path file =
        test_write_file(test_scratch_folder().text, "a.ini", "[theme]\nwall = Purple\ncoin = mavi");
    diag_list problems = {0};
    maze_pack pack;
    assert_true(maze_pack_load(&pack, file.text, &problems));
    assert_int_equal(pack.scenery[0].theme.colours[THEME_WALL], 0x8000ff);
    assert_int_equal(pack.scenery[0].theme.colours[THEME_COIN], 0x0000ff);
    maze_pack_free(&pack);
    diag_free(&problems);
}

TEST(a_fault_that_fills_a_row_is_told_once) {
    const os_path file = test_write_file(test_scratch_folder().text, "a.ini",
                                         "[map]\n#######\n#S...D#\n#sssss#\n#.....#\n#######");
    diag_list problems = {0};
    maze_pack pack;
    assert_false(maze_pack_load(&pack, file.text, &problems));
    assert_problem(&problems, "map_error.doubled");
    assert_int_equal(problems.count, 1);
    diag_free(&problems);
}

TEST(a_pack_may_describe_itself) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "pack.ini", "[pack]\ndescription = Turn the mirrors.");
    test_write_file(folder.text, "a.ini", "[level]");
    diag_list problems = {0};
    maze_pack pack;
    assert_true(maze_pack_load(&pack, folder.text, &problems));
    assert_string_equal(pack.description, "Turn the mirrors.");
    maze_pack_free(&pack);
    diag_free(&problems);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(klasik_has_its_three_levels),
        cmocka_unit_test(the_defaults_never_change),
        cmocka_unit_test(every_key_is_described_and_takes_its_own_default_and_limits),
        cmocka_unit_test(every_key_reaches_the_level),
        cmocka_unit_test(an_unset_warning_shrinks_only_when_it_must),
        cmocka_unit_test(keys_fill_in_what_a_map_leaves_out),
        cmocka_unit_test(a_level_overrides_its_packs_defaults_and_so_does_its_map),
        cmocka_unit_test(one_mistake_is_one_error_at_its_line),
        cmocka_unit_test(a_near_miss_gets_the_name_that_was_meant),
        cmocka_unit_test(every_problem_of_a_pack_comes_at_once),
        cmocka_unit_test(good_levels_can_outlive_a_bad_one_and_know_where_their_keys_are),
        cmocka_unit_test(a_damaged_file_is_sound_or_refused_by_name),
        cmocka_unit_test(a_theme_takes_the_colour_names_that_tiles_take),
        cmocka_unit_test(a_fault_that_fills_a_row_is_told_once),
        cmocka_unit_test(a_pack_may_describe_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
