// `labirent`: plays in a window.
#include "game/app/commands.h"

#include "engine/os/quit.h"
#include "game/app/player_window.h"

static exit_status run(app *program) {
    quit_watch();
    player_window play;
    if (!player_window_open(&play, program)) {
        return EXIT_BAD_INPUT;
    }
    while (player_window_frame(&play)) {
    }
    player_window_close(&play);
    return EXIT_FINE;
}

const command PLAY_COMMAND = {
    .name = "",
    .summary = "command.play",
    .takes = TAKES(GAME) | TAKES(LEVEL) | TAKES(SEED) | TAKES(SIZE) | TAKES(FULLSCREEN) | TAKES(STATUS) |
             TAKES(NO_AUDIO) | TAKES(NO_GAMEPAD) | TAKES(VERSION),
    .run = run,
};
