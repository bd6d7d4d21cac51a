// Makes a video while the game goes on, by running `labirent render` beside it.
#pragma once

#include "engine/os/process.h"
#include "game/shell/app.h"

// Idle when zeroed.
typedef struct {
    process *child;
    os_path output;
    int percent;
} export_job;

// Into the user's videos folder, as the settings say. For `art_path`, which may be "", see game.h.
bool export_job_start(export_job *job, app *program, const char *replay_path, const char *art_path);

// Returns true once, when the video is finished.
bool export_job_poll(export_job *job, diag_list *problems);
// Waits for it, as when the player quits, unless the program is told to stop.
void export_job_finish(export_job *job, diag_list *problems);
void export_job_cancel(export_job *job);

static inline bool export_job_runs(const export_job *job) {
    return job->child != NULL;
}
