// The fire and the night. Every sound comes from a random process, so there is no loop to hear.
#pragma once

#include "engine/audio/cues.h"
#include "engine/base/rng.h"

enum { AMBIENCE_CRICKETS = 3 };

typedef struct {
    int chirp_in;    // ticks
    int chirps_left; // until it rests
} cricket;

typedef struct {
    rng random;
    float burst;                    // crackles a second that recent crackles have set off
    float gust;                     // from 0 to 1
    int roar_in, breeze_in, owl_in; // ticks
    cricket crickets[AMBIENCE_CRICKETS];
} ambience;

ambience ambience_begin(uint32_t seed);

// `fire` is its strength: 0 for embers, 1 for a full fire, and more while it flares.
void ambience_tick(ambience *night, float fire, audio_cues *out);
