#include "engine/gfx/backdrop/shader_pace.h"

#include <math.h>

enum { SLOW_DRAWS = 3 }; // fewer may be the machine's doing

static const float SHARES[PACE_STILL] = {1, 0.5f, 0.2f};
static const float LEAST_SHARE = 0.002f;
static const double MOVING_SECONDS = 0.010, STILL_SECONDS = 0.15; // that a picture may take

static pace_level level_within(float share) {
    pace_level level = PACE_FULL;
    while (level < PACE_STILL && SHARES[level] > share) {
        level++;
    }
    return level;
}

shader_pace shader_pace_begin(float mean_steps, float step_budget) {
    const float share = fminf(1, step_budget / SHADER_FULL_PIXELS / fmaxf(mean_steps, 1));
    return (shader_pace){level_within(share), fmaxf(share, LEAST_SHARE)};
}

void shader_pace_note(shader_pace *pace, double seconds) {
    pace->slow_draws = seconds > MOVING_SECONDS ? pace->slow_draws + 1 : 0;
    if (pace->level == PACE_STILL || pace->slow_draws < SLOW_DRAWS) {
        return;
    }
    const double full_seconds = seconds / (double)SHARES[pace->level];
    const float still_share = fmaxf(LEAST_SHARE, (float)(STILL_SECONDS / full_seconds));
    *pace = (shader_pace){level_within((float)(MOVING_SECONDS / full_seconds)),
                          fminf(pace->still_share, still_share)};
}

float shader_pace_share(const shader_pace *pace, bool still) {
    return still || pace->level == PACE_STILL ? pace->still_share : SHARES[pace->level];
}
