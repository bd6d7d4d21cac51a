// Times the maze's music. A bar has sixteen steps, and the steps are laid over the rules' ticks so that a
// shift lands on the first step of a bar. The mood chooses what is played on them.
#pragma once

#include "engine/audio/cues.h"
#include "game/maze/rules/maze.h"
#include "game/maze/rules/tunes.h"

typedef enum {
    MUSIC_OFF,
    MUSIC_TITLE,   // calm, with the melody
    MUSIC_GENTLE,  // quiet chords, which end after a quarter of a minute
    MUSIC_DRIVING, // the whole band, in time with the countdown
} music_mood;

// Zero is ready to play.
typedef struct {
    music_mood mood;
    int64_t calm_ticks; // since the mood began

    // The driving music, which takes up again where it left off.
    int64_t step; // the newest
    int bar, shifts;
    int pulses, pulse_position; // of a mechanic that gives the rhythm
    float since_step;           // seconds
    bool begun, chord_held;
} maze_music;

typedef struct {
    theme_music source;
    int speed_percent; // of the rules' ticks against real time
} music_desc;

// For each 1/120 s of real time.
void maze_music_tick(maze_music *music, const maze_state *state, music_mood mood, music_desc desc,
                     audio_cues *out);

// How far the tune is through its current beat, from 0 up to 1, at the game's full speed. It depends on
// nothing but its arguments, so a picture that pulses with it is the same in a replay and without sound.
float maze_music_beat(const maze_state *state, tune_id tune, float between_ticks);
