// The solver on levels with portals, of which it knows nothing.
#include "tests/game/maze/rules/fixture.h"

#include "tests/game/maze/rules/blend.h"
#include "tests/game/maze/solver/agreement.h"
#include "tests/game/maze/solver/brute.h"

static bool brute_wins(const maze_level *level) {
    const maze_state state = start_level(level, 1);
    return brute_play(&state, &(brute_desc){MAZE_STEP_TICKS, .every_coin = true, .timeless = true}) ==
           BRUTE_WINS;
}

TEST(it_agrees_with_a_brute_force_on_still_boards_where_portals_join_and_block) {
    rng random = rng_seeded(1, 0);
    agreement_tally seen = {0};
    int only_with = 0, only_without = 0;
    for (int i = 0; i < 300; i++) {
        const maze_level level =
            blend_level(&(blend_desc){1U << MECHANIC_PORTAL, 6, 5, 10 + i % 4, 0, i % 3, 60, 1}, &random);
        const maze_state state = start_level(&level, 1);
        const int won = seen.won;
        assert_solver_agrees(&state, &seen);
        maze_level plain = level;
        plain.tiles = (maze_tiles){0};
        plain.portal.count = 0;
        only_with += seen.won > won && !brute_wins(&plain);
        only_without += seen.won == won && brute_wins(&plain);
    }
    assert_true(seen.won + seen.walled_in > 280); // the rest are too large for the brute force
    assert_true(seen.won > 50 && seen.walled_in > 50 && only_with > 20 && only_without > 0);
}

TEST(it_agrees_among_moving_walls) {
    static const unsigned WALLS[] = {
        1U << MECHANIC_FRAMES,
        1U << MECHANIC_CONVEYORS,
        1U << MECHANIC_RING,
        1U << MECHANIC_FRAMES | 1U << MECHANIC_STEP_CLOCK,
        1U << MECHANIC_FRAMES | 1U << MECHANIC_PLATES,
        1U << MECHANIC_FRAMES | 1U << MECHANIC_SWEEP,
    };
    rng random = rng_seeded(2, 0);
    agreement_tally seen = {0};
    for (int i = 0; i < 90; i++) {
        const unsigned mechanics = WALLS[i % COUNT_OF(WALLS)] | 1U << MECHANIC_PORTAL;
        const maze_level level = blend_level(&(blend_desc){mechanics, 5, 5, 11, 0, 1, 60, 2}, &random);
        const maze_state state = start_level(&level, 1);
        assert_solver_agrees(&state, &seen);
    }
    assert_true(seen.won > 15 && seen.crushed + seen.walled_in > 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_a_brute_force_on_still_boards_where_portals_join_and_block),
        cmocka_unit_test(it_agrees_among_moving_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
