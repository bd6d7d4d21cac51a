#include "engine/platform/stick.h"

#include <math.h>

static const float push_threshold = 0.5f;
static const float keep_threshold = 0.35f;
static const float turn_ratio = 1.25f; // about 6 degrees past the diagonal

static float travel_toward(input_action direction, float x, float y) {
    const float along_axis = direction == ACTION_LEFT || direction == ACTION_RIGHT ? x : y;
    return direction == ACTION_LEFT || direction == ACTION_UP ? -along_axis : along_axis;
}

static input_action dominant_direction(float x, float y) {
    if (fabsf(x) > fabsf(y)) {
        return x < 0 ? ACTION_LEFT : ACTION_RIGHT;
    }
    return y < 0 ? ACTION_UP : ACTION_DOWN;
}

stick_state stick_next(stick_state before, float x, float y) {
    const input_action dominant = dominant_direction(x, y);
    const float strongest = travel_toward(dominant, x, y);
    const float held = travel_toward(before.direction, x, y);
    if (before.pushed && held >= keep_threshold && strongest <= held * turn_ratio) {
        return before;
    }
    return strongest >= push_threshold ? (stick_state){true, dominant} : (stick_state){0};
}
