// `labirent shot`: draws one screen into a PNG file.
#include "game/cli/commands/commands.h"

#include "game/cli/commands/poses.h"
#include "game/screens/screens.h"
#include "game/shell/graphics.h"

#include <stdio.h>
#include <string.h>

static bool is_screen(const game_kind *game, const char *name) {
    for (int i = 0; poses_name(game, i); i++) {
        if (strcmp(name, poses_name(game, i)) == 0) {
            return true;
        }
    }
    return false;
}

static bool save_shot(app *program, const options *given, graphics *display, const char *name) {
    shell *host = shell_open(program, &SCREENS,
                             &(shell_desc){.frame = display->frame,
                                           .steady = true,
                                           .keep_files = commands_load_named_settings(program, given)});
    if (!host) {
        return false;
    }
    poses_show(host, name);
    for (int i = 0; i < given->at_ticks; i++) {
        shell_advance(host, 1.0 / TICKS_PER_SECOND);
    }
    shell_draw(host, given->width ? given->width : DEFAULT_WIDTH,
               given->height ? given->height : DEFAULT_HEIGHT);
    capture picture = {0};
    const bool saved = renderer_capture(display->gpu, display->frame, &picture, &program->problems) &&
                       capture_save_png(&picture, given->given[OPTION_OUTPUT], &program->problems);
    capture_free(&picture);
    shell_close(host);
    return saved;
}

static exit_status run(app *program, const options *given) {
    const game_kind *game = commands_game(program);
    if (given->given[OPTION_LIST]) {
        for (int i = 0; poses_name(game, i); i++) {
            puts(poses_name(game, i));
        }
        return EXIT_FINE;
    }
    const char *named = given->given[OPTION_SCREEN];
    if (named && !is_screen(game, named)) {
        DIAG_FAIL(&program->problems, NOWHERE, "usage.bad_screen", named, game->name);
        return EXIT_WRONG_USAGE;
    }
    const char *output = given->given[OPTION_OUTPUT];
    if (PATH_ENDS_IN(output, ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".ini", ".zip", REPLAY_EXTENSION)) {
        DIAG_FAIL(&program->problems, IN_FILE(output), "usage.not_png");
        return EXIT_WRONG_USAGE;
    }
    graphics display;
    if (!graphics_open_offscreen(&display, program)) {
        return EXIT_BAD_INPUT;
    }
    const bool saved = save_shot(program, given, &display, named ? named : game->presentation->poses[0]);
    graphics_close(&display);
    return saved ? EXIT_FINE : EXIT_BAD_INPUT;
}

const command SHOT_COMMAND = {
    .name = "shot",
    .summary = "command.shot",
    .takes = TAKES(GAME) | TAKES(LEVEL) | TAKES(SEED) | TAKES(DAILY) | TAKES(SCREEN) | TAKES(AT) |
             TAKES(SIZE) | TAKES(QUALITY) | TAKES(CHAT) | TAKES(LIST) | GAMES_OPTIONS,
    .needs = TAKES(OUTPUT),
    .run = run,
};
