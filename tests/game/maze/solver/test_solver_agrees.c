// The solver against a brute force over the real rules, on small seeded boards.
#include "tests/game/maze/rules/fixture.h"

#include "game/maze/solver/solver.h"
#include "tests/game/maze/solver/brute.h"

enum { SIDE = 5, MOST_STEPS = 22 };

static cell take_cell(grid *unused, rng *random) {
    for (;;) {
        const cell at = {rng_below(random, SIDE), rng_below(random, SIDE)};
        if (grid_has(unused, at)) {
            grid_put(unused, at, false);
            return at;
        }
    }
}

static maze_level random_level(rng *random, int walls, int shifting) {
    maze_level level = DRAWN_LEVEL(".....", ".....", ".....", ".....", ".....");
    grid unused = grid_complement(&level.fixed_walls);
    level.start = take_cell(&unused, random);
    level.door = take_cell(&unused, random);
    level.key = take_cell(&unused, random);
    level.key_drawn = true;
    const int coins = rng_below(random, 3);
    for (int i = 0; i < coins + walls + shifting; i++) {
        grid *set = i < coins ? &level.drawn_coins : i < coins + walls ? &level.fixed_walls : &level.shifting;
        grid_put(set, take_cell(&unused, random), true);
    }
    level.coins_required = rng_below(random, coins + 1);
    level.shift_ticks = 60 + rng_below(random, 90);
    level.warning_ticks = 60;
    level.density_percent = 30 + rng_below(random, 70);
    return level;
}

typedef struct {
    int winnable, hurried, with_purchase, obstacles[OBSTACLE_WALLS + 1];
} tally;

static void compare(const maze_state *state, solver_goal goal, tally *seen) {
    const int look_ahead = MOST_STEPS * maze_level_step_ticks(maze_current_level(state));
    brute_desc play = {MAZE_STEP_TICKS, look_ahead, goal == GOAL_EVERY_COIN};
    const brute_result truth = brute_play(state, &play);
    maze_solution solution = solver_solve(state, &(solver_desc){goal});
    assert_int_equal(solution.verdict, truth == BRUTE_WINS ? VERDICT_WINNABLE : VERDICT_NOT_WINNABLE);
    if (truth != BRUTE_WINS) {
        assert_true(solution.obstacle.kind != OBSTACLE_WALLS || truth == BRUTE_ALWAYS_CRUSHED);
        seen->obstacles[solution.obstacle.kind]++;
        return;
    }
    const maze_state end =
        assert_route_wins(state, &solution.route, solution.hurried ? MAZE_STEP_TICKS : ROUTE_HUMAN_PACE);
    assert_true(goal == GOAL_DOOR || end.coins_left == 0);
    if (solution.hurried) {
        play.pace = ROUTE_HUMAN_PACE;
        assert_int_equal(brute_play(state, &play), BRUTE_ALWAYS_CRUSHED);
    }
    seen->winnable++;
    seen->hurried += solution.hurried;
    seen->with_purchase += route_length(&solution.route) > route_steps(&solution.route);
    route_free(&solution.route);
}

TEST(from_the_start_of_a_level) {
    rng random = rng_seeded(1, 0);
    tally seen = {0};
    for (uint32_t seed = 0; seed < 150; seed++) {
        const int shifting = rng_below(&random, 8);
        const maze_level level = random_level(&random, 8 + rng_below(&random, 4), shifting);
        const maze_state state = start_level(&level, seed);
        compare(&state, seed % 3 == 0 ? GOAL_EVERY_COIN : GOAL_DOOR, &seen);
    }
    assert_true(seen.winnable > 20 && seen.obstacles[OBSTACLE_KEY] > 5 && seen.obstacles[OBSTACLE_DOOR] > 5 &&
                seen.obstacles[OBSTACLE_COINS] > 0);
}

TEST(among_corridors_at_a_limited_pace) {
    rng random = rng_seeded(3, 0);
    tally seen = {0};
    for (uint32_t seed = 0; seed < 60; seed++) {
        const int shifting = 4 + rng_below(&random, 6);
        maze_level level = random_level(&random, 6 + rng_below(&random, 4), shifting);
        level.layout = LAYOUT_CORRIDORS;
        level.steps_per_second = 15;
        const maze_state state = start_level(&level, seed);
        compare(&state, seed % 3 == 0 ? GOAL_EVERY_COIN : GOAL_DOOR, &seen);
    }
    assert_true(seen.winnable > 10);
}

// A closing cell that the player could have walked to, whose neighbours all close too.
static bool find_deep_cell(const maze_state *state, cell *out) {
    const grid open = maze_level_floor(maze_current_level(state), &state->walls.now);
    const grid reached = grid_flood(state->player, &open);
    const grid refuges = grid_minus(&reached, &state->walls.next);
    const grid near = grid_spread(&refuges, &reached);
    const grid deep = grid_minus(&reached, &near);
    return grid_first(&deep, out);
}

TEST(from_a_closing_cell_just_before_the_shift) {
    rng random = rng_seeded(2, 0);
    tally seen = {0};
    for (uint32_t seed = 0, tried = 0; tried < 80; seed++) {
        maze_level level = random_level(&random, 4, 14);
        level.prices[ITEM_CRYSTAL] = rng_below(&random, 4);
        level.prices[ITEM_SHIELD] = rng_below(&random, 4);
        level.amounts[ITEM_CRYSTAL] = 1 + rng_below(&random, 60);
        maze_state state = start_level(&level, seed);
        if (find_deep_cell(&state, &state.player)) {
            state.shift_in = 1 + rng_below(&random, tried++ % 2 ? 8 : 50);
            compare(&state, GOAL_DOOR, &seen);
        }
    }
    assert_true(seen.winnable > 20 && seen.hurried > 5 && seen.with_purchase > 5 &&
                seen.obstacles[OBSTACLE_WALLS] > 5);
}

TEST(about_whether_a_route_can_be_beaten) {
    rng random = rng_seeded(3, 0);
    int beaten = 0;
    int unbeaten = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        maze_level level = random_level(&random, 2, 18);
        level.shift_ticks = 50 + rng_below(&random, 30);
        const maze_state state = start_level(&level, seed);
        maze_solution solution = solver_solve(&state, &(solver_desc){GOAL_DOOR});
        if (solution.verdict == VERDICT_WINNABLE && route_ticks(&solution.route) < 3 * TICKS_PER_SECOND) {
            const int ticks = route_ticks(&solution.route) - 1;
            const brute_desc play = {ROUTE_HUMAN_PACE, ticks - MAZE_OPENING_TICKS};
            const bool can = brute_play(&state, &play) == BRUTE_WINS;
            assert_int_equal(solver_proves_longer(&state, &(solver_desc){GOAL_DOOR}, ticks), !can);
            assert_false(solver_proves_longer(&state, &(solver_desc){GOAL_DOOR}, ticks + 1));
            beaten += can;
            unbeaten += !can;
        }
        route_free(&solution.route);
    }
    assert_true(beaten > 0 && unbeaten > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_the_start_of_a_level),
        cmocka_unit_test(among_corridors_at_a_limited_pace),
        cmocka_unit_test(from_a_closing_cell_just_before_the_shift),
        cmocka_unit_test(about_whether_a_route_can_be_beaten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
