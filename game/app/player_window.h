// Runs a shell in a real window, one frame a call.
#pragma once

#include "game/app/graphics.h"
#include "game/app/status_file.h"

typedef struct {
    graphics display;
    shell *host;
    status_file status;
    double last_frame; // when it began
    double next_frame; // when the limiter lets the next begin
} player_window;

// On failure there is nothing to close.
bool player_window_open(player_window *play, app *program);
void player_window_close(player_window *play);

// Returns false once the player has left.
bool player_window_frame(player_window *play);
