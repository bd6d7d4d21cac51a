// Runs a shell in a real window, with its sound, one frame a call.
#pragma once

#include "engine/audio/sink.h"
#include "engine/gfx/quality_governor.h"
#include "engine/platform/limiter.h"
#include "game/shell/graphics.h"
#include "game/shell/window/livesplit.h"
#include "game/shell/window/status_file.h"

typedef struct {
    cue_listener listener;
    audio_sink *speakers;
    graphics display;
    window_desc asked; // what the window was opened with, and has been told since
    shell *host;
    status_files status;
    livesplit timer;
    watcher shader_watch;
    frame_limiter limiter;
    quality_governor governor;
    double last_shown;       // when the last frame was shown; 0 after a rest
    int quality_setting;     // as last applied: --quality holds until it changes
    double last_frame;       // when it began
    bool fullscreen_setting; // as last applied: --fullscreen holds until it changes
    double save_at;          // when the changed settings are due to be saved, or 0
    bool quitting;
} player_window;

// Opens the screen for what a command's operand names. On failure it asks for nothing.
typedef request (*shell_opener)(const screen_context *context, const char *operand);

// Zero means default.
typedef struct {
    int width, height;
    bool fullscreen, no_gamepad, no_audio;
    const char *status_path; // of a file that is kept up to date with the game's state
    shell_opener opener;
    const char *operand; // for `opener`
} player_window_desc;

// On failure there is nothing to close.
bool player_window_open(player_window *play, app *program, const shell_screens *screens,
                        const player_window_desc *desc);
void player_window_close(player_window *play);

// Returns false once the player has left.
bool player_window_frame(player_window *play);
