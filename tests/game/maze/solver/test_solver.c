#include "tests/game/maze/rules/fixture.h"

#include "game/maze/solver/model/maze_model.h"
#include "game/maze/solver/planner.h"
#include "game/maze/solver/solver.h"
#include "tests/game/maze/solver/brute.h"

#include <string.h>

static work_budget plenty(void) {
    return (work_budget){.limit = SOLVER_BUDGET};
}

// The steps of a route that wins at a human pace.
static int steps_to_win(const maze_level *level, solver_goal goal) {
    const maze_state state = start_level(level, 1);
    maze_solution solution = solver_solve(&state, &(solver_desc){goal});
    assert_int_equal(solution.verdict, VERDICT_WINNABLE);
    const maze_state end = assert_route_wins(&state, &solution.route, ROUTE_HUMAN_PACE);
    assert_true(goal == GOAL_DOOR || end.coins_left == 0);
    route_free(&solution.route);
    return end.moves;
}

static solver_obstacle obstacle_of(const maze_level *level, solver_goal goal) {
    const maze_state state = start_level(level, 1);
    const maze_solution solution = solver_solve(&state, &(solver_desc){goal});
    assert_int_equal(solution.verdict, VERDICT_NOT_WINNABLE);
    return solution.obstacle;
}

// With no search behind it, so a forecast that is ever wrong fails here.
TEST(the_planner_alone_wins_klasik_at_any_shift_period) {
    for (uint32_t seed = 0; seed < 60; seed++) {
        maze_level level = klasik_level((int)seed % KLASIK_LEVELS);
        level.shift_ticks = seed < 20 ? level.shift_ticks : 41 + (int)seed;
        const maze_state state = start_level(&level, seed);
        maze_route route = {0};
        work_budget work = plenty();
        assert_true(planner_plan(&(route_task){&state, state.coins_left}, NULL, &work, &route));
        assert_int_equal(assert_route_wins(&state, &route, ROUTE_HUMAN_PACE).coins_left, 0);
        route_free(&route);
    }
}

TEST(the_search_alone_wins_klasik) {
    const maze_level level = klasik_level(0);
    for (uint32_t seed = 0; seed < 2; seed++) {
        const maze_state state = start_level(&level, seed);
        maze_route route = {0};
        work_budget work = plenty();
        assert_int_equal(maze_model_search(&(route_task){&state, 3}, &(search_desc){ROUTE_HUMAN_PACE},
                                           &(search_findings){0}, &work, &route),
                         SEARCH_FOUND);
        assert_int_equal(assert_route_wins(&state, &route, ROUTE_HUMAN_PACE).coins_left, 0);
        route_free(&route);
    }
}

TEST(the_best_order_beats_the_nearest_first) {
    maze_level level = DRAWN_LEVEL("###########", "#o..So.K.D#", "#########.#", "###########", "###########");
    assert_int_equal(steps_to_win(&level, GOAL_DOOR), 5);
    assert_int_equal(steps_to_win(&level, GOAL_EVERY_COIN), 3 + 8);
    level.coins_required = 1;
    assert_int_equal(steps_to_win(&level, GOAL_DOOR), 5);
    level.coins_required = 2;
    assert_int_equal(steps_to_win(&level, GOAL_DOOR), 3 + 8);
}

TEST(too_many_coins_for_every_order_still_get_a_route) {
    maze_level level = klasik_level(0);
    level.door = (cell){68, 7};
    maze_level_open_board(&level, 70, 9);
    level.random_coins = 200;
    level.coins_required = 150;
    assert_in_range(steps_to_win(&level, GOAL_DOOR), 150, 1000);
    assert_in_range(steps_to_win(&level, GOAL_EVERY_COIN), 200, 1000);
}

TEST(each_obstacle_is_named_with_its_cell) {
    maze_level level = DRAWN_LEVEL("#####", "#SDK#", "#.###", "#.###", "#####");
    const solver_obstacle key = obstacle_of(&level, GOAL_DOOR);
    assert_non_null(
        strstr(solver_explain(&key, test_phrases(LANG_ENGLISH)).text, "key at (3,1) is walled in"));

    level = DRAWN_LEVEL("#####", "#S?K#", "#?###", "#.#D#", "#####");
    const solver_obstacle door = obstacle_of(&level, GOAL_DOOR);
    assert_non_null(strstr(solver_explain(&door, test_phrases(LANG_ENGLISH)).text, "door at (3,3)"));

    level = DRAWN_LEVEL("#####", "#SKo#", "#D###", "#o###", "#####");
    assert_int_equal(steps_to_win(&level, GOAL_DOOR), 3);
    assert_int_equal(obstacle_of(&level, GOAL_EVERY_COIN).kind, OBSTACLE_COINS);
    level.coins_required = 2;
    const solver_obstacle coins = obstacle_of(&level, GOAL_DOOR);
    const phrase reason = solver_explain(&coins, test_phrases(LANG_ENGLISH));
    assert_non_null(strstr(reason.text, "needs 2 of the coins, but only 1"));
    assert_non_null(strstr(reason.text, "(1,3)"));
}

// The player is at the end of a dead end that is about to close, two steps from safety.
static maze_state cornered(maze_level *level, int shift_in) {
    *level = DRAWN_LEVEL("#######", "#SKD###", "#?#####", "#?#####", "#######");
    maze_state state = start_level(level, 1);
    state.player = (cell){1, 3};
    state.walls.now = level->fixed_walls;
    state.walls.next = grid_union(&level->fixed_walls, &level->shifting);
    state.shift_in = shift_in;
    return state;
}

TEST(a_route_that_needs_haste_is_winnable_and_says_so) {
    static const struct {
        int shift_in;
        solver_verdict verdict;
        bool hurried;
        int steps_per_second;
    } CASES[] = {
        {ROUTE_HUMAN_PACE + 1, VERDICT_WINNABLE, false},
        {ROUTE_HUMAN_PACE, VERDICT_WINNABLE, true},
        {MAZE_STEP_TICKS + 1, VERDICT_WINNABLE, true},
        {MAZE_STEP_TICKS, VERDICT_NOT_WINNABLE, false},
        {TICKS_PER_SECOND / 8 + 1, VERDICT_WINNABLE, true, 8},
        {TICKS_PER_SECOND / 8, VERDICT_NOT_WINNABLE, false, 8},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        maze_level level;
        const maze_state state = cornered(&level, CASES[i].shift_in);
        level.steps_per_second = CASES[i].steps_per_second;
        maze_solution solution = solver_solve(&state, &(solver_desc){0});
        assert_int_equal(solution.verdict, CASES[i].verdict);
        assert_int_equal(solution.hurried, CASES[i].hurried);
        route_free(&solution.route);
    }
}

TEST(a_crush_is_not_forced_while_the_shop_can_help) {
    for (maze_item item = ITEM_CRYSTAL; item <= ITEM_SHIELD; item++) {
        maze_level level;
        maze_state state = cornered(&level, 1);
        const maze_solution poor = solver_solve(&state, &(solver_desc){0});
        assert_int_equal(poor.verdict, VERDICT_NOT_WINNABLE);
        assert_int_equal(poor.obstacle.kind, OBSTACLE_WALLS);

        level.prices[item] = 2;
        assert_int_equal(solver_solve(&state, &(solver_desc){.savings = {1}}).verdict, VERDICT_NOT_WINNABLE);
        assert_int_equal(solver_solve(&state, &(solver_desc){.savings = {2}}).verdict, VERDICT_UNDECIDED);
        assert_int_equal(solver_solve(&state, &(solver_desc){.savings.shield = true}).verdict,
                         VERDICT_UNDECIDED);

        state.wallet = 2;
        maze_solution rich = solver_solve(&state, &(solver_desc){0});
        assert_int_equal(rich.verdict, VERDICT_WINNABLE);
        assert_true(assert_route_wins(&state, &rich.route, ROUTE_HUMAN_PACE).sold[item]);
        route_free(&rich.route);
    }
}

TEST(a_short_budget_is_undecided_and_proves_nothing) {
    const maze_level level = klasik_level(2);
    const maze_state state = start_level(&level, 1);
    int undecided = 0;
    for (int64_t budget = 1; budget < 100 * WORK_MILLION; budget *= 4) {
        maze_solution solution = solver_solve(&state, &(solver_desc){GOAL_EVERY_COIN, .budget = budget});
        assert_int_not_equal(solution.verdict, VERDICT_NOT_WINNABLE);
        undecided += solution.verdict == VERDICT_UNDECIDED;
        route_free(&solution.route);
    }
    assert_in_range(undecided, 1, 12);
    assert_false(solver_proves_longer(&state, &(solver_desc){.budget = 1}, 60 * TICKS_PER_SECOND));
}

TEST(the_real_rules_refuse_a_wrong_route) {
    const maze_level level = DRAWN_LEVEL("#####", "#SKD#", "#o###", "#####", "#####");
    const maze_state state = start_level(&level, 1);
    work_budget work = plenty();
    maze_route route = {0};
    route_add(&route, (route_move){0, MAZE_STEP_RIGHT, {2, 1}});
    assert_false(route_wins(&route, &(route_task){&state}, &work));
    route_add(&route, (route_move){ROUTE_HUMAN_PACE, MAZE_STEP_RIGHT, {3, 1}});
    assert_true(route_wins(&route, &(route_task){&state}, &work));
    assert_false(route_wins(&route, &(route_task){&state, 1}, &work));
    route_free(&route);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_planner_alone_wins_klasik_at_any_shift_period),
        cmocka_unit_test(the_search_alone_wins_klasik),
        cmocka_unit_test(the_best_order_beats_the_nearest_first),
        cmocka_unit_test(too_many_coins_for_every_order_still_get_a_route),
        cmocka_unit_test(each_obstacle_is_named_with_its_cell),
        cmocka_unit_test(a_route_that_needs_haste_is_winnable_and_says_so),
        cmocka_unit_test(a_crush_is_not_forced_while_the_shop_can_help),
        cmocka_unit_test(a_short_budget_is_undecided_and_proves_nothing),
        cmocka_unit_test(the_real_rules_refuse_a_wrong_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
