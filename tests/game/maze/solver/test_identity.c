// What tells two states apart for the search. A proof is wrong if it takes two that play differently for one.
#include "tests/game/maze/rules/fixture.h"

#include "game/maze/solver/model/maze_model.h"
#include "tests/game/maze/rules/blend.h"

#include <stddef.h>
#include <string.h>

#define IS_IN(offset, member) ((offset)-offsetof(maze_state, member) < sizeof((maze_state){0}).member)

static bool is_counter(size_t offset) {
    return IS_IN(offset, tick) || IS_IN(offset, moves) || IS_IN(offset, shifts) || IS_IN(offset, score) ||
           IS_IN(offset, walls.base.shifts);
}

static bool is_live(const byte_ranges *live, size_t offset) {
    bool found = false;
    for (int i = 0; i < live->count; i++) {
        found |= offset >= live->items[i].begin && offset < live->items[i].end;
    }
    return found;
}

static bool byte_counts(maze_state *state, size_t offset, const identity_rule *rule) {
    const uint64_t before = identity_of(rule, state);
    ((uint8_t *)state)[offset] ^= 1;
    const bool counts = identity_of(rule, state) != before;
    ((uint8_t *)state)[offset] ^= 1;
    return counts;
}

TEST(every_live_byte_of_the_state_counts_but_those_named_here) {
    rng random = rng_seeded(1, 0);
    const unsigned mechanics = 1U << MECHANIC_CRUMBLE | 1U << MECHANIC_HUNTER;
    const maze_level level = blend_level(&(blend_desc){mechanics, 9, 7, 6, 20, 3, 60, 3}, &random);
    maze_state state = start_level(&level, 1);
    const byte_ranges live = identity_live_bytes(&level, 0);
    const identity_rule exact = identity_rule_of(&level, READS_EVERYTHING, 0),
                        usual = identity_rule_of(&level, 0, 0);
    for (size_t offset = 0; offset < sizeof state; offset++) {
        // These say which level and mechanics to look at, so a wrong value is not safe to hand to the rules.
        if (IS_IN(offset, course) || IS_IN(offset, level_index) || IS_IN(offset, motion.active) ||
            !is_live(&live, offset)) {
            continue;
        }
        const bool counts = !IS_IN(offset, step_cooldown);
        assert_int_equal(byte_counts(&state, offset, &exact), counts);
        assert_int_equal(byte_counts(&state, offset, &usual), counts && !is_counter(offset));
    }
}

TEST(play_changes_only_the_live_bytes_and_the_undo_history) {
    rng random = rng_seeded(2, 0);
    for (unsigned mechanics = 1; mechanics != 0; mechanics = next_single_or_pair(mechanics)) {
        const int shifting = 20 * rng_below(&random, 2);
        maze_level level = blend_level(&(blend_desc){mechanics, 9, 7, 6, shifting, 3, 60, 3}, &random);
        level.layout = (maze_layout)rng_below(&random, LAYOUT_COUNT);
        static maze_state start, played;
        maze_start(&start, (maze_course){&level, 1}, mechanics);
        start.shield = true;
        memcpy(&played, &start, sizeof played);
        for (int turn = 0; turn < 20; turn++) {
            maze_act(&played, (maze_action)rng_below(&random, DIRECTION_COUNT));
            pass_ticks(&played, ROUTE_HUMAN_PACE);
        }
        const byte_ranges live = identity_live_bytes(&level, 0);
        ranges_copy(&live, &start, &played);
        memcpy(&start.history, &played.history, sizeof start.history);
        assert_memory_equal(&start, &played, sizeof start);
    }
}

TEST(the_countdown_counts_only_where_a_shift_changes_something) {
    const maze_level still = DRAWN_LEVEL("#####", "#SKD#", "#...#", "#...#", "#####");
    maze_state state = start_level(&still, 1);
    const identity_rule heard = identity_rule_of(&still, READS_COUNTDOWN, 0),
                        usual = identity_rule_of(&still, 0, 0);
    assert_false(byte_counts(&state, offsetof(maze_state, shift_in), &usual));
    assert_true(byte_counts(&state, offsetof(maze_state, shift_in), &heard));
}

TEST(the_clock_and_the_move_count_change_nothing_that_follows) {
    rng random = rng_seeded(1, 0);
    for (unsigned mechanics = 1; mechanics != 0; mechanics = next_single_or_pair(mechanics)) {
        const maze_level level = blend_level(&(blend_desc){mechanics, 9, 7, 6, 20, 3, 60, 3}, &random);
        maze_state early = start_level(&level, mechanics);
        maze_state late = early;
        const identity_rule rule = identity_rule_of(&level, 0, 0);
        late.tick += 1237;
        late.moves += 41;
        for (int turn = 0; turn < 60 && !(early.motion.traits & TRAIT_READS_RUN); turn++) {
            const maze_action step = (maze_action)rng_below(&random, DIRECTION_COUNT);
            maze_act(&early, step);
            maze_act(&late, step);
            pass_ticks(&early, ROUTE_HUMAN_PACE);
            pass_ticks(&late, ROUTE_HUMAN_PACE);
            assert_int_equal(identity_of(&rule, &early), identity_of(&rule, &late));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_live_byte_of_the_state_counts_but_those_named_here),
        cmocka_unit_test(play_changes_only_the_live_bytes_and_the_undo_history),
        cmocka_unit_test(the_countdown_counts_only_where_a_shift_changes_something),
        cmocka_unit_test(the_clock_and_the_move_count_change_nothing_that_follows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
