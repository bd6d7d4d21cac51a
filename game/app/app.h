// What every command starts from.
#pragma once

#include "engine/os/path.h"
#include "game/app/game.h"
#include "game/app/options.h"

typedef enum { EXIT_FINE, EXIT_BAD_INPUT, EXIT_WRONG_USAGE } exit_status;

typedef struct {
    lang_set languages;
    diag_list problems; // in the language in use; whatever is left here at the end is printed
    options options;
    os_path data; // the folder of what ships with the program
} app;

// Returns NULL, having said why, if memory runs out.
app *app_create(lang_id language);
void app_destroy(app *program);

static inline const phrasebook *app_phrases(const app *program) {
    return program->problems.phrases;
}

lang_id app_language(const app *program);
void app_set_language(app *program, lang_id language);

// Prints the problems so far to standard error, and forgets them.
void app_report(app *program);

// A folder of the data, with links followed so that messages name the file to edit.
os_path app_data_path(const app *program, const char *name);

// The game and the pack that the options name.
const game_kind *app_game(const app *program);
os_path app_pack_path(const app *program);

// The seed for commands without a window, which give the same result every time.
uint32_t app_steady_seed(const app *program);
