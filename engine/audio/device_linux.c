// Through OpenAL Soft, which is loaded on demand.
#include "engine/audio/device.h"

#include "engine/os/process/shared_library.h"

#define AL_NO_PROTOTYPES
#define ALC_NO_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_BUFFERS = 24,                     // of a tick each
    SAFETY_BUFFERS = 2,                    // queued beyond what the device takes at once
    STEADY_WRITES = 20 * TICKS_PER_SECOND, // without running dry, before the queue is shortened again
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
    shared_library *library;
    FILE *settings; // what $ALSOFT_CONF names; may be NULL
    bool has_connected;
    ALCdevice *handle;
    ALCcontext *context;
    ALuint source, buffers[MOST_BUFFERS];
    int next_buffer, queued;
    int least_depth, depth; // buffers to keep queued: more on a machine where the queue has run dry
    int steady_writes;
    bool playing, resting;
};

static bool load_functions(audio_device *device) {
    shared_library_close(device->library);
    device->library = shared_library_open("libopenal.so.1");
    bool found = true;
#define FIND(type, name) found &= shared_library_find(device->library, #name, &device->name);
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

// Unless a settings file says otherwise, OpenAL Soft buffers 64 ms and stays on the output that it began
// with. Returns a file that says otherwise, or NULL when the user has named one of their own.
static FILE *offer_settings(void) {
    FILE *file = getenv("ALSOFT_CONF") ? NULL : tmpfile();
    if (file) {
        fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
        fputs("[general]\nfrequency = 48000\nperiod_size = 400\n[pulse]\nallow-moves = true\n", file);
        fflush(file);
        char path[64];
        snprintf(path, sizeof path, "/proc/%ld/fd/%d", (long)getpid(), fileno(file));
        setenv("ALSOFT_CONF", path, 1);
    }
    return file;
}

static ALCint device_value(const audio_device *device, ALCenum name) {
    ALCint value = 0;
    device->alcGetIntegerv(device->handle, name, 1, &value);
    return value;
}

static ALint source_value(const audio_device *device, ALenum name) {
    ALint value = 0;
    device->alGetSourcei(device->source, name, &value);
    return value;
}

static void disconnect(audio_device *device) {
    if (device->context) {
        device->alDeleteSources(1, &device->source);
        device->alDeleteBuffers(MOST_BUFFERS, device->buffers);
        device->alcMakeContextCurrent(NULL);
        device->alcDestroyContext(device->context);
    }
    if (device->handle) {
        device->alcCloseDevice(device->handle);
    }
    device->context = NULL;
    device->handle = NULL;
    device->queued = 0;
    device->playing = device->resting = false;
}

void device_reconnect(audio_device *device) {
    // The frames are a finished mix: no headphone filter and no second limiter.
    static const ALCint wanted[] = {
        ALC_FREQUENCY, AUDIO_RATE, ALC_HRTF_SOFT, ALC_FALSE, ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE, 0};
    disconnect(device);
    // OpenAL Soft chooses between PipeWire, PulseAudio and ALSA once, so it finds a sound server that has
    // started since then only if it is loaded again.
    if (!device->has_connected && !load_functions(device)) {
        return;
    }
    device->handle = device->alcOpenDevice(NULL);
    device->context = device->handle ? device->alcCreateContext(device->handle, wanted) : NULL;
    if (!device->context) {
        disconnect(device);
        return;
    }
    device->has_connected = true;
    device->alcMakeContextCurrent(device->context);
    device->alGenSources(1, &device->source);
    device->alGenBuffers(MOST_BUFFERS, device->buffers);
    device->alSourcei(device->source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    const int periods = max_int(device_value(device, ALC_REFRESH), 1); // a second
    device->least_depth = min_int((TICKS_PER_SECOND + periods - 1) / periods + SAFETY_BUFFERS, MOST_BUFFERS);
    device->depth = device->least_depth;
}

audio_device *device_open(void) {
    audio_device *device = calloc(1, sizeof *device);
    if (!device) {
        return NULL;
    }
    quieten_libraries();
    device->settings = offer_settings();
    device_reconnect(device);
    // Later the environment cannot be changed, since other threads read it.
    if (device->settings && (device->has_connected || !device->library)) {
        unsetenv("ALSOFT_CONF");
    }
    if (!device->library) {
        device_close(device);
        return NULL;
    }
    return device;
}

void device_close(audio_device *device) {
    if (!device) {
        return;
    }
    disconnect(device);
    if (device->settings) {
        fclose(device->settings);
    }
    free(device);
}

bool device_is_lost(const audio_device *device) {
    return !device->context || !device_value(device, ALC_CONNECTED);
}

static void empty_queue(audio_device *device) {
    device->alSourceRewind(device->source);
    device->alSourcei(device->source, AL_BUFFER, 0);
    device->queued = 0;
    device->playing = false;
}

int device_room(audio_device *device) {
    if (device_is_lost(device)) {
        return 0;
    }
    if (device->playing && source_value(device, AL_SOURCE_STATE) != AL_PLAYING) {
        empty_queue(device);
        device->depth = min_int(device->depth + 2, MOST_BUFFERS);
        device->steady_writes = 0;
    }
    ALuint done[MOST_BUFFERS];
    const int count = source_value(device, AL_BUFFERS_PROCESSED);
    if (count > 0) {
        device->alSourceUnqueueBuffers(device->source, count, done);
        device->queued -= count;
    }
    return max_int(device->depth - device->queued, 0);
}

void device_write(audio_device *device, const audio_frame frames[AUDIO_TICK_FRAMES]) {
    if (device->resting) {
        device->alcDeviceResumeSOFT(device->handle);
        device->resting = false;
    }
    const ALuint buffer = device->buffers[device->next_buffer];
    device->next_buffer = (device->next_buffer + 1) % MOST_BUFFERS;
    device->alBufferData(buffer, AL_FORMAT_STEREO16, frames, AUDIO_TICK_FRAMES * sizeof *frames, AUDIO_RATE);
    device->alSourceQueueBuffers(device->source, 1, &buffer);
    if (++device->queued >= device->depth && !device->playing) {
        device->alSourcePlay(device->source);
        device->playing = true;
    }
    if (++device->steady_writes == STEADY_WRITES) {
        device->depth = max_int(device->depth - 1, device->least_depth);
        device->steady_writes = 0;
    }
}

void device_rest(audio_device *device) {
    if (device->context && !device->resting) {
        empty_queue(device);
        device->alcDevicePauseSOFT(device->handle);
        device->resting = true;
    }
}
