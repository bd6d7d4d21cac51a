// The app's own menus, one file each. They stack over the game, which stands still beneath them.
#pragma once

#include "engine/ui/deck.h"

typedef struct shell shell;

// Only the name and `show` are needed.
typedef struct {
    const char *name; // for `shot --screen` and --status
    void (*show)(shell *host);
    void (*choose)(shell *host, ui_choice choice);
    void (*enter)(shell *host);
    void (*leave)(shell *host);
    void (*back)(shell *host);                                // in place of simply leaving
    bool (*intercept)(shell *host, const input_event *event); // returns true for what it has dealt with
    void (*poll)(shell *host, double now);                    // each frame in a window, while it is on top
    input_mode mode;
} screen;

extern const screen TITLE_SCREEN, PAUSE_SCREEN;
extern const screen PACKS_SCREEN, LEVELS_SCREEN, FAULTS_SCREEN, SEED_SCREEN;
extern const screen REPLAYS_SCREEN, REPLAY_SCREEN, VIEWER_SCREEN, EXPORT_SCREEN;
extern const screen SETTINGS_SCREEN, SETTINGS_PAGE_SCREEN;
extern const screen KEYBOARD_SCREEN, PAD_SCREEN, BINDING_SCREEN, LISTEN_SCREEN, PAD_SETUP_SCREEN;
