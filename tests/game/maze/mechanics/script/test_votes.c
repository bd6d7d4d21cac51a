// A script's votes.
#include "tests/game/maze/mechanics/script/sample.h"

#include "game/maze/rules/codec.h"

#define ASKS                                                                                  \
    "function on_start() game.open_vote('Q') game.add_option('a') game.add_option('b') end\n" \
    "function on_vote(option) state.won = state.won * 10 + option end\n"

TEST(an_open_vote_is_decided_once_and_only_for_one_of_its_options) {
    maze_state state = sample_start(ROOM, ASKS);
    const uint64_t before = maze_state_hash(&state);
    assert_int_equal(maze_act(&state, MAZE_VOTE + 2).count, 0);
    assert_int_equal(maze_state_hash(&state), before);
    assert_true(has_event(maze_act(&state, MAZE_VOTE + 1), EVENT_VOTED));
    maze_act(&state, MAZE_VOTE);
    assert_int_equal(kept(&state, "won"), 2);
}

TEST(a_closed_vote_has_no_outcome) {
    maze_state state = sample_start(ROOM, ASKS "function on_step() game.close_vote() end\n");
    walk(&state, "r");
    maze_act(&state, MAZE_VOTE);
    assert_int_equal(kept(&state, "won"), 0);
}

TEST(undo_goes_back_as_far_as_an_outcome_and_keeps_it) {
    maze_state state = sample_start(BY_MOVES ROOM, ASKS);
    walk(&state, "r");
    maze_act(&state, MAZE_VOTE);
    walk(&state, "r");
    for (int i = 0; i < 3; i++) {
        maze_act(&state, MAZE_UNDO);
        pass_ticks(&state, TICKS_PER_SECOND);
    }
    assert_cell(state.player, 2, 1);
    assert_int_equal(kept(&state, "won"), 1);
}

TEST(an_option_needs_a_vote_with_room_for_it) {
    maze_state state = sample_start(ROOM, "function on_start() game.add_option('a') end");
    assert_stopped(&state, 1, "script.option_without_vote");
    state = sample_start(
        ROOM, "function on_start() game.open_vote('Q') for _ = 1, 4 do game.add_option('a') end end");
    assert_stopped(&state, 1, "script.too_many_options");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_open_vote_is_decided_once_and_only_for_one_of_its_options),
        cmocka_unit_test(a_closed_vote_has_no_outcome),
        cmocka_unit_test(undo_goes_back_as_far_as_an_outcome_and_keeps_it),
        cmocka_unit_test(an_option_needs_a_vote_with_room_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
