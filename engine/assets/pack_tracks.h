// The recorded music that one pack's files name. However many name a file, it is read and reported once.
#pragma once

#include "engine/assets/pack.h"
#include "engine/base/track.h"

typedef struct pack_track pack_track;

// Ready to use once the first three are set. Only the tracks outlive the pack.
typedef struct {
    const asset_pack *pack;
    arena *memory;     // for the tracks
    bool headers_only; // every track comes back as NULL, and only its file's size is checked
    pack_track *named; // a list of all so far
} pack_tracks;

// Finds the file as pack_find does, and checks that it is whole Ogg Vorbis within the limits of track.h.
bool pack_tracks_load(pack_tracks *tracks, const char *reference, const audio_track **out, diag_place place,
                      diag_list *problems);
