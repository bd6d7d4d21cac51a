// Seeded random input through every screen of every game. The sanitizers are the judges; the assertions
// see that the monkey got everywhere. MONKEY_SEED and MONKEY_STEPS make another or a longer run.
#include "tests/game/cli/monkey.h"

#include "engine/base/text.h"
#include "engine/os/files/file.h"
#include "engine/os/process/process.h"
#include "engine/os/time/clock.h"
#include "game/maze/rules/actors/actors.h"
#include "game/screens/replays/export_job.h"
#include "tests/game/cli/fickle_server.h"
#include "tests/game/cli/monkey_trails.h"
#include "tests/game/cli/screen_list.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_STEPS = 80, LEAST_MOVES = 10, SHORT_VISIT = 5, MOST_RETURNS = 300, EXPORT_SECONDS = 60 };

static rig *const game = &shared_rig;

static bool shows_ballot(const game_session *session) {
    return session->vote.stage == VOTE_IS_OPEN && session->style.record == RECORD_SCORE;
}

static bool shows_relic_ballot(const game_session *session) {
    return session->vote.stage == VOTE_IS_OPEN && session->style.dealt;
}

static bool shows_boss(const game_session *session) {
    return session->kind == &MAZE_GAME && bosses_health(&maze_session_of_const(session)->state) > 0;
}

static bool shows_trail(const game_session *session) {
    return session->kind == &MAZE_GAME && session->look.trail != TRAIL_COMET;
}

static bool shows_trophies(const game_session *session) {
    return game_is_scene(session->kind) && session->look.trophies > 0;
}

static bool makes_clip(const game_session *session) {
    (void)session;
    const export_job *job = export_job_running(rig_context(game));
    return job && strstr(job->output.text, "_clip");
}

// What is no screen or card of its own, and must be seen all the same.
static struct {
    const char *name;
    bool (*is_shown)(const game_session *session);
    bool seen;
} sights[] = {{"a ballot in Av", shows_ballot}, {"a ballot of relics", shows_relic_ballot},
              {"a boss", shows_boss},           {"an earned trail", shows_trail},
              {"trophies", shows_trophies},     {"a clip", makes_clip}};

static uint32_t number_from_environment(const char *name, uint32_t usual) {
    const char *text = getenv(name);
    assert_true(!text || text_read_number(text, INT32_MAX, &usual));
    return usual;
}

// Returns whether there is such a visit.
static bool pay_visit(int index, int steps) {
    if (!monkey_visit(index)) {
        return false;
    }
    monkey_wait();
    for (int step = 0; step < steps; step++) {
        screen_list_count(rig_context(game), step == 0 ? index + 1 : 0);
        for (int i = 0; i < COUNT_OF(sights); i++) {
            sights[i].seen |= sights[i].is_shown(shell_shown(game->host));
        }
        monkey_step();
    }
    return true;
}

// The monkey leaves some cards at once, so it is sent back. Where no visit has led yet, each is tried again.
static void return_to_neglected(void) {
    for (int turn = 0, next = 0; turn < MOST_RETURNS && screen_list_least_used()->moves < LEAST_MOVES;
         turn++) {
        const int known = screen_list_least_used()->visit;
        if (!pay_visit(known ? known - 1 : next++, SHORT_VISIT)) {
            next = 0;
        }
    }
}

// With a listener, the games compose their music.
static void ignore_cues(cue_listener *self, const audio_cues *cues) {
    (void)self, (void)cues;
}

static void read_own(const char *name, buffer *out) {
    assert_true(file_read(storage_user_path(&game->program->storage, name).text, SAVED_RUN_MAX_BYTES, out,
                          &game->program->problems));
}

static void leave_tower_run(void) {
    rig_play(game, "kule");
    shell_handle(game->host, (request){REQUEST_PLAY_LEVEL});
    rig_defend(game, 2, 0);
}

static void furnish(monkey_desc *desc) {
    const os_path folder = storage_user_path(&game->program->storage, "levels");
    desc->drops[0] = test_write_file(folder.text, "0-broken.ini", "[level]\nwidth = many\n");
    desc->drops[1] = test_write_file(folder.text, "1-plain.ini", "[level]\nformat = 1\n");
    desc->drops[2] = test_write_file(folder.text, "notes.txt", "nothing to play");
    desc->drops[3] = storage_user_path(&game->program->storage, "solved.replay");
    leave_tower_run();
    rig_pose(game, NULL, "viewer");
    assert_true(replay_file_save_run(rig_session(game), desc->drops[3].text, &game->program->problems));
}

TEST(random_input_breaks_no_screen) {
    static cue_listener listener = {ignore_cues};
    monkey_desc desc = {number_from_environment("MONKEY_SEED", 1)};
    buffer solved = {0};
    buffer unfinished = {0};
    screen_list_read();
    furnish(&desc);
    read_own("solved.replay", &solved);
    read_own("saves/tower.save", &unfinished);
    fickle_server_open((fickle_stock){desc.seed, buffer_span(&solved), buffer_span(&unfinished)});
    game->listener = &listener;
    game->program->executable = process_own_path();
    monkey_begin(&desc);

    const int steps = (int)number_from_environment("MONKEY_STEPS", USUAL_STEPS);
    for (int visit = 0; pay_visit(visit, steps); visit++) {
    }
    return_to_neglected();
    monkey_leave(); // while the server still has its stock
    buffer_free(&unfinished);
    buffer_free(&solved);

    screen_list_print();
    if (screen_list_least_used()->moves < LEAST_MOVES) {
        fail_msg("\"%s\" needs a trail in monkey_trails.c", screen_list_least_used()->name);
    }
    for (int i = 0; i < COUNT_OF(sights); i++) {
        if (!sights[i].seen) {
            fail_msg("the monkey never saw %s", sights[i].name);
        }
    }
}

int main(int argc, char **argv) {
    (void)argv;
    if (argc > 1) { // an export starts this very program, which stands in for `render` until it is cancelled
        clock_sleep(EXPORT_SECONDS);
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_input_breaks_no_screen)};
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
