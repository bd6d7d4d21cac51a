// Plays the maze tick by tick, as a video export does, and keeps what is heard.
#pragma once

#include "engine/audio/mixer.h"
#include "game/maze/view/sound/sound.h"
#include "tests/engine/audio/measure.h"
#include "tests/support/test.h"

enum { SECOND = TICKS_PER_SECOND, RECORDER_TICKS = 40 * SECOND };

#define EFFECTS_ONLY ((audio_volumes){100, 100, 0})
#define MUSIC_ONLY ((audio_volumes){100, 0, 100})

typedef struct {
    maze_level levels[3];
    maze_state state;
    maze_sound sound;
    maze_sound_desc desc;
    int unspent;     // hundredths of a rules' tick
    audio_cues cues; // of the coming tick
    mixer *mix;
    int taped; // ticks
    audio_frame tape[RECORDER_TICKS * AUDIO_TICK_FRAMES];
} recorder;

// Three 13x13 levels that shift every `shift_ticks` and warn for a third of that. Nobody is crushed.
recorder *recorder_open(int shift_ticks, audio_volumes volumes);
void recorder_close(recorder *take);

void recorder_hear(recorder *take, maze_events events);

// One tick of real time, without rendering it. Returns what it would play.
audio_cues recorder_cue(recorder *take);

clip recorder_run(recorder *take, int ticks);
