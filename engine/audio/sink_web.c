// A page has no thread for sound, so each tick is mixed as it comes and queued a little ahead of the
// speakers.
#include "engine/audio/sink.h"

#include "engine/audio/mixer.h"

#include <stdlib.h>

// In sink_web.js.
bool speakers_open(int rate);
void speakers_close(void);
bool speakers_are_on(void); // not until the player has pressed something, nor while the page is hidden
// How many ticks' frames to write for this tick: 1, or 0 or 2 while the queue is too long or too short.
int speakers_appetite(void);
void speakers_write(const audio_frame *frames, int count);
void speakers_rest(void); // the queue may run out

struct audio_sink {
    mixer *mix;
};

audio_sink *sink_open(audio_volumes volumes) {
    audio_sink *sink = calloc(1, sizeof *sink);
    if (sink && (sink->mix = mixer_open(volumes)) && speakers_open(AUDIO_RATE)) {
        return sink;
    }
    sink_close(sink);
    return NULL;
}

void sink_close(audio_sink *sink) {
    if (sink) {
        speakers_close();
        mixer_close(sink->mix);
        free(sink);
    }
}

void sink_set_volumes(audio_sink *sink, audio_volumes volumes) {
    if (sink) {
        mixer_set_volumes(sink->mix, volumes);
    }
}

void sink_play(audio_sink *sink, const audio_cues *cues) {
    if (!sink || !speakers_are_on()) {
        return;
    }
    mixer_play(sink->mix, cues);
    if (mixer_is_silent(sink->mix)) {
        speakers_rest();
        return;
    }
    for (int ticks = speakers_appetite(); ticks > 0; ticks--) {
        audio_frame frames[AUDIO_TICK_FRAMES];
        mixer_render(sink->mix, frames, AUDIO_TICK_FRAMES);
        speakers_write(frames, AUDIO_TICK_FRAMES);
    }
}
