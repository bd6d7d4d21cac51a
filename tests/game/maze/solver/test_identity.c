// What tells two states apart for the search. A proof is wrong if it takes two that play differently for one.
#include "tests/game/maze/rules/fixture.h"

#include "game/maze/solver/model/maze_model.h"
#include "tests/game/maze/rules/blend.h"

#include <stddef.h>

#define IS_IN(offset, member) ((offset)-offsetof(maze_state, member) < sizeof((maze_state){0}).member)

static bool is_counter(size_t offset) {
    return IS_IN(offset, tick) || IS_IN(offset, moves) || IS_IN(offset, shifts) ||
           IS_IN(offset, walls.base.shifts);
}

static bool byte_counts(const maze_state *state, size_t offset, identity_kind kind) {
    maze_state changed = *state;
    ((uint8_t *)&changed)[offset] ^= 1;
    return maze_model_identity(&changed, kind) != maze_model_identity(state, kind);
}

TEST(every_byte_of_the_state_counts_but_those_named_here) {
    const maze_level level = klasik_level(0);
    const maze_state state = start_level(&level, 1);
    for (size_t offset = 0; offset < sizeof state; offset++) {
        // These say which level and mechanics to look at, so a wrong value is not safe to hand to the rules.
        if (IS_IN(offset, course) || IS_IN(offset, level_index) || IS_IN(offset, motion.active)) {
            continue;
        }
        const bool counts = !IS_IN(offset, history) && !IS_IN(offset, step_cooldown);
        assert_int_equal(byte_counts(&state, offset, IDENTITY_EXACT), counts);
        assert_int_equal(byte_counts(&state, offset, IDENTITY_NO_COUNTERS), counts && !is_counter(offset));
    }
}

TEST(the_countdown_counts_only_where_a_shift_changes_something) {
    const maze_level still = DRAWN_LEVEL("#####", "#SKD#", "#...#", "#...#", "#####");
    const maze_state state = start_level(&still, 1);
    assert_false(byte_counts(&state, offsetof(maze_state, shift_in), IDENTITY_NO_COUNTERS));
    assert_true(byte_counts(&state, offsetof(maze_state, shift_in), IDENTITY_EXACT));
}

TEST(the_clock_and_the_move_count_change_nothing_that_follows) {
    rng random = rng_seeded(1, 0);
    for (unsigned mechanics = 1; mechanics != 0; mechanics = next_single_or_pair(mechanics)) {
        const maze_level level = blend_level(&(blend_desc){mechanics, 9, 7, 6, 20, 3, 60, 3}, &random);
        maze_state early = start_level(&level, mechanics);
        maze_state late = early;
        late.tick += 1237;
        late.moves += 41;
        for (int turn = 0; turn < 60 && !(early.motion.traits & TRAIT_READS_RUN); turn++) {
            const maze_action step = (maze_action)rng_below(&random, DIRECTION_COUNT);
            maze_act(&early, step);
            maze_act(&late, step);
            pass_ticks(&early, ROUTE_HUMAN_PACE);
            pass_ticks(&late, ROUTE_HUMAN_PACE);
            assert_int_equal(maze_model_identity(&early, IDENTITY_NO_COUNTERS),
                             maze_model_identity(&late, IDENTITY_NO_COUNTERS));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_of_the_state_counts_but_those_named_here),
        cmocka_unit_test(the_countdown_counts_only_where_a_shift_changes_something),
        cmocka_unit_test(the_clock_and_the_move_count_change_nothing_that_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
