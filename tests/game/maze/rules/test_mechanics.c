// Each mechanic by example.
#include "tests/game/maze/rules/fixture.h"

#include "game/maze/rules/board/marks.h"

#include <string.h>

enum { SECOND = TICKS_PER_SECOND };

// Row 2 is what moves.
static maze_level hall(const char *row) {
    maze_level level = DRAWN_LEVEL("#######", "#S...o#", row, "#K...D#", "#######");
    level.shift_ticks = 4 * SECOND;
    level.warning_ticks = SECOND;
    level.prices[ITEM_CRYSTAL] = level.prices[ITEM_SHIELD] = 0;
    return level;
}

static maze_level two_frames(const char *first, const char *second, int ticks) {
    maze_level level = hall(first);
    const maze_level other = hall(second);
    assert_true(frames_add(&level, &other.fixed_walls, ticks));
    return level;
}

static void assert_row(const grid *walls, int y, const char *expected) {
    char row[GRID_MAX_SIDE + 1] = "";
    for (int x = 0; x < walls->width; x++) {
        row[x] = grid_has(walls, (cell){x, y}) ? '#' : '.';
    }
    assert_string_equal(row, expected);
}

static const maze_marks *marks_of(const maze_state *state) {
    static maze_marks marks;
    maze_marks_read(&marks, state);
    return &marks;
}

static void assert_countdown(const maze_state *state, countdown_unit unit, int left, int full) {
    const maze_countdown countdown = maze_countdown_of(state);
    assert_int_equal(countdown.unit, unit);
    assert_int_equal(countdown.left, left);
    assert_int_equal(countdown.full, full);
}

// Presses each of the letters "udlr", "w" to wait and "z" to undo, and lets the walls settle.
static maze_events take_turns(maze_state *state, const char *letters) {
    static const char WAYS[] = "udlr";
    maze_events events = {0};
    for (; *letters; letters++) {
        const char *way = strchr(WAYS, *letters);
        events = maze_act(state, way ? (maze_action)(way - WAYS) : *letters == 'w' ? MAZE_WAIT : MAZE_UNDO);
        pass_ticks(state, state->step_cooldown);
    }
    return events;
}

TEST(frames_take_turns_each_for_its_own_time) {
    const maze_level level = two_frames("#.#####", "#####.#", 2 * SECOND);
    maze_state state = start_level(&level, 1);
    pass_ticks(&state, 3 * SECOND - 1);
    assert_int_equal(maze_closes_in(&state, (cell){1, 2}), 0);
    assert_true(has_event(maze_tick(&state), EVENT_WARNING));
    assert_int_equal(maze_marks_at(marks_of(&state), (cell){1, 2}).closes_in, SECOND);
    assert_int_equal(maze_marks_at(marks_of(&state), (cell){5, 2}).opens_in, SECOND);
    assert_true(has_event(pass_ticks(&state, SECOND), EVENT_SHIFT));
    assert_row(&state.walls.now, 2, "#####.#");
    assert_countdown(&state, COUNTDOWN_TICKS, 2 * SECOND, 2 * SECOND);
    pass_ticks(&state, 2 * SECOND);
    assert_row(&state.walls.now, 2, "#.#####");
    assert_int_equal(state.shift_in, 4 * SECOND);
}

TEST(the_shield_keeps_a_gap_for_one_countdown) {
    maze_level level = two_frames("#.#####", "#####.#", 2 * SECOND);
    const maze_level shut = hall("#######");
    frames_add(&level, &shut.fixed_walls, SECOND);
    maze_state state = start_level(&level, 1);
    buy(&state, ITEM_SHIELD);
    walk(&state, "d");
    assert_true(has_event(pass_ticks(&state, state.shift_in), EVENT_SHIELD_SAVE));
    assert_row(&state.walls.now, 2, "#.###.#");
    pass_ticks(&state, SECOND);
    assert_int_equal(maze_closes_in(&state, state.player), SECOND);
    assert_true(has_event(pass_ticks(&state, SECOND), EVENT_CRUSH));
}

TEST(a_wave_changes_a_line_at_a_time_and_warns_each_by_its_own_time) {
    maze_level level = two_frames("#.....#", "#######", 4 * SECOND);
    level.sweep = (sweep_params){true, 200, DIRECTION_LEFT};
    maze_state state = start_level(&level, 1);
    assert_true(has_event(pass_ticks(&state, 4 * SECOND), EVENT_SHIFT));
    assert_row(&state.walls.now, 2, "#.....#");
    assert_row(&marks_of(&state)->next_walls, 2, "#...###");
    assert_int_equal(maze_closes_in(&state, (cell){5, 2}), SECOND / 2);
    assert_true(has_event(pass_ticks(&state, SECOND / 2), EVENT_WALLS_MOVED));
    assert_row(&state.walls.now, 2, "#....##");
    assert_int_equal(sweep_progress(&level, state.motion.sweep), 100);

    buy(&state, ITEM_CRYSTAL);
    pass_ticks(&state, level.amounts[ITEM_CRYSTAL] + SECOND / 2 - 1);
    assert_row(&state.walls.now, 2, "#....##");
    pass_ticks(&state, 1 + 3 * SECOND / 2);
    assert_row(&state.walls.now, 2, "#######");
}

static maze_level puzzle(bool waiting) {
    maze_level level = two_frames("#..####", "###...#", 2 * MOVE_TICKS);
    level.shift_ticks = 2 * MOVE_TICKS;
    level.step_clock = (step_clock_params){true, waiting};
    return level;
}

TEST(the_step_clock_counts_steps_and_waits_but_not_time_or_bumps) {
    const maze_level level = puzzle(true);
    maze_state state = start_level(&level, 1);
    pass_ticks(&state, 10 * SECOND);
    take_turns(&state, "ul");
    assert_countdown(&state, COUNTDOWN_MOVES, 2, 2);
    assert_true(has_event(take_turns(&state, "r"), EVENT_WARNING));
    assert_true(has_event(maze_act(&state, MAZE_WAIT), EVENT_SHIFT));
    assert_int_equal(state.step_cooldown, MAZE_SETTLE_TICKS);
    assert_row(&state.walls.now, 2, "###...#");
    buy(&state, ITEM_CRYSTAL);
    assert_countdown(&state, COUNTDOWN_MOVES, 5, 2);

    const maze_level strict = puzzle(false);
    state = start_level(&strict, 1);
    assert_true(has_event(take_turns(&state, "w"), EVENT_REFUSED));
    assert_int_equal(state.moves, 0);
}

TEST(the_step_clock_refuses_a_fatal_move_unless_the_shield_takes_it) {
    const maze_level level = puzzle(true);
    maze_state state = start_level(&level, 1);
    assert_true(has_event(take_turns(&state, "rd"), EVENT_BUMP));
    take_turns(&state, "zd");
    assert_true(has_event(take_turns(&state, "r"), EVENT_BUMP));
    assert_true(has_event(take_turns(&state, "w"), EVENT_REFUSED));
    buy(&state, ITEM_SHIELD);
    assert_true(has_event(take_turns(&state, "w"), EVENT_SHIELD_SAVE));
    assert_row(&state.walls.now, 2, "#.#...#");
}

TEST(a_player_with_no_move_is_stuck_and_can_undo) {
    maze_level level = DRAWN_LEVEL("#####", "#S.K#", "###D#", "#####", "#####");
    const maze_level shut = DRAWN_LEVEL("#####", "#####", "###D#", "#####", "#####");
    level.shift_ticks = 2 * MOVE_TICKS;
    level.step_clock = (step_clock_params){true, true};
    frames_add(&level, &shut.fixed_walls, level.shift_ticks);
    maze_state state = start_level(&level, 1);
    take_turns(&state, "r");
    assert_true(maze_is_stuck(&state));
    take_turns(&state, "z");
    assert_false(maze_is_stuck(&state));
    assert_true(has_event(take_turns(&state, "z"), EVENT_REFUSED));
}

TEST(undo_takes_back_coins_and_purchases_but_not_time) {
    maze_level level = puzzle(true);
    level.prices[ITEM_SHIELD] = 8;
    level.starting_wallet = 2;
    maze_state state;
    maze_start(&state, (maze_course){&level, 1, .wallet = 5}, 1);
    take_turns(&state, "rrrr");
    buy(&state, ITEM_SHIELD);
    const int tick = state.tick;
    take_turns(&state, "z");
    assert_true(!state.shield && state.wallet == 8 && state.moves == 4);
    take_turns(&state, "z");
    assert_true(state.wallet == 7 && state.collected == 0 && state.coins_left == 1 && state.moves == 3);
    assert_cell(state.player, 4, 1);
    assert_row(&state.walls.now, 2, "###...#");
    assert_true(state.tick > tick && state.level_began_tick == 0);
}

TEST(undo_waits_its_turn_and_ends_when_the_history_is_full) {
    const maze_level level = puzzle(true);
    maze_state state = start_level(&level, 1);
    const maze_action presses[] = {MAZE_STEP_RIGHT, MAZE_STEP_RIGHT, MAZE_UNDO, MAZE_STEP_LEFT};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        maze_act(&state, presses[i]);
    }
    pass_ticks(&state, SECOND);
    assert_true(cell_equal(state.player, level.start) && state.moves == 2);
    while (state.moves < UNDO_HISTORY_MOST) {
        take_turns(&state, "w");
    }
    assert_true(maze_can_undo(&state));
    assert_true(has_event(take_turns(&state, "wz"), EVENT_REFUSED));
}

TEST(without_the_step_clock_wait_and_undo_do_nothing) {
    const maze_level level = hall("#.....#");
    maze_state state = start_level(&level, 1);
    maze_act(&state, MAZE_STEP_RIGHT);
    assert_int_equal(
        maze_act(&state, MAZE_UNDO).count + maze_act(&state, MAZE_WAIT).count + state.queued_count, 0);
}

static maze_level with_plate(plate_desc plate) {
    maze_level level = two_frames("#.#####", "#####.#", 4 * SECOND);
    level.plates = (plates_params){1, {plate}};
    return level;
}

TEST(a_trigger_starts_the_warning_until_its_uses_run_out) {
    const maze_level level = with_plate((plate_desc){{2, 1}, PLATE_TRIGGER, .uses = 2});
    maze_state state = start_level(&level, 1);
    const maze_events events = maze_act(&state, MAZE_STEP_RIGHT);
    assert_true(has_event(events, EVENT_MECHANIC) && has_event(events, EVENT_WARNING));
    assert_int_equal(state.shift_in, level.warning_ticks);
    pass_ticks(&state, MAZE_STEP_TICKS);
    assert_false(has_event(walk(&state, "lr"), EVENT_MECHANIC));
    for (int use = 2; use <= 3; use++) {
        pass_ticks(&state, state.shift_in);
        assert_int_equal(has_event(walk(&state, "lr"), EVENT_MECHANIC), use == 2);
    }
    assert_true(plate_is_spent(&level, &state.motion.plates, 0));
}

TEST(a_hold_is_renewed_and_never_stacked) {
    const maze_level level = with_plate((plate_desc){{2, 1}, PLATE_HOLD, 3 * SECOND});
    maze_state state = start_level(&level, 1);
    walk(&state, "rlrlr");
    assert_int_equal(maze_countdown_of(&state).held, 3 * SECOND - MAZE_STEP_TICKS);
    assert_int_equal(state.shift_in, 7 * SECOND - MAZE_STEP_TICKS);
}

static maze_level with_belt(const char *row, direction way, int ticks) {
    maze_level level = hall(row);
    level.conveyors = (conveyors_params){1, {{way, 2, 1, 5, ticks}}};
    return level;
}

TEST(a_conveyor_slides_wraps_and_crushes) {
    const maze_level level = with_belt("#.#..##", DIRECTION_RIGHT, 2 * SECOND);
    maze_state state = start_level(&level, 1);
    assert_countdown(&state, COUNTDOWN_TICKS, 2 * SECOND, 2 * SECOND);
    maze_state rider = state;
    const maze_events events = pass_ticks(&state, 2 * SECOND);
    assert_true(has_event(events, EVENT_WALLS_MOVED) && events.count == 1);
    assert_row(&state.walls.now, 2, "##.#..#");
    assert_false(has_event(pass_ticks(&state, 2 * SECOND), EVENT_SHIFT));
    walk(&rider, "d");
    assert_true(has_event(pass_ticks(&rider, 2 * SECOND - MAZE_STEP_TICKS), EVENT_CRUSH));
}

TEST(a_quick_conveyor_warns_of_several_slides_and_starts_late) {
    const maze_level level = with_belt("#....##", DIRECTION_LEFT, SECOND / 2);
    maze_state state = start_level(&level, 1);
    assert_int_equal(maze_closes_in(&state, (cell){4, 2}), SECOND);
    pass_ticks(&state, SECOND);
    assert_row(&state.walls.now, 2, "#...#.#");
    assert_row(&marks_of(&state)->next_walls, 2, "#.##..#");
}

TEST(a_trigger_works_a_slow_conveyor_like_a_switch) {
    maze_level level = with_belt("##....#", DIRECTION_RIGHT, 3600 * SECOND);
    level.plates = (plates_params){1, {{{2, 1}, PLATE_TRIGGER, 2 * SECOND}}};
    maze_state state = start_level(&level, 1);
    maze_act(&state, MAZE_STEP_RIGHT);
    assert_true(has_event(pass_ticks(&state, 2 * SECOND), EVENT_WALLS_MOVED));
    assert_row(&state.walls.now, 2, "#.#...#");
}

TEST(the_ring_shrinks_to_its_least_radius_and_then_all_is_still) {
    maze_level level = hall("#.....#");
    level.ring = (ring_params){true, 2, 2};
    maze_state state = start_level(&level, 1);
    state.has_key = true; // or the ring would bury it
    assert_int_equal(state.motion.ring.radius, 4);
    walk(&state, "rr");
    pass_ticks(&state, state.shift_in);
    assert_row(&state.walls.now, 2, "#.....#");
    pass_ticks(&state, state.shift_in);
    assert_row(&state.walls.now, 2, "##....#");
    pass_ticks(&state, 2 * level.shift_ticks);
    assert_row(&state.walls.now, 2, "###...#");
    assert_countdown(&state, COUNTDOWN_STILL, 0, 0);
    assert_int_equal(pass_ticks(&state, state.shift_in).count, 0);
}

TEST(a_ring_that_buries_the_key_or_a_needed_coin_loses_the_level) {
    for (int needed = 0; needed <= 1; needed++) {
        maze_level level = needed ? DRAWN_LEVEL("#######", "#######", "#o.SKD#", "#######", "#######")
                                  : DRAWN_LEVEL("#######", "#######", "#K.SoD#", "#######", "#######");
        level.ring = (ring_params){true, 1, 2};
        level.coins_required = needed;
        maze_state state = start_level(&level, 1);
        maze_state careful = state;
        walk(&careful, "llrr");
        assert_true(has_event(pass_ticks(&state, state.shift_in), EVENT_CRUSH));
        pass_ticks(&careful, careful.shift_in);
        assert_int_equal(state.phase, MAZE_LOST);
        assert_int_equal(careful.phase, MAZE_PLAYING);
    }
}

TEST(levels_that_would_flash_or_cut_a_warning_short_are_unsound) {
    maze_level levels[] = {
        with_belt("#.#..##", DIRECTION_LEFT, LEAST_PERIOD_TICKS - 1),
        with_belt("#.#..##", DIRECTION_DOWN, SECOND),
        two_frames("#.#####", "#####.#", SECOND - 1),
        with_plate((plate_desc){{2, 1}, PLATE_TRIGGER, SECOND - 1}),
        with_plate((plate_desc){{7, 1}}),
        puzzle(true),
        hall("#?????#"),
    };
    levels[5].warning_ticks = MOVE_TICKS / 2;
    levels[6].sweep = (sweep_params){true, 149, DIRECTION_RIGHT};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        assert_false(maze_level_is_valid(&levels[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_take_turns_each_for_its_own_time),
        cmocka_unit_test(the_shield_keeps_a_gap_for_one_countdown),
        cmocka_unit_test(a_wave_changes_a_line_at_a_time_and_warns_each_by_its_own_time),
        cmocka_unit_test(the_step_clock_counts_steps_and_waits_but_not_time_or_bumps),
        cmocka_unit_test(the_step_clock_refuses_a_fatal_move_unless_the_shield_takes_it),
        cmocka_unit_test(a_player_with_no_move_is_stuck_and_can_undo),
        cmocka_unit_test(undo_takes_back_coins_and_purchases_but_not_time),
        cmocka_unit_test(undo_waits_its_turn_and_ends_when_the_history_is_full),
        cmocka_unit_test(without_the_step_clock_wait_and_undo_do_nothing),
        cmocka_unit_test(a_trigger_starts_the_warning_until_its_uses_run_out),
        cmocka_unit_test(a_hold_is_renewed_and_never_stacked),
        cmocka_unit_test(a_conveyor_slides_wraps_and_crushes),
        cmocka_unit_test(a_quick_conveyor_warns_of_several_slides_and_starts_late),
        cmocka_unit_test(a_trigger_works_a_slow_conveyor_like_a_switch),
        cmocka_unit_test(the_ring_shrinks_to_its_least_radius_and_then_all_is_still),
        cmocka_unit_test(a_ring_that_buries_the_key_or_a_needed_coin_loses_the_level),
        cmocka_unit_test(levels_that_would_flash_or_cut_a_warning_short_are_unsound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
