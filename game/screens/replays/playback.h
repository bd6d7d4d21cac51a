// A replay being played back on a session of its own.
//
// Its time is counted in steps of 1/120 s. There is a step for each of the run's ticks, and more for each
// wait, so that a card stays up long enough to be read.
#pragma once

#include "game/storage/replays/replay_file.h"

// A part of it, in steps. Zero is none.
typedef struct {
    int from, to;
} playback_range;

// Closed when zeroed.
typedef struct {
    replay_file file;
    game_session *session;
    input_reader reader;
    int position, length; // in steps
    int steps_waited;     // on the card that is showing
} playback;

// Takes the file, even on failure, and verifies it. `path` is for messages; for `art_path`, see `open_replay`
// in game/core/session/packs.h.
bool playback_open(playback *play, replay_file *file, const char *path, const char *art_path,
                   diag_list *problems);
void playback_close(playback *play);

void playback_step(playback *play);

// Goes there in silence, and lets the picture settle.
void playback_seek(playback *play, int position);
