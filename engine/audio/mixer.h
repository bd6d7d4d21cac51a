// Turns cues (cues.h) into samples. It has no device, clock or thread, so the same calls give the same
// samples, in play and in a video.
//
//     mixer *mix = mixer_open(AUDIO_FULL_VOLUME);
//     mixer_play(mix, &cues);                       // for each tick
//     mixer_render(mix, frames, AUDIO_TICK_FRAMES); // likewise
//     mixer_close(mix);
#pragma once

#include "engine/audio/cues.h"

enum {
    MIXER_VOICES = 48,     // one more note takes the place of the quietest
    MIXER_CEILING = 27500, // no sample is larger: -1.5 dB, which leaves room for lossy encoders
};

typedef struct mixer mixer;

// The only call that allocates. NULL when memory has run out.
mixer *mixer_open(audio_volumes volumes);
void mixer_close(mixer *mix);

// Glides there within 50 ms.
void mixer_set_volumes(mixer *mix, audio_volumes volumes);

// The notes are heard from 1 to 2 ms into the frames that are rendered next.
void mixer_play(mixer *mix, const audio_cues *cues);

// mixer_play does this too. It copies a track that is new to the mixer, which takes a few milliseconds; cues
// that are played later may then name the track by its id alone.
void mixer_load_track(mixer *mix, const audio_track *track);

// How a stretch of time is cut into calls makes no difference.
void mixer_render(mixer *mix, audio_frame *out, int count);

// Whether only zeros will come until the next note or track. Rendering then costs next to nothing.
bool mixer_is_silent(const mixer *mix);
