#include "engine/audio/waves.h"

#include <math.h>

static const float HIGHEST_HZ = 22000;

// The Fourier series of each wave.
static float harmonic_level(audio_wave wave, int number) {
    const float n = (float)number;
    const float pi = (float)M_PI;
    if (wave == WAVE_SAW) {
        return (number % 2 ? 2.0F : -2.0F) / (pi * n);
    }
    if (number % 2 == 0) {
        return 0;
    }
    return wave == WAVE_SQUARE ? 4 / (pi * n) : (number % 4 == 1 ? 8.0F : -8.0F) / (pi * pi * n * n);
}

static void build_octaves(wave_cycle *octaves, audio_wave wave, const wave_cycle *sine) {
    wave_cycle sum = {0};
    int harmonic = 1;
    for (int octave = 0; octave < WAVE_OCTAVES; octave++) {
        for (; harmonic <= 1 << octave; harmonic++) {
            const float level = harmonic_level(wave, harmonic);
            for (int i = 0; i <= WAVE_POINTS && level != 0; i++) {
                sum.points[i] += level * sine->points[(i * harmonic) & (WAVE_POINTS - 1)];
            }
        }
        octaves[octave] = sum;
    }
}

void waves_build(wave_tables *waves) {
    for (int i = 0; i <= WAVE_POINTS; i++) {
        waves->sine.points[i] = (float)sin(2 * M_PI * (i % WAVE_POINTS) / WAVE_POINTS);
    }
    for (int wave = WAVE_TRIANGLE; wave <= WAVE_SQUARE; wave++) {
        build_octaves(waves->rich[wave - WAVE_TRIANGLE], (audio_wave)wave, &waves->sine);
    }
}

const wave_cycle *waves_pick(const wave_tables *waves, audio_wave wave, float hz) {
    if (wave == WAVE_SINE) {
        return &waves->sine;
    }
    int octave = WAVE_OCTAVES - 1;
    while (octave > 0 && hz * (float)(1 << octave) > HIGHEST_HZ) {
        octave--;
    }
    return &waves->rich[wave - WAVE_TRIANGLE][octave];
}
