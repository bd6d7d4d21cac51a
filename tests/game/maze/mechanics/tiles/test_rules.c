// How each kind of tile plays.
#include "tests/game/maze/mechanics/tiles/sample.h"

#include "tests/game/maze/rules/blend.h"
#include "tests/game/maze/rules/undo_walk.h"

#include <string.h>

#define ICE TILE("~", "ice")
#define SPIKES TILE("x", "spikes")
#define RED TILE("r", "key") "colour = red\n" TILE("R", "lock") "colour = red\n"
#define GATES TILE("1", "switch") TILE("g", "gate")

// As `walk`, but each move has time to settle. "w" waits and "z" undoes.
static void play(maze_state *state, const char *letters) {
    static const char ACTIONS[] = "udlr";
    for (; *letters; letters++) {
        maze_act(state, *letters == 'w'   ? MAZE_WAIT
                        : *letters == 'z' ? MAZE_UNDO
                                          : (maze_action)(strchr(ACTIONS, *letters) - ACTIONS));
        pass_ticks(state, MAZE_SETTLE_TICKS);
    }
}

TEST(a_slide_is_one_move_that_ends_on_the_first_cell_that_is_not_ice) {
    maze_state state = sample_start(ICE LANE("S~~~o~."));
    const maze_events events = maze_act(&state, MAZE_STEP_RIGHT);
    assert_cell(state.player, 5, 1);
    assert_true(state.moves == 1 && state.tick == 0 && state.wallet == 1);
    assert_int_equal(events.items[1].kind, EVENT_MOVED);
    assert_cell(events.items[1].from, 2, 1);
    assert_cell(events.items[1].at, 5, 1);
}

TEST(whatever_refuses_a_step_stops_a_slide_on_the_ice) {
    static const char *const LEVELS[] = {
        ICE LANE("S~~~#.."),
        ICE RED LANE("S~~~R.r"),
        ICE GATES LANE("S~~~g.1"),
        ICE TILE("<", "one_way") "direction = left\n" LANE("S~~~<.."),
        ICE TILE("b", "custom") "solid = on\n" LANE("S~~~b.."),
        ICE "[map]\n#######\n#S~~~D#\n#.....#\n#....K#\n#######\n",
        ICE "[map]\n.....\n.S~~~\n.....\n.D.K.\n.....\n",
    };
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        maze_state state = sample_start(LEVELS[i]);
        walk(&state, "r");
        assert_cell(state.player, 4, 1);
        walk(&state, "d");
        assert_cell(state.player, 4, 2);
    }
}

TEST(the_end_of_a_slide_is_stepped_on) {
    maze_state state = sample_start(ICE SPIKES LANE("S~~x..."));
    walk(&state, "r");
    assert_true(maze_lost_to(&state, MECHANIC_SPIKES));
    state = sample_start(ICE TILE("p", "portal") LANE("S~p#p~."));
    walk(&state, "r");
    assert_cell(state.player, 5, 1);
    state = sample_start(ICE GATES LANE("S~~1g.."));
    walk(&state, "rr");
    assert_cell(state.player, 5, 1);
}

TEST(a_one_way_tile_is_entered_one_way_and_left_any) {
    static const char *const AROUND[DIRECTION_COUNT] = {"dr", "ur", "urrd", ""};
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        buffer text = {0};
        buffer_printf(&text,
                      TILE("a", "one_way") "direction = %s\n[map]\n.....\nSa...\n.....\n.....\nD...K\n",
                      DIRECTION_NAMES[way]);
        const maze_state start = sample_start(buffer_text(&text));
        buffer_free(&text);
        for (direction step = 0; step < DIRECTION_COUNT; step++) {
            maze_state state = start;
            walk(&state, AROUND[step]);
            maze_act(&state, (maze_action)step);
            assert_int_equal(cell_equal(state.player, (cell){1, 1}), step == way);
            for (direction out = 0; out < DIRECTION_COUNT && step == way; out++) {
                assert_true(maze_can_step(&state, out));
            }
        }
    }
}

TEST(spikes_with_no_times_are_always_up_and_keep_no_clock) {
    maze_state state = sample_start(SPIKES LANE("Sx....."));
    pass_ticks(&state, 77);
    assert_int_equal(state.motion.spikes.ages[0], 0);
    maze_act(&state, MAZE_STEP_RIGHT);
    assert_true(state.phase == MAZE_LOST && maze_lost_to(&state, MECHANIC_SPIKES));
}

TEST(timed_spikes_begin_down_warn_and_catch_on_the_tick_that_they_rise) {
    const maze_state start = sample_start(SPIKES "down_seconds = 2\nup_seconds = 1\n" LANE("Sx....."));
    maze_state state = start;
    maze_act(&state, MAZE_STEP_RIGHT);
    assert_true(has_event(pass_ticks(&state, 240 - SPIKES_WARNING_TICKS), EVENT_MECHANIC));
    pass_ticks(&state, SPIKES_WARNING_TICKS - 1);
    assert_int_equal(state.phase, MAZE_PLAYING);
    assert_true(has_event(pass_ticks(&state, 1), EVENT_CRUSH));
    for (int ticks = 359; ticks <= 360; ticks++) {
        state = start;
        pass_ticks(&state, ticks);
        maze_act(&state, MAZE_STEP_RIGHT);
        assert_int_equal(state.phase, ticks == 360 ? MAZE_PLAYING : MAZE_LOST);
    }
}

TEST(a_shield_gives_one_second_or_one_move_on_spikes) {
    maze_state state = sample_start(SPIKES LANE("Sxx...."));
    buy(&state, ITEM_SHIELD);
    maze_act(&state, MAZE_STEP_RIGHT);
    pass_ticks(&state, MAZE_GRACE_TICKS - 1);
    assert_true(state.phase == MAZE_PLAYING && !state.shield);
    pass_ticks(&state, 2);
    assert_int_equal(state.phase, MAZE_LOST);

    state = sample_start(BY_MOVES SPIKES LANE("Sx....."));
    buy(&state, ITEM_SHIELD);
    play(&state, "rr");
    assert_true(state.phase == MAZE_PLAYING && !state.shield);
    play(&state, "l");
    assert_int_equal(state.phase, MAZE_LOST);
}

TEST(by_moves_only_the_end_of_a_move_counts_for_spikes) {
    const maze_state start = sample_start(BY_MOVES SPIKES "up_seconds = 1\n" LANE("Sx....."));
    maze_state state = start;
    play(&state, "r"); // they rise as the player arrives
    assert_int_equal(state.phase, MAZE_LOST);
    state = start;
    play(&state, "wrr"); // they sink as the player arrives, and rise behind them
    assert_int_equal(state.phase, MAZE_PLAYING);
    assert_cell(state.player, 3, 1);
    play(&state, "zw");
    assert_int_equal(state.phase, MAZE_LOST);
}

TEST(crumbling_floor_holds_until_it_is_left) {
    maze_state state = sample_start(TILE("%", "crumble") LANE("S%....."));
    walk(&state, "ru");
    pass_ticks(&state, 2000);
    assert_false(grid_has(&state.walls.now, (cell){2, 1}));
    walk(&state, "r");
    assert_true(grid_has(&state.walls.now, (cell){2, 1}) && maze_tile_at(&state, (cell){2, 1}) == NO_TILE);
    pass_ticks(&state, 2000);
    assert_true(has_event(walk(&state, "l"), EVENT_BUMP) && state.phase == MAZE_PLAYING);
}

TEST(crumbled_floor_stays_wall_through_shifts) {
    maze_state state =
        sample_start(TILE("%", "crumble") "[map]\n#######\n#S%.??#\n#...??#\n#D.K??#\n#######\n");
    walk(&state, "rr");
    pass_ticks(&state, 3 * sample_pack.levels->shift_ticks);
    assert_true(state.shifts == 3 && grid_has(&state.walls.now, (cell){2, 1}));
}

TEST(a_key_opens_every_lock_of_its_colour_and_no_other) {
    maze_state state = sample_start(
        RED TILE("b", "key") "colour = blue\n" TILE("B", "lock") "colour = blue\n" LANE("rSRRB.b"));
    assert_true(has_event(walk(&state, "r"), EVENT_BUMP));
    walk(&state, "lrrrr");
    assert_cell(state.player, 4, 1);
    assert_true(!state.has_key && maze_tile_at(&state, (cell){1, 1}) == NO_TILE);
}

TEST(each_step_onto_a_switch_flips_the_gates_of_its_group) {
    maze_state state = sample_start(GATES TILE("h", "gate") "open = on\n" TILE(
        "2", "switch") "group = 2\n" TILE("j", "gate") "group = 2\n" LANE("S1.ghj2"));
    for (int presses = 0; presses < 3; presses++) {
        assert_int_equal(maze_is_blocked(&state, (cell){4, 1}), presses % 2 == 0);
        assert_int_equal(maze_is_blocked(&state, (cell){5, 1}), presses % 2 == 1);
        assert_true(maze_is_blocked(&state, (cell){6, 1}));
        walk(&state, "ru");
        pass_ticks(&state, 100);
        walk(&state, "l");
    }
}

TEST(a_custom_tile_is_floor_unless_it_is_solid) {
    maze_state state = sample_start(TILE("a", "custom") TILE("b", "custom") "solid = yes\n" LANE("Sa.b..."));
    walk(&state, "rrr");
    assert_cell(state.player, 3, 1);
}

TEST(a_portal_that_a_script_has_changed_leads_to_its_next_cell_or_nowhere) {
    const maze_state start = sample_start(TILE("p", "portal") LANE("Sp..p.."));
    maze_state state = start;
    tiles_put(&state.cells.tiles, (cell){5, 1}, NO_TILE);
    walk(&state, "r");
    assert_cell(state.player, 2, 1);
    state = start;
    tiles_put(&state.cells.tiles, (cell){4, 2}, 0);
    walk(&state, "r");
    assert_cell(state.player, 5, 1);
    walk(&state, "dl");
    assert_cell(state.player, 2, 1);
}

TEST(undo_takes_back_what_any_tile_did_and_nothing_solid_is_ever_under_the_player) {
    const unsigned mechanics =
        ((2U << MECHANIC_CUSTOM_TILE) - (1U << MECHANIC_PORTAL)) | 1U << MECHANIC_STEP_CLOCK;
    assert_true(assert_moves_undo(&(blend_desc){mechanics, 6, 6, 2, 0, 1, MOVE_TICKS, 3}, 1).of_cells > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slide_is_one_move_that_ends_on_the_first_cell_that_is_not_ice),
        cmocka_unit_test(whatever_refuses_a_step_stops_a_slide_on_the_ice),
        cmocka_unit_test(the_end_of_a_slide_is_stepped_on),
        cmocka_unit_test(a_one_way_tile_is_entered_one_way_and_left_any),
        cmocka_unit_test(spikes_with_no_times_are_always_up_and_keep_no_clock),
        cmocka_unit_test(timed_spikes_begin_down_warn_and_catch_on_the_tick_that_they_rise),
        cmocka_unit_test(a_shield_gives_one_second_or_one_move_on_spikes),
        cmocka_unit_test(by_moves_only_the_end_of_a_move_counts_for_spikes),
        cmocka_unit_test(crumbling_floor_holds_until_it_is_left),
        cmocka_unit_test(crumbled_floor_stays_wall_through_shifts),
        cmocka_unit_test(a_key_opens_every_lock_of_its_colour_and_no_other),
        cmocka_unit_test(each_step_onto_a_switch_flips_the_gates_of_its_group),
        cmocka_unit_test(a_custom_tile_is_floor_unless_it_is_solid),
        cmocka_unit_test(a_portal_that_a_script_has_changed_leads_to_its_next_cell_or_nowhere),
        cmocka_unit_test(undo_takes_back_what_any_tile_did_and_nothing_solid_is_ever_under_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
