// The command line's options. Each is declared once, and a command says which it takes as an option_set, such
// as TAKES(SIZE) | TAKES(JSON). A game's own options come from its table. Nothing outside game/cli sees this:
// a command hands the values on in a launch_desc or another descriptor.
#pragma once

#include "engine/os/video/video.h"
#include "game/shell/app.h"

typedef enum {
    OPTION_GAME,
    OPTION_LEVEL,
    OPTION_ART, // --level, for a command that shows a replay
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_OF_GAMES, // the first of the places for the games' own options, GAME_MOST_OPTIONS for each
    OPTION_SCREEN = OPTION_OF_GAMES + MOST_GAMES * GAME_MOST_OPTIONS,
    OPTION_AT,
    OPTION_SIZE,
    OPTION_QUALITY,
    OPTION_FPS,
    OPTION_FROM,
    OPTION_TO,
    OPTION_LAST,
    OPTION_BEST,
    OPTION_GAME_MUSIC_ONLY,
    OPTION_FULLSCREEN,
    OPTION_STATUS,
    OPTION_CHAT,
    OPTION_NO_AUDIO,
    OPTION_NO_GAMEPAD,
    OPTION_RECORD,
    OPTION_OUTPUT,
    OPTION_JSON,
    OPTION_LIST,
    OPTION_TILED,
    OPTION_USER_DIR,
    OPTION_LANG,
    OPTION_VERSION,
    OPTION_HELP,
    OPTION_COUNT,
} option_id;

typedef uint64_t option_set;

#define TAKES(name) ((option_set)1 << OPTION_##name)
#define GAMES_OPTIONS (TAKES(SCREEN) - TAKES(OF_GAMES))

typedef struct {
    const char *name;       // with its dashes
    const char *short_name; // or NULL
    const char *value;      // the phrase that names its value; NULL for a switch
    const char *help;       // a phrase
} option_info;

// A place that no game's option fills has no name.
option_info option_describe(option_id id);

// The game whose own option this is, or NULL.
const game_kind *option_game(option_id id);

enum { MOST_WORDS = 3, MICROS_IN_ONE = 1000000 };

static inline int ticks_of_micros(int64_t micros) {
    return (int)((micros * TICKS_PER_SECOND + MICROS_IN_ONE / 2) / MICROS_IN_ONE);
}

typedef struct {
    const char *given[OPTION_COUNT]; // as typed; a switch holds its own name; NULL when absent
    const char *words[MOST_WORDS];   // what is not an option: the command, its operand, a first extra
    int word_count;
    // These are read from `given`, and 0 when absent.
    launch_desc launch;
    int width, height;
    int at_ticks;
    int64_t from_micros, to_micros;
    int64_t length_micros; // of --last or --best
    video_rate rate;
} options;

// In both, `arguments` follow the program's name and end with NULL. The language is found first, so that even
// a wrong command line is answered in it.
bool options_find_language(char *const *arguments, lang_id *out);

bool options_parse(options *out, char *const *arguments, diag_list *problems);
