#include "tests/support/test.h"

#include "game/tower/level/tower_check.h"
#include "game/tower/level/tower_keys.h"
#include "game/tower/rules/autopilot.h"
#include "game/tower/rules/codec.h"

#include <string.h>

#define KULE SOURCE_DIR "/levels/kule"
#define MAP "[map]\n.....\nS===.\n...=.\n...=E\n.....\n"
#define AGE "[age]\n[enemy]\n[boss]\n"
#define FIVE(text) text text text text text

static os_path save(const char *text) {
    return test_write_file(test_scratch_folder().text, "map.ini", text);
}

static tower_pack load(const char *path) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    tower_pack pack;
    tower_pack_load(&pack, &(tower_pack_desc){path, KULE}, &problems);
    assert_no_problems(&problems);
    return pack;
}

TEST(a_lone_map_borrows_towers_and_ages_and_plays_as_it_does_in_its_pack) {
    tower_pack lone = load(KULE "/02.ini");
    tower_pack whole = load(KULE);
    assert_int_equal(tower_course_hash(lone.courses), tower_course_hash(&whole.courses[1]));
    assert_true(tower_pack_is_meant(KULE "/02.ini"));
    assert_true(tower_pack_is_meant(save("[level]\ngame = Tower\n" MAP).text));
    assert_true(tower_pack_is_meant(save(MAP).text));
    assert_false(tower_pack_is_meant(save("[map]\n#S.D#\n=====\nname == Ev\n").text));
    assert_false(tower_pack_is_meant(SOURCE_DIR "/levels/klasik/01.ini"));
    tower_pack_free(&lone);
    tower_pack_free(&whole);
}

TEST(a_map_overrides_its_pack) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "pack.ini",
                    "[rules]\ngold = 7\nlives = 3\n[theme]\ndecor = 🌵, 🪨\n[tower]\ncost = 5\n");
    test_write_file(folder.text, "1.ini", MAP);
    test_write_file(folder.text, "2.ini",
                    "[RULES]\nGOLD = 9\n[theme]\ndecor = ❄️\n[tower]\n[tower]\n" AGE MAP);
    tower_pack pack = load(folder.text);
    assert_int_equal(pack.courses[0].balance.gold, 7);
    assert_int_equal(pack.courses[0].kinds[0].cost, 5);
    assert_int_equal(pack.courses[0].age_count, 8);
    assert_int_equal(pack.scenery[0].theme.decor_count, 2);
    assert_int_equal(pack.courses[1].balance.gold, 9);
    assert_int_equal(pack.courses[1].balance.lives, 3);
    assert_int_equal(pack.courses[1].age_count, 1);
    assert_int_equal(pack.scenery[1].theme.decor_count, 1);
    assert_string_equal(pack.scenery[1].name, "2");
    assert_string_equal(pack.scenery[1].kinds[1].name, "tower2");
    tower_pack_free(&pack);
}

TEST(a_shader_is_inherited_or_replaced_and_a_missing_one_is_only_a_warning) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "pack.ini", "[theme]\nbackground_shader = all.glsl\n");
    test_write_file(folder.text, "all.glsl", "// all\n");
    test_write_file(folder.text, "own.glsl", "// own\n");
    test_write_file(folder.text, "1.ini", MAP);
    test_write_file(folder.text, "2.ini", "[theme]\nbackground_shader = own.glsl\n" MAP);
    test_write_file(folder.text, "3.ini", "[theme]\nbackground_shader = gone.glsl\n" MAP);
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    tower_pack pack;
    assert_true(tower_pack_load(&pack, &(tower_pack_desc){folder.text, KULE}, &problems));
    assert_int_equal(problems.count, 1);
    assert_non_null(strstr(problems.items[0].message, "gone.glsl"));
    assert_string_equal(pack.scenery[0].theme.background_shader->text, "// all\n");
    assert_string_equal(pack.scenery[1].theme.background_shader->text, "// own\n");
    assert_ptr_equal(pack.scenery[2].theme.background_shader, pack.scenery[0].theme.background_shader);
    diag_free(&problems);
    tower_pack_free(&pack);
}

TEST(a_replay_keeps_the_material_but_not_the_shader) {
    tower_pack pack = load(KULE);
    buffer bytes = {0};
    tower_scenery read;
    assert_non_null(pack.scenery->theme.background_shader);
    tower_scenery_write(&bytes, pack.courses, pack.scenery);
    assert_true(tower_scenery_read(buffer_span(&bytes), pack.courses, &read));
    assert_int_equal(read.theme.wall_style, MATERIAL_HEDGE);
    assert_null(read.theme.background_shader);
    buffer_free(&bytes);
    tower_pack_free(&pack);
}

TEST(the_road_goes_straight_over_a_crossing) {
    static const char *const ROWS[] = {"S===~", "#*^=!", ".==+E", ".=.=.", ".===."};
    tower_pack pack = load(save("[map]\ns===~\n#*^=!\n.==+e\n.=.=.\n.===.").text);
    const tower_map *map = &pack.courses->map;
    assert_int_equal(map->path_length, 15);
    assert_true(tower_cell_same(map->path[6], (tower_cell){3, 3}));
    for (int i = 0; i < 25; i++) {
        assert_int_equal(tower_map_glyph(map, (tower_cell){i % 5, i / 5}), ROWS[i / 5][i % 5]);
    }
    tower_pack_free(&pack);
}

static const char *guess_game(const ini_file *level) {
    const ini_section *map = ini_find_section(level, "map");
    return map && map->count > 0 && map->entries[0].value[0] == '?' ? "riddles" : NULL;
}

TEST(each_fault_is_named_once_at_its_line) {
    static const struct {
        const char *text, *key;
        int line;
        bool warning;
    } CASES[] = {
        {"[level]\nname = x\n", "tower_error.no_map", 0},
        {"[level]\nformat = 2\n[map]\n?", "key.newer_format", 2},
        {"[level]\ngame = maze\n[map]\n.", "pack.other_game", 2},
        {"[map]\n?", "pack.wrong_game", 0},
        {MAP MAP, "map_error.repeated", 7},
        {"[map]\nS==E\n", "map_error.size", 1},
        {MAP "gold = 5\n", "map_error.stray_key", 7},
        {MAP "......\n", "map_error.ragged", 7},
        {MAP "..ş..\n", "tower_error.unknown_character", 7},
        {MAP "S....\n", "map_error.doubled", 7},
        {MAP "==...\n", "tower_error.stray_road", 7},
        {"[map]\n.....\n====E\n.....\n.....\n.....\n", "map_error.no_start", 1},
        {"[map]\n.....\nS====\n.....\n.....\n.....\n", "tower_error.no_exit", 1},
        {"[map]\n.....\nS===E\n..=..\n.....\n.....\n", "tower_error.fork", 3},
        {"[map]\n.....\nS==..\n...=E\n.....\n.....\n", "tower_error.dead_end", 3},
        {"[map]\n#####\nS===E\n#####\n~~~~~\n#####\n", "tower_error.no_ground", 1},
        {"[theme]\nexit = castle.png\n" MAP, "tower_error.not_emoji", 2},
        {"[theme]\ndecor = 🌲 🌲 🌲 🌲 🌲\n" MAP, "tower_error.not_emoji_list", 2},
        {"[tower]\nemoji =\n" MAP, "tower_error.not_emoji", 2},
        {"[tower]\nemoji = 🇹🇷\n" MAP, "tower_error.not_emoji", 2},
        {"[tower]\nkind = Ok Atan\n" MAP, "tower_error.bad_kind", 2},
        {"[tower]\nkind = sniper\n[tower]\nkind = SNİPER\n" MAP, "tower_error.same_kind", 4},
        {"[tower]\ndamage = 0\n" MAP, "key.range", 2},
        {FIVE("[tower]\n") "[tower]\n[tower]\n[tower]\n[tower]\n" MAP, "tower_error.too_many", 9},
        {FIVE(AGE AGE AGE) AGE AGE MAP, "tower_error.too_many", 49},
        {AGE FIVE("[enemy]\n") "[enemy]\n" MAP, "tower_error.too_many_enemies", 9},
        {"[enemy]\n" MAP, "tower_error.no_age", 1},
        {AGE "[boss]\n" MAP, "tower_error.second_boss", 4},
        {"[age]\n[enemy]\n" AGE MAP, "tower_error.age_lacks", 1},
        {"[towr]\n" MAP, "key.misspelt_section", 1, true},
        {"[tower]\ndamge = 4\n" MAP, "key.misspelt", 2, true},
        {"[rules]\nhealth_growth = 2\n" MAP, "key.misplaced", 2, true},
        {"[rules]\ngold = 19\n" MAP, "tower_check.no_gold", 0, true},
        {"[rules]\nlives = 1\n[waves]\nhealth = 9000\n" MAP, "tower_check.too_hard", 0, true},
        {"[tower]\nair = 0\n" MAP, "tower_check.untouchable", 0, true},
        {"[waves]\nage_every = 2\n" MAP, "tower_check.never_comes", 0, true},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
        const bool passed =
            tower_check(&(tower_pack_desc){save(CASES[i].text).text, KULE, .guess_game = guess_game}, NULL,
                        NULL, &problems);
        assert_int_equal(assert_problem(&problems, CASES[i].key)->place.line, CASES[i].line);
        assert_int_equal(problems.count, 1);
        assert_int_equal(passed, CASES[i].warning);
        diag_free(&problems);
    }
}

TEST(without_a_lender_a_map_must_bring_its_own) {
    diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
    tower_pack pack;
    assert_false(tower_pack_load(&pack, &(tower_pack_desc){save(AGE MAP).text}, &problems));
    assert_non_null(strstr(assert_problem(&problems, "tower_error.pack_lacks")->message, "[tower]"));
    diag_free(&problems);
}

// Each number at one of its limits, by the toss of a coin.
static void write_extremes(buffer *text, const key_table *table, rng *random) {
    for (const key_desc *key = table->keys; key < table->keys + table->count; key++) {
        if (key == table->keys || strcmp(key->section, key[-1].section) != 0) {
            buffer_printf(text, "[%s]\n", key->section);
        }
        if (key->least) {
            buffer_printf(text, "%s = %s\n", key->name, rng_below(random, 2) ? key->least : key->most);
        }
    }
}

TEST(whatever_the_keys_allow_fits_a_replay_and_plays_without_overflow) {
    static tower_state state;
    static tower_state resumed;
    rng random = rng_seeded(4, 0);
    for (int round = 0; round < 60; round++) {
        buffer bytes = {0};
        write_extremes(&bytes, &TOWER_MAP_KEYS, &random);
        for (int i = 0; i < ENTRY_COUNT; i++) {
            write_extremes(&bytes, &TOWER_ENTRY_KEYS[i], &random);
        }
        buffer_append_text(&bytes, "[map]\n*^!..\nS===.\n...=.\n...=E\n.....\n");
        tower_pack pack = load(save(buffer_text(&bytes)).text);
        tower_course course;
        buffer_clear(&bytes);
        tower_course_write(&bytes, pack.courses);
        assert_true(tower_course_read(buffer_span(&bytes), &course));

        tower_start(&state, &course, 1);
        for (int i = 0; i < 600; i++) {
            tower_action action;
            if (tower_autopilot(&state, NULL, &action)) {
                assert_int_equal(tower_act(&state, action, NULL), TOWER_ALLOWED);
            }
            tower_tick(&state, NULL);
        }
        buffer_clear(&bytes);
        tower_snapshot_write(&bytes, &state);
        assert_true(tower_snapshot_read(buffer_span(&bytes), &course, &resumed));
        buffer_free(&bytes);
        tower_pack_free(&pack);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_map_borrows_towers_and_ages_and_plays_as_it_does_in_its_pack),
        cmocka_unit_test(a_map_overrides_its_pack),
        cmocka_unit_test(a_shader_is_inherited_or_replaced_and_a_missing_one_is_only_a_warning),
        cmocka_unit_test(a_replay_keeps_the_material_but_not_the_shader),
        cmocka_unit_test(the_road_goes_straight_over_a_crossing),
        cmocka_unit_test(each_fault_is_named_once_at_its_line),
        cmocka_unit_test(without_a_lender_a_map_must_bring_its_own),
        cmocka_unit_test(whatever_the_keys_allow_fits_a_replay_and_plays_without_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
