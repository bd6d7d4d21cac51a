// Chat in the whole game, with messages handed straight to the shell. tests/e2e/test_chat.py has the sources.
#include "tests/game/cli/rig.h"

#include "engine/base/hash.h"
#include "game/campfire/session/session.h"
#include "game/screens/replays/viewer.h"
#include "game/screens/scene.h"
#include "game/storage/progress/best_score.h"

#include <string.h>

static rig *const game = &shared_rig;

static audience *chat(void) {
    return rig_context(game)->chat;
}

static void connect_chat(void) {
    chat()->has_source = true;
    chat()->source.kind = CHAT_FILE;
    chat()->status.condition = CHAT_CONNECTED;
}

static viewer_id id_of(const char *name) {
    return hash_text(HASH_START, name);
}

static void say(const char *name, const char *text) {
    chat()->listener.on_message(
        &chat()->listener, &(chat_message){id_of(name), id_of(name), viewer_name_of(name), text, {"login"}});
}

// Names are given out as figures are drawn.
static void pass(double seconds) {
    for (int i = 0; i < (int)(seconds * 10 + 0.5); i++) {
        shell_advance(game->host, 0.1);
        shell_draw(game->host, 320, 200);
    }
}

static void start_hunt(void) {
    rig_play(game, storage_shipped_pack(&game->program->storage, "av").text);
    connect_chat();
    shell_handle(game->host, (request){REQUEST_PLAY_LEVEL});
    rig_tap(game, ACTION_UP);
    pass(0.1);
}

static int kept(const char *name) {
    const level_variables *all = &rig_maze(game)->state.script.variables;
    return variables_get(all->items, all->count, name);
}

static bool holds(byte_span bytes, const char *text) {
    bool found = false;
    for (size_t i = 0; i + strlen(text) <= bytes.size; i++) {
        found |= memcmp(bytes.data + i, text, strlen(text)) == 0;
    }
    return found;
}

static playback play_back(void) {
    replay_file file = {0};
    playback play;
    assert_true(replay_file_record(&file, rig_session(game), (run_notes){0}, &game->program->problems));
    assert_true(playback_open(&play, &file, NULL, NULL, &game->program->problems)); // which verifies it
    return play;
}

TEST(the_viewers_bar_stays_at_the_foot_when_a_vote_opens_above_it) {
    start_hunt();
    say("Bora", "2");
    pass(10);
    replay_file file = {0};
    assert_true(replay_file_record(&file, rig_session(game), (run_notes){0}, &game->program->problems));
    shell_handle(game->host, viewer_open(rig_context(game), &file, ""));
    replay_file_free(&file);
    rig_run(game, 5);
    shell_draw(game->host, 1280, 720);
    assert_int_equal(shell_shown(game->host)->vote.stage, VOTE_IS_OPEN);
    assert_true(rect_bottom(rig_target(game, "play")->box) > 690);
}

TEST(a_vote_lasts_twenty_seconds_of_play_and_its_replay_shows_it_again) {
    start_hunt();
    say("Ayşegül", "1");
    say("Ayşegül", "2");
    say("Bora", "2");
    say("Cem", "3");
    pass(10);
    const vote_board midway = rig_session(game)->vote;
    const int midway_tick = rig_maze(game)->state.tick;
    assert_memory_equal(midway.counts, ((int[]){0, 2, 1}), sizeof midway.counts);
    shell_handle(game->host, (request){REQUEST_PAUSE});
    pass(15);
    rig_press(game, "resume");
    pass(9.7);
    assert_int_equal(kept("twist"), 0);
    pass(0.5);
    assert_int_equal(kept("twist"), 2);

    playback play = play_back();
    assert_true(replay_is_steered(&play.file.run));
    assert_false(holds(buffer_span(&play.file.bytes), "Ayşegül"));
    playback_seek(&play, midway_tick + 1);
    assert_int_equal(play.session->vote.seconds_left, midway.seconds_left);
    assert_memory_equal(play.session->vote.counts, midway.counts, sizeof midway.counts);
    playback_seek(&play, play.length);
    assert_true(play.session->vote.stage == VOTE_IS_DECIDED && play.session->vote.winner == 1);
    playback_close(&play);
}

TEST(a_run_in_which_nobody_votes_counts_as_usual) {
    start_hunt();
    say("Bora", "hello");
    pass(21);
    assert_true(chat()->vote.is_open);
    playback play = play_back();
    assert_false(replay_is_steered(&play.file.run));
    playback_close(&play);
}

TEST(votes_and_names_can_be_turned_off) {
    start_hunt();
    game->program->settings.viewer_votes = game->program->settings.viewer_names = false;
    say("Bora", "1");
    pass(21);
    assert_true(rig_session(game)->vote.stage == VOTE_NONE && !rig_session(game)->vote.has_steered);
    assert_true(rig_session(game)->catches > 0);
    assert_null(audience_deadliest(chat()));
}

TEST(a_steered_run_sets_no_record_and_its_card_names_the_deadliest) {
    start_hunt();
    say("Ayşegül", "1");
    pass(15);
    while (session_summary(rig_session(game)).outcome == RUN_UNFINISHED) {
        maze_session_autoplay(rig_maze(game));
    }
    pass(3);
    const game_session *session = rig_session(game);
    const char *file = session_level(session, 0, app_phrases(game->program)).file;
    assert_true(session_summary(session).score > 0);
    assert_int_equal(best_score_of_run(&rig_context(game)->runs->progress, session, file).depth, 0);
    assert_true(rig_card_says(game, "Ayşegül") && rig_card_says(game, "💬"));
    chat()->listener.on_ban(&chat()->listener, id_of("Ayşegül"));
    pass(0.1);
    assert_false(rig_card_says(game, "Ayşegül"));
}

TEST(a_name_that_the_fonts_lack_gives_way_to_the_login) {
    start_hunt();
    say("迷路", "hello");
    assert_string_equal(chat()->names.name_of(&chat()->names, 1), "login");
}

TEST(chat_chooses_the_free_relic) {
    rig_pose(game, storage_shipped_pack(&game->program->storage, "sonsuz").text, "rest");
    const maze_state *state = &rig_maze(game)->state;
    const int held = state->relics.count;
    connect_chat();
    pass(0.1);
    say("Bora", "3");
    pass(20);
    assert_int_equal(state->relics.count, held + 1);
    assert_int_equal(state->relics.items[held], state->rest.offers[2]);
    say("Bora", "1");
    pass(21);
    assert_int_equal(state->relics.count, held + 1);
}

TEST(commands_work_in_either_language_and_any_case_and_then_cool_down) {
    game->program->launch.game = &CAMPFIRE_GAME;
    rig_play(game, NULL);
    const campfire *scene = campfire_session_of(rig_session(game))->scene;
    static const struct {
        double after;
        const char *text;
        campfire_action action;
    } STEPS[] = {{0.1, "sword", CAMPFIRE_SIT},       {0, "!swords", CAMPFIRE_SIT},
                 {0, "!KILIÇ hadi", CAMPFIRE_SWORD}, {0, "!sleep", CAMPFIRE_SWORD},
                 {8, "!Sleep", CAMPFIRE_SLEEP},      {8, "!sword", CAMPFIRE_SLEEP},
                 {14, "!kilic", CAMPFIRE_SWORD}};
    connect_chat();
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        rig_run(game, STEPS[i].after);
        say("Bora", STEPS[i].text);
        rig_run(game, 0.1);
        assert_int_equal(campfire_get_status(scene).action, STEPS[i].action);
    }
}

TEST(during_a_break_chat_commands_the_knight_and_the_vote_waits) {
    start_hunt();
    const int steps_left = chat()->vote.steps_left;
    shell_handle(game->host, scene_open_break(rig_context(game), &CAMPFIRE_GAME, 0));
    rig_run(game, 0.1);
    say("Bora", "!uyu");
    rig_run(game, 21);
    assert_int_equal(campfire_get_status(campfire_session_of(shell_shown(game->host))->scene).action,
                     CAMPFIRE_SLEEP);
    assert_int_equal(chat()->vote.steps_left, steps_left);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_viewers_bar_stays_at_the_foot_when_a_vote_opens_above_it,
                                        rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_vote_lasts_twenty_seconds_of_play_and_its_replay_shows_it_again,
                                        rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_run_in_which_nobody_votes_counts_as_usual, rig_set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(votes_and_names_can_be_turned_off, rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_steered_run_sets_no_record_and_its_card_names_the_deadliest,
                                        rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(a_name_that_the_fonts_lack_gives_way_to_the_login, rig_set_up,
                                        rig_tear_down),
        cmocka_unit_test_setup_teardown(chat_chooses_the_free_relic, rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(commands_work_in_either_language_and_any_case_and_then_cool_down,
                                        rig_set_up, rig_tear_down),
        cmocka_unit_test_setup_teardown(during_a_break_chat_commands_the_knight_and_the_vote_waits,
                                        rig_set_up, rig_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
