// The app's own menus, one file each. They stack over the game, which stands still beneath them.
#pragma once

#include "game/core/session/games.h"

typedef struct shell shell;

// For a screen that takes the picture over from the player's session. Only `session` is needed.
typedef struct {
    game_session *(*session)(const shell *host); // to show and hear; NULL while `draw_world` draws all
    bool is_replay;
    bool holds_work; // nothing may close it behind the player's back
    bool (*is_unsaved)(shell *host);
    void (*keep_work)(shell *host);  // saves a draft of it; called every second, and when the window hides
    bool (*may_quit)(shell *host);   // false keeps the window open, as to ask about unsaved work
    void (*draw_world)(shell *host); // under any card
    // These are called only while the screen is on top.
    int (*speed_percent)(const shell *host);
    void (*tick)(shell *host);
    float (*bar_height)(const shell *host); // kept free along the bottom,
    void (*draw_bar)(shell *host);          // for this, which is drawn over any card
} screen_stage;

// Only the name and `show` are needed.
typedef struct screen {
    const char *name; // for `shot --screen` and --status
    void (*show)(shell *host);
    void (*choose)(shell *host, ui_choice choice);
    void (*enter)(shell *host);
    void (*leave)(shell *host);
    void (*back)(shell *host);                                // in place of simply leaving
    bool (*intercept)(shell *host, const input_event *event); // returns true for what it has dealt with
    void (*poll)(shell *host, double now);                    // each frame in a window, while it is on top
    input_mode mode;
    const screen_stage *stage;
} screen;

// A game's level editor. `path` is a level file or a pack's folder; an empty one offers a choice.
struct game_editor {
    bool (*open)(shell *host, const char *path);
};

extern const screen TITLE_SCREEN, PAUSE_SCREEN, DIALOG_SCREEN;
extern const screen PACKS_SCREEN, LEVELS_SCREEN, FAULTS_SCREEN, SEED_SCREEN;
extern const screen MAP_SCREEN, MODE_SCREEN;
extern const screen REPLAYS_SCREEN, REPLAY_SCREEN, VIEWER_SCREEN, EXPORT_SCREEN;
extern const screen SETTINGS_SCREEN, SETTINGS_PAGE_SCREEN;
extern const screen KEYBOARD_SCREEN, PAD_SCREEN, BINDING_SCREEN, LISTEN_SCREEN, PAD_SETUP_SCREEN;
