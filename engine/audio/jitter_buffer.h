// A game makes its cues in bursts, several ticks for each drawn frame, but they must be heard evenly. This
// queue hands them to a mixer one tick at a time, and holds back only as many as the slowest recent frame
// needed.
#pragma once

#include "engine/audio/mixer.h"

enum { JITTER_BUFFER_TICKS = 32 };

// Zero is empty.
typedef struct {
    audio_cues ticks[JITTER_BUFFER_TICKS];
    int first, count;
    int watched, fewest; // ticks played since `spare` was reckoned, and the smallest backlog among them
    int spare;           // ticks of needless delay, still to be caught up
} jitter_buffer;

// When it is full, the oldest tick is lost.
void jitter_buffer_add(jitter_buffer *backlog, const audio_cues *cues);

// Call it before rendering each tick's frames.
void jitter_buffer_play(jitter_buffer *backlog, mixer *mix);
