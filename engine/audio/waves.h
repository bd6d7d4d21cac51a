// One cycle of each wave, with fewer overtones for each higher octave, so that no note aliases.
#pragma once

#include "engine/audio/cues.h"

enum { WAVE_BITS = 11, WAVE_POINTS = 1 << WAVE_BITS, WAVE_OCTAVES = 9 };

typedef struct {
    float points[WAVE_POINTS + 1]; // the last repeats the first
} wave_cycle;

typedef struct {
    wave_cycle sine;
    wave_cycle rich[WAVE_SQUARE - WAVE_SINE][WAVE_OCTAVES]; // with 1, 2, 4 ... 256 harmonics
} wave_tables;

void waves_build(wave_tables *waves);

// The richest cycle that can be played at `hz`. Noise has none.
const wave_cycle *waves_pick(const wave_tables *waves, audio_wave wave, float hz);

// `phase` goes once round in 2^32.
static inline float wave_at(const wave_cycle *cycle, uint32_t phase) {
    enum { SHIFT = 32 - WAVE_BITS };
    const float *near = &cycle->points[phase >> SHIFT];
    const float between = (float)(int32_t)(phase & ((1U << SHIFT) - 1)) * (1.0F / (1U << SHIFT));
    return near[0] + (near[1] - near[0]) * between;
}
