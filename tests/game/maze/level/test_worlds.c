// The keys of a theme that make a world: its shader, material, particles and tune.
#include "tests/support/test.h"

#include "engine/assets/pack_shaders.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/rules/codec.h"

#include <string.h>

static maze_pack load(const char *path, diag_list *problems) {
    maze_pack pack;
    *problems = (diag_list){.phrases = test_phrases(LANG_ENGLISH)};
    assert_true(maze_pack_load(&pack, path, problems));
    return pack;
}

TEST(levels_inherit_and_replace_a_look_that_is_no_part_of_the_rules_or_a_replay) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "sky.glsl",
                    "\xef\xbb\xbf"
                    "one\r\ntwo\r\n");
    test_write_file(folder.text, "pack.ini",
                    "[level]\nname = A\n[theme]\nbackground_shader = SKY.glsl\nwall_style = ice\nparticles = "
                    "snow\nmusic = Frost");
    test_write_file(folder.text, "1.ini", "[theme]\nbackground_shader = sky.glsl");
    test_write_file(folder.text, "2.ini", "[theme]\nglow = 1");
    test_write_file(folder.text, "3.ini",
                    "[theme]\nbackground_shader = none\nwall_style = blocks\nparticles = none\nmusic = neon");
    diag_list problems;
    maze_pack pack = load(folder.text, &problems);
    assert_no_problems(&problems);
    const maze_theme *first = &pack.scenery[0].theme, *last = &pack.scenery[2].theme;
    assert_string_equal(first->background_shader->text, "one\ntwo\n");
    assert_ptr_equal(pack.scenery[1].theme.background_shader, first->background_shader);
    assert_true(first->wall_style == MATERIAL_ICE && first->particles == DRIFT_SNOW &&
                first->music.tune == TUNE_FROST);
    assert_null(last->background_shader);
    assert_true(last->wall_style == MATERIAL_BLOCKS && last->particles == DRIFT_NONE &&
                last->music.tune == TUNE_NEON);

    assert_int_equal(maze_level_hash(&pack.levels[0]), maze_level_hash(&pack.levels[2]));
    buffer with = {0}, without = {0};
    maze_scenery_write(&with, &pack.scenery[0], 1);
    maze_scenery_write(&without, &pack.scenery[2], 1);
    assert_int_equal(with.size, without.size);
    assert_memory_equal(with.data, without.data, with.size);
    buffer_free(&with);
    buffer_free(&without);
    maze_pack_free(&pack);
}

TEST(a_bad_value_is_only_a_warning_since_these_keys_were_once_strays) {
    static const struct {
        const char *line, *words;
    } CASES[] = {
        {"background_shader = gone.glsl", "gone.glsl"},
        {"background_shader = ../out.glsl", "out.glsl"},
        {"background_shader = big.glsl", "64 KiB"},
        {"background_shader = binary.glsl", "not a text file"},
        {"wall_style = jelly", "crystal"},
        {"wall_image = binary.glsl", "not a PNG"},
        {"floor_image = gone.png", "gone.png"},
        {"particles = 12", "embers"},
        {"music = song.mp3", "song.mp3"},
    };
    static char big[PACK_MAX_SHADER_BYTES + 2];
    memset(big, ' ', sizeof big - 1);
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "big.glsl", big);
    test_write_file(folder.text, "binary.glsl", "\x01\x02\x03");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        test_write_file(folder.text, "1.ini", path_with_suffix("[theme]\n", CASES[i].line).text);
        diag_list problems;
        maze_pack pack = load(folder.text, &problems);
        const diag *warning = assert_problem(&problems, "key.ignored");
        assert_int_equal(warning->place.line, 2);
        assert_non_null(strstr(warning->message, CASES[i].words));
        assert_null(pack.scenery[0].theme.background_shader);
        diag_free(&problems);
        maze_pack_free(&pack);
    }
}

TEST(two_levels_of_the_campaign_share_a_look_only_if_they_share_a_world) {
    diag_list problems;
    maze_pack pack = load(DATA_DIR "/levels/seruven", &problems);
    for (const maze_scenery *a = pack.scenery; a < pack.scenery + pack.count; a++) {
        assert_non_null(a->theme.background_shader);
        for (const maze_scenery *b = pack.scenery; b < a; b++) {
            const bool same = strcmp(a->world, b->world) == 0;
            assert_int_equal(a->theme.background_shader == b->theme.background_shader, same);
            const int shared = (a->theme.wall_style == b->theme.wall_style) +
                               (a->theme.particles == b->theme.particles) +
                               (a->theme.music.tune == b->theme.music.tune);
            assert_true(same ? shared == 3 : shared <= 1);
        }
    }
    maze_pack_free(&pack);
}

// A replay finds a dealt level's recipe by them.
TEST(no_two_recipes_of_the_endless_pack_share_their_colours) {
    diag_list problems;
    maze_pack pack = load(DATA_DIR "/levels/sonsuz", &problems);
    for (const maze_scenery *a = pack.scenery; a < pack.scenery + pack.count; a++) {
        for (const maze_scenery *b = pack.scenery; b < a; b++) {
            assert_memory_not_equal(a->theme.colours, b->theme.colours, sizeof a->theme.colours);
        }
    }
    maze_pack_free(&pack);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_inherit_and_replace_a_look_that_is_no_part_of_the_rules_or_a_replay),
        cmocka_unit_test(a_bad_value_is_only_a_warning_since_these_keys_were_once_strays),
        cmocka_unit_test(two_levels_of_the_campaign_share_a_look_only_if_they_share_a_world),
        cmocka_unit_test(no_two_recipes_of_the_endless_pack_share_their_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
