// `labirent` and `labirent watch`: the commands that open a window.
#include "game/app/commands.h"

#include "engine/os/quit.h"
#include "game/app/player_window.h"

static exit_status run(app *program) {
    quit_watch();
    player_window play;
    if (!player_window_open(&play, program, program->options.words[1])) {
        return EXIT_BAD_INPUT;
    }
    while (player_window_frame(&play)) {
    }
    player_window_close(&play);
    return EXIT_FINE;
}

#define WINDOW_OPTIONS \
    (TAKES(LEVEL) | TAKES(SIZE) | TAKES(FULLSCREEN) | TAKES(STATUS) | TAKES(NO_AUDIO) | TAKES(NO_GAMEPAD))

const command PLAY_COMMAND = {
    .name = "",
    .summary = "command.play",
    .takes = WINDOW_OPTIONS | TAKES(GAME) | TAKES(SEED) | TAKES(VERSION),
    .run = run,
};

const command WATCH_COMMAND = {
    .name = "watch",
    .summary = "command.watch",
    .details = "command.replay_art",
    .operand = "value.replay",
    .takes = WINDOW_OPTIONS,
    .run = run,
};
