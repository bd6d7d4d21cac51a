// A block is the 40 stereo samples that the mixer's parts work on at a time. Envelopes, volumes and other
// settings are worked out once a block, and glide across it.
#pragma once

#include "engine/audio/cues.h"

#include <math.h>

enum { BLOCK_FRAMES = 40, BLOCKS_PER_SECOND = AUDIO_RATE / BLOCK_FRAMES, LEFT = 0, RIGHT = 1, SIDES = 2 };

_Static_assert(AUDIO_TICK_FRAMES % BLOCK_FRAMES == 0, "a tick begins with a block");

typedef struct {
    float frames[BLOCK_FRAMES][SIDES];
} audio_block;

// What the voices of one bus add up to.
typedef struct {
    audio_block dry;
    float echo[BLOCK_FRAMES], reverb[BLOCK_FRAMES];
} bus_input;

static inline float audio_clamp(float value, float low, float high) {
    return value > low ? (value < high ? value : high) : low;
}

// A value on its way from `from` to `to` across a block.
static inline float block_glide(float from, float to, int frame) {
    return from + (to - from) * ((float)(frame + 1) * (1.0F / BLOCK_FRAMES));
}

static inline int block_count(float seconds) {
    return (int)lroundf(audio_clamp(seconds, 0, 3600) * BLOCKS_PER_SECOND);
}

static inline float block_peak(const audio_block *block) {
    float peak = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int side = 0; side < SIDES; side++) {
            const float size = fabsf(block->frames[i][side]);
            peak = size > peak ? size : peak;
        }
    }
    return peak;
}
