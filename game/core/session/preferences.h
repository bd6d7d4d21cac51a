// A game's own command-line options and settings. The game declares them, and the command line and
// settings.ini handle them without knowing what they mean.
//
//     typedef struct { bool wraps; } snake_settings;
//     static const key_desc KEYS[] = {
//         {"snake", "wrap", KEY_SWITCH, offsetof(snake_settings, wraps), "snake.wrap", "on"},
//     };
//     static const game_preferences PREFERENCES = {.settings = {KEYS, COUNT_OF(KEYS)}, .configure =
//     configure};
#pragma once

#include "engine/base/ini/key_table.h"
#include "game/core/session/request.h"

#include <stddef.h>

enum { GAME_MOST_OPTIONS = 4, GAME_MOST_SETTINGS = 16, GAME_SETTINGS_BYTES = 384 };

// An option of `labirent` and `labirent shot`.
typedef struct {
    const char *name;  // with its dashes
    const char *value; // the phrase that names its value; NULL for a switch
    const char *help;  // a phrase
    bool (*check)(const char *value, diag_list *problems); // NULL for a switch
} game_option;

// What the command line gave, already checked.
typedef struct {
    const char
        *given[GAME_MOST_OPTIONS]; // in the order of `options`; NULL if absent; a switch holds its name
    bool has_moment;               // `shot --at` says when the picture is taken, so a pose need not
} game_options;

// Room for a game's own settings struct, which is plain data with no pointers.
typedef union {
    max_align_t alignment;
    unsigned char bytes[GAME_SETTINGS_BYTES];
} game_settings;

// A setting that is one line of text, in a char array of the game's settings. It is empty by default, and
// has a section to itself.
typedef struct {
    const char *section, *name;
    size_t offset, size;
    bool (*check)(const char *text, diag_place place, diag_list *problems);
} text_setting;

// Any of it may be left out.
typedef struct {
    const game_option *options;
    int option_count;
    const char *option_misused; // the phrase for one of them, {0}, given with another game

    // Switches, whole numbers and choices, in a section that has the game's name. A key's description is the
    // phrase of its label.
    key_table settings;
    const text_setting *text;
    bool has_settings_page; // otherwise the game changes them itself, during play

    // Called before a session is played, and perhaps again later. `settings` outlives the session; after
    // changing them the game posts GAME_REQUEST_SAVE_SETTINGS. `options` are given on the first call for the
    // game that the command line named, and are empty otherwise.
    void (*configure)(game_session *session, game_settings *settings, const game_options *options);
} game_preferences;

const char *text_setting_get(const text_setting *setting, const game_settings *values);

// Stores a text that has passed the check, without the blanks around it.
void text_setting_set(const text_setting *setting, game_settings *values, const char *text);
