// The program's commands. To add one, define a `command` in a file of this folder, declare it below and list
// it in commands.c. Its --help and the checks of its options come from that struct. An operand is the word
// after the command's name, such as the replay in `labirent watch REPLAY`.
#pragma once

#include "game/cli/options.h"

typedef enum { EXIT_FINE, EXIT_BAD_INPUT, EXIT_WRONG_USAGE } exit_status;

typedef struct {
    const char *name;    // "" for playing
    const char *summary; // these three are phrases
    const char *details; // or NULL
    const char *operand; // the name of the one that it needs, or NULL
    option_set takes;    // besides --lang, --user-dir and --help
    option_set needs;
    bool needs_packs; // so a scene will not do as its --game
    exit_status (*run)(app *program, const options *given);
} command;

extern const command PLAY_COMMAND, SIM_COMMAND, SHOT_COMMAND, CHECK_COMMAND, SOLVE_COMMAND, VERIFY_COMMAND,
    WATCH_COMMAND, RENDER_COMMAND, EDIT_COMMAND, NEW_COMMAND, PACK_COMMAND;

// The game that --game names, or else the one that the pack of --level is for.
const game_kind *commands_game(const app *program);

// Pictures and videos are the same for everyone, unless --user-dir is given. Then this reads the settings
// there, and returns true. Either way, nothing is written to the user's folder afterwards.
bool commands_load_named_settings(app *program, const options *given);

void commands_try_shader(app *program);

// Reads the command line, which follows the program's name and ends with NULL, and runs what it asks for.
exit_status commands_run(char *const *arguments);
