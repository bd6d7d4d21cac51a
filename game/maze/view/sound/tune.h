// A tune is one of the game's pieces of music, written as data: tunes.c has the notes, and bands.c the
// instruments. A bar has sixteen steps, and every pattern has a letter for each step, with '.' for a rest.
#pragma once

#include "engine/audio/cues.h"
#include "game/maze/rules/tunes.h"

enum { BAR_STEPS = 16, BEAT_STEPS = 4, VERSE_BARS = 8, SCALE_DEGREES = 7, OCTAVE = 12 };

typedef struct {
    int semitones[SCALE_DEGREES]; // above the tonic
    // The effects are written in a minor key. This many semitones above the tonic is the one that fits best.
    int effects_key;
} music_scale;

// A chord a bar, and the melody over it. Both are numbered as musicians do, from 1; 'a' to 'g' are 1 to 7 an
// octave up, and '-' holds. A bar of melody has eight letters or sixteen.
typedef struct {
    const char *chords;
    const char *melody[VERSE_BARS];
} music_verse;

// What sets one level's playing of a tune apart from the next.
typedef struct {
    int tonic;            // a MIDI pitch near middle C
    const char *kick;     // 'x'
    const char *bass;     // 'x' the root, 'f' the fifth, 'o' the octave above; '-' holds
    const char *arpeggio; // '0' is the chord's lowest note, '3' the same an octave up
} music_style;

// The pitch and the decibels of each are added to those of the notes that it plays.
typedef struct {
    audio_note kick, snare[2], hat, bass, pad, arpeggio;
    audio_note lead, second_lead; // they take turns with the melody
    audio_note scenery;           // the sound of the place: birds, drips or an anvil
} music_band;

typedef struct {
    const music_scale *scale;
    int bar_ticks; // the tempo that it likes; a countdown stretches this to fit whole bars
    float swing;   // the share of a step by which every second one comes late
    const music_band *band;
    // A digit is a stroke, that many decibels down. Those from 7 up join in as a shift nears.
    const char *snare, *hat;
    const char *scenery; // as an arpeggio, over one bar or several; NULL for none
    const music_style *styles;
    const music_verse *verses;
    int style_count, verse_count;
} music_tune;

extern const music_tune TUNES[TUNE_COUNT];
extern const music_band BANDS[TUNE_COUNT];
