#include "tests/game/maze/solver/agreement.h"

#include "game/maze/solver/solver.h"
#include "tests/game/maze/solver/brute.h"
#include "tests/support/test.h"

void assert_solver_agrees(const maze_state *state, agreement_tally *seen) {
    const brute_result truth =
        brute_play(state, &(brute_desc){MAZE_STEP_TICKS, .every_coin = true, .timeless = true});
    if (truth == BRUTE_TOO_LARGE) {
        return;
    }
    const bool wins = truth == BRUTE_WINS;
    maze_solution solution = solver_solve(state, &(solver_desc){GOAL_EVERY_COIN});
    assert_int_equal(solution.verdict, wins ? VERDICT_WINNABLE : VERDICT_NOT_WINNABLE);
    if (wins) {
        const int pace = solution.hurried ? MAZE_STEP_TICKS : ROUTE_HUMAN_PACE;
        assert_int_equal(assert_route_wins(state, &solution.route, pace).coins_left, 0);
    }
    seen->won += wins;
    const obstacle_kind cause = solution.obstacle.kind;
    const bool is_crushed = cause == OBSTACLE_WALLS || cause == OBSTACLE_PLAY || cause == OBSTACLE_TIME;
    seen->crushed += !wins && is_crushed;
    seen->walled_in += !wins && !is_crushed;
    route_free(&solution.route);
}
