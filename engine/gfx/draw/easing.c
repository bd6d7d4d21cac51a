#include "engine/gfx/draw/easing.h"

#include <cglm/ease.h>

float ease_out(float progress) {
    return glm_ease_cubic_out(saturate(progress));
}

float ease_in_out(float progress) {
    return glm_ease_sine_inout(saturate(progress));
}

float ease_overshoot(float progress) {
    return glm_ease_back_out(saturate(progress));
}

float motion_toward(float value, float target, float duration, float seconds) {
    const float reach = seconds / duration;
    return clamp(target, value - reach, value + reach);
}

float motion_follow(float value, float target, float lag, float seconds) {
    return mix(target, value, expf(-seconds / lag));
}

float motion_cycle(double time, float period) {
    const double turns = time / (double)period;
    return (float)(turns - floor(turns));
}

float motion_pulse(double time, float period) {
    return 0.5f - 0.5f * cosf(TAU * motion_cycle(time, period));
}

// The exact solution for a critically damped spring, so that a long frame cannot unsettle it.
static void settle(float *at, float *velocity, float target, float stiffness, float seconds) {
    const float gap = *at - target;
    const float push = (*velocity + stiffness * gap) * seconds;
    const float decay = expf(-stiffness * seconds);
    *at = target + (gap + push) * decay;
    *velocity = (*velocity - stiffness * push) * decay;
}

void spring_follow(spring *follower, point target, float lag, float seconds) {
    settle(&follower->at.x, &follower->velocity.x, target.x, 2 / lag, seconds);
    settle(&follower->at.y, &follower->velocity.y, target.y, 2 / lag, seconds);
}
