// A stream of mixed frames to the default device, through OpenAL Soft, which is loaded on demand.
#pragma once

#include "engine/audio/cues.h"

typedef struct openal_stream openal_stream;

// NULL without the library or a device. It prints nothing.
openal_stream *openal_open(void);
void openal_close(openal_stream *stream);

// How many ticks' frames the device is ready for; none while it is gone. Call it every few milliseconds.
int openal_room(openal_stream *stream);
void openal_write(openal_stream *stream, const audio_frame frames[AUDIO_TICK_FRAMES]);

// Stops the device, and its use of the processor, until the next write.
void openal_rest(openal_stream *stream);

// Whether the device has gone away, as when it is unplugged.
bool openal_is_lost(const openal_stream *stream);

// Tries whichever device is the default now.
void openal_reconnect(openal_stream *stream);
