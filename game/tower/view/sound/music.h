// The tower defense's music: one march, which is played calmly between waves and in full during them.
#pragma once

#include "engine/audio/cues.h"

typedef enum {
    TOWER_MUSIC_OFF,
    TOWER_MUSIC_FADING, // chords alone, which soon end
    TOWER_MUSIC_CALM,   // harp and flute
    TOWER_MUSIC_BATTLE, // drums, bass and horns join in
    TOWER_MUSIC_BOSS,   // darker chords over rolling drums
} tower_mood;

// Zero is ready to play.
typedef struct {
    tower_mood mood;
    int tick;      // of the piece
    int bars_held; // in this mood
    int key;       // semitones from the home key; it changes only with the bar
} tower_music;

// For each 1/120 s of real time. Each `age` has a key of its own.
void tower_music_tick(tower_music *music, tower_mood mood, int age, audio_cues *out);
