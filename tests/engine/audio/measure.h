// Measurements of rendered sound, in units of the 16-bit sample.
#pragma once

#include "engine/audio/cues.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const audio_frame *frames;
    int count;
} clip;

static inline clip clip_ticks(const audio_frame *frames, int first, int count) {
    return (clip){frames + first * AUDIO_TICK_FRAMES, count * AUDIO_TICK_FRAMES};
}

static inline int clip_peak(clip sound) {
    int peak = 0;
    for (int i = 0; i < sound.count; i++) {
        peak = max_int(peak, max_int(abs(sound.frames[i].left), abs(sound.frames[i].right)));
    }
    return peak;
}

// The largest change from one frame to the next: a click is a large one.
static inline int clip_steepest(clip sound) {
    int steepest = 0;
    for (int i = 1; i < sound.count; i++) {
        const audio_frame from = sound.frames[i - 1], to = sound.frames[i];
        steepest = max_int(steepest, max_int(abs(to.left - from.left), abs(to.right - from.right)));
    }
    return steepest;
}

static inline double clip_rms(clip sound) {
    double sum = 0;
    for (int i = 0; i < sound.count; i++) {
        const double left = sound.frames[i].left, right = sound.frames[i].right;
        sum += left * left + right * right;
    }
    return sqrt(sum / (2.0 * sound.count));
}

// From -1 when it is all on the left to 1 on the right.
static inline double clip_balance(clip sound) {
    double left = 0, right = 0;
    for (int i = 0; i < sound.count; i++) {
        left += abs(sound.frames[i].left);
        right += abs(sound.frames[i].right);
    }
    return (right - left) / (right + left);
}

// The amplitude of one frequency on the left, under a Hann window.
static inline double clip_tone(clip sound, double hz) {
    double real = 0, imaginary = 0;
    for (int i = 0; i < sound.count; i++) {
        const double sample = sound.frames[i].left * (1 - cos(2 * M_PI * i / sound.count));
        real += sample * cos(2 * M_PI * hz * i / AUDIO_RATE);
        imaginary += sample * sin(2 * M_PI * hz * i / AUDIO_RATE);
    }
    return 2 * hypot(real, imaginary) / sound.count;
}
