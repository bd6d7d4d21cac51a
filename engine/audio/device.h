// The default sound device, as a queue of mixed frames. All that differs between desktops is behind this.
#pragma once

#include "engine/audio/cues.h"

typedef struct audio_device audio_device;

// With no device to be had it starts out lost. NULL when the system has no sound at all. It prints nothing.
audio_device *device_open(void);
void device_close(audio_device *device);

// How many ticks' frames the device is ready for; none while it is gone. Call it every few milliseconds.
int device_room(audio_device *device);
void device_write(audio_device *device, const audio_frame frames[AUDIO_TICK_FRAMES]);

// Stops the device, and its use of the processor, until the next write.
void device_rest(audio_device *device);

// Whether the device has gone away, as when it is unplugged.
bool device_is_lost(const audio_device *device);

// Tries whichever device is the default now.
void device_reconnect(audio_device *device);
