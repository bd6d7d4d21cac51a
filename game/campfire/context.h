// What the moving parts of the scene are given to draw a frame.
#pragma once

#include "engine/gfx/voxel/scene3d.h"

static const float TICK_SECONDS = 1.0f / TICKS_PER_SECOND;

typedef struct {
    double time; // in seconds, from a start that the seed chooses
    vec3s eye;
    bool reduced_motion, reduced_flashes;
} camp_draw_context;
