// Turns a tune (tune.h) into an endless row of bars, and its chords and degrees into pitches. A degree counts
// the notes of the tune's scale from 0, the tonic.
#pragma once

#include "game/maze/view/sound/tune.h"

typedef struct {
    int degree;
    int steps; // 0 where no note begins
} music_tone;

typedef struct {
    const music_tune *tune;
    const music_style *style;
    int number;
    int chord;        // the degree of its root
    bool second_lead; // has the melody
    music_tone melody[BAR_STEPS];
} music_bar;

// Any bar of a level's music. `seed` picks the opening verse and the variations.
music_bar music_bar_at(tune_id tune, int level, uint32_t seed, int number);

int music_pitch(const music_bar *bar, int degree);

// The chord's root, in the octave from `lowest` up.
int music_root_pitch(const music_bar *bar, int lowest);

// The chord's notes, counted upward from `lowest`, so that one chord lies close to the next.
int music_chord_pitch(const music_bar *bar, int lowest, int index);

// Effects are written in semitones from the tonic of a minor key. This gives the pitch that such a note has
// beside a level's tune. A note that was written outside the minor key, to jar, stays where it is.
float music_effect_pitch(tune_id tune, int level, float semitones);

// For effects: five notes to the octave, which go with every chord.
float music_pentatonic(int index);
