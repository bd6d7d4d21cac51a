// Makes a video while the game goes on, by running `labirent render` beside it. The job is the shell's
// background task, so it outlives the screen that starts it, and quitting waits for it.
#pragma once

#include "engine/os/process.h"
#include "game/shell/screen.h"

typedef struct {
    process *child; // NULL once it has ended
    os_path output;
    int percent;
} export_job;

// Into the user's videos folder, as the settings say. For `art_path`, which may be "", see `open_replay` in
// game/core/session/packs.h.
void export_job_start(const screen_context *context, const char *replay_path, const char *art_path);

const export_job *export_job_running(const screen_context *context); // NULL for none
void export_job_cancel(const screen_context *context);
