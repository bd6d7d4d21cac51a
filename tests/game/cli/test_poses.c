// The scenes that nobody plays, on levels with mechanics.
#include "tests/game/cli/rig.h"

#include "game/screens/levels/levels.h"

#define ROOM "[map]\n#########\n#S.....K#\n#.#####.#\n#......D#\n#########\n"
#define GATE "[frame]\n#########\n#S.....K#\n#.#####.#\n#..#...D#\n#########\n"

static rig *const game = &shared_rig;

static const maze_state *pose(const char *text, const char *name) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "level.ini", text);
    rig_pose(game, path_join(folder.text, "level.ini").text, name);
    return &rig_maze(game)->state;
}

TEST(playing_shows_the_mechanic_at_work_even_if_the_level_is_won_sooner) {
    const maze_state *state = pose("[sweep]\nspeed = 2\n" ROOM GATE, "playing");
    assert_true(state->phase == MAZE_PLAYING && state->motion.sweep.left > 0);
    state = pose("[plate]\ncell = 3,1\neffect = hold\n" ROOM GATE, "playing");
    assert_true(state->phase == MAZE_PLAYING && state->motion.held > 0);
    state = pose("[ring]\nshifts = 1\nleast_radius = 2\n" ROOM, "playing");
    assert_true(state->phase == MAZE_PLAYING && state->motion.ring.shrank);
}

TEST(warning_shows_a_marked_cell_whatever_closes_it) {
    static const char *const LEVELS[] = {(ROOM GATE), ("[step_clock]\nmoves = 4\n" ROOM GATE),
                                         ("[conveyor]\nline = 2\ndirection = left\nperiod = 3\n" ROOM)};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        assert_int_equal(pose(LEVELS[i], "warning")->phase, MAZE_PLAYING);
        assert_false(grid_is_empty(&rig_maze(game)->view.board.marks.closing));
    }
}

TEST(the_scene_behind_the_title_keeps_moving_and_gives_up_on_a_puzzle_that_it_cannot_solve) {
    pose("[step_clock]\nmoves = 2\n[map]\n#######\n#S.#KD#\n#..####\n#..####\n#######\n"
         "[frame]\n#######\n#S.#KD#\n#..####\n#.#####\n#######\n",
         "title");
    maze_session *maze = rig_maze(game);
    const uint32_t seed = maze->demo.seed;
    int most_moves = 0;
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND && maze->demo.seed == seed; tick++) {
        most_moves = max_int(most_moves, maze->demo.moves);
        MAZE_GAME.simulation->tick(&maze->base);
    }
    assert_true(maze->demo.seed != seed && most_moves > 20);
}

TEST(a_short_level_is_not_won_before_its_picture_is_taken) {
    static const char *const NAMES[] = {"playing", "warning", "shift", "key", "paused"};
    static const char SHORT[] = "[level]\ncoins = 0\n[map]\n######\n#SK.D#\n####?#\n######\n######\n";
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_int_equal(pose(SHORT, NAMES[i])->phase, MAZE_PLAYING);
    }
    assert_int_equal(pose(SHORT, "shop")->phase, MAZE_SHOP);
    assert_int_equal(pose(SHORT, "opening")->phase, MAZE_OPENING);
}

TEST(the_screens_of_the_modes_show_the_pack_that_was_named) {
    static const struct {
        const char *mode, *name;
        const screen *shown;
    } CASES[] = {{"campaign", "map", &MAP_SCREEN},
                 {"run", "map", &LEVELS_SCREEN},
                 {"endless", "endless", &MODE_SCREEN},
                 {"endless", "daily", &DAILY_SCREEN}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const os_path folder = test_scratch_folder();
        test_write_file(folder.text, "pack.ini", path_with_suffix("[pack]\nmode = ", CASES[i].mode).text);
        test_write_file(folder.text, "01.ini", "[level]\nwidth = 9\n");
        rig_pose(game, folder.text, CASES[i].name);
        assert_ptr_equal(rig_top(game), CASES[i].shown);
        assert_string_equal(rig_context(game)->run->pack_path.text, folder.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playing_shows_the_mechanic_at_work_even_if_the_level_is_won_sooner),
        cmocka_unit_test(warning_shows_a_marked_cell_whatever_closes_it),
        cmocka_unit_test(
            the_scene_behind_the_title_keeps_moving_and_gives_up_on_a_puzzle_that_it_cannot_solve),
        cmocka_unit_test(a_short_level_is_not_won_before_its_picture_is_taken),
        cmocka_unit_test(the_screens_of_the_modes_show_the_pack_that_was_named),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
