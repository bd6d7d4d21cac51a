// Makes videos while the game goes on, by running `labirent render` beside it. The jobs are the shell's
// background task, so they outlive the screen that starts them. Quitting waits for them; after a signal to
// the game they finish by themselves.
#pragma once

#include "engine/os/process/process.h"
#include "game/shell/screen.h"

#define CLIP_SECONDS "15"

typedef struct {
    process *child; // NULL once it has ended
    os_path output;
    int percent;
} export_job;

enum { EXPORT_STRETCH_WORDS = 4 };

typedef struct {
    const char *replay_path;
    const char *art_path;                      // may be ""; see `open_replay` in game/core/session/packs.h
    const char *stretch[EXPORT_STRETCH_WORDS]; // options of `render`, such as {"--last", "15"}; none for all
} export_desc;

os_path export_folder(const app *program);

// Only a few videos are made at once.
bool export_job_has_room(const screen_context *context);

// Into export_folder, as the settings say. There must be room.
bool export_job_start(const screen_context *context, const export_desc *desc);

const export_job *export_job_running(const screen_context *context); // the oldest, or NULL
void export_job_cancel(const screen_context *context);               // all of them
