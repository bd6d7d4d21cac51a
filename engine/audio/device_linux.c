// Through OpenAL Soft, which is loaded on demand.
#include "engine/audio/device.h"

#include "engine/os/shared_library.h"

#define AL_NO_PROTOTYPES
#define ALC_NO_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_BUFFERS = 24,                    // of a tick each
    SAFETY_BUFFERS = 2,                   // queued beyond what the device takes at once
    TRUST_WRITES = 20 * TICKS_PER_SECOND, // without running dry, before the queue is shortened again
};

#define OPENAL_FUNCTIONS(X)                           \
    X(LPALCOPENDEVICE, alcOpenDevice)                 \
    X(LPALCCLOSEDEVICE, alcCloseDevice)               \
    X(LPALCCREATECONTEXT, alcCreateContext)           \
    X(LPALCDESTROYCONTEXT, alcDestroyContext)         \
    X(LPALCMAKECONTEXTCURRENT, alcMakeContextCurrent) \
    X(LPALCGETINTEGERV, alcGetIntegerv)               \
    X(LPALCDEVICEPAUSESOFT, alcDevicePauseSOFT)       \
    X(LPALCDEVICERESUMESOFT, alcDeviceResumeSOFT)     \
    X(LPALGENSOURCES, alGenSources)                   \
    X(LPALDELETESOURCES, alDeleteSources)             \
    X(LPALGENBUFFERS, alGenBuffers)                   \
    X(LPALDELETEBUFFERS, alDeleteBuffers)             \
    X(LPALBUFFERDATA, alBufferData)                   \
    X(LPALSOURCEI, alSourcei)                         \
    X(LPALGETSOURCEI, alGetSourcei)                   \
    X(LPALSOURCEPLAY, alSourcePlay)                   \
    X(LPALSOURCEREWIND, alSourceRewind)               \
    X(LPALSOURCEQUEUEBUFFERS, alSourceQueueBuffers)   \
    X(LPALSOURCEUNQUEUEBUFFERS, alSourceUnqueueBuffers)

struct audio_device {
#define DECLARE(type, name) type name;
    OPENAL_FUNCTIONS(DECLARE)
    ALCdevice *device;
    ALCcontext *context;
    ALuint source, buffers[MOST_BUFFERS];
    int next_buffer, queued;
    int least_depth, depth; // buffers to keep queued: more on a machine where the queue has run dry
    int steady_writes;
    bool playing, resting;
};

static bool load_functions(audio_device *stream) {
    shared_library *library = shared_library_open("libopenal.so.1");
    bool found = true;
#define FIND(type, name) found &= shared_library_find(library, #name, &stream->name);
    OPENAL_FUNCTIONS(FIND)
    return found;
}

typedef void (*alsa_handler)(const char *file, int line, const char *function, int error, const char *format,
                             ...);

static void ignore_alsa(const char *file, int line, const char *function, int error, const char *format,
                        ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

// Each of these libraries complains about every device that it cannot use. Whoever wants to read
// that sets ALSOFT_LOGLEVEL.
static void quieten_libraries(void) {
    if (getenv("ALSOFT_LOGLEVEL")) {
        return;
    }
    setenv("ALSOFT_LOGLEVEL", "0", 0);
    setenv("PIPEWIRE_DEBUG", "0", 0);
    int (*set_handler)(alsa_handler) = NULL;
    if (shared_library_find(shared_library_open("libasound.so.2"), "snd_lib_error_set_handler",
                            &set_handler)) {
        set_handler(ignore_alsa);
    }
}

// OpenAL Soft buffers 64 ms unless a settings file says otherwise, so it gets one through a pipe.
// Returns the pipe, or -1 when the user has named a file of their own.
static int offer_settings(void) {
    static const char SETTINGS[] = "[general]\nfrequency = 48000\nperiod_size = 400\n";
    int ends[2];
    if (getenv("ALSOFT_CONF") || pipe(ends) != 0) {
        return -1;
    }
    if (write(ends[1], SETTINGS, sizeof SETTINGS - 1) > 0) {
        char path[32];
        snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
        setenv("ALSOFT_CONF", path, 1);
    }
    close(ends[1]);
    return ends[0];
}

static void withdraw_settings(int pipe_end) {
    if (pipe_end >= 0) {
        unsetenv("ALSOFT_CONF");
        close(pipe_end);
    }
}

static ALCint device_value(const audio_device *stream, ALCenum name) {
    ALCint value = 0;
    stream->alcGetIntegerv(stream->device, name, 1, &value);
    return value;
}

static ALint source_value(const audio_device *stream, ALenum name) {
    ALint value = 0;
    stream->alGetSourcei(stream->source, name, &value);
    return value;
}

static void disconnect(audio_device *stream) {
    if (stream->context) {
        stream->alDeleteSources(1, &stream->source);
        stream->alDeleteBuffers(MOST_BUFFERS, stream->buffers);
        stream->alcMakeContextCurrent(NULL);
        stream->alcDestroyContext(stream->context);
    }
    if (stream->device) {
        stream->alcCloseDevice(stream->device);
    }
    stream->context = NULL;
    stream->device = NULL;
    stream->queued = 0;
    stream->playing = stream->resting = false;
}

void device_reconnect(audio_device *stream) {
    // The frames are a finished mix: no headphone filter and no second limiter.
    static const ALCint wanted[] = {
        ALC_FREQUENCY, AUDIO_RATE, ALC_HRTF_SOFT, ALC_FALSE, ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE, 0};
    disconnect(stream);
    stream->device = stream->alcOpenDevice(NULL);
    stream->context = stream->device ? stream->alcCreateContext(stream->device, wanted) : NULL;
    if (!stream->context) {
        disconnect(stream);
        return;
    }
    stream->alcMakeContextCurrent(stream->context);
    stream->alGenSources(1, &stream->source);
    stream->alGenBuffers(MOST_BUFFERS, stream->buffers);
    stream->alSourcei(stream->source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    const int periods = max_int(device_value(stream, ALC_REFRESH), 1); // a second
    stream->least_depth = min_int((TICKS_PER_SECOND + periods - 1) / periods + SAFETY_BUFFERS, MOST_BUFFERS);
    stream->depth = stream->least_depth;
}

audio_device *device_open(void) {
    audio_device *stream = calloc(1, sizeof *stream);
    quieten_libraries();
    const int settings = offer_settings();
    if (stream && load_functions(stream)) {
        device_reconnect(stream);
    }
    withdraw_settings(settings);
    if (stream && !stream->context) {
        free(stream);
        return NULL;
    }
    return stream;
}

void device_close(audio_device *stream) {
    if (stream) {
        disconnect(stream);
        free(stream);
    }
}

bool device_is_lost(const audio_device *stream) {
    return !stream->context || !device_value(stream, ALC_CONNECTED);
}

static void empty_queue(audio_device *stream) {
    stream->alSourceRewind(stream->source);
    stream->alSourcei(stream->source, AL_BUFFER, 0);
    stream->queued = 0;
    stream->playing = false;
}

int device_room(audio_device *stream) {
    if (device_is_lost(stream)) {
        return 0;
    }
    if (stream->playing && source_value(stream, AL_SOURCE_STATE) != AL_PLAYING) {
        empty_queue(stream);
        stream->depth = min_int(stream->depth + 2, MOST_BUFFERS);
        stream->steady_writes = 0;
    }
    ALuint done[MOST_BUFFERS];
    const int count = source_value(stream, AL_BUFFERS_PROCESSED);
    if (count > 0) {
        stream->alSourceUnqueueBuffers(stream->source, count, done);
        stream->queued -= count;
    }
    return max_int(stream->depth - stream->queued, 0);
}

void device_write(audio_device *stream, const audio_frame frames[AUDIO_TICK_FRAMES]) {
    if (stream->resting) {
        stream->alcDeviceResumeSOFT(stream->device);
        stream->resting = false;
    }
    const ALuint buffer = stream->buffers[stream->next_buffer];
    stream->next_buffer = (stream->next_buffer + 1) % MOST_BUFFERS;
    stream->alBufferData(buffer, AL_FORMAT_STEREO16, frames, AUDIO_TICK_FRAMES * sizeof *frames, AUDIO_RATE);
    stream->alSourceQueueBuffers(stream->source, 1, &buffer);
    if (++stream->queued >= stream->depth && !stream->playing) {
        stream->alSourcePlay(stream->source);
        stream->playing = true;
    }
    if (++stream->steady_writes == TRUST_WRITES) {
        stream->depth = max_int(stream->depth - 1, stream->least_depth);
        stream->steady_writes = 0;
    }
}

void device_rest(audio_device *stream) {
    if (stream->context && !stream->resting) {
        empty_queue(stream);
        stream->alcDevicePauseSOFT(stream->device);
        stream->resting = true;
    }
}
