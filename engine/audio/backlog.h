// Ticks come a frame's worth at a time, and must be heard evenly. The backlog hands them to a mixer one
// by one, and keeps only as many in hand as the slowest recent frame needed.
#pragma once

#include "engine/audio/mixer.h"

enum { BACKLOG_TICKS = 32 };

// Zero is empty.
typedef struct {
    audio_cues ticks[BACKLOG_TICKS];
    int first, count;
    int watched, fewest; // ticks played since `spare` was reckoned, and the smallest backlog among them
    int spare;           // ticks of needless delay, still to be caught up
} audio_backlog;

// When it is full, the oldest tick is lost.
void backlog_add(audio_backlog *backlog, const audio_cues *cues);

// Call it before rendering each tick's frames.
void backlog_play(audio_backlog *backlog, mixer *mix);
