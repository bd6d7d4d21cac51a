// Seeded random input through every screen of every game. The sanitizers are the judges; the assertions
// see that the monkey got everywhere. MONKEY_SEED and MONKEY_STEPS make another or a longer run.
#include "tests/game/cli/monkey.h"

#include "engine/base/text.h"
#include "engine/os/files/file.h"
#include "game/cli/commands/commands.h"
#include "game/cli/commands/poses.h"
#include "game/core/session/games.h"
#include "tests/game/cli/fickle_server.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_STEPS = 12000, STEPS_A_VISIT = 150, PATIENCE = 10, LONGEST_TRAIL = 8, FRAMES_AN_ANSWER = 6 };

static const char *const EVERY_SCREEN[] = {"title",
                                           "paused",
                                           "packs",
                                           "levels",
                                           "pack-faults",
                                           "seed",
                                           "map",
                                           "mode",
                                           "replays",
                                           "replay",
                                           "viewer",
                                           "export",
                                           "break",
                                           "scene",
                                           "settings",
                                           "settings-page",
                                           "keyboard",
                                           "pad",
                                           "binding",
                                           "listening",
                                           "pad-setup",
                                           "settings-chat",
                                           "online",
                                           "question",
                                           "boards",
                                           "board",
                                           "score",
                                           "cloud",
                                           "editor",
                                           "editor-pick",
                                           "editor-test",
                                           "editor-files",
                                           "editor-menu",
                                           "editor-size",
                                           "editor-problems",
                                           "editor-unsaved",
                                           "editor-stale",
                                           "editor-keys",
                                           "editor-mechanics",
                                           "editor-section",
                                           "editor-entry",
                                           "editor-brushes",
                                           "dialog"};

// From the start card to where chance seldom leads. Where no card is open, a step is the menu key.
static const char *const TRAILS[][LONGEST_TRAIL] = {
    {"packs", "pack-6"}, // the broken one, after those that ship
    {"packs", "remove", "pack-6"},
    {"online", "boards", "klasik"},
    {"online", "boards", "klasik", "rank-1"},
    {"online", "cloud"},
    {"start", "menu", "break"},
    {"start", "menu", "break", "begin"},
    {"online", "address", "erase", "accept"}, // no longer loopback, so plain http must be confirmed
    {"editor", "new"},
    {"editor", "new", "menu", "size"},
    {"editor", "new", "menu", "size", "width", "back", "menu", "leave"},
    {"editor", "new", "menu", "verdict"},
    {"editor", "new", "menu", "test"},
    {"editor", "new", "menu", "brushes"},
    {"editor", "new", "menu", "mechanics"},
    {"editor", "new", "menu", "keys", "theme"},
    {"editor", "new", "menu", "mechanics", "add-plate", "cell", "pick"},
};

static rig *const game = &shared_rig;

static int steps_on[COUNT_OF(EVERY_SCREEN)];

static uint32_t number_from_environment(const char *name, uint32_t usual) {
    const char *text = getenv(name);
    assert_true(!text || text_read_number(text, INT32_MAX / PATIENCE, &usual));
    return usual;
}

static void note_screen(const screen *shown) {
    for (int i = 0; i < COUNT_OF(EVERY_SCREEN); i++) {
        if (shown && strcmp(shown->name, EVERY_SCREEN[i]) == 0) {
            steps_on[i]++;
            return;
        }
    }
    if (shown) {
        fail_msg("EVERY_SCREEN lacks \"%s\"", shown->name);
    }
}

static const char *unseen_screen(void) {
    for (int i = 0; i < COUNT_OF(EVERY_SCREEN); i++) {
        if (steps_on[i] == 0) {
            return EVERY_SCREEN[i];
        }
    }
    return NULL;
}

static void open_signed_in(const game_kind *kind) {
    game->program->launch.game = kind;
    shell_close(game->host);
    game->host = NULL;
    game->program->settings = settings_default();
    diag_free(&game->program->problems);
    rig_play(game, NULL);
    online_open(rig_context(game)->net, rig_context(game)->runs, true);
    online_set_address(rig_context(game)->net, "http://localhost");
    online_recover(rig_context(game)->net, "ABCD-EFGH");
}

static void wait_for_server(void) {
    for (int frame = 0; frame < FRAMES_AN_ANSWER; frame++) {
        monkey_wait();
    }
}

// Returns whether there was such a trail. It may end early, when the server fails.
static bool follow_trail(int index) {
    if (index >= COUNT_OF(TRAILS)) {
        return false;
    }
    open_signed_in(games_at(0));
    for (int i = 0; i < LONGEST_TRAIL && TRAILS[index][i]; i++) {
        wait_for_server();
        if (!rig_card(game)[0]) {
            rig_tap(game, ACTION_MENU);
        } else if (!shell_press(game->host, TRAILS[index][i])) {
            break;
        }
    }
    return true;
}

// The screens that `shot` knows, of each game in turn. Returns whether there were so many.
static bool show_pose(int index) {
    for (int i = 0; games_at(i); i++) {
        for (int pose = 0; poses_name(games_at(i), pose); pose++) {
            if (index-- > 0) {
                continue;
            }
            const char *name = poses_name(games_at(i), pose);
            open_signed_in(games_at(i));
            if (strcmp(name, "editor") == 0) { // as a pose, it would write to the level that ships
                rig_press(game, "editor");
            } else {
                poses_show(game->host, name);
            }
            return true;
        }
    }
    return false;
}

// Returns whether every trail and pose has had its visit.
static bool begin_visit(void) {
    static int next;
    const bool begun = follow_trail(next) || show_pose(next - COUNT_OF(TRAILS));
    next = begun ? next + 1 : 0;
    return !begun;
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
    monkey_desc desc = {number_from_environment("MONKEY_SEED", 1)};
    buffer solved = {0};
    buffer unfinished = {0};
    furnish(&desc);
    read_own("solved.replay", &solved);
    read_own("saves/tower.save", &unfinished);
    fickle_server_open((fickle_stock){desc.seed, buffer_span(&solved), buffer_span(&unfinished)});
    monkey_begin(&desc);

    const int steps = (int)number_from_environment("MONKEY_STEPS", USUAL_STEPS);
    bool toured = false;
    for (int step = 0; step < steps || !toured || unseen_screen(); step++) {
        if (step == PATIENCE * max_int(steps, USUAL_STEPS)) {
            fail_msg("the monkey never came to \"%s\"", unseen_screen());
        }
        if (step % STEPS_A_VISIT == 0) {
            toured |= begin_visit();
        }
        note_screen(rig_top(game));
        monkey_step();
    }
    for (int i = 0; i < COUNT_OF(EVERY_SCREEN); i++) {
        print_message("%6d moves on %s\n", steps_on[i], EVERY_SCREEN[i]);
    }
    shell_close(game->host); // while the server still has its stock
    game->host = NULL;
    buffer_free(&unfinished);
    buffer_free(&solved);
}

int main(int argc, char **argv) {
    if (argc > 1) { // the export card starts this very program
        return (int)commands_run(argv + 1);
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_input_breaks_no_screen)};
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
