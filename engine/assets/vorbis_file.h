// Checks an Ogg Vorbis file, and makes a track (engine/base/track.h) of it without decoding the whole.
//
// An Ogg file is a run of pages, each with a checksum. The pages carry packets, cut into segments of up to
// 255 bytes. Vorbis begins with three header packets: identification, comments and setup.
//
// The track is the file without its comments. They may hold megabytes of cover art, and stb_vorbis trusts the
// lengths in them.
#pragma once

#include "engine/base/arena.h"
#include "engine/base/track.h"

typedef enum {
    VORBIS_FINE,
    VORBIS_FOREIGN, // not an Ogg file, or one with something else in it
    VORBIS_OPUS,    // which is often named .ogg too
    VORBIS_DAMAGED,
    VORBIS_UNSUPPORTED, // several streams, or a rate, channel count or encoding that is not in common use
    VORBIS_TOO_SHORT,   // under a tenth of a second
    VORBIS_NO_MEMORY,
} vorbis_verdict;

// `file` has at most TRACK_MAX_BYTES. The track's bytes live in `memory`.
vorbis_verdict vorbis_file_read(byte_span file, arena *memory, audio_track *out);

// Of one whole page, whatever its checksum field holds.
uint32_t ogg_page_checksum(byte_span page);
