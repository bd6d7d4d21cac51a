// The slam and the dash, from a level file through the rules.
#include "tests/game/maze/rules/fixture.h"

#include "game/maze/rules/board/marks.h"
#include "tests/game/maze/level/sample_pack.h"

#define HALL(sections, row)                                                           \
    "[level]\nsteps_per_second = 6\ncoins = 0\n" sections "[map]\n###########\n#" row \
    "#\n#########.#\n#D...K....#\n###########\n"
#define HUNTER "[actor]\nkind = hunter\ncell = 3,1\n"

enum { SECOND = TICKS_PER_SECOND, STEP = 20 };

static bool load(const char *level, const char *lua) {
    return SAMPLE_LOAD({"pack.ini", lua ? "[level]\nscript = rules.lua\n" : "[pack]\n"}, {"a.ini", level},
                       {"rules.lua", lua ? lua : ""});
}

static maze_state start(const char *level, const char *lua) {
    load(level, lua);
    assert_no_problems(&sample_problems);
    return start_level(sample_pack.levels, 1);
}

static void dash(maze_state *state) {
    maze_act(state, MAZE_DASH);
    pass_ticks(state, 2 * STEP);
}

TEST(a_dash_takes_four_steps_at_double_speed_through_a_hunter) {
    maze_state state = start(HALL("[powers]\n" HUNTER, "S........"), NULL);
    dash(&state);
    assert_cell(state.player, 5, 1);
    assert_int_equal(state.phase, MAZE_PLAYING);
    assert_int_equal(state.actors.items[0].stunned, 0);

    state = start(HALL("[powers]\n" HUNTER, "S........"), NULL);
    walk(&state, "r");
    pass_ticks(&state, SECOND);
    assert_int_equal(state.phase, MAZE_LOST);
}

TEST(a_dash_follows_a_bend_and_a_press_steers_it) {
    maze_state state = start(HALL("[powers]\n", ".......S."), NULL);
    dash(&state);
    assert_cell(state.player, 8, 3);

    state = start(HALL("[powers]\n", "....S...."), NULL);
    maze_act(&state, MAZE_DASH);
    pass_ticks(&state, 2);
    maze_act(&state, MAZE_STEP_LEFT);
    pass_ticks(&state, 2 * STEP);
    assert_cell(state.player, 3, 1);
}

TEST(charges_come_back_one_at_a_time) {
    maze_state state = start(HALL("[powers]\ndash_steps = 1\n", "S........"), NULL);
    for (int i = 0; i < 3; i++) {
        dash(&state);
    }
    assert_cell(state.player, 3, 1);
    pass_ticks(&state, 10 * SECOND - state.tick - 1);
    assert_false(maze_can_dash(&state));
    pass_ticks(&state, 1);
    assert_int_equal(state.motion.powers.charges, 1);
    pass_ticks(&state, 30 * SECOND);
    assert_int_equal(state.motion.powers.charges, 2);
}

static void assert_slam_closes_gap(const char *lua) {
    maze_state state =
        start("[level]\nkey = off\ncoins = 0\n[powers]\n[map]\n######\n#....#\n#.S.D#\n#....#\n######\n"
              "[frame]\n######\n#....#\n#.#..#\n#....#\n######\n"
              "[frame]\n######\n##...#\n#.#..#\n#....#\n######\n",
              lua);
    const cell gap = state.player;
    state.shield = true;
    pass_ticks(&state, 6 * SECOND);
    walk(&state, "u");
    pass_ticks(&state, 4 * SECOND);
    assert_true(maze_closes_in(&state, gap) > 0);
    maze_act(&state, MAZE_SLAM);
    pass_ticks(&state, 1);
    assert_int_equal(state.shifts, 2);
    assert_true(grid_has(&state.walls.now, gap));
}

TEST(a_slam_closes_the_marked_gap_that_a_shield_left) {
    assert_slam_closes_gap(NULL);
    assert_slam_closes_gap("function on_shift() game.set_countdown(600) end");
}

TEST(a_slam_works_only_in_the_warning_and_off_the_marks) {
    maze_state state = start("[powers]\n", NULL);
    maze_act(&state, MAZE_SLAM);
    assert_int_equal(state.shift_in, 6 * SECOND);
    pass_ticks(&state, 4 * SECOND);

    maze_marks marks;
    maze_marks_read(&marks, &state);
    maze_state marked = state;
    for (int i = 0; !grid_has(&marks.closing, marked.player); i++) {
        marked.player = (cell){i % 13, i / 13};
    }
    maze_act(&marked, MAZE_SLAM);
    assert_int_equal(marked.shift_in, 2 * SECOND);

    maze_act(&state, MAZE_SLAM);
    assert_true(has_event(pass_ticks(&state, 1), EVENT_SHIFT));
    assert_int_equal(state.shift_in, 6 * SECOND);
}

TEST(a_script_hears_of_a_dash_and_can_send_it_through_walls) {
    maze_state state =
        start(HALL("[powers]\ndashes = 0\n", "..S......"),
              "function on_start()\n"
              "  game.set_power('dashes', 3)\n"
              "  game.set_power('dash_steps', 1)\n"
              "  game.set_power('through_walls', 1)\n"
              "end\n"
              "function on_dash(x, y, dx, dy) game.add_score(dy) end\n"
              "function on_dash_end(x, y) game.add_score(10 * y + 100 * game.power('charges')) end\n");
    walk(&state, "d");
    dash(&state);
    assert_cell(state.player, 3, 3);
    assert_int_equal(state.score, 231);
}

TEST(powers_are_refused_where_they_cannot_work) {
    assert_false(load(HALL("[powers]\n[step_clock]\n", "S........"), NULL));
    const maze_state state = start(
        HALL("", "S........"), "function on_start() game.set_power('slam', game.power('slam') + 1) end\n");
    assert_non_null(maze_script_fault(&state));
}

static maze_state dash_into_a_fork(void) {
    maze_state state = start("[level]\nsteps_per_second = 6\ncoins = 0\n[powers]\n[map]\n"
                             "#####\n#S.K#\n##.##\n##.##\n##.##\n##.##\n##D##\n#####\n",
                             "function on_dash_end() game.add_score(1) end\n");
    state.player = (cell){2, 2};
    state.motion.powers.facing = DIRECTION_UP;
    dash(&state);
    assert_cell(state.player, 2, 1);
    return state;
}

TEST(a_dash_that_is_cut_short_keeps_its_steps_for_a_moment) {
    maze_state state = dash_into_a_fork();
    maze_act(&state, MAZE_STEP_DOWN);
    pass_ticks(&state, SECOND);
    assert_cell(state.player, 2, 4);
    assert_int_equal(state.motion.powers.charges, 1);
    assert_int_equal(state.score, 1);

    state = dash_into_a_fork();
    dash(&state);
    assert_true(state.moves > 1);
    assert_int_equal(state.motion.powers.charges, 1);

    state = dash_into_a_fork();
    pass_ticks(&state, POWERS_LANDING_TICKS);
    assert_int_equal(state.score, 1);
    assert_int_equal(state.motion.powers.protected_ticks, 0);
    maze_act(&state, MAZE_STEP_DOWN);
    pass_ticks(&state, SECOND);
    assert_cell(state.player, 2, 2);
}

TEST(a_dash_into_a_cell_that_a_script_refuses_cannot_be_kept_up) {
    maze_state state = start(HALL("[powers]\n", "S........"), "function can_enter() return false end\n");
    for (int press = 0; press < 4; press++) {
        maze_act(&state, MAZE_DASH);
        pass_ticks(&state, POWERS_LANDING_TICKS / 2);
    }
    assert_int_equal(state.motion.powers.charges, 0);
    assert_int_equal(state.motion.powers.protected_ticks, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dash_takes_four_steps_at_double_speed_through_a_hunter),
        cmocka_unit_test(a_dash_follows_a_bend_and_a_press_steers_it),
        cmocka_unit_test(charges_come_back_one_at_a_time),
        cmocka_unit_test(a_slam_closes_the_marked_gap_that_a_shield_left),
        cmocka_unit_test(a_slam_works_only_in_the_warning_and_off_the_marks),
        cmocka_unit_test(a_script_hears_of_a_dash_and_can_send_it_through_walls),
        cmocka_unit_test(powers_are_refused_where_they_cannot_work),
        cmocka_unit_test(a_dash_that_is_cut_short_keeps_its_steps_for_a_moment),
        cmocka_unit_test(a_dash_into_a_cell_that_a_script_refuses_cannot_be_kept_up),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
