// What every command starts from.
#pragma once

#include "engine/os/path.h"
#include "game/cli/options.h"
#include "game/core/session/game.h"
#include "game/shell/glyph_coverage.h"
#include "game/storage/settings.h"

#define PAD_MAPPINGS_FILE "gamecontrollerdb.txt"

typedef enum { EXIT_FINE, EXIT_BAD_INPUT, EXIT_WRONG_USAGE } exit_status;

struct app {
    lang_set languages;
    diag_list problems; // in the language in use; whatever is left here at the end is printed
    glyph_coverage glyphs;
    options options;
    os_path data; // the folder of what ships with the program
    settings settings;
    store store; // of the user's folder, once app_store has opened it
    settings_file settings_file;
    bool only_reads; // the user's folder
};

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

// The first error, or else the first problem, in a line for the screen: its file has no folder.
phrase problems_headline(const diag_list *problems);
phrase problems_line(const diag_list *problems, const diag *item);

// Until they are loaded the settings are the defaults, and saving does nothing. --lang wins over theirs.
void app_load_settings(app *program);
void app_save_settings(app *program);

// For pictures and videos, which are the same for everyone unless --user-dir is given. Returns whether it
// was.
bool app_load_named_settings(app *program);

// A folder of the data, with links followed so that messages name the file to edit.
os_path app_data_path(const app *program, const char *name);

// A file or folder of the player's own, in --user-dir or else the system's place for it. Empty when
// there is no such place.
os_path app_user_path(const app *program, const char *name);

// Opens the store on that place, and returns it.
store *app_store(app *program);

// Whether there is a user folder to keep the file `path` in. If not, a warning says so.
bool app_can_keep(app *program, const char *path);

// The game and the pack that the options name.
const game_kind *app_game(const app *program);
os_path app_named_pack(const app *program, const char *named); // a path, or the name of a pack that ships
os_path app_shipped_pack(const app *program, const char *name);
os_path app_pack_path(const app *program); // for a scene, the first game's
game_session *app_open_pack(app *program); // NULL if it has errors

// The seed for commands without a window, which give the same result every time.
uint32_t app_steady_seed(const app *program);
