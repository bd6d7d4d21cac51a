// The solver against a brute force, on boards that mix tiles, actors, wall mechanics and scripts. For a
// longer run, set LABIRENT_BOARDS to the number of seeds.
#include "tests/support/test.h"

#include "game/maze/level/maze_pack.h"
#include "game/maze/solver/solver.h"
#include "tests/game/maze/level/medley.h"
#include "tests/game/maze/solver/brute.h"

#include <stdlib.h>

enum { USUAL_BOARDS = 130 };

#define BUDGET (40 * WORK_MILLION)

typedef struct {
    int verdicts[VERDICT_NOT_WINNABLE + 1];
    int unconfirmed; // not winnable, and too large for the brute force
    int missed;      // undecided, and the brute force wins
    int disagreements;
} tally;

// With any part of the savings. A run's variable stands for whatever else earlier levels leave.
static brute_result play_with_savings(const maze_pack *pack, uint32_t seed, solver_savings savings,
                                      const brute_desc *play) {
    brute_result result = BRUTE_ALWAYS_CRUSHED;
    for (int way = 0; way < (savings.shield ? 4 : 1) && result != BRUTE_WINS; way++) {
        maze_state state = {maze_pack_course(pack),
                            seed,
                            MAZE_LEVEL_DONE,
                            .level_index = -1,
                            .wallet = way % 2 * savings.wallet,
                            .shield = way / 2};
        variables_set((variable_list){state.run_variables.items, &state.run_variables.count, 1}, "sword",
                      way % 2);
        maze_act(&state, MAZE_CONTINUE);
        const brute_result each = brute_play(&state, play);
        result = each == BRUTE_WINS || each == BRUTE_TOO_LARGE ? each : result;
    }
    return result;
}

static bool agrees(const maze_pack *pack, const medley *made, uint32_t seed, tally *seen) {
    const bool every_coin = seed % 3 == 0;
    const solver_savings savings = {seed % 4 == 0, seed % 4 == 0};
    const brute_desc play = {MAZE_STEP_TICKS, 0, every_coin, .timeless = true,
                             .keeps_counters = made->reads_counters};
    maze_state start;
    maze_start(&start, maze_pack_course(pack), seed);
    maze_solution solution =
        solver_solve(&start, &(solver_desc){every_coin ? GOAL_EVERY_COIN : GOAL_DOOR, savings, BUDGET});
    assert_false(solution.has_fault);
    seen->verdicts[solution.verdict]++;
    if (solution.verdict == VERDICT_NOT_WINNABLE) {
        const brute_result truth = play_with_savings(pack, seed, savings, &play);
        seen->unconfirmed += truth == BRUTE_TOO_LARGE;
        return truth != BRUTE_WINS;
    }
    const brute_result truth = brute_play(&start, &play);
    if (solution.verdict == VERDICT_UNDECIDED) {
        seen->missed += truth == BRUTE_WINS;
        return truth != BRUTE_WINS || !solution.needs_savings;
    }
    const maze_state end =
        assert_route_wins(&start, &solution.route, solution.hurried ? MAZE_STEP_TICKS : ROUTE_HUMAN_PACE);
    route_free(&solution.route);
    const grid lost = solver_coins_out_of_reach(&start);
    const grid taken = grid_minus(&lost, &end.coins);
    return (truth == BRUTE_WINS || truth == BRUTE_TOO_LARGE) &&
           (!every_coin || end.coins_taken >= start.coins_left) &&
           (grid_is_empty(&taken) || made->changes_coins);
}

TEST(the_solver_agrees_with_a_brute_force) {
    const char *asked = getenv("LABIRENT_BOARDS");
    const uint32_t boards = asked ? (uint32_t)strtoul(asked, NULL, 10) : USUAL_BOARDS;
    const os_path folder = test_scratch_folder();
    tally seen = {0};
    for (uint32_t seed = 1; seed <= boards; seed++) {
        rng random = rng_seeded(seed, 0);
        medley made = medley_make(&random);
        test_write_file(folder.text, "a.lua", buffer_text(&made.script));
        const os_path path = test_write_file(folder.text, "a.ini", buffer_text(&made.level));
        diag_list problems = {.phrases = test_phrases(LANG_ENGLISH)};
        maze_pack pack;
        if (maze_pack_load(&pack, path.text, &problems) && !agrees(&pack, &made, seed, &seen)) {
            print_error("seed %u:\n%s\n", seed, buffer_text(&made.level));
            print_error("%s\n", buffer_text(&made.script));
            seen.disagreements++;
        }
        maze_pack_free(&pack);
        diag_free(&problems);
        medley_free(&made);
    }
    const int *verdicts = seen.verdicts;
    print_message("%d winnable, %d not winnable (%d too large to confirm), %d undecided (%d can be won), %d "
                  "disagreements\n",
                  verdicts[VERDICT_WINNABLE], verdicts[VERDICT_NOT_WINNABLE], seen.unconfirmed,
                  verdicts[VERDICT_UNDECIDED], seen.missed, seen.disagreements);
    assert_int_equal(seen.disagreements, 0);
    assert_true(verdicts[VERDICT_WINNABLE] > (int)boards / 8 &&
                verdicts[VERDICT_NOT_WINNABLE] > (int)boards / 8);
    assert_true(seen.missed <= (int)boards / 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_agrees_with_a_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
