// A track is a piece of recorded music: an Ogg Vorbis stream, still compressed. engine/assets makes one from
// a file, and engine/audio plays it.
#pragma once

#include "engine/base/common.h"

enum {
    TRACK_MAX_BYTES = 16 << 20, // about a quarter of an hour at the usual quality
    TRACK_MAX_CHANNELS = 8,
    TRACK_LOWEST_RATE = 8000,
    TRACK_HIGHEST_RATE = 192000,
    TRACK_DECODER_BYTES = 4 << 20, // the memory within which every track can be decoded
};

typedef struct {
    byte_span bytes; // checked by vorbis_file_read, since the decoder trusts them
    uint64_t id;     // a hash of the bytes; never 0
} audio_track;
