#include "engine/audio/jitter_buffer.h"

enum {
    WATCH_TICKS = 48,
    CATCH_UP_EVERY = 8, // ticks; any faster would be heard as a stumble
};

static const audio_cues *take(jitter_buffer *backlog) {
    const audio_cues *oldest = &backlog->ticks[backlog->first];
    backlog->first = (backlog->first + 1) % JITTER_BUFFER_TICKS;
    backlog->count--;
    return oldest;
}

void jitter_buffer_add(jitter_buffer *backlog, const audio_cues *cues) {
    if (backlog->count == JITTER_BUFFER_TICKS) {
        take(backlog);
    }
    backlog->ticks[(backlog->first + backlog->count++) % JITTER_BUFFER_TICKS] = *cues;
}

void jitter_buffer_play(jitter_buffer *backlog, mixer *mix) {
    if (backlog->count > 0) {
        mixer_play(mix, take(backlog));
    }
    if (backlog->spare > 0 && backlog->count > 0 && backlog->watched % CATCH_UP_EVERY == 0) {
        mixer_play(mix, take(backlog));
        backlog->spare--;
    }
    backlog->fewest = backlog->watched == 0 ? backlog->count : min_int(backlog->fewest, backlog->count);
    if (++backlog->watched == WATCH_TICKS) {
        backlog->spare = backlog->fewest;
        backlog->watched = 0;
    }
}
