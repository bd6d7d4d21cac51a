// `labirent`, `labirent watch` and `labirent edit`: the commands that open a window.
#include "game/cli/commands/commands.h"

#include "engine/os/quit.h"
#include "game/maze/editor_screen/editor.h"
#include "game/shell/window/player_window.h"

static bool run_frame(void *play) {
    const bool goes_on = player_window_frame(play);
    if (!goes_on) {
        player_window_close(play);
    }
    return goes_on;
}

static exit_status run_window(app *program, shell_opener opener) {
    quit_watch();
    static player_window play;
    if (!player_window_open(&play, program, opener)) {
        return EXIT_BAD_INPUT;
    }
    window_run(run_frame, &play);
    return EXIT_FINE;
}

static exit_status run_play(app *program) {
    return run_window(program, NULL);
}

static exit_status run_watch(app *program) {
    return run_window(program, viewer_open_path);
}

static exit_status run_edit(app *program) {
    return run_window(program, editor_open);
}

#define WINDOW_OPTIONS (TAKES(SIZE) | TAKES(FULLSCREEN) | TAKES(STATUS) | TAKES(NO_AUDIO) | TAKES(NO_GAMEPAD))

const command PLAY_COMMAND = {
    .name = "",
    .summary = "command.play",
    .takes = WINDOW_OPTIONS | TAKES(LEVEL) | TAKES(GAME) | TAKES(SEED) | TAKES(DAILY) | TAKES(VERSION) |
             CAMPFIRE_OPTIONS,
    .run = run_play,
};

const command WATCH_COMMAND = {
    .name = "watch",
    .summary = "command.watch",
    .operand = "value.replay",
    .takes = WINDOW_OPTIONS | TAKES(ART),
    .run = run_watch,
};

const command EDIT_COMMAND = {
    .name = "edit",
    .summary = "editor.command",
    .details = "editor.command_details",
    .operand = "value.path",
    .takes = WINDOW_OPTIONS & ~TAKES(LEVEL),
    .run = run_edit,
};
