// Sound as plain data. All of the game's own sound is synthesised, and only a pack brings recordings.
//
// - A patch is an instrument: a wave, an envelope and a filter.
// - A note is a patch played at a pitch. A sound is several notes that belong together.
// - A bus is a group of notes with one volume: effects or music.
// - Cues are all the notes that begin on one tick. A game fills them; a sink (sink.h) plays them on the
//   speakers, and a mixer (mixer.h) turns them into samples.
// - A track (engine/base/track.h) plays on the music bus for as long as each tick's cues name it.
// - A frame, here, is one stereo sample.
//
//     static const audio_patch BLIP = {WAVE_SQUARE, .gain = 0.3f, .decay = 0.1f};
//     audio_cues_add(&cues, (audio_note){&BLIP, BUS_EFFECTS, .pitch = 81});
#pragma once

#include "engine/base/track.h"

enum {
    AUDIO_RATE = 48000,
    AUDIO_TICK_FRAMES = AUDIO_RATE / TICKS_PER_SECOND,
    AUDIO_TICK_NOTES = 64,
};

typedef struct {
    int16_t left, right;
} audio_frame;

typedef enum { BUS_EFFECTS, BUS_MUSIC, BUS_COUNT } audio_bus;

// In percent; 0 is silence.
typedef struct {
    int master, effects, music;
} audio_volumes;

#define AUDIO_FULL_VOLUME ((audio_volumes){100, 100, 100})

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SAW, WAVE_SQUARE, WAVE_NOISE } audio_wave;
typedef enum { FILTER_LOW_PASS, FILTER_BAND_PASS, FILTER_HIGH_PASS } audio_filter;

// Starts at `amount` and dies away to nothing: to a hundredth in `seconds`. With 0 seconds it stays.
typedef struct {
    float amount, seconds;
} audio_sweep;

// An instrument. Notes point at it until they end, so make it `static const`. Times are in seconds.
typedef struct {
    audio_wave wave;
    float gain;         // 1 is about full scale
    float detune_cents; // a voice is two oscillators, this far apart
    float width;        // 0 to 1: how far the two lie apart between the speakers
    audio_sweep bend;   // semitones added to the pitch
    float vibrato;      // semitones; it sets in as the note is held
    audio_sweep fm;     // radians by which a sine at `fm_ratio` times the pitch bends the wave: bells
    float fm_ratio;

    // The level rises for `attack`, falls to `sustain` (0 to 1) in `decay`, and after the note's length
    // dies in `release`; a fall takes that long to get within a hundredth. None is short enough to click.
    float attack, decay, sustain, release;

    audio_filter filter;
    float cutoff_hz;   // 0 for no filter
    float resonance;   // 0 to 1
    audio_sweep sweep; // octaves added to the cutoff

    float echo, reverb; // 0 to 1: the share sent to each
    float duck;         // 0 to 1: how far the music steps back while this sounds
} audio_patch;

typedef struct {
    const audio_patch *patch;
    audio_bus bus;
    float pitch;      // in semitones, as in MIDI: 69 is 440 Hz
    float decibels;   // added to the patch's gain
    float brightness; // octaves added to the cutoff
    float pan;        // -1 is left, 1 is right
    float delay;      // seconds from the start of the tick
    float length;     // seconds until the release; 0 means the attack and the decay
} audio_note;

// Several notes that make one sound.
typedef struct {
    const audio_note *notes;
    int count;
} audio_sound;

#define AUDIO_SOUND(array) \
    { array, COUNT_OF(array) }

// What begins on one tick. Zero is nothing.
typedef struct {
    audio_note notes[AUDIO_TICK_NOTES];
    int count;
    bool fade_out[BUS_COUNT];      // fades out the notes of earlier ticks
    float echo_seconds[BUS_COUNT]; // up to 1; 0 leaves it as it is
    audio_track track;             // its bytes need last only until these cues have been handed over
    float track_gain;              // 1 is as it was recorded; at 0 it waits where it is
} audio_cues;

// A note too many is left out.
void audio_cues_add(audio_cues *cues, audio_note note);

// Adds each of its notes on the bus of `whole`, whose pitch, decibels, brightness, pan and delay are added.
void audio_cues_add_sound(audio_cues *cues, audio_sound sound, audio_note whole);

// What a bus is multiplied by, the master's share included. Half the percentage sounds about half as loud.
float audio_bus_gain(audio_volumes volumes, audio_bus bus);
