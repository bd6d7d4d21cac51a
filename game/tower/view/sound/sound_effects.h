// The tower defense's sound effects, by name.
#pragma once

#include "engine/audio/cues.h"

typedef enum {
    NOISE_ARROW,
    NOISE_BLAST,
    NOISE_FROST,
    NOISE_BEAM,
    NOISE_KILL,
    NOISE_LEAK,
    NOISE_BOSS,
    NOISE_BOSS_DOWN,
    NOISE_LIFT,
    NOISE_BUILD,
    NOISE_MERGE,
    NOISE_SELL,
    NOISE_REFUSAL,
    NOISE_WAVE,
    NOISE_CLEARED,
    NOISE_NEW_AGE,
    NOISE_LOST,
    NOISE_COUNT,
} tower_noise;

// `whole` shifts it; see audio_cues_add_sound.
void tower_noise_play(tower_noise noise, audio_note whole, audio_cues *out);
