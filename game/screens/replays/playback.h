// A replay being shown. Its time is counted in beats of 1/120 s: the run's ticks, and a pause on each card.
#pragma once

#include "game/storage/replays/replay_file.h"

// Closed when zeroed.
typedef struct {
    replay_file file;
    game_session *session;
    input_reader reader;
    int beat, length;
    int beats_waited; // on the card that is showing
} playback;

// Takes the file, even on failure, and verifies it. `path` is for messages; for `art_path`, see game.h.
bool playback_open(playback *show, replay_file *file, const char *path, const char *art_path,
                   diag_list *problems);
void playback_close(playback *show);

void playback_beat(playback *show);

// Goes there in silence, and lets the picture settle.
void playback_seek(playback *show, int beat);
