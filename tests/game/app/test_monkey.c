// Seeded random input through every screen of every game. The sanitizers are the judges; the assertions
// see that the monkey got everywhere. MONKEY_SEED and MONKEY_STEPS make another or a longer run.
#include "tests/game/app/rig.h"

#include "engine/base/hash.h"
#include "engine/base/rng.h"
#include "engine/os/file.h"
#include "game/app/commands/commands.h"
#include "game/app/commands/poses.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_STEPS = 12000,
    STEPS_A_VISIT = 150,
    PATIENCE = 10,
    STEPS_A_PICTURE = 200,
    TALLY_SLOTS = 1 << 14
};

static const screen *const EVERY_SCREEN[] = {
    &TITLE_SCREEN,    &PAUSE_SCREEN,   &PACKS_SCREEN,    &LEVELS_SCREEN,        &FAULTS_SCREEN,
    &SEED_SCREEN,     &MAP_SCREEN,     &MODE_SCREEN,     &REPLAYS_SCREEN,       &REPLAY_SCREEN,
    &VIEWER_SCREEN,   &EXPORT_SCREEN,  &SETTINGS_SCREEN, &SETTINGS_PAGE_SCREEN, &KEYBOARD_SCREEN,
    &PAD_SCREEN,      &BINDING_SCREEN, &LISTEN_SCREEN,   &PAD_SETUP_SCREEN,     &ONLINE_SCREEN,
    &QUESTION_SCREEN, &BOARDS_SCREEN,  &CLOUD_SCREEN};

static const int SIZES[][2] = {{640, 360}, {390, 844}, {1280, 720}, {200, 150}, {1, 1}, {900, 200}};

static rig *const game = &shared_rig;

static struct {
    rng random;
    int width, height;
    double now;
    int presses[TALLY_SLOTS]; // of each target, so that the least pressed can be next
    bool seen[COUNT_OF(EVERY_SCREEN)];
    os_path drops[4];
    buffer status;
} monkey;

static int below(int limit) {
    return rng_below(&monkey.random, limit);
}

static uint32_t number_from_environment(const char *name, uint32_t usual) {
    const char *text = getenv(name);
    assert_true(!text || options_read_number(text, INT32_MAX / PATIENCE, &usual));
    return usual;
}

static void send(input_event event) {
    shell_input(game->host, &event);
}

static void point_to(input_kind kind, point at) {
    send((input_event){kind, DEVICE_POINTER, .x = at.x, .y = at.y, .scroll = (float)below(7) - 3,
                       .button = (pointer_button)below(2)});
}

static point anywhere(void) {
    return (point){(float)below(monkey.width + 20) - 10, (float)below(monkey.height + 20) - 10};
}

static int *presses_of(const ui_target *target) {
    const char *place = shell_top(game->host) ? shell_top(game->host)->name : game->host->session->kind->name;
    return &monkey.presses[hash_text(hash_text(HASH_START, place), target->name) % TALLY_SLOTS];
}

static point neglected_target(void) {
    const ui_context *ui = &game->host->ui;
    if (ui->target_count == 0) {
        return anywhere();
    }
    const ui_target *chosen = &ui->targets[below(ui->target_count)];
    for (int tries = 0; tries < 3; tries++) {
        const ui_target *other = &ui->targets[below(ui->target_count)];
        chosen = *presses_of(other) < *presses_of(chosen) ? other : chosen;
    }
    ++*presses_of(chosen);
    return rect_centre(chosen->box);
}

static void click(void) {
    const point at = neglected_target();
    point_to(INPUT_POINTER_MOVE, at);
    point_to(INPUT_POINTER_DOWN, at);
    point_to(INPUT_POINTER_UP, at);
}

static void drag(void) {
    point_to(INPUT_POINTER_DOWN, below(2) ? neglected_target() : anywhere());
    const point to = below(2) ? neglected_target() : anywhere();
    point_to(INPUT_POINTER_MOVE, to);
    point_to(INPUT_POINTER_UP, to);
}

static void stray(void) {
    static const input_kind KINDS[] = {INPUT_POINTER_MOVE,   INPUT_POINTER_DOWN, INPUT_POINTER_UP,
                                       INPUT_POINTER_CANCEL, INPUT_SCROLL,       INPUT_BUTTON_DOWN,
                                       INPUT_BUTTON_UP};
    point_to(KINDS[below(COUNT_OF(KINDS))], anywhere());
}

static void tap(void) {
    input_event event = {INPUT_PRESS, (input_device)below(2), (input_action)below(ACTION_COUNT)};
    send(event);
    event.kind = INPUT_RELEASE;
    event.action = below(8) ? event.action : (input_action)below(ACTION_COUNT); // which leaves one held
    send(event);
}

static void type(void) {
    static const uint32_t LETTERS[] = {
        'a', 'Z', 'S', '7', ' ', '#', '=', '"', '{', 0x130, 0x11f, 0x1f525, INPUT_BACKSPACE};
    static const input_kind KINDS[] = {INPUT_TEXT, INPUT_TEXT, INPUT_SHORTCUT, INPUT_CONTROL};
    send((input_event){KINDS[below(COUNT_OF(KINDS))], DEVICE_KEYBOARD,
                       .character = LETTERS[below(COUNT_OF(LETTERS))],
                       .control = control_named(DEVICE_KEYBOARD, below(2) ? "q" : "tab"), .shift = below(2)});
}

static void disturb(void) {
    static const input_kind KINDS[] = {INPUT_FOCUS_LOST, INPUT_PAD_LOST, INPUT_PAD_UNMAPPED, INPUT_DROP};
    if (below(3) == 0) {
        send((input_event){KINDS[below(COUNT_OF(KINDS))],
                           .path = monkey.drops[below(COUNT_OF(monkey.drops))].text});
    } else {
        const int *size = SIZES[below(2) ? 0 : below(COUNT_OF(SIZES))];
        monkey.width = size[0];
        monkey.height = size[1];
    }
}

static void linger(void) {
    rig_run(game, 0.5);
}

static void take_step(int step) {
    static void (*const MOVES[])(void) = {click, click, click, click, tap,   tap,  tap,    tap,
                                          tap,   tap,   drag,  drag,  stray, type, linger, disturb};
    MOVES[below(COUNT_OF(MOVES))]();
    shell *host = game->host;
    for (int i = 0; i < COUNT_OF(EVERY_SCREEN); i++) {
        monkey.seen[i] |= shell_top(host) == EVERY_SCREEN[i];
    }
    export_job_cancel(&host->export);
    host->wishes = (window_wishes){0};
    monkey.now += 0.1;
    shell_poll(host, monkey.now);
    shell_advance(host, 0.1);
    shell_draw(host, monkey.width, monkey.height);
    buffer_clear(&monkey.status);
    shell_report(host, &monkey.status);
    assert_non_null(strstr(buffer_text(&monkey.status), "\"phase\""));
    if (step % STEPS_A_PICTURE == 0) {
        rig_photograph(game);
    }
}

static const char *unseen_screen(void) {
    for (int i = 0; i < COUNT_OF(EVERY_SCREEN); i++) {
        if (!monkey.seen[i]) {
            return EVERY_SCREEN[i]->name;
        }
    }
    return NULL;
}

// The online cards show all their rows, but whatever address the monkey types is never called.
static void sign_in_offline(online *net) {
    net->allowed = false;
    net->accounts.current = (account){.address = "http://localhost", .name = "Maymun", .token = "none"};
}

// Each visit begins on the next screen that `shot` knows, of each game in turn.
static bool begin_visit(void) {
    static int game_index, pose_index;
    const game_kind *kind = games_at(game_index);
    game->program->options.given[OPTION_GAME] = kind->name;
    shell_close(game->host);
    game->host = NULL;
    game->program->settings = settings_default();
    diag_free(&game->program->problems);
    rig_play(game, NULL);
    sign_in_offline(&game->host->net);
    const char *pose = poses_name(kind, pose_index++);
    if (strcmp(pose, "editor") == 0) { // as a pose, it would write to the level that ships
        rig_press(game, "editor");
    } else {
        poses_strike(game->host, pose);
    }
    if (!poses_name(kind, pose_index)) {
        pose_index = 0;
        game_index = games_at(game_index + 1) ? game_index + 1 : 0;
    }
    return game_index == 0 && pose_index == 0;
}

static void furnish(void) {
    const os_path folder = app_user_path(game->program, "levels");
    monkey.drops[0] = test_write_file(folder.text, "0-broken.ini", "[level]\nwidth = many\n");
    monkey.drops[1] = test_write_file(folder.text, "1-plain.ini", "[level]\nformat = 1\n");
    monkey.drops[2] = test_write_file(folder.text, "notes.txt", "nothing to play");
    monkey.drops[3] = app_user_path(game->program, "solved.replay");
    rig_pose(game, NULL, "viewer");
    assert_true(replay_file_save_run(game->host->session, monkey.drops[3].text, &game->program->problems));
}

TEST(random_input_breaks_no_screen) {
    monkey.random = rng_seeded(number_from_environment("MONKEY_SEED", 1), 0);
    monkey.width = SIZES[0][0];
    monkey.height = SIZES[0][1];
    furnish();
    const int steps = (int)number_from_environment("MONKEY_STEPS", USUAL_STEPS);
    bool toured = false;
    for (int step = 0; step < steps || !toured || unseen_screen(); step++) {
        if (step == PATIENCE * max_int(steps, USUAL_STEPS)) {
            fail_msg("the monkey never came to \"%s\"", unseen_screen());
        }
        if (step % STEPS_A_VISIT == 0) {
            toured |= begin_visit();
        }
        take_step(step);
    }
    buffer_free(&monkey.status);
}

int main(int argc, char **argv) {
    if (argc > 1) { // the export card starts this very program
        return (int)commands_run(argc - 1, argv + 1);
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_input_breaks_no_screen)};
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
