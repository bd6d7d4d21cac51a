// A sink plays cues (cues.h) on the speakers, through a mixer of its own. Slow or uneven frames do not break
// the sound.
//
//     audio_sink *sink = sink_open(volumes);
//     sink_play(sink, &cues); // 120 times a second
//     sink_close(sink);
#pragma once

#include "engine/audio/cues.h"

typedef struct audio_sink audio_sink;

// A device that is missing is picked up when it appears. NULL when the system has no sound at all; every
// function here takes NULL and does nothing.
// It sets environment variables, so call it before other threads start.
audio_sink *sink_open(audio_volumes volumes);
void sink_close(audio_sink *sink);

void sink_set_volumes(audio_sink *sink, audio_volumes volumes);

// Call it once for each 1/120 s of real time, with or without notes. Calls may come in bursts, as
// frames do: they are played a tick apart. It never waits for the device.
void sink_play(audio_sink *sink, const audio_cues *cues);
