#include "tests/game/cli/rig.h"

#include "engine/base/hash.h"

static const char CORRIDOR[] =
    "[level]\nformat = 1\nstarting_wallet = 5\n[map]\n"
    "############\n#S........K#\n#.########.#\n#o........D#\n############\n"
    "#?##########\n############\n"; // a wall that moves, so that the crystal is offered
static rig *const game = &shared_rig;
static os_path corridor;

static int set_up(void **state) {
    rig_set_up(state);
    corridor = test_write_file(test_scratch_folder().text, "corridor.ini", CORRIDOR);
    return 0;
}

static const maze_state *begin(const char *level) {
    rig_pose(game, level, "title");
    rig_tap(game, ACTION_CONFIRM);
    return &rig_maze(game)->state;
}

static void send_pointer(input_kind kind, const char *target) {
    shell_draw(game->host, 1280, 720);
    const point at = rect_centre(rig_target(game, target)->box);
    shell_input(game->host, &(input_event){kind, DEVICE_POINTER, .x = at.x, .y = at.y});
}

TEST(a_tap_steps_before_any_tick_and_quick_taps_all_count) {
    const maze_state *state = begin(corridor.text);
    rig_tap(game, ACTION_RIGHT);
    assert_int_equal(state->player.x, 2);
    for (int i = 0; i < 4; i++) {
        rig_tap(game, ACTION_RIGHT);
    }
    rig_run(game, 1);
    assert_int_equal(state->player.x, 6);
}

TEST(holding_two_keys_runs_the_corridor_and_turns_at_its_end) {
    const maze_state *state = begin(corridor.text);
    shell_input(game->host, &(input_event){INPUT_PRESS, DEVICE_PAD, ACTION_RIGHT});
    shell_input(game->host, &(input_event){INPUT_PRESS, DEVICE_PAD, ACTION_DOWN});
    rig_run(game, 3);
    assert_int_equal(state->phase, MAZE_WON);
}

TEST(a_stall_costs_a_tenth_of_a_second) {
    const maze_state *state = begin(NULL);
    rig_tap(game, ACTION_UP);
    shell_advance(game->host, 30);
    assert_int_equal(state->tick, 12);
}

TEST(the_game_is_the_same_at_30_60_and_144_frames_a_second) {
    static const int RATES[] = {30, 60, 144};
    static const input_action KEYS[] = {ACTION_RIGHT, ACTION_DOWN,  ACTION_LEFT,
                                        ACTION_DOWN,  ACTION_RIGHT, ACTION_UP};
    uint64_t results[COUNT_OF(RATES)];
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        const maze_state *state = begin(NULL);
        for (int turn = 0; turn < 14; turn++) {
            shell_input(game->host,
                        &(input_event){INPUT_PRESS, DEVICE_KEYBOARD, KEYS[turn % COUNT_OF(KEYS)]});
            for (int frame = 0; frame < RATES[i] / 2; frame++) {
                shell_advance(game->host, 1.0 / RATES[i]);
            }
            shell_input(game->host,
                        &(input_event){INPUT_RELEASE, DEVICE_KEYBOARD, KEYS[turn % COUNT_OF(KEYS)]});
        }
        assert_true(state->moves > 3 && state->shifts == 1);
        buffer report = {0};
        shell_report(game->host, &report);
        results[i] = hash_bytes(HASH_START, buffer_span(&report));
        buffer_free(&report);
        assert_int_equal(results[i], results[0]);
    }
}

TEST(losing_focus_or_the_pad_pauses) {
    static const input_kind LOSSES[] = {INPUT_FOCUS_LOST, INPUT_PAD_LOST};
    for (int i = 0; i < COUNT_OF(LOSSES); i++) {
        const maze_state *state = begin(NULL);
        shell_input(game->host, &(input_event){LOSSES[i]});
        rig_run(game, 1);
        assert_string_equal(rig_card(game), "paused");
        assert_int_equal(state->tick, 0);
    }
}

TEST(the_focus_wraps_and_steps_do_not_reach_the_board_behind_a_card) {
    const maze_state *state = begin(corridor.text);
    rig_tap(game, ACTION_SPECIAL);
    rig_tap(game, ACTION_DOWN);
    rig_tap(game, ACTION_CONFIRM);
    assert_true(state->sold[ITEM_CRYSTAL]);
    rig_tap(game, ACTION_UP);
    rig_tap(game, ACTION_UP);
    rig_tap(game, ACTION_CONFIRM);
    assert_int_equal(state->phase, MAZE_PLAYING);
    assert_int_equal(state->moves, 0);
}

TEST(the_click_that_opens_the_shop_buys_nothing_and_a_drag_off_a_button_presses_nothing) {
    const maze_state *state = begin(corridor.text);
    rig_run(game, 0.5);
    send_pointer(INPUT_POINTER_DOWN, "shop");
    rig_run(game, 0.5);
    send_pointer(INPUT_POINTER_UP, "compass");
    send_pointer(INPUT_POINTER_DOWN, "compass");
    send_pointer(INPUT_POINTER_UP, "crystal");
    assert_int_equal(state->wallet, 5);
    send_pointer(INPUT_POINTER_DOWN, "compass");
    send_pointer(INPUT_POINTER_UP, "compass");
    assert_true(state->compass);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_steps_before_any_tick_and_quick_taps_all_count),
        cmocka_unit_test(holding_two_keys_runs_the_corridor_and_turns_at_its_end),
        cmocka_unit_test(a_stall_costs_a_tenth_of_a_second),
        cmocka_unit_test(the_game_is_the_same_at_30_60_and_144_frames_a_second),
        cmocka_unit_test(losing_focus_or_the_pad_pauses),
        cmocka_unit_test(the_focus_wraps_and_steps_do_not_reach_the_board_behind_a_card),
        cmocka_unit_test(the_click_that_opens_the_shop_buys_nothing_and_a_drag_off_a_button_presses_nothing),
    };
    return cmocka_run_group_tests(tests, set_up, rig_tear_down);
}
