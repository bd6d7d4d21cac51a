// Chooses the resolution of a backdrop shader: a slow one drops in resolution, and then to a still picture.
// It never rises again, so it cannot hunt. It reads no clock and calls no GL. Internal to gfx.
//
// A share is a number of pixels, as a part of the full resolution.
#pragma once

#include "engine/base/common.h"

enum { SHADER_FULL_PIXELS = 960 * 540 };

typedef enum { PACE_FULL, PACE_HALF, PACE_FIFTH, PACE_STILL } pace_level;

typedef struct {
    pace_level level;
    float still_share; // a still picture is drawn once, so it can afford more
    int slow_draws;    // in a row
} shader_pace;

// The best level at which a picture takes at most `step_budget` steps (shader_wrap.h).
shader_pace shader_pace_begin(float mean_steps, float step_budget);

// Takes note of how long a moving picture took to draw.
void shader_pace_note(shader_pace *pace, double seconds);

float shader_pace_share(const shader_pace *pace, bool still);
