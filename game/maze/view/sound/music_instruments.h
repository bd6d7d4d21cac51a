// What each of a tune's instruments plays on one step of a bar.
#pragma once

#include "engine/audio/cues.h"
#include "game/maze/view/sound/music_composition.h"

typedef struct {
    music_bar bar;
    int step;        // of the bar
    float seconds;   // that a step lasts
    float delay;     // seconds from the start of this tick
    bool show_chord; // at the start of a bar, or on coming in after it
    float tension;   // 0 at ease, 1 just before a shift
    float intensity; // from -1, the fewest instruments, to 1; a script sets it
    int steps_left;  // until a shift, counting this one; 0 when none is near
    bool landing;    // the walls shift on this step
} music_moment;

void music_play_driving(const music_moment *now, audio_cues *out);
void music_play_title(const music_moment *now, audio_cues *out);
void music_play_gentle(const music_moment *now, audio_cues *out);
