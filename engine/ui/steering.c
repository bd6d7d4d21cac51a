#include "engine/ui/steering.h"

static bool is_open(direction_mask open, input_action way) {
    return open >> way & 1U;
}

static bool is_vertical(input_action way) {
    return way == ACTION_UP || way == ACTION_DOWN;
}

static bool choose(const steering *wheel, direction_mask open, input_action *way) {
    bool axis_seen[2] = {false, false};
    for (int i = 0; i < wheel->count; i++) {
        const input_action candidate = wheel->held[i];
        if (!axis_seen[is_vertical(candidate)] && is_open(open, candidate)) {
            *way = candidate;
            return true;
        }
        axis_seen[is_vertical(candidate)] = true;
    }
    return false;
}

void steering_release(steering *wheel, input_action way) {
    int kept = 0;
    for (int i = 0; i < wheel->count; i++) {
        if (wheel->held[i] != way) {
            wheel->held[kept++] = wheel->held[i];
        }
    }
    wheel->count = kept;
}

bool steering_press(steering *wheel, input_action way, direction_mask open) {
    steering_release(wheel, way);
    const bool running = wheel->count > 0;
    for (int i = wheel->count++; i > 0; i--) {
        wheel->held[i] = wheel->held[i - 1];
    }
    wheel->held[0] = way;

    input_action carrying_on = way;
    if (choose(wheel, open, &carrying_on) && carrying_on != way) {
        return false;
    }
    wheel->wait = running ? STEERING_REPEAT : STEERING_FIRST_REPEAT;
    return true;
}

bool steering_tick(steering *wheel, direction_mask open, input_action *way) {
    wheel->wait = max_int(0, wheel->wait - 1);
    if (wheel->wait > 0 || !choose(wheel, open, way)) {
        return false;
    }
    wheel->wait = STEERING_REPEAT;
    return true;
}
