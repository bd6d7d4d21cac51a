// Shorthand for the tables of keyframes.
#pragma once

#include "game/campfire/knight/clips.h"

// clang-format off
#define TO(time, channel, x, y, z) {(float)(time), channel, {{(float)(x), (float)(y), (float)(z)}}}
#define STAY(time, channel) {(float)(time), channel, .kind = KEYFRAME_STAY}
#define BACK(time, channel) {(float)(time), channel, .kind = KEYFRAME_BACK}

// A left channel and its right twin, as a place or as a turn.
#define BOTH(time, left, x, y, z) TO(time, left, x, y, z), TO(time, (left) + 1, -(x), y, z)
#define BOTH_TURN(time, left, x, y, z) TO(time, left, x, y, z), TO(time, (left) + 1, x, -(y), z)
#define BOTH_STAY(time, left) STAY(time, left), STAY(time, (left) + 1)
#define BOTH_BACK(time, left) BACK(time, left), BACK(time, (left) + 1)

// A foot leaves (x0, z0) and comes down on (x1, z1).
#define STEP(from, to, foot, x0, z0, x1, z1)                                                         \
    STAY(from, foot), TO(((from) + (to)) / 2.0, foot, ((x0) + (x1)) / 2.0, 0.07, ((z0) + (z1)) / 2.0), \
    TO(to, foot, x1, 0, z1)

#define KEYS(table) .keys = (table), .key_count = COUNT_OF(table)
// clang-format on
