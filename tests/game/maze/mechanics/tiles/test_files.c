// How level files give tiles.
#include "tests/game/maze/mechanics/tiles/sample.h"

#include "game/maze/level/endless/board.h"
#include "game/maze/rules/codec.h"

// Whether the first tile of "aS.b" opens the second. Each value is a whole line, or empty.
static bool opens(const char *opener, const char *value, const char *opened, const char *other_value) {
    buffer text = {0};
    buffer_printf(&text, TILE("a", "%s") "%s\n" TILE("b", "%s") "%s\n" LANE("aS.b..."), opener, value, opened,
                  other_value);
    assert_true(sample_load(buffer_text(&text)));
    buffer_free(&text);
    maze_state state = start_level(sample_pack.levels, 1);
    walk(&state, "l");
    const bool is_open = !maze_is_blocked(&state, (cell){4, 1});
    assert_int_equal(sample_problems.count == 0, is_open);
    return is_open;
}

TEST(a_colour_pairs_however_it_is_written) {
    static const char *const REDS[] = {"colour = red",           "color = RED",   "colour = Kırmızı",
                                       "colour = KIRMIZI",       "colour = #f00", "colour = FF0000",
                                       "colour = \"red\" ; rust"};
    for (int i = 0; i < COUNT_OF(REDS); i++) {
        assert_true(opens("key", "colour = red", "lock", REDS[i]));
    }
    assert_true(opens("key", "", "lock", ""));
    assert_false(opens("key", "", "lock", "colour = black"));
    assert_false(opens("key", "colour = red", "lock", "colour = #fe0000"));
}

TEST(a_group_is_a_word_or_a_number_and_1_by_default) {
    assert_true(opens("switch", "group = Işık", "gate", "group = IŞIK"));
    assert_true(opens("switch", "group = 07", "gate", "group = 7"));
    assert_true(opens("switch", "", "gate", "group = 1"));
    assert_true(opens("switch", "group =", "gate", ""));
    assert_false(opens("switch", "group = a", "gate", "group = b"));
    assert_false(opens("switch", "group = 2", "gate", ""));
    assert_false(opens("key", "", "gate", ""));
}

static void assert_reported(const char *text, bool loads, const char *key, int line, const char *mentions) {
    assert_int_equal(sample_load(text), loads);
    assert_only_problem(&sample_problems, key, line, mentions);
}

TEST(each_mistake_is_one_message_on_its_line) {
    assert_reported(TILE("r", "key") TILE("R", "lock") LANE("S.R...."), true, "lock.no_key", 9, "\"R\"");
    assert_reported(TILE("g", "gate") LANE("S.g...."), true, "gate.no_switch", 6, "\"g\"");
    assert_reported(TILE("1", "switch") LANE("S.1...."), true, "floor_switch.no_gate", 6, "\"1\"");
    assert_reported(TILE("r", "key") "colour = redd\n" LANE("S.r...."), false, "key.not_colour", 4, "yellow");
    assert_reported(TILE("a", "one_way") "direction = north\n" LANE("S.a...."), false, "key.not_choice", 4,
                    "up, down");
    assert_reported(TILE("x", "spikes") "up_seconds = 1.5\n" BY_MOVES LANE("S.x...."), false,
                    "mechanic.part_of_a_move", 4, "up_seconds");
    assert_reported(TILE("x", "spikes") "up_seconds = 0\n" LANE("S.x...."), false, "key.range", 4,
                    "up_seconds");
}

TEST(one_time_for_spikes_gives_the_other) {
    static const struct {
        const char *keys;
        spikes_desc spikes;
    } CASES[] = {{"", {0}},
                 {"up_seconds = 2", {240, 240}},
                 {"down_seconds = 0,5", {60, 60}},
                 {"up_seconds = 2\ndown_seconds = 0\noffset_seconds = 1", {0}},
                 {"up_seconds = 1\ndown_seconds = 2\noffset_seconds = 4", {120, 240, 480}}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        buffer text = {0};
        buffer_printf(&text, TILE("x", "spikes") "%s\n" LANE("S.x...."), CASES[i].keys);
        const maze_state state = sample_start(buffer_text(&text));
        assert_memory_equal(sample_pack.levels->spikes.items, &CASES[i].spikes, sizeof(spikes_desc));
        assert_int_equal(state.motion.spikes.ages[0], CASES[i].spikes.offset_ticks % 360);
        buffer_free(&text);
    }
}

static uint64_t hash_of(const char *text) {
    sample_start(text);
    return maze_level_hash(sample_pack.levels);
}

TEST(a_levels_hash_follows_how_it_plays_and_not_its_colours_or_names) {
#define PAIR(colour, group, open)                                                                            \
    TILE("r", "key")                                                                                         \
    "colour = " colour                                                                                       \
    "\n" TILE("R", "lock") "colour = " colour                                                                \
                           "\n" TILE("1", "switch") "group = " group                                         \
                                                    "\n" TILE("g", "gate") "group = " group "\nopen = " open \
                                                                           "\n" LANE("SrR1g..")
    const uint64_t hash = hash_of(PAIR("red", "a", "off"));
    assert_int_equal(hash_of(PAIR("blue", "b", "off")), hash);
    assert_int_not_equal(hash_of(PAIR("red", "a", "on")), hash);
}

TEST(arrows_turn_with_an_endless_board) {
    sample_start(TILE(">", "one_way") "[map]\n#####\n#S>K#\n#...#\n#D..#\n#####\n");
    for (int turn = 0; turn < 8; turn++) {
        const maze_level level =
            endless_reshape(sample_pack.levels, &(reshape_desc){0, turn & 1, turn & 2, turn & 4});
        const direction way = (direction)level.tiles.defs[0].option;
        assert_true(maze_level_is_valid(&level) &&
                    cell_equal(cell_step(cell_step(level.start, way), way), level.key));
    }
}

TEST(a_forged_option_or_group_is_not_valid) {
    sample_start(TILE(">", "one_way") LANE("S>....."));
    maze_level level = sample_pack.levels[0];
    level.tiles.defs[0].option = TILE_OPTIONS;
    assert_false(maze_level_is_valid(&level));
    level = sample_pack.levels[0];
    level.tiles.defs[0].group = TILES_MOST + 1;
    assert_false(maze_level_is_valid(&level));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_pairs_however_it_is_written),
        cmocka_unit_test(a_group_is_a_word_or_a_number_and_1_by_default),
        cmocka_unit_test(each_mistake_is_one_message_on_its_line),
        cmocka_unit_test(one_time_for_spikes_gives_the_other),
        cmocka_unit_test(a_levels_hash_follows_how_it_plays_and_not_its_colours_or_names),
        cmocka_unit_test(arrows_turn_with_an_endless_board),
        cmocka_unit_test(a_forged_option_or_group_is_not_valid),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
