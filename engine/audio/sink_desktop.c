// The only thread of the sound. It owns the mixer and the device; the game's thread meets it at the lock.
#include "engine/audio/sink.h"

#include "engine/audio/device.h"
#include "engine/audio/jitter_buffer.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

enum {
    POLL_NANOSECONDS = 7 * 1000 * 1000,
    RETRY_SECONDS = 2,                 // between tries for a device, while there is none
    REST_TICKS = 2 * TICKS_PER_SECOND, // of silence, before the device is stopped
};

struct audio_sink {
    pthread_t thread;
    audio_device *device;
    mixer *mix;
    int silent_ticks;

    pthread_mutex_t mixing; // the game's thread takes it only to load a new track; it comes before `lock`
    uint64_t track_id;      // of the last that was loaded

    pthread_mutex_t lock; // guards what follows, and is never held while mixing or calling the device
    pthread_cond_t woken, closed;
    jitter_buffer backlog;
    audio_volumes volumes;
    bool has_notes; // there has been a note since the thread last looked
    bool resting, closing;
};

static void play_tick(audio_sink *sink) {
    pthread_mutex_lock(&sink->mixing);
    pthread_mutex_lock(&sink->lock);
    mixer_set_volumes(sink->mix, sink->volumes);
    jitter_buffer_play(&sink->backlog, sink->mix);
    sink->silent_ticks = mixer_is_silent(sink->mix) && !sink->has_notes ? sink->silent_ticks + 1 : 0;
    sink->has_notes = false;
    pthread_mutex_unlock(&sink->lock);

    audio_frame frames[AUDIO_TICK_FRAMES];
    mixer_render(sink->mix, frames, AUDIO_TICK_FRAMES);
    pthread_mutex_unlock(&sink->mixing);
    device_write(sink->device, frames);
}

// Until there is a note to play.
static void rest(audio_sink *sink) {
    device_rest(sink->device);
    pthread_mutex_lock(&sink->lock);
    sink->resting = true;
    while (!sink->has_notes && !sink->closing) {
        pthread_cond_wait(&sink->woken, &sink->lock);
    }
    sink->resting = false;
    pthread_mutex_unlock(&sink->lock);
    sink->silent_ticks = 0;
}

static void wait_for_device(audio_sink *sink) {
    struct timespec due;
    clock_gettime(CLOCK_REALTIME, &due);
    due.tv_sec += RETRY_SECONDS;
    pthread_mutex_lock(&sink->lock);
    while (!sink->closing && pthread_cond_timedwait(&sink->closed, &sink->lock, &due) == 0) {
    }
    const bool closing = sink->closing;
    pthread_mutex_unlock(&sink->lock);
    if (!closing) {
        device_reconnect(sink->device);
    }
}

static bool is_closing(audio_sink *sink) {
    pthread_mutex_lock(&sink->lock);
    const bool closing = sink->closing;
    pthread_mutex_unlock(&sink->lock);
    return closing;
}

// Fills the device's queue and sleeps for a moment. Returns the number of ticks played.
static int feed(audio_sink *sink) {
    const int room = device_room(sink->device);
    for (int i = 0; i < room; i++) {
        play_tick(sink);
    }
    nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
    return room;
}

// Stopping in the middle of a wave would click.
static void fade_out(audio_sink *sink) {
    enum { FADE_TICKS = 14, MOST_POLLS = 60 }; // a device that has hung must not keep the game from ending
    sink_set_volumes(sink, (audio_volumes){0});
    int played = 0;
    for (int polls = 0; polls < MOST_POLLS && played < FADE_TICKS && !mixer_is_silent(sink->mix); polls++) {
        played += feed(sink);
    }
}

static void *run(void *argument) {
    audio_sink *sink = argument;
    while (!is_closing(sink)) {
        if (sink->silent_ticks >= REST_TICKS) {
            rest(sink);
        } else if (device_is_lost(sink->device)) {
            wait_for_device(sink);
        } else {
            feed(sink);
        }
    }
    fade_out(sink);
    return NULL;
}

static void release(audio_sink *sink) {
    device_close(sink->device);
    mixer_close(sink->mix);
    pthread_cond_destroy(&sink->woken);
    pthread_cond_destroy(&sink->closed);
    pthread_mutex_destroy(&sink->lock);
    pthread_mutex_destroy(&sink->mixing);
    free(sink);
}

audio_sink *sink_open(audio_volumes volumes) {
    audio_sink *sink = calloc(1, sizeof *sink);
    if (!sink) {
        return NULL;
    }
    pthread_mutex_init(&sink->lock, NULL);
    pthread_mutex_init(&sink->mixing, NULL);
    pthread_cond_init(&sink->woken, NULL);
    pthread_cond_init(&sink->closed, NULL);
    sink->volumes = volumes;
    sink->device = device_open();
    sink->mix = sink->device ? mixer_open(volumes) : NULL;
    if (!sink->mix || pthread_create(&sink->thread, NULL, run, sink) != 0) {
        release(sink);
        return NULL;
    }
    return sink;
}

void sink_close(audio_sink *sink) {
    if (!sink) {
        return;
    }
    pthread_mutex_lock(&sink->lock);
    sink->closing = true;
    pthread_cond_signal(&sink->woken);
    pthread_cond_signal(&sink->closed);
    pthread_mutex_unlock(&sink->lock);
    pthread_join(sink->thread, NULL);
    release(sink);
}

void sink_set_volumes(audio_sink *sink, audio_volumes volumes) {
    if (sink) {
        pthread_mutex_lock(&sink->lock);
        sink->volumes = volumes;
        pthread_mutex_unlock(&sink->lock);
    }
}

static bool can_be_heard(const audio_cues *cues, audio_volumes volumes) {
    for (int i = 0; i < cues->count; i++) {
        if (audio_bus_gain(volumes, cues->notes[i].bus) > 0) {
            return true;
        }
    }
    return cues->track_gain > 0 && audio_bus_gain(volumes, BUS_MUSIC) > 0;
}

// The track's bytes may be freed while its cues are still queued, so the mixer copies them at once.
static audio_cues without_track_bytes(audio_sink *sink, audio_cues cues) {
    if (cues.track.bytes.size > 0 && cues.track.id != sink->track_id) {
        pthread_mutex_lock(&sink->mixing);
        mixer_load_track(sink->mix, &cues.track);
        pthread_mutex_unlock(&sink->mixing);
        sink->track_id = cues.track.id;
    }
    cues.track.bytes = (byte_span){0};
    return cues;
}

void sink_play(audio_sink *sink, const audio_cues *cues) {
    if (!sink) {
        return;
    }
    const audio_cues queued = without_track_bytes(sink, *cues);
    pthread_mutex_lock(&sink->lock);
    if (can_be_heard(cues, sink->volumes)) {
        sink->has_notes = true;
        pthread_cond_signal(&sink->woken);
    }
    if (sink->has_notes || !sink->resting) {
        jitter_buffer_add(&sink->backlog, &queued);
    }
    pthread_mutex_unlock(&sink->lock);
}
