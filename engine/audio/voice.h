// A voice plays one note: two oscillators, a filter and an envelope. The mixer has a fixed number of them.
#pragma once

#include "engine/audio/block.h"
#include "engine/audio/waves.h"

// A value that is multiplied by `keep` with each block.
typedef struct {
    float value, keep;
} voice_fall;

// Zero is a free voice.
typedef struct {
    audio_note note;
    float gain, pan[SIDES];
    int age, attack_blocks, held_blocks;
    float level; // of the envelope, 0 to 1
    float decay_keep, release_keep;
    float fade, fade_step; // 1, until the note is cut short
    voice_fall bend, fm, sweep;
    float detune;
    uint32_t phase[SIDES], fm_phase; // noise keeps its generators in `phase`
    float band[SIDES], low[SIDES];   // the filter's memory
} voice;

// `seed` makes noise and the beating of detuned oscillators differ from note to note.
void voice_start(voice *player, const audio_note *note, uint32_t seed);

// Ends the note within `seconds`.
void voice_fade_out(voice *player, float seconds);

// Adds one block to `out`. The voice frees itself when its note has died.
void voice_render(voice *player, const wave_tables *waves, bus_input *out);

static inline bool voice_is_free(const voice *player) {
    return !player->note.patch;
}

// How much it would be missed: a note that is still rising counts at its peak.
float voice_loudness(const voice *player);
