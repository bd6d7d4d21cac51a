// Levels that are played for points, and the rules of Av on top of them.
#include "tests/game/maze/mechanics/script/sample.h"

#include "game/maze/solver/autopilot/hunt.h"

#define TIMED "time_limit_seconds = 10\n"
#define RESPAWN "[score]\nrespawn_seconds = 2\n"

enum { SECOND = TICKS_PER_SECOND, AV_BOARDS = 4 };

TEST(being_caught_costs_only_time_and_the_run_is_won_when_it_is_up) {
    maze_state state = sample_start(
        TIMED RESPAWN ACTOR("h", "hunter") "cell = 2,1\n" ROOM,
        "function on_death() game.remove_actor(game.actor()) state.deaths = state.deaths + 1 end");
    assert_true(has_event(walk(&state, "r"), EVENT_KNOCKED_OUT));
    walk(&state, "r");
    assert_cell(state.player, 2, 1);
    assert_true(has_event(pass_ticks(&state, 2 * SECOND - state.tick), EVENT_BACK_UP));
    walk(&state, "r");
    assert_cell(state.player, 3, 1);
    assert_int_equal(kept(&state, "deaths"), 1);
    assert_true(has_event(pass_ticks(&state, 10 * SECOND - state.tick), EVENT_WON));
    assert_reports(&state, "\"deaths\": 1");
}

TEST(a_wall_that_knocks_the_player_out_leaves_them_room) {
    maze_state state = sample_start(TIMED RESPAWN ROOM, "function on_start() game.close(1, 1, 60) end");
    pass_ticks(&state, SECOND);
    assert_int_equal(state.motion.score.deaths, 1);
    assert_false(maze_is_blocked(&state, state.player));
}

TEST(a_wall_spares_a_player_who_has_just_got_up) {
    for (int late = 0; late < 2; late++) {
        maze_state state = sample_start(TIMED RESPAWN ROOM, "function on_start() game.close(1, 1, 300) end");
        state.knocked_out = late ? 300 - SECOND - 2 : 300 - SECOND + 2;
        pass_ticks(&state, 3 * SECOND);
        assert_int_equal(state.motion.score.deaths, late);
        assert_false(maze_is_blocked(&state, state.player));
    }
}

TEST(without_respawn_seconds_being_caught_ends_the_run) {
    maze_state state =
        sample_start(TIMED "[score]\n" ACTOR("h", "hunter") "cell = 2,1\n" ROOM, "function on_key() end");
    walk(&state, "r");
    assert_int_equal(state.phase, MAZE_LOST);
}

TEST(medals_rise_and_a_score_section_needs_its_mode) {
    assert_false(sample_load("[score]\nbronze = 10\nsilver = 10\n" ROOM, "function on_key() end"));
    assert_false(sample_load("[score]\ngold = 10\n" ROOM, "function on_key() end"));
    assert_false(SAMPLE_LOAD({"a.ini", "[score]\n"}, {"b.ini", "[level]\n"}));
    assert_true(SAMPLE_LOAD({"pack.ini", "[pack]\nmode = score\n"},
                            {"a.ini", "[score]\nbronze = 5\nsilver = 9\n"}, {"b.ini", "[level]\n"}));
    assert_true(maze_level_is_scored(&sample_pack.levels[1]));
    assert_int_equal(score_medals_earned(&sample_pack.levels[0].score, 4), 0);
    assert_int_equal(score_medals_earned(&sample_pack.levels[0].score, 5), 1);
    assert_int_equal(score_medals_earned(&sample_pack.levels[0].score, 1000), 2);
}

TEST(a_script_sets_the_tempo_and_measures_the_way) {
    maze_state state = sample_run(
        "[score]\n" LANE("S#.????"),
        "game.set_countdown(400) game.set_intensity(80) game.set_multiplier(3)\n"
        "assert(game.multiplier() == 3 and not game.is_locked_on(1))\n"
        "assert(game.steps_to(3, 1) == 4 and not game.steps_to(2, 1) and not game.steps_to(-5, 900))");
    pass_ticks(&state, 800);
    assert_int_equal(state.shifts, 2);
    assert_int_equal(state.script_notes.intensity, 80);
    state = sample_start(ROOM, "function on_start() game.set_countdown(300) end");
    assert_stopped(&state, 1, "script.out_of_range");
}

// What the rules say that one tick's events do to the score and the multiplier.
static void assert_scored_by_the_rules(const maze_state *before, const maze_state *after, maze_events events,
                                       bool slammed) {
    const int crushed = after->motion.score.crushed - before->motion.score.crushed;
    const bool died = has_event(events, EVENT_KNOCKED_OUT);
    const int multiplier = died ? 1 : before->motion.score.multiplier;
    assert_int_equal(after->score - before->score, 100 * crushed * crushed * multiplier);
    assert_int_equal(after->motion.score.multiplier,
                     slammed && crushed == 0 ? 1 : min_int(multiplier + (crushed >= 2), 5));
    assert_true(crushed < 2 || after->motion.powers.charges >= min_int(before->motion.powers.charges + 1, 2));
    assert_true(!died || after->actors.count == 0);
}

static void load_av(void) {
    sample_free(NULL);
    sample_problems = (diag_list){.phrases = test_phrases(LANG_ENGLISH)};
    maze_pack_load(&sample_pack, SOURCE_DIR "/levels/av", &sample_problems);
    assert_no_problems(&sample_problems);
    assert_int_equal(sample_pack.count, AV_BOARDS);
}

TEST(the_autopilot_earns_gold_on_each_board_of_av_by_its_rules) {
    static hunt_pilot pilot;
    load_av();
    for (int board = 0; board < AV_BOARDS; board++) {
        maze_state state;
        maze_start(&state, (maze_course){sample_pack.levels, AV_BOARDS, board}, 1);
        while (state.phase == MAZE_PLAYING) {
            const int slams = state.motion.powers.slams;
            for (maze_action action = MAZE_WAIT; hunt_pilot_press(&pilot, &state, &action);) {
                maze_act(&state, action);
            }
            if (state.shift_in > 1) {
                maze_tick(&state);
                continue;
            }
            const maze_state before = state;
            const maze_events events = maze_tick(&state);
            assert_scored_by_the_rules(&before, &state, events, state.motion.powers.slams > slams);
        }
        assert_int_equal(state.phase, MAZE_WON);
        assert_int_equal(score_medals_earned(&sample_pack.levels[board].score, state.score), SCORE_MEDALS);
    }
}

TEST(an_empty_slam_resets_the_multiplier_in_av_and_an_empty_shift_does_not) {
    load_av();
    for (int slams = 0; slams < 2; slams++) {
        maze_state state = start_level(&sample_pack.levels[1], 1);
        state.script.timer_count = 0; // so that nothing hatches
        state.motion.score.multiplier = 4;
        pass_ticks(&state, 4 * SECOND);
        maze_act(&state, slams ? MAZE_SLAM : MAZE_WAIT);
        pass_ticks(&state, 2 * SECOND);
        assert_int_equal(state.shifts, 1);
        assert_int_equal(state.motion.score.multiplier, slams ? 1 : 4);
    }
}

TEST(a_press_does_not_wall_in_the_player_that_it_falls_on) {
    load_av();
    maze_state state = start_level(&sample_pack.levels[1], 1);
    state.script.timer_count = 0; // so that nothing hatches
    state.player = (cell){10, 1};
    pass_ticks(&state, 6 * SECOND);
    assert_int_equal(state.motion.score.deaths, 1);
    assert_cell(state.player, 10, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(being_caught_costs_only_time_and_the_run_is_won_when_it_is_up),
        cmocka_unit_test(a_wall_that_knocks_the_player_out_leaves_them_room),
        cmocka_unit_test(a_wall_spares_a_player_who_has_just_got_up),
        cmocka_unit_test(without_respawn_seconds_being_caught_ends_the_run),
        cmocka_unit_test(medals_rise_and_a_score_section_needs_its_mode),
        cmocka_unit_test(a_script_sets_the_tempo_and_measures_the_way),
        cmocka_unit_test(the_autopilot_earns_gold_on_each_board_of_av_by_its_rules),
        cmocka_unit_test(an_empty_slam_resets_the_multiplier_in_av_and_an_empty_shift_does_not),
        cmocka_unit_test(a_press_does_not_wall_in_the_player_that_it_falls_on),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
