#include "tests/game/cli/monkey.h"

#include "engine/base/hash.h"
#include "engine/base/rng.h"
#include "engine/os/files/file.h"
#include "game/maze/editor/screens/level_editor.h"
#include "game/screens/replays/export_job.h"

#include <string.h>

enum { STEPS_A_PICTURE = 200, FRAMES_AN_EXPORT = 30, PRESS_SLOTS = 1 << 14 };

static const double FRAME_SECONDS = 0.1;
static const int64_t SOME_MORNING = 1800000000;

static const int SIZES[][2] = {{640, 360}, {390, 844}, {1280, 720}, {200, 150}, {1, 1}, {900, 200}};

static rig *const game = &shared_rig;

static struct {
    monkey_desc desc;
    rng random;
    int width, height, steps;
    double now;
    int presses[PRESS_SLOTS]; // of each target, so that the least pressed can be next
} monkey;

void monkey_begin(const monkey_desc *desc) {
    monkey.desc = *desc;
    monkey.random = rng_seeded(desc->seed, 0);
    monkey.width = SIZES[0][0];
    monkey.height = SIZES[0][1];
}

static int below(int limit) {
    return rng_below(&monkey.random, limit);
}

int monkey_below(int limit) {
    return below(limit);
}

// The linker puts these in the wall clock's place, so that a seed gives the same run on any day.
// NOLINTBEGIN(bugprone-reserved-identifier)
int64_t __wrap_clock_unix_seconds(void);
uint32_t __wrap_clock_fresh_seed(void);

int64_t __wrap_clock_unix_seconds(void) {
    return SOME_MORNING + (int64_t)monkey.now;
}

uint32_t __wrap_clock_fresh_seed(void) {
    return rng_next(&monkey.random);
}
// NOLINTEND(bugprone-reserved-identifier)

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
    const char *place = rig_top(game) ? rig_top(game)->name : rig_session(game)->kind->name;
    return &monkey.presses[hash_text(hash_text(HASH_START, place), target->name) % PRESS_SLOTS];
}

static point neglected_target(void) {
    const ui_context *ui = rig_context(game)->ui;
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

// There is no window here to ask the questions, so the card gets one to show.
static void plug_in_strange_pad(void) {
    shell_set_pad_setup(game->host,
                        &(pad_setup){PAD_SETUP_ASKING, .asking = (input_action)below(PAD_SETUP_STEPS),
                                     .refused = below(2), .seconds_left = (float)below(10)});
    send((input_event){INPUT_PAD_UNMAPPED});
}

static void disturb(void) {
    static const input_kind KINDS[] = {INPUT_FOCUS_LOST, INPUT_PAD_LOST, INPUT_DROP};
    if (below(12) == 0) {
        plug_in_strange_pad();
    } else if (below(4) == 0) {
        send((input_event){KINDS[below(COUNT_OF(KINDS))],
                           .path = monkey.desc.drops[below(COUNT_OF(monkey.desc.drops))].text});
    } else {
        const int *size = SIZES[below(2) ? 0 : below(COUNT_OF(SIZES))];
        monkey.width = size[0];
        monkey.height = size[1];
    }
}

static void linger(void) {
    rig_run(game, 0.5);
}

// As another editor would, while the game's own has the level open.
static void meddle(void) {
    static const char *const TEXTS[] = {"[level]\nformat = 1\nwidth = 9\n", "[level]\nwidth = many\n", ""};
    const level_editor *editor = editor_of(rig_context(game));
    if (editor && below(4) == 0) {
        const char *path = editor->edit.doc.path.text;
        assert_non_null(strstr(path, game->program->storage.user.text));
        if (file_inspect(path).read_only) {
            assert_true(file_make_writable(path, &game->program->problems));
        }
        test_write_file(path_folder(path).text, path_name(path).text, TEXTS[below(COUNT_OF(TEXTS))]);
    }
}

void monkey_wait(void) {
    shell *host = game->host;
    if (below(FRAMES_AN_EXPORT) == 0) {
        export_job_cancel(rig_context(game));
    }
    monkey.now += FRAME_SECONDS;
    shell_poll(host, monkey.now);
    shell_advance(host, FRAME_SECONDS);
    shell_draw(host, monkey.width, monkey.height);
    buffer status = {0};
    shell_report(host, &status);
    assert_non_null(strstr(buffer_text(&status), "\"phase\""));
    buffer_free(&status);
}

void monkey_step(void) {
    static void (*const MOVES[])(void) = {click, click, click, click, tap,  tap,    tap,     tap,   tap,
                                          tap,   drag,  drag,  stray, type, linger, disturb, meddle};
    MOVES[below(COUNT_OF(MOVES))]();
    monkey_wait();
    if (monkey.steps++ % STEPS_A_PICTURE == 0) {
        rig_photograph(game);
    }
}
