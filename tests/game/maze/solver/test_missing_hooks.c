// The solver under wall mechanics whose authors left out a hook that its shortcuts rely on. Two made-up gates
// are linked in place of the ring and the sweep. Each opens one drawn wall for good, after a while.
#include "tests/game/maze/rules/fixture.h"

#include "game/maze/rules/mechanic/mechanic.h"
#include "game/maze/solver/solver.h"

static const cell GATE = {3, 1};

// The ring's state serves both: `shrank` says that the gate is open.
static void shape(const maze_level *level, const maze_motion *motion, bool before, grid *walls) {
    (void)level, (void)before;
    grid_put(walls, GATE, !motion->ring.shrank);
}

static bool needs_shift(const maze_level *level, const maze_motion *motion) {
    (void)level;
    return !motion->ring.shrank;
}

static void on_shift(const maze_level *level, maze_motion *motion) {
    (void)level;
    motion->ring.shrank = true;
}

static bool pass(const maze_level *level, maze_motion *motion, int ticks) {
    (void)level;
    const bool was_open = motion->ring.shrank;
    motion->ring.radius = min_int(motion->ring.radius + ticks, TICKS_PER_SECOND);
    motion->ring.shrank = motion->ring.radius == TICKS_PER_SECOND;
    return motion->ring.shrank && !was_open;
}

static void remove_movable(const maze_level *level, grid *walls) {
    (void)level;
    grid_put(walls, GATE, false);
}

const mechanic RING_MECHANIC = {.most = 1, .needs_shift = needs_shift, .on_shift = on_shift, .shape = shape};
const mechanic SWEEP_MECHANIC = {.most = 1, .pass = pass, .shape = shape, .remove_movable = remove_movable};

static solver_verdict verdict_behind_the_gate_of(mechanic_id id) {
    maze_level level = DRAWN_LEVEL("#######", "#DS#K##", "#######", "#######", "#######");
    level.ring.on = id == MECHANIC_RING;
    level.sweep.on = id == MECHANIC_SWEEP;
    const maze_state state = start_level(&level, 1);
    maze_solution solution = solver_solve(&state, &(solver_desc){GOAL_DOOR});
    route_free(&solution.route);
    return solution.verdict;
}

TEST(a_gate_that_does_not_say_which_walls_it_opens_is_passed) {
    assert_int_equal(verdict_behind_the_gate_of(MECHANIC_RING), VERDICT_WINNABLE);
}

TEST(a_gate_that_does_not_say_when_it_moves_is_passed) {
    assert_int_equal(verdict_behind_the_gate_of(MECHANIC_SWEEP), VERDICT_WINNABLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gate_that_does_not_say_which_walls_it_opens_is_passed),
        cmocka_unit_test(a_gate_that_does_not_say_when_it_moves_is_passed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
