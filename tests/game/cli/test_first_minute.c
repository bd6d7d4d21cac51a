// What a new player meets: the clock that waits, tips, the cause of a loss, retry, medals and where to go
// next.
#include "tests/game/cli/rig.h"

#include "game/maze/view/hud/loss.h"

#include <string.h>

// The first warning marks the cell to the right of the start after a second. The key is out of sight.
#define HALL                                                                   \
    "[level]\nshift_seconds = 3\nwarning_seconds = 2\ncoins = 0\n"             \
    "[map]\n###########\n#S.......K#\n#........D#\n#.........#\n###########\n" \
    "[frame]\n###########\n#S#......K#\n#........D#\n#.........#\n###########\n"
#define ROOM "[map]\n#####\n#SKD#\n#o###\n#####\n#####\n"
#define LANE(middle) "[map]\n#######\n#S" middle "oKD#\n#######\n#######\n#######\n"

static rig *const game = &shared_rig;

static const maze_state *state(void) {
    return &rig_maze(game)->state;
}

static const char *tip(void) {
    const char *name = tips_open_name(&rig_maze(game)->view.hud.tips);
    return name ? name : "";
}

static void become_new_player(void) {
    shell_close(game->host);
    game->host = NULL;
    game->program->storage.user = test_scratch_folder();
}

static void start_pack(const char *manifest, const char *first, const char *second) {
    static os_path pack;
    pack = test_scratch_folder();
    test_write_file(pack.text, "pack.ini", manifest);
    test_write_file(pack.text, "1.ini", first);
    if (second) {
        test_write_file(pack.text, "2.ini", second);
    }
    if (strstr(first, "rule.lua")) {
        test_write_file(pack.text, "rule.lua", "function on_step() game.lose() end\n");
    }
    rig_play(game, pack.text);
    rig_press(game, "start");
}

static void start(const char *level) {
    start_pack("[pack]\nname = Deneme\n", level, NULL);
}

static void hold_retry(double seconds) {
    shell_input(game->host, &(input_event){INPUT_PRESS, DEVICE_PAD, ACTION_RETRY});
    rig_run(game, seconds);
    shell_input(game->host, &(input_event){INPUT_RELEASE, DEVICE_PAD, ACTION_RETRY});
    rig_run(game, 0.1);
}

TEST(the_clock_waits_for_the_first_move_of_a_run_and_not_for_the_shop) {
    start_pack("[pack]\nname = Deneme\n", ROOM, ROOM);
    rig_run(game, 5);
    rig_tap(game, ACTION_SPECIAL);
    rig_tap(game, ACTION_SPECIAL);
    rig_run(game, 1);
    assert_int_equal(state()->tick, 0);
    rig_walk(game, "rr");
    const int first = state()->tick;
    assert_in_range(first, MAZE_OPENING_TICKS, TICKS_PER_SECOND);
    rig_press(game, "continue");
    rig_run(game, 1);
    assert_int_equal(state()->tick, first + TICKS_PER_SECOND);
}

TEST(a_press_against_a_wall_starts_the_clock_too) {
    start(ROOM);
    rig_walk(game, "u");
    assert_int_equal(state()->moves, 0);
    assert_true(state()->tick >= TICKS_PER_SECOND);
}

TEST(the_light_and_the_warning_are_each_explained_once_for_good) {
    become_new_player();
    start(HALL);
    rig_run(game, 20);
    assert_string_equal(tip(), "key"); // for as long as the clock waits
    rig_walk(game, "u");
    rig_run(game, 0.5);
    assert_string_equal(tip(), "warning");
    const point at = rig_maze(game)->view.hud.tips.at;
    assert_true(point_distance(at, cell_centre((cell){2, 1})) < 0.01f);
    rig_run(game, 5);
    assert_string_equal(tip(), "");

    start(HALL); // in a new shell, which reads the progress again
    rig_tap(game, ACTION_UP);
    for (int frame = 0; frame < 4 * 60; frame++) {
        rig_run(game, 1.0 / 60);
        assert_string_equal(tip(), "");
    }
}

TEST(a_tip_that_was_gone_before_it_could_be_read_comes_again) {
    become_new_player();
    start(HALL);
    rig_run(game, 0.3);
    start(HALL);
    rig_run(game, 0.3);
    assert_string_equal(tip(), "key");
}

TEST(the_demo_and_a_replay_have_no_tips_and_use_none_up) {
    become_new_player();
    start(HALL);
    rig_tap(game, ACTION_RIGHT);
    while (state()->phase == MAZE_PLAYING) { // with no frames, so that no tip is seen
        session_tick(rig_session(game));
    }
    rig_run(game, 0.1);
    rig_press(game, "watch");
    const maze_session *shown = maze_session_of(shell_shown(game->host));
    assert_ptr_not_equal(shown, rig_maze(game));
    for (int tenth = 0; tenth < 25; tenth++) {
        rig_run(game, 0.1);
        assert_false(shown->view.hud.tips.is_open);
    }
    assert_true(shown->state.tick > 2 * TICKS_PER_SECOND);
    shell_handle(game->host, (request){REQUEST_TITLE});
    rig_run(game, 8);
    assert_int_equal(rig_session(game)->tips_seen, 0);
}

TEST(the_powers_are_explained_when_they_are_of_use_and_only_until_they_are_used) {
    become_new_player();
    start("[powers]\n[actor]\nkind = hunter\ncell = 6,3\nsteps_per_second = 0.25\n" HALL);
    rig_session(game)->tips_seen = 1U << TIP_WARNING | 1U << TIP_KEY_LIGHT;
    rig_walk(game, "d");
    assert_string_equal(tip(), "");
    rig_walk(game, "rr");
    assert_string_equal(tip(), "dash");
    rig_tap(game, ACTION_DASH);
    rig_run(game, 0.5);
    assert_string_equal(tip(), "");

    start("[powers]\n" HALL);
    rig_walk(game, "d");
    for (int tenth = 0; tenth < 100 && !tip()[0]; tenth++) {
        rig_run(game, 0.1);
    }
    assert_string_equal(tip(), "slam");
    rig_tap(game, ACTION_SLAM);
    rig_run(game, 0.5);
    assert_int_equal(rig_session(game)->tips_seen, (1U << TIP_COUNT) - 1);
}

TEST(each_loss_is_named_and_its_card_leaves_the_place_in_view) {
    static const struct {
        const char *level, *label;
    } CASES[] = {
        {HALL, "loss.wall"},
        {"[tile]\nmark = x\nkind = spikes\n" LANE("x"), "spikes.title"},
        {"[actor]\nkind = hunter\ncell = 3,1\n" LANE("."), "hunter.title"},
        {"[actor]\nkind = patrol\npath = 3,1 1,1\n" LANE("."), "patrol.title"},
        {"[level]\ntime_limit_seconds = 2\n" LANE("."), "card.time_up"},
        {"[level]\nscript = rule.lua\n" LANE("."), "script.lost_label"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        start(CASES[i].level);
        rig_walk(game, "r");
        rig_run(game, 4);
        assert_string_equal(rig_card(game), "lost");
        assert_string_equal(loss_cause_of(state()).label, CASES[i].label);
        shell_draw(game->host, 1280, 720);
        assert_true(ui_card_view_card(rig_context(game)->card_view)->box.x > 1280 * 0.55f);
        assert_true(game->studio.frame->veil.amount == 0);
    }
}

TEST(the_results_of_a_level_for_points_name_what_ended_it_early) {
    start_pack("[pack]\nmode = score\n", HALL, NULL);
    rig_walk(game, "r");
    rig_run(game, 6);
    assert_string_equal(rig_card(game), "lost");
    const char *cause = phrase_text(rig_context(game)->ui->phrases, loss_cause_of(state()).title);
    const ui_card *card = ui_card_view_card(rig_context(game)->card_view);
    int named = 0;
    for (int i = 0; i < card->count; i++) {
        named += card->items[i].text && strcmp(card->items[i].text, cause) == 0;
    }
    assert_int_equal(named, 1);
}

TEST(the_board_moves_out_from_under_the_card_of_a_loss) {
    static const int SIZES[][2] = {{1280, 720}, {1920, 1080}, {720, 1280}, {390, 664}, {844, 390}};
    start(HALL);
    rig_walk(game, "r");
    rig_run(game, 5);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        shell_draw(game->host, SIZES[i][0], SIZES[i][1]);
        const tile_grid *board = &game->studio.frame->grid;
        const rect box = {board->origin.x, board->origin.y, 11 * board->size, 5 * board->size};
        assert_true(box.x >= 0 && box.y >= 0 && box.width > 0.3f * (float)SIZES[i][0]);
        assert_true(rect_is_empty(rect_overlap(box, ui_card_view_card(rig_context(game)->card_view)->box)));
    }
}

TEST(retry_is_one_press_early_on_and_after_a_loss) {
    start(HALL);
    rig_walk(game, "d");
    rig_tap(game, ACTION_RETRY);
    assert_int_equal(state()->moves, 0);
    rig_walk(game, "r");
    rig_run(game, 3);
    assert_string_equal(rig_card(game), "lost");
    rig_tap(game, ACTION_RETRY);
    rig_run(game, 1);
    assert_true(maze_session_waits_for_move(rig_maze(game)));
}

TEST(a_long_run_is_given_up_only_by_holding_retry) {
    start(ROOM);
    rig_walk(game, "d");
    rig_run(game, 10);
    for (int slip = 0; slip < 4; slip++) {
        hold_retry(0.3);
    }
    assert_int_equal(state()->moves, 1);
    hold_retry(0.7);
    assert_int_equal(state()->moves, 0);
}

TEST(a_cleared_level_is_worth_a_hold_unless_a_campaign_keeps_it) {
    for (int campaign = 0; campaign <= 1; campaign++) {
        start_pack(campaign ? "[pack]\nmode = campaign\n" : "[pack]\nmode = run\n", ROOM, ROOM);
        rig_walk(game, "rr");
        hold_retry(1);
        assert_string_equal(rig_card(game), "level-done");
        rig_press(game, "continue");
        rig_walk(game, "d");
        hold_retry(0.1);
        assert_int_equal(state()->level_index, 1);
        assert_int_equal(state()->player.y, campaign ? 1 : 2);
    }
}

TEST(the_clock_shows_the_best_medal_that_is_left_and_the_card_the_one_that_was_won) {
    start_pack("[pack]\ngold_seconds = 2\nsilver_seconds = 4\n", ROOM, NULL);
    for (medal left = MEDAL_GOLD; left > MEDAL_NONE; left--) {
        rig_walk(game, "u");
        const run_clock clock = maze_session_scene(rig_maze(game)).clock;
        assert_int_equal(clock.medal, left);
        assert_int_equal(clock.allowed, rig_session(game)->medal_ticks[left]);
        rig_run(game, 1);
    }
    assert_int_equal(session_medal_for(rig_session(game), 2 * TICKS_PER_SECOND), MEDAL_GOLD);
    assert_int_equal(session_medal_for(rig_session(game), 2 * TICKS_PER_SECOND + 1), MEDAL_SILVER);
    rig_walk(game, "rr");
    assert_string_equal(rig_card(game), "won");
    const ui_card *card = ui_card_view_card(rig_context(game)->card_view);
    int bronze = 0;
    for (int i = 0; i < card->count; i++) {
        bronze += card->items[i].medal == MEDAL_BRONZE;
    }
    assert_int_equal(bronze, 1);
    assert_false(shell_press(game->host, "campaign"));
}

TEST(the_clock_holds_each_level_against_its_own_par) {
    start_pack("[pack]\nmode = campaign\n", "[level]\npar_seconds = 5\n" ROOM,
               "[level]\npar_seconds = 7\n" ROOM);
    rig_walk(game, "rr");
    rig_press(game, "continue");
    rig_run(game, 1);
    const run_clock clock = maze_session_scene(rig_maze(game)).clock;
    assert_int_equal(clock.taken, TICKS_PER_SECOND);
    assert_int_equal(clock.allowed, 7 * TICKS_PER_SECOND);
    assert_int_equal(clock.medal, MEDAL_NONE);
}

TEST(the_win_card_of_klasik_leads_on_with_the_title_beneath) {
    rig_pose(game, NULL, "won");
    rig_press(game, "hunt");
    assert_string_equal(rig_session(game)->title, "Av");
    assert_string_equal(rig_top(game)->name, "levels");
    rig_pose(game, NULL, "won");
    rig_press(game, "campaign");
    assert_string_equal(rig_top(game)->name, "map");
    rig_tap(game, ACTION_MENU);
    assert_string_equal(rig_card(game), "title");
    assert_string_equal(rig_session(game)->title, "Klasik");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_waits_for_the_first_move_of_a_run_and_not_for_the_shop),
        cmocka_unit_test(a_press_against_a_wall_starts_the_clock_too),
        cmocka_unit_test(the_light_and_the_warning_are_each_explained_once_for_good),
        cmocka_unit_test(a_tip_that_was_gone_before_it_could_be_read_comes_again),
        cmocka_unit_test(the_demo_and_a_replay_have_no_tips_and_use_none_up),
        cmocka_unit_test(the_powers_are_explained_when_they_are_of_use_and_only_until_they_are_used),
        cmocka_unit_test(each_loss_is_named_and_its_card_leaves_the_place_in_view),
        cmocka_unit_test(the_results_of_a_level_for_points_name_what_ended_it_early),
        cmocka_unit_test(the_board_moves_out_from_under_the_card_of_a_loss),
        cmocka_unit_test(retry_is_one_press_early_on_and_after_a_loss),
        cmocka_unit_test(a_long_run_is_given_up_only_by_holding_retry),
        cmocka_unit_test(a_cleared_level_is_worth_a_hold_unless_a_campaign_keeps_it),
        cmocka_unit_test(the_clock_shows_the_best_medal_that_is_left_and_the_card_the_one_that_was_won),
        cmocka_unit_test(the_clock_holds_each_level_against_its_own_par),
        cmocka_unit_test(the_win_card_of_klasik_leads_on_with_the_title_beneath),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
