// Plays a track (engine/base/track.h) round and round. It decodes a packet at a time, mixes the channels down
// to two and resamples them to AUDIO_RATE, all without allocating.
//
// It plays from its own copy of the track, so the owner may free the original at any time.
#pragma once

#include "engine/audio/block.h"

typedef struct track_player track_player;

// NULL when memory has run out.
track_player *track_player_open(void);
void track_player_close(track_player *player);

// Begins `track` from its start, unless it is the one that is loaded. What was playing fades out.
void track_player_load(track_player *player, const audio_track *track);

// Glides to `level` if the track with that id is loaded, and else to 0. At 0 the track keeps its place.
void track_player_set_level(track_player *player, uint64_t id, float level);

bool track_player_is_silent(const track_player *player);

// Adds one block to `out`.
void track_player_render(track_player *player, audio_block *out);
