// The piece itself: its keys, chords and tunes. Every key is minor, and a degree counts from 0, the tonic.
#pragma once

#include "engine/base/common.h"

enum { BAR_STEPS = 16 };

// What sets one level's music apart. A pattern has a letter for each step of a bar, and '.' rests.
typedef struct {
    int tonic;            // a MIDI pitch near middle C
    const char *kick;     // 'x'
    const char *bass;     // 'x' the root, 'o' the octave above
    const char *arpeggio; // '0' is the chord's lowest note, '3' the same an octave up
} music_style;

typedef struct {
    int degree;
    int steps; // 0 where no note begins
} music_tone;

typedef struct {
    const music_style *style;
    int chord;  // the degree of its root
    bool bells; // they take the tune from the lead
    music_tone tune[BAR_STEPS];
} music_bar;

const music_style *music_style_of(int level);

// Any bar of a level's endless piece. `seed` picks the opening tune and the variations.
music_bar music_bar_at(int level, uint32_t seed, int bar);

int music_pitch(const music_style *style, int degree);

// The chord's root, in the octave from `lowest` up.
int music_root_pitch(const music_bar *bar, int lowest);

// The chord's notes, counted upward from `lowest`, so that one chord lies close to the next.
int music_chord_pitch(const music_bar *bar, int lowest, int index);

// Semitones from the tonic, five notes to the octave, which go with every chord of the piece.
float music_pentatonic(int index);
