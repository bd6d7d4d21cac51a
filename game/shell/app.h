// What the whole program shares, with or without a window: its languages, its problems so far, its folders
// and the player's settings. It knows no command line; game/cli fills in `launch` and the user's folder.
#pragma once

#include "game/core/session/game.h"
#include "game/shell/glyph_coverage.h"
#include "game/storage/settings.h"
#include "game/storage/storage.h"

typedef struct app app;

// What to start with. Zero means the first game's default pack, with a fresh seed for each run.
typedef struct {
    const game_kind *game; // NULL for the one that the pack is for
    const char *pack;      // a path, or the name of a pack that ships
    const char *art;       // likewise; the pack whose pictures a replay is shown with
    const char *chat;      // a source of chat, which wins over the setting until that is changed
    int day;               // if set, that date's daily run
    bool has_seed;
    run_desc seeded;                  // the seed, and the rules that a seed code asks for
    quality_choice quality;           // unless automatic, it wins over the setting until that is changed
    bool keeps_language;              // the one that the app was created with wins over the settings
    game_options options[MOST_GAMES]; // in the order of the list of games
} launch_desc;

struct app {
    lang_set languages;
    diag_list problems; // in the language in use; whatever is left here at the end is printed
    glyph_coverage glyphs;
    launch_desc launch;
    os_path executable; // that takes the command line; empty in a program that only links the game
    storage storage;
    settings settings;
    settings_file settings_file;
};

// Returns NULL, having said why, if memory runs out.
app *app_create(lang_id language);
void app_destroy(app *program);

static inline const phrasebook *app_phrases(const app *program) {
    return program->problems.phrases;
}

static inline quality_choice app_quality(const app *program) {
    return program->launch.quality != CHOSEN_AUTOMATIC ? program->launch.quality
                                                       : (quality_choice)program->settings.quality;
}

lang_id app_language(const app *program);
void app_set_language(app *program, lang_id language);

// Prints the problems so far to standard error, and forgets them.
void app_report(app *program);

// The first error, or else the first problem, in a line for the screen: its file has no folder.
phrase problems_headline(const diag_list *problems);
phrase problems_line(const diag_list *problems, const diag *item);

// Until they are loaded the settings are the defaults, and saving does nothing.
void app_load_settings(app *program);
void app_save_settings(app *program);

// The game and the pack that `launch` names.
const game_kind *app_game(const app *program);
os_path app_pack_path(const app *program); // for a scene, the first game's
game_session *app_open_pack(app *program); // NULL if it has errors

// Opens another game's scene and starts it. NULL if `game` is NULL or no scene, or on failure.
game_session *app_open_scene(app *program, const game_kind *game, run_desc run);

// Gives a session that is about to be played its game's settings. The first such session of a game also gets
// that game's options; a later one is an ordinary one.
void app_configure(app *program, game_session *session);

// The seed and rules for commands without a window, which give the same result every time.
run_desc app_steady_run(const app *program);
