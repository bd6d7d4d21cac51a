// The last stage: it looks one block ahead and turns the sound down in time, so that nothing clips.
#pragma once

#include "engine/audio/block.h"

// Zero is ready.
typedef struct {
    audio_block held;
    float held_peak;
    float cut; // 1 less the gain
} audio_limiter;

// Takes a block and gives out the one before it, with no sample beyond `ceiling`.
void limiter_pass(audio_limiter *limiter, const audio_block *in, int ceiling, audio_frame out[BLOCK_FRAMES]);
