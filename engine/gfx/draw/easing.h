// Easing that looks the same at any frame rate.
#pragma once

#include "engine/gfx/geometry.h"

// Each takes a progress, which it clamps to 0..1.
float ease_out(float progress);
float ease_in_out(float progress);
float ease_overshoot(float progress);

// Moves at a steady pace that would cover 0..1 in `duration`.
float motion_toward(float value, float target, float duration, float seconds);

// Closes most of the gap every `lag` seconds.
float motion_follow(float value, float target, float lag, float seconds);

// Swings between 0 and 1, starting at 0.
float motion_pulse(double time, float period);

// How far through its `period` a repeating motion is, from 0 to 1.
float motion_cycle(double time, float period);

// Trails its target by about `lag` seconds, without jerks and without overshooting.
typedef struct {
    point at, velocity;
} spring;

void spring_follow(spring *follower, point target, float lag, float seconds);
