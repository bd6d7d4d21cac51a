// The program's commands, one file each.
#pragma once

#include "game/shell/app.h"

typedef struct {
    const char *name;    // "" for playing
    const char *summary; // these three are phrases
    const char *details; // or NULL
    const char *operand; // the name of the one that it needs, or NULL
    option_set takes;    // besides --lang, --user-dir and --help
    option_set needs;
    bool needs_packs; // so a scene will not do as its --game
    exit_status (*run)(app *program);
} command;

extern const command PLAY_COMMAND, SIM_COMMAND, SHOT_COMMAND, CHECK_COMMAND, SOLVE_COMMAND, VERIFY_COMMAND,
    WATCH_COMMAND, RENDER_COMMAND, EDIT_COMMAND, NEW_COMMAND, PACK_COMMAND;

// The game that --game names, or else the one that the pack of --level is for.
const game_kind *commands_game(const app *program);

// Reads the command line, less the program's name, and runs what it asks for.
exit_status commands_run(int count, char *const *arguments);
