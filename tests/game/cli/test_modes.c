#include "tests/game/cli/rig.h"

#include "engine/os/files/file.h"
#include "engine/os/time/days.h"
#include "game/maze/rules/relics/rest.h"
#include "game/screens/levels/levels.h"
#include "game/screens/levels/world_map.h"
#include "game/storage/progress/best_score.h"
#include "game/storage/progress/campaign.h"
#include "game/storage/replays/replay_folder.h"

#include <string.h>

// Right twice wins; the coin is a step down. In the trap, the first shift closes the coin's cell.
#define ROOM "[map]\n#####\n#SKD#\n#o###\n#####\n#####\n"
#define TRAP                    \
    "[level]\nshift_seconds = " \
    "3\n[map]\n#####\n#SKD#\n#o###\n#####\n#####\n[frame]\n#####\n#SKD#\n#####\n#####\n#####\n"

static rig *const game = &shared_rig;
static os_path pack;

static int set_up(void **state) {
    rig_set_up(state);
    pack = path_join(test_scratch_folder().text, "Işık yolu");
    return 0;
}

static const maze_state *state(void) {
    return &rig_maze(game)->state;
}

static void open_campaign(void) {
    test_write_file(pack.text, "pack.ini", "[pack]\nmode = campaign\n");
    test_write_file(pack.text, "1.ini", "[level]\npar_seconds = 1\n" ROOM);
    test_write_file(pack.text, "2.ini", TRAP);
    test_write_file(pack.text, "3.ini",
                    "[level]\npar_seconds = 1\n[step_clock]\n" ROOM
                    "[frame]\n#####\n#SKD#\n#o.##\n#####\n#####\n");
    test_write_file(pack.text, "4.ini", ROOM);
    rig_play(game, pack.text);
}

static int stars_of(int level) {
    return campaign_progress(rig_context(game)->runs, rig_session(game), level).stars;
}

static void assert_replays_verify(int count) {
    arena memory = {0};
    const char *folder = rig_context(game)->runs->files.replays.text;
    const folder_listing listing = replay_folder_list(folder, &memory);
    assert_int_equal(listing.count, count);
    for (int i = 0; i < listing.count; i++) {
        replay_file file = {0};
        assert_true(
            replay_file_read(&file, path_join(folder, listing.names[i]).text, &game->program->problems));
        assert_true(replay_file_verify(&file, NULL, &game->program->problems));
        replay_file_free(&file);
    }
    arena_free(&memory);
}

TEST(stars_add_up_over_tries_and_outlast_a_restart_and_an_edit) {
    open_campaign();
    rig_press(game, "start");
    rig_walk(game, "rr");
    assert_int_equal(stars_of(0), 1 << AWARD_FINISH | 1 << AWARD_PAR);
    rig_press(game, "again");
    rig_walk(game, "d");
    rig_walk(game, "urr");
    assert_int_equal(rig_session(game)->last_cleared.awards, 1 << AWARD_FINISH | 1 << AWARD_COINS);
    test_write_file(pack.text, "1.ini", "[level]\npar_seconds = 9\n" ROOM);
    rig_play(game, pack.text);
    assert_int_equal(stars_of(0), 7);
    assert_int_equal(stars_of(1), 0);
    rig_press(game, "start");
    assert_int_equal(state()->level_index, 1);
    assert_int_equal(state()->wallet, 1);
}

TEST(a_retry_is_of_the_lost_level_with_the_wallet_that_it_began_with) {
    open_campaign();
    rig_press(game, "start");
    rig_walk(game, "durr");
    rig_press(game, "continue");
    rig_walk(game, "d");
    rig_run(game, 3);
    assert_int_equal(state()->phase, MAZE_LOST);
    assert_int_equal(state()->wallet, 2);
    rig_tap(game, ACTION_CONFIRM);
    assert_int_equal(state()->phase, MAZE_PLAYING);
    assert_int_equal(state()->level_index, 1);
    assert_int_equal(state()->wallet, 1);
    rig_walk(game, "rr");
    rig_press(game, "map");
    assert_replays_verify(2);
}

TEST(the_map_opens_two_levels_past_the_furthest_cleared) {
    open_campaign();
    rig_press(game, "start");
    rig_walk(game, "rr");
    rig_press(game, "map");
    shell_draw(game->host, 1280, 720);
    const world_map *map = screen_stack_state(rig_context(game)->screens, &MAP_SCREEN);
    assert_int_equal(map->chosen, 1);
    rig_tap(game, ACTION_RIGHT);
    rig_tap(game, ACTION_RIGHT);
    rig_tap(game, ACTION_CONFIRM);
    assert_ptr_equal(rig_top(game), &MAP_SCREEN);
    rig_tap(game, ACTION_LEFT);
    rig_tap(game, ACTION_CONFIRM);
    assert_null(rig_top(game));
    assert_int_equal(state()->level_index, 2);
}

TEST(under_the_step_clock_par_counts_moves_and_thinking_is_free) {
    open_campaign();
    shell_handle(game->host, (request){REQUEST_PLAY_LEVEL, .number = 2});
    rig_walk(game, "durr");
    assert_false(has_star(rig_session(game)->last_cleared.awards, AWARD_PAR));
    rig_press(game, "again");
    rig_run(game, 5);
    rig_walk(game, "rr");
    assert_true(has_star(rig_session(game)->last_cleared.awards, AWARD_PAR));
}

TEST(levels_of_one_name_and_a_namesake_of_the_campaign_keep_their_own_stars) {
    const os_path namesake = path_join(test_scratch_folder().text, "seruven");
    test_write_file(namesake.text, "pack.ini", "[pack]\nmode = campaign\nlevels = 01.ini, b/01.ini\n");
    test_write_file(namesake.text, "01.ini", ROOM);
    test_write_file(namesake.text, "b/01.ini", ROOM);
    rig_play(game, namesake.text);
    rig_press(game, "start");
    rig_walk(game, "rr");
    assert_true(stars_of(0) != 0 && stars_of(1) == 0);
    rig_play(game, "seruven");
    assert_int_equal(stars_of(0), 0);
}

TEST(an_edit_costs_only_the_stars_of_the_level_that_it_restarted) {
    open_campaign();
    rig_press(game, "start");
    test_write_file(pack.text, "1.ini", ROOM);
    shell_reload_pack(game->host);
    rig_walk(game, "rr");
    rig_press(game, "continue");
    rig_walk(game, "rr");
    assert_true(stars_of(0) == 0 && stars_of(1) != 0);
}

static void clear_levels(int count) {
    for (int level = 0; level < count; level++) {
        assert_true(maze_solve_level(rig_maze(game), &game->program->problems));
        rig_run(game, 0.1);
        if (maze_rest_is_due(state())) {
            rig_press(game, "rest");
        }
        if (state()->phase == MAZE_LEVEL_DONE) {
            rig_press(game, "continue");
        }
    }
}

static void give_up(void) {
    rig_tap(game, ACTION_MENU);
    rig_press(game, "menu");
}

static int best_depth(void) {
    rig_press(game, "endless");
    return best_scores_of(&rig_context(game)->runs->progress, rig_session(game), NULL).current.depth;
}

TEST(an_endless_run_keeps_its_best_depth_and_its_replay) {
    rig_play(game, NULL);
    for (int depth = 4; depth > 1; depth -= 2) {
        rig_press(game, "endless");
        rig_press(game, "start");
        rig_context(game)->runs->notes.made_at += 100 * depth; // or the bot's two runs would be one
        clear_levels(depth);
        assert_int_equal(state()->level_index, depth);
        give_up();
    }
    assert_string_equal(rig_session(game)->title, "Klasik");
    rig_play(game, NULL);
    assert_int_equal(best_depth(), 4);
    assert_replays_verify(2);
}

TEST(a_daily_run_is_the_days_own_and_has_a_record_a_ghost_and_a_result_to_share) {
    assert_true(day_read("2026-03-09", &game->program->launch.day));
    rig_play(game, NULL);
    rig_press(game, "start");
    const uint64_t course = rig_context(game)->runs->course_id;
    assert_false(rig_maze(game)->ghost.racing);
    clear_levels(DAILY_LEVELS);
    assert_true(rig_context(game)->runs->broke_record);
    rig_press(game, "share");
    assert_non_null(
        strstr(rig_window_request(game, REQUEST_COPY).text.text, "Günlük 2026-03-09 · v2\n🟩🟩🟩 "));
    rig_press(game, "retry");
    assert_int_equal(rig_context(game)->runs->course_id, course);
    assert_true(rig_maze(game)->ghost.racing);
    game->program->launch.day++;
    rig_play(game, NULL);
    assert_null(records_find(&rig_context(game)->runs->records, rig_context(game)->runs->course_id));
    assert_non_null(records_find(&rig_context(game)->runs->records, course));
}

TEST(the_ghost_is_the_best_run_and_starts_each_level_with_the_player) {
    test_write_file(pack.text, "1.ini", ROOM);
    test_write_file(pack.text, "2.ini",
                    "[level]\ncoins = 0\n[map]\n#######\n#S..KD#\n#######\n#######\n#######\n");
    rig_play(game, pack.text);
    rig_press(game, "start");
    for (int dawdle = 0; dawdle < 2; dawdle++) {
        rig_walk(game, "rr");
        rig_press(game, "continue");
        rig_run(game, 2.0 * dawdle);
        rig_walk(game, "rrrr");
        rig_press(game, "retry");
    }
    rig_run(game, 5);
    rig_walk(game, "rr");
    rig_press(game, "continue");
    rig_run(game, 0.15);
    const maze_state *ghost = maze_ghost_beside(&rig_maze(game)->ghost, state());
    assert_non_null(ghost);
    assert_int_equal(ghost->player.x, 3);
}

TEST(dates_are_read_as_the_calendar_has_them) {
    static const char *const WRONG[] = {"2026-02-29", "2026-13-01", "2026-3-9",   "1969-12-31",
                                        "",           "9999-12-32", "2026-03-09x"};
    int day = 0;
    assert_true(day_read("2024-02-29", &day));
    assert_int_equal(day, 19782);
    assert_string_equal(day_text(day + 1).text, "2024-03-01");
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(day_read(WRONG[i], &day));
    }
}

static bool is_in_saved_progress(const char *text) {
    buffer saved = {0};
    diag_list ignored = {0};
    const os_path path = storage_user_path(&game->program->storage, "progress.ini");
    const bool found = file_read(path.text, 1 << 16, &saved, &ignored) && strstr(buffer_text(&saved), text);
    buffer_free(&saved);
    diag_free(&ignored);
    return found;
}

static void score_in_play(int points, const char *as_text) {
    rig_maze(game)->state.score = points;
    rig_run(game, 0.1);
    shell_poll(game->host, points);
    assert_false(is_in_saved_progress(as_text));
}

TEST(a_best_score_is_saved_at_a_pause_or_a_quit_and_not_in_play) {
    rig_play(game, "av");
    shell_handle(game->host, (request){REQUEST_PLAY_LEVEL});
    score_in_play(4321, "4321");
    rig_tap(game, ACTION_MENU);
    assert_true(is_in_saved_progress("4321"));
    rig_press(game, "resume");
    score_in_play(8765, "8765");
    rig_play(game, NULL);
    assert_true(is_in_saved_progress("8765"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(stars_add_up_over_tries_and_outlast_a_restart_and_an_edit, set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(a_retry_is_of_the_lost_level_with_the_wallet_that_it_began_with,
                                        set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(the_map_opens_two_levels_past_the_furthest_cleared, set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(under_the_step_clock_par_counts_moves_and_thinking_is_free, set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(
            levels_of_one_name_and_a_namesake_of_the_campaign_keep_their_own_stars, set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(an_edit_costs_only_the_stars_of_the_level_that_it_restarted, set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(an_endless_run_keeps_its_best_depth_and_its_replay, set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(
            a_daily_run_is_the_days_own_and_has_a_record_a_ghost_and_a_result_to_share, set_up,
            rig_tear_down),
        cmocka_unit_test_setup_teardown(the_ghost_is_the_best_run_and_starts_each_level_with_the_player,
                                        set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_best_score_is_saved_at_a_pause_or_a_quit_and_not_in_play, set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(dates_are_read_as_the_calendar_has_them, set_up, rig_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
