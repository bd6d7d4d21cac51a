// Watching a replay: the screen that pauses it, seeks in it, changes its speed and marks a clip. `render`
// makes its videos from this same screen, without the controls.
#pragma once

#include "engine/os/files/path.h"
#include "game/screens/replays/playback.h"
#include "game/shell/screen.h"

typedef enum { MARKED_NOTHING, MARKED_IN, MARKED_BOTH } viewer_marking;

// The screen's state.
typedef struct {
    playback playback;
    os_path path; // of the replay; empty if it is not on disk
    int speed;    // steps above or below the usual
    bool paused;
    bool bare;      // without its controls, as in a video
    bool scrubbing; // the pointer holds the timeline
    viewer_marking marking;
    playback_range marks; // of a clip; until its end is marked, it reaches to the end of the replay
    rect timeline;        // as last drawn
} viewer;

// These ask for nothing if the replay cannot be shown. Otherwise the request's `state` is the `viewer`.
request viewer_open(const screen_context *context, replay_file *file,
                    const char *path); // takes the file, even on failure
request viewer_open_path(const screen_context *context, const char *path);

extern const screen VIEWER_SCREEN;

static inline bool viewer_is_at_end(const viewer *view) {
    return view->playback.position == view->playback.length;
}

int viewer_chosen_percent(const viewer *view);

// The controls, just below the interface's area.
float viewer_bar_height(const void *state, const ui_context *ui);
void viewer_draw_bar(void *state, const screen_context *context);
