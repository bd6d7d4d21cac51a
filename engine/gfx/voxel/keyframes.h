// Animation by keyframes. A channel is one animated vector, such as a joint's angles, and a key gives its
// value at one moment. The values between keys lie on smooth curves.
#pragma once

#include "engine/base/common.h"

#include <cglm/types-struct.h>

enum { KEYFRAME_CHANNELS_MAX = 32 };

typedef enum {
    KEYFRAME_TO,   // reaches `value`
    KEYFRAME_STAY, // has not moved since the channel's last key
    KEYFRAME_BACK, // is again what it was at the start
} keyframe_kind;

typedef struct {
    float time; // above 0, and rising within a channel; channels may be listed in any order
    int channel;
    vec3s value;
    keyframe_kind kind;
} keyframe;

// `channels` holds the values at time 0 and receives those at `time`. The curves start and end at rest, pass
// smoothly through every key and never overshoot one, so a value that two keys share is held exactly.
void keyframes_sample(const keyframe *keys, int count, float time, vec3s *channels);

// The cubic that leaves `from` and reaches `to` at these slopes, as `progress` goes from 0 to 1.
float keyframes_curve(float from, float from_slope, float to, float to_slope, float progress);
