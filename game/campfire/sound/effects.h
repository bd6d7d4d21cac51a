// What happens in the camp, as sounds.
#pragma once

#include "engine/audio/cues.h"
#include "engine/base/rng.h"

// `events` are the campfire_event bits of one tick. `random` makes no two footsteps alike.
void camp_effects_play(unsigned events, rng *random, audio_cues *out);
