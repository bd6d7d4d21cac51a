// How portals play, and how level files give them.
#include "tests/game/maze/rules/fixture.h"

#include "game/maze/level/endless/board.h"
#include "game/maze/level/maze_pack.h"
#include "game/maze/level/needs.h"
#include "game/maze/rules/codec.h"
#include "tests/game/maze/level/sample_pack.h"

#include <string.h>

#define TILE(mark) "[tile]\nmark = " mark "\nkind = portal\n" // three lines
#define ROWS "#########\n#S.a#a.K#\n#...#...#\n#D..#...#\n#########\n"
#define MAP "[map]\n" ROWS // six lines
#define NO_COINS "[level]\ncoins = 0\n"

// `manifest` may be NULL.
static bool load_in_pack(const char *manifest, const char *text) {
    return SAMPLE_LOAD({"pack.ini", manifest}, {"a.ini", text});
}

static maze_state play(const char *text) {
    load_in_pack(NULL, text);
    assert_no_problems(&sample_problems);
    return start_level(sample_pack.levels, 1);
}

static void assert_refused(const char *text, const char *key, int line, const char *mentions) {
    assert_false(load_in_pack(NULL, text));
    assert_only_problem(&sample_problems, key, line, mentions);
}

TEST(a_step_onto_either_end_is_one_move_to_the_other) {
    maze_state state = play(NO_COINS TILE("a") MAP);
    const maze_events events = walk(&state, "rr");
    assert_true(events.count == 2 && events.items[1].kind == EVENT_MOVED);
    assert_cell(events.items[1].from, 3, 1);
    assert_cell(state.player, 5, 1);
    assert_int_equal(state.moves, 2);
    pass_ticks(&state, 600);
    assert_cell(state.player, 5, 1);
    walk(&state, "rrll");
    assert_cell(state.player, 3, 1);
    walk(&state, "lldd");
    assert_int_equal(state.phase, MAZE_OPENING);
}

TEST(a_wall_that_stands_or_rises_on_the_far_end_shuts_the_near_one) {
    maze_state state =
        play(NO_COINS TILE("a") MAP "[frame]\n#########\n#S.a##.K#\n#...#...#\n#D..#...#\n#########\n");
    walk(&state, "r");
    pass_ticks(&state, state.shift_in - MAZE_RISE_TICKS - 1);
    assert_true(maze_can_step(&state, DIRECTION_RIGHT));
    pass_ticks(&state, 1);
    assert_true(has_event(walk(&state, "r"), EVENT_BUMP));
    pass_ticks(&state, MAZE_RISE_TICKS);
    assert_true(has_event(walk(&state, "r"), EVENT_BUMP));
    assert_cell(state.player, 2, 1);
}

TEST(under_the_step_clock_a_jump_is_one_move_and_can_be_undone) {
    maze_state state =
        play(NO_COINS TILE("a") MAP "[step_clock]\nmoves = 2\n"
                                    "[frame]\n#########\n#S.a#a.K#\n#...##..#\n#D..#...#\n#########\n");
    walk(&state, "rr");
    assert_true(state.shifts == 1 && state.phase == MAZE_PLAYING);
    assert_cell(state.player, 5, 1);
    pass_ticks(&state, MAZE_SETTLE_TICKS);
    maze_act(&state, MAZE_UNDO);
    assert_cell(state.player, 2, 1);
}

TEST(random_items_lie_on_both_sides_and_never_on_a_portal) {
    play("[level]\ncoins = 13\n" TILE("a") MAP);
    const maze_state state = start_level(sample_pack.levels, 5);
    assert_int_equal(state.coins_left, 13);
    assert_false(grid_has(&state.coins, (cell){3, 1}) || grid_has(&state.coins, (cell){5, 1}));
    assert_refused("[level]\ncoins = 14\n" TILE("a") MAP, "level_error.no_coin_room", 2, "13");
}

TEST(a_pack_lends_its_tiles_and_a_level_may_replace_one) {
    assert_true(load_in_pack(TILE("a") "colour = #102030\n" TILE("b"), MAP));
    assert_no_problems(&sample_problems);
    assert_true(sample_pack.levels->tiles.count == 1 &&
                sample_pack.scenery->theme.tiles[0].colour == 0x102030);
    assert_int_equal(maze_pack_needs(&sample_pack).generation, GENERATION_B);
    const uint64_t hash = maze_level_hash(sample_pack.levels);

    assert_true(load_in_pack(TILE("a") "colour = #102030\n",
                             "[Tile 2]\nKIND = Portal\nmark = \"a\"\nimage = 🌀\nglow = 2\n" MAP));
    assert_no_problems(&sample_problems);
    const tile_look *look = &sample_pack.scenery->theme.tiles[0];
    assert_true(!look->has_colour && look->figure.emoji == 0x1f300 && look->glow_percent == 200);
    assert_int_equal(maze_level_hash(sample_pack.levels), hash);
}

TEST(a_tile_that_no_map_uses_changes_nothing) {
    play("[level]\n");
    const uint64_t hash = maze_level_hash(sample_pack.levels);
    assert_true(load_in_pack(TILE("a"), "[level]\n"));
    assert_int_equal(maze_level_hash(sample_pack.levels), hash);
    assert_int_equal(maze_pack_needs(&sample_pack).generation, GENERATION_A);
}

TEST(capitals_and_letters_beyond_ascii_are_marks_of_their_own) {
    maze_state state =
        play(NO_COINS TILE("ç") TILE("Ç") "[map]\n#######\n#Sç#ç.#\n#Ç.#.Ç#\n#D.#.K#\n#######\n");
    walk(&state, "d");
    assert_cell(state.player, 5, 2);
}

TEST(each_mistake_is_one_message_on_its_line) {
    assert_refused(TILE("a") "[map]\n#######\n#S...K#\n#..a..#\n#D....#\n#######\n",
                   "tile_error.too_few_cells", 7, "3,2");
    assert_refused(TILE("a") "[map]\n#######\n#Sa.aK#\n#.....#\n#D..a.#\n#######\n",
                   "tile_error.too_many_cells", 8, "4,3");
    static const char *const RESERVED[] = {TILE("k"), TILE("O"), TILE("#"), TILE(";"), TILE("?"), TILE(",")};
    for (int i = 0; i < COUNT_OF(RESERVED); i++) {
        assert_refused(RESERVED[i], "tile_error.reserved_mark", 2, "another");
    }
    assert_refused(TILE("ab"), "tile_error.long_mark", 2, "ab");
    assert_refused(TILE("a") TILE("a") MAP, "tile_error.repeated_mark", 4, "line 1");
    assert_refused("[tile]\nkind = portal\n", "mechanic.missing_key", 1, "mark");
    assert_refused("[tile]\nmark = a\n" MAP, "mechanic.missing_key", 1, "kind");
    assert_refused("[tile]\nmark = a\nkind = portel\n" MAP, "tile_error.unknown_kind", 3, "portal");
    assert_refused(TILE("a") "glow = 9\n" MAP, "key.range", 4, "glow");
    assert_refused(TILE("a") MAP "[plate]\ncell = 3,1\n", "mechanic.plate_on_tile", 11, "3,1");
    assert_refused(TILE("a") MAP "[frame]\n#########\n#S..#..K#\n#.a.#...#\n#D..#...#\n#########\n",
                   "mechanic.frame_tile", 13, "2,2");
    assert_refused("[level]\nstart = 3,1\n" TILE("a") "[map]\n#######\n#..a.K#\n#.....#\n#D..a.#\n#######\n",
                   "map_error.cell_taken", 2, "3,1");
}

TEST(a_bad_tile_in_the_pack_is_reported_once_and_stops_the_level) {
    assert_false(load_in_pack("[tile]\nmark = a\nkind = door\n", MAP));
    assert_int_equal(sample_problems.count, 1);
    assert_non_null(
        strstr(assert_problem(&sample_problems, "tile_error.unknown_kind")->place.file, "pack.ini"));
}

TEST(there_are_limits_to_pairs_and_to_tiles) {
    buffer tiles = {0}, row = {0}, text = {0};
    for (uint32_t i = 0; i < TILES_MOST + 2; i++) {
        const char mark = "abcefghijlmnpqrtuvwxyz0123456789AB"[i];
        buffer_printf(&tiles, TILE("%c"), mark);
        buffer_append(&row, &mark, i <= PORTALS_MOST);
        if (i == PORTALS_MOST) {
            const char *floor = "................";
            buffer_printf(&text, "%s[map]\nS%s\n%s\nK%s\n%s\nD%s\n", buffer_text(&tiles), floor,
                          buffer_text(&row), floor, buffer_text(&row), floor);
            assert_refused(buffer_text(&text), "tile_error.too_many_of_kind", 17 * 3 + 5, "16");
        }
    }
    assert_refused(buffer_text(&tiles), "tile_error.too_many", TILES_MOST * 3 + 1, "32");
    buffer_free(&tiles);
    buffer_free(&row);
    buffer_free(&text);
}

TEST(a_replay_keeps_the_tiles_and_their_looks) {
    play(TILE("a") "colour = #000000\nimage = 🌀\nglow = 0.5\n" MAP);
    buffer course = {0}, scenery = {0};
    arena memory = {0};
    maze_course read;
    maze_course_write(&course, maze_pack_course(&sample_pack));
    maze_scenery_write(&scenery, sample_pack.scenery, 1);
    assert_true(maze_course_read(buffer_span(&course), &memory, &read));
    assert_memory_equal(&read.levels->tiles, &sample_pack.levels->tiles, sizeof(maze_tiles));
    const tile_look *look = maze_scenery_read(buffer_span(&scenery), 1, &memory)->theme.tiles;
    assert_true(look->has_colour && look->colour == 0 && look->figure.emoji == 0x1f300 &&
                look->glow_percent == 50);
    buffer_free(&course);
    buffer_free(&scenery);
    arena_free(&memory);
}

TEST(a_level_that_no_file_could_give_is_not_valid) {
    play(TILE("a") MAP);
    static const cell BAD_ENDS[] = {{4, 1}, {1, 1}, {1, 3}, {7, 1}, {9, 1}, {3, 1}};
    for (int i = 0; i < COUNT_OF(BAD_ENDS); i++) {
        maze_level level = sample_pack.levels[0];
        tiles_put(&level.tiles, (cell){5, 1}, NO_TILE);
        tiles_put(&level.tiles, BAD_ENDS[i], 0);
        assert_false(maze_level_is_valid(&level));
    }
    maze_level level = sample_pack.levels[0];
    level.portal.count = 2;
    assert_false(maze_level_is_valid(&level));
    level = sample_pack.levels[0];
    level.tiles.defs[0].kind = MECHANIC_PLATES;
    assert_false(maze_level_is_valid(&level));
}

TEST(an_endless_run_stretches_and_mirrors_them_with_the_board) {
    play(TILE("a") "[map]\n#######\n#S?a?K#\n#?????#\n#D??a.#\n#######\n");
    const maze_level level = endless_reshape(sample_pack.levels, &(reshape_desc){2, .flip_x = true});
    cell exit = {0, 0};
    assert_true(maze_level_is_valid(&level) && maze_level_link(&level, (cell){3, 1}, &exit));
    assert_cell(exit, 2, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_onto_either_end_is_one_move_to_the_other),
        cmocka_unit_test(a_wall_that_stands_or_rises_on_the_far_end_shuts_the_near_one),
        cmocka_unit_test(under_the_step_clock_a_jump_is_one_move_and_can_be_undone),
        cmocka_unit_test(random_items_lie_on_both_sides_and_never_on_a_portal),
        cmocka_unit_test(a_pack_lends_its_tiles_and_a_level_may_replace_one),
        cmocka_unit_test(a_tile_that_no_map_uses_changes_nothing),
        cmocka_unit_test(capitals_and_letters_beyond_ascii_are_marks_of_their_own),
        cmocka_unit_test(each_mistake_is_one_message_on_its_line),
        cmocka_unit_test(a_bad_tile_in_the_pack_is_reported_once_and_stops_the_level),
        cmocka_unit_test(there_are_limits_to_pairs_and_to_tiles),
        cmocka_unit_test(a_replay_keeps_the_tiles_and_their_looks),
        cmocka_unit_test(a_level_that_no_file_could_give_is_not_valid),
        cmocka_unit_test(an_endless_run_stretches_and_mirrors_them_with_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
