// The app's own menus, one file each. They stack over the game, which stands still beneath them.
#pragma once

#include "engine/ui/deck.h"

typedef struct shell shell;

typedef struct {
    const char *name; // for `shot --screen`
    void (*show)(shell *host);
    void (*choose)(shell *host, ui_choice choice);
} screen;

extern const screen TITLE_SCREEN, PAUSE_SCREEN;
