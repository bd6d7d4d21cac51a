// A request is how a screen asks the shell for something. The screen returns it, and the shell carries it
// out after the screen's code has finished, so a screen may safely ask to be closed. What a game asks for
// (game/core/session/request.h) and what the shell asks of its window become requests too.
//
//     return (request){REQUEST_PLAY_LEVEL, .number = 3};
//     return (request){REQUEST_APPLY_SETTINGS, .closes = true};
//
// A zeroed request asks for nothing.
#pragma once

#include "engine/os/files/path.h"
#include "game/storage/replays/replay_file.h"

typedef enum {
    REQUEST_NONE,

    // The stack of screens.
    REQUEST_PUSH,   // opens `screen` with `state`, pausing a run that is going on; see request_push
    REQUEST_POP,    // closes the screen on top
    REQUEST_BACK,   // does what Back does on a card, with its sound
    REQUEST_PAUSE,  // opens the pause screen
    REQUEST_FOCUS,  // moves the focus to the item with the id `number`
    REQUEST_REDRAW, // something has changed without any input

    // A screen's answers to input.
    REQUEST_PASS_INPUT,  // the screen has no use for the event, so its card gets it
    REQUEST_STOP_REPEAT, // the direction that is held must not repeat

    // Each of these closes every screen and begins a run.
    REQUEST_PLAY_LEVEL,    // from the open pack's level `number`
    REQUEST_PLAY_SEED,     // with the seed of `run`; if the pack needs a level chosen, that comes first
    REQUEST_RETRY,         // with a new seed, unless the player asked for this one
    REQUEST_RETRY_SEED,    // with the same seed
    REQUEST_RETRY_LEVEL,   // from the start of the level being played
    REQUEST_RESUME_SAVED,  // the saved run at the path `text`
    REQUEST_RESUME_REPLAY, // the unfinished replay at the path `text`
    REQUEST_RACE,          // against `replay`, whose path is `text` if it has one

    // Each of these ends the run.
    REQUEST_TITLE,        // goes back to the title screen and its pack
    REQUEST_TITLE_LEVELS, // the same, but stays in this pack, at its choice of levels
    REQUEST_BROWSE_PACK,  // opens the pack at `text` for the day `number`, or 0, at its choice of levels
    REQUEST_VISIT_PACK,   // the same from a run, with the title screen beneath
    REQUEST_TITLE_PACK,   // makes the pack at `text` the title screen's, and then shows `notice`
    REQUEST_SWITCH_GAME,  // goes to the title screen, or the scene, of the game named `text`

    REQUEST_SET_LANGUAGE, // to the lang_id `number`

    // The shell hands these on to its window.
    REQUEST_APPLY_SETTINGS,        // the settings have changed: use them and save them
    REQUEST_APPLY_MERGED_SETTINGS, // the same for another window's changes, except its switch to full screen
    REQUEST_TOGGLE_FULLSCREEN,
    REQUEST_SCREENSHOT,
    REQUEST_COPY,  // `text`, to the clipboard
    REQUEST_PASTE, // the clipboard comes back as typed text
    REQUEST_QUIT,

    REQUEST_KINDS,
    FIRST_WINDOW_REQUEST = REQUEST_APPLY_SETTINGS,
} request_kind;

typedef struct {
    request_kind kind;

    // These two are done first, in this order, whatever the kind.
    bool closes;                  // the screen on top closes
    const struct screen *back_to; // every screen above this one closes

    int number;
    os_path text;
    const char *notice;   // the key of a phrase that takes the pack's title; may be NULL
    bool warn_unwinnable; // of that pack
    run_desc run;
    replay_file replay; // the shell frees it
    const struct screen *screen;
    void *state; // the shell frees it
} request;

#define NO_REQUEST ((request){REQUEST_NONE})

// `then`, once the screen on top has closed.
static inline request request_after_closing(request then) {
    then.closes = true;
    return then;
}

static inline request request_redraw_if(bool changed) {
    return (request){changed ? REQUEST_REDRAW : REQUEST_NONE};
}
