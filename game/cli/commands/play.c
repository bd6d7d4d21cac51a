// `labirent`, `labirent watch` and `labirent edit`: the commands that open a window.
#include "game/cli/commands/commands.h"

#include "engine/os/process/quit.h"
#include "game/core/session/games.h"
#include "game/screens/replays/viewer.h"
#include "game/screens/screens.h"
#include "game/shell/window/player_window.h"

static bool run_frame(void *play) {
    const bool goes_on = player_window_frame(play);
    if (!goes_on) {
        player_window_close(play);
    }
    return goes_on;
}

static exit_status run_window(app *program, const options *given, shell_opener opener) {
    quit_watch();
    static player_window play;
    const player_window_desc desc = {
        .width = given->width,
        .height = given->height,
        .fullscreen = given->given[OPTION_FULLSCREEN] != NULL,
        .no_gamepad = given->given[OPTION_NO_GAMEPAD] != NULL,
        .no_audio = given->given[OPTION_NO_AUDIO] != NULL,
        .status_path = given->given[OPTION_STATUS],
        .opener = opener,
        .operand = given->words[1],
    };
    if (!player_window_open(&play, program, &SCREENS, &desc)) {
        return EXIT_BAD_INPUT;
    }
    window_run(run_frame, &play);
    return EXIT_FINE;
}

static exit_status run_play(app *program, const options *given) {
    return run_window(program, given, NULL);
}

static exit_status run_watch(app *program, const options *given) {
    return run_window(program, given, viewer_open_path);
}

static exit_status run_edit(app *program, const options *given) {
    return run_window(program, given, games_editor(app_game(program))->open);
}

#define WINDOW_OPTIONS \
    (TAKES(SIZE) | TAKES(QUALITY) | TAKES(FULLSCREEN) | TAKES(STATUS) | TAKES(NO_AUDIO) | TAKES(NO_GAMEPAD))

const command PLAY_COMMAND = {
    .name = "",
    .summary = "command.play",
    .takes = WINDOW_OPTIONS | TAKES(LEVEL) | TAKES(GAME) | TAKES(SEED) | TAKES(DAILY) | TAKES(CHAT) |
             TAKES(VERSION) | GAMES_OPTIONS,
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
    .summary = "command.edit",
    .details = "command.edit_details",
    .operand = "value.path",
    .takes = WINDOW_OPTIONS & ~TAKES(LEVEL),
    .run = run_edit,
};
