// The solver and the autopilot under mechanics.
#include "tests/game/maze/rules/fixture.h"

#include "game/maze/solver/autopilot/autopilot.h"
#include "game/maze/solver/forecast_search.h"
#include "game/maze/solver/planner.h"
#include "game/maze/solver/solver.h"
#include "tests/game/maze/rules/blend.h"
#include "tests/game/maze/solver/agreement.h"
#include "tests/game/maze/solver/brute.h"

enum { PATIENCE = 90 * TICKS_PER_SECOND };

TEST(the_solver_agrees_with_a_brute_force_for_each_mechanic_and_pair) {
    rng random = rng_seeded(1, 0);
    int crushed = 0;
    for (unsigned mechanics = 1; mechanics != 0; mechanics = next_single_or_pair(mechanics)) {
        if (mechanics >> MECHANIC_PORTAL > 1) { // test_plug_ins_solved mixes the later ones
            continue;
        }
        // Some mechanics only steer others, and the generator's boards never repeat.
        const unsigned movers = 1U << MECHANIC_FRAMES | 1U << MECHANIC_CONVEYORS | 1U << MECHANIC_RING;
        const blend_desc desc = {
            mechanics & movers ? mechanics : mechanics | 1U << MECHANIC_FRAMES, 5, 5, 11, 0, 1, 60, 2};
        agreement_tally seen = {0};
        for (int i = 0; seen.won < 2 || seen.crushed + seen.walled_in < 2; i++) {
            assert_true(i < 100);
            const maze_level level = blend_level(&desc, &random);
            maze_state state = start_level(&level, 1);
            state.shield = i % 4 == 3;
            assert_solver_agrees(&state, &seen);
        }
        crushed += seen.crushed;
    }
    assert_true(crushed > 10);
}

TEST(routes_of_the_forecast_search_hold_among_the_generators_walls) {
    rng random = rng_seeded(2, 0);
    const unsigned walls_only = (1U << MECHANIC_PORTAL) - 1; // the solver forecasts for no others
    int found = 0;
    for (unsigned mechanics = 1; mechanics <= walls_only; mechanics++) {
        const maze_level level = blend_level(&(blend_desc){mechanics, 9, 7, 6, 30, 3, 130, 4}, &random);
        const maze_state state = start_level(&level, mechanics);
        maze_route route = {0};
        if (forecast_search_route(&(route_task){&state, 3}, &(work_budget){.limit = 5 * WORK_MILLION},
                                  &route)) {
            assert_int_equal(assert_route_wins(&state, &route, ROUTE_HUMAN_PACE).coins_left, 0);
            found++;
        }
        route_free(&route);
    }
    assert_true(found > (int)walls_only / 2);
}

TEST(the_straight_route_wins_only_where_the_mechanic_can_be_ignored) {
    maze_level level = DRAWN_LEVEL("#######", "#S.K.D#", "#######", "#######", "#######");
    const maze_level shut = DRAWN_LEVEL("#######", "#S.K#D#", "#######", "#######", "#######");
    frames_add(&level, &shut.fixed_walls, 720);
    level.warning_ticks = 60;
    for (int ticks = 60; ticks <= 240; ticks += 180) {
        level.shift_ticks = ticks;
        const maze_state state = start_level(&level, 1);
        const route_task task = {&state};
        maze_route route = {0};
        assert_true(planner_plan(&task, &state.walls.now, &(work_budget){.limit = SOLVER_BUDGET}, &route));
        assert_int_equal(route_steps(&route), 4);
        assert_int_equal(route_wins(&route, &task, &(work_budget){0}), ticks == 240);
        route_free(&route);
    }
}

static bool autopilot_wins(const maze_level *level, uint32_t seed) {
    maze_state state = start_level(level, seed);
    while (maze_clock_runs(&state) && state.tick < PATIENCE) {
        direction way = DIRECTION_UP;
        if (state.tick % 30 == 0 && state.phase == MAZE_PLAYING && maze_autopilot(&state, &way)) {
            assert_true(has_event(maze_act(&state, (maze_action)way), EVENT_STEP));
        }
        maze_tick(&state);
    }
    return state.phase == MAZE_WON;
}

TEST(the_autopilot_mostly_wins_under_each_mechanic) {
    rng random = rng_seeded(3, 0);
    for (mechanic_id id = 0; id < MECHANIC_COUNT; id++) {
        int wins = 0;
        for (uint32_t seed = 0; seed < 6; seed++) {
            const maze_level level = blend_level(&(blend_desc){1U << id, 9, 7, 4, 25, 2, 300, 2}, &random);
            wins += autopilot_wins(&level, seed);
        }
        assert_in_range(wins, 5, 6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_agrees_with_a_brute_force_for_each_mechanic_and_pair),
        cmocka_unit_test(routes_of_the_forecast_search_hold_among_the_generators_walls),
        cmocka_unit_test(the_straight_route_wins_only_where_the_mechanic_can_be_ignored),
        cmocka_unit_test(the_autopilot_mostly_wins_under_each_mechanic),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
