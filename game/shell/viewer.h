// Watching a replay: the screen that pauses it, seeks in it and changes its speed.
#pragma once

#include "engine/os/path.h"
#include "game/shell/playback.h"
#include "game/shell/screen.h"

// Closed when zeroed.
typedef struct {
    playback show;
    os_path path; // of the replay; empty if it is not on disk
    int speed;    // steps above or below the usual
    bool paused;
    bool bare;      // without its controls, as in a video
    bool scrubbing; // the pointer holds the timeline
    rect timeline;  // as last drawn
} viewer;

// Takes the file, even on failure, and puts the viewer on top.
bool viewer_open(shell *host, replay_file *file, const char *path);
bool viewer_open_path(shell *host, const char *path);

static inline bool viewer_is_at_end(const viewer *view) {
    return view->show.beat == view->show.length;
}

int viewer_chosen_percent(const viewer *view);

// The controls, just below the interface's area.
float viewer_bar_height(const viewer *view, const ui_context *ui);
void viewer_draw(viewer *view, ui_context *ui);
