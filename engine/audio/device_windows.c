// Through waveOut, which every Windows has, and which follows the default device when that changes.
#include "engine/audio/device.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <mmsystem.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_BUFFERS = 24,                     // of a tick each
    LEAST_DEPTH = 6,                       // Windows takes 10 ms at a time, and hands buffers back late
    STEADY_WRITES = 20 * TICKS_PER_SECOND, // without running dry, before the queue is shortened again
};

struct audio_device {
    HWAVEOUT wave; // NULL while the device is gone
    WAVEHDR headers[MOST_BUFFERS];
    audio_frame frames[MOST_BUFFERS][AUDIO_TICK_FRAMES];
    int next_buffer, queued;
    int depth; // buffers to keep queued: more on a machine where the queue has run dry
    int steady_writes;
};

static void disconnect(audio_device *device) {
    if (device->wave) {
        waveOutReset(device->wave);
        for (int i = 0; i < MOST_BUFFERS; i++) {
            waveOutUnprepareHeader(device->wave, &device->headers[i], sizeof(WAVEHDR));
        }
        waveOutClose(device->wave);
    }
    device->wave = NULL;
    device->queued = 0;
}

void device_reconnect(audio_device *device) {
    static const WAVEFORMATEX FORMAT = {.wFormatTag = WAVE_FORMAT_PCM,
                                        .nChannels = 2,
                                        .nSamplesPerSec = AUDIO_RATE,
                                        .nAvgBytesPerSec = AUDIO_RATE * sizeof(audio_frame),
                                        .nBlockAlign = sizeof(audio_frame),
                                        .wBitsPerSample = 16};
    disconnect(device);
    if (waveOutOpen(&device->wave, WAVE_MAPPER, &FORMAT, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR) {
        device->wave = NULL;
        return;
    }
    for (int i = 0; i < MOST_BUFFERS; i++) {
        device->headers[i] = (WAVEHDR){(char *)device->frames[i], sizeof device->frames[i]};
        waveOutPrepareHeader(device->wave, &device->headers[i], sizeof(WAVEHDR));
    }
    device->depth = LEAST_DEPTH;
}

audio_device *device_open(void) {
    audio_device *device = calloc(1, sizeof *device);
    if (device) {
        device_reconnect(device);
    }
    return device;
}

void device_close(audio_device *device) {
    if (device) {
        disconnect(device);
        free(device);
    }
}

bool device_is_lost(const audio_device *device) {
    return !device->wave;
}

static bool oldest_is_done(const audio_device *device) {
    const int oldest = (device->next_buffer + MOST_BUFFERS - device->queued) % MOST_BUFFERS;
    const volatile DWORD *flags = &device->headers[oldest].dwFlags; // a thread of the system sets them
    return *flags & WHDR_DONE;
}

int device_room(audio_device *device) {
    const bool was_playing = device->queued > 0;
    while (device->queued > 0 && oldest_is_done(device)) {
        device->queued--;
    }
    if (was_playing && device->queued == 0) {
        device->depth = min_int(device->depth + 2, MOST_BUFFERS);
        device->steady_writes = 0;
    }
    return device->wave ? max_int(device->depth - device->queued, 0) : 0;
}

void device_write(audio_device *device, const audio_frame frames[AUDIO_TICK_FRAMES]) {
    const int next = device->next_buffer;
    memcpy(device->frames[next], frames, sizeof device->frames[next]);
    if (!device->wave ||
        waveOutWrite(device->wave, &device->headers[next], sizeof(WAVEHDR)) != MMSYSERR_NOERROR) {
        disconnect(device);
        return;
    }
    device->next_buffer = (next + 1) % MOST_BUFFERS;
    device->queued++;
    if (++device->steady_writes == STEADY_WRITES) {
        device->depth = max_int(device->depth - 1, LEAST_DEPTH);
        device->steady_writes = 0;
    }
}

void device_rest(audio_device *device) {
    if (device->wave) {
        waveOutReset(device->wave);
        device->queued = 0;
    }
}
