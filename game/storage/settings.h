// The player's settings. Each is declared once, and the file and the settings screen both come from that.
#pragma once

#include "engine/audio/cues.h"
#include "engine/base/ini/key_table.h"
#include "engine/os/store/store.h"
#include "engine/platform/bindings.h"
#include "game/core/session/games.h"

typedef enum { LAYOUT_CENTRE, LAYOUT_LEFT, LAYOUT_RIGHT } stream_layout;
typedef enum {
    BACKDROP_THEME,
    BACKDROP_CLEAR,
    BACKDROP_GREEN,
    BACKDROP_BLUE,
    BACKDROP_MAGENTA
} stream_backdrop;

typedef enum { CHOSEN_AUTOMATIC, CHOSEN_LOW, CHOSEN_HIGH } quality_choice;

enum { CHAT_SOURCE_SIZE = 1024 };

// A choice is kept as an index into its key's `choices`.
typedef struct {
    int language; // a lang_id
    bool pause_unfocused, ghost, direction_buttons;
    int trail; // a view_trail, which may not be unlocked yet
    audio_volumes volumes;
    bool game_music_only;
    bool fullscreen, vsync;
    int frame_cap, glow_percent, ui_percent;
    int quality; // a quality_choice
    int palette, speed_percent;
    bool reduced_motion, reduced_flashes;
    int layout, backdrop;
    bool timer, input_display, live_files;
    bool livesplit;
    int livesplit_port;
    int break_countdown;
    bool viewer_names, viewer_votes;
    char chat_source[CHAT_SOURCE_SIZE]; // as game/chat/source.h reads it; empty for none
    int video_format, video_size, video_fps;
    bool video_own_settings;
    game_settings games[MOST_GAMES]; // in the order of the list of games
    input_bindings bindings;
} settings;

// Every key, with the games' own among them.
// A key's section is its page of the settings screen, and its description is its label.
const key_table *settings_keys(void);

settings settings_default(void);

// settings.ini. A merge takes each setting from whichever side has changed it.
typedef struct {
    store_file file;
    settings *values;
    settings stored;        // as the file last had them
    bool changed_elsewhere; // a merge has changed `values`; whoever acts on that clears it
} settings_file;

// What cannot be read keeps its default, with a warning.
void settings_load(settings_file *kept, settings *values, store *home);

// Does nothing if they were never loaded, or are as the file has them.
void settings_save(settings_file *kept);

// A switch is 0 or 1. Setting a value keeps it within settings_range.
int settings_get(const settings *values, const key_desc *key);
void settings_set(settings *values, const key_desc *key, int value);

typedef struct {
    int least, most;
} setting_range;

setting_range settings_range(const key_desc *key);

// The word that the file has for the choice stored at `field`, a member of `values`.
const char *settings_word(const settings *values, const int *field);
