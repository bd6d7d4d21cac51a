#include "engine/ui/steering.h"

static bool is_open(direction_mask open, input_action way) {
    return open >> way & 1U;
}

static bool is_vertical(input_action way) {
    return way == ACTION_UP || way == ACTION_DOWN;
}

static bool choose(const steering *steer, direction_mask open, input_action *way) {
    bool axis_seen[2] = {false, false};
    for (int i = 0; i < steer->count; i++) {
        const input_action candidate = steer->held[i];
        if (!axis_seen[is_vertical(candidate)] && is_open(open, candidate)) {
            *way = candidate;
            return true;
        }
        axis_seen[is_vertical(candidate)] = true;
    }
    return false;
}

static int repeat_of(const steering *steer) {
    return steer->repeat ? steer->repeat : STEERING_REPEAT;
}

void steering_release(steering *steer, input_action way) {
    int kept = 0;
    for (int i = 0; i < steer->count; i++) {
        if (steer->held[i] != way) {
            steer->held[kept++] = steer->held[i];
        }
    }
    steer->count = kept;
}

bool steering_press(steering *steer, input_action way, direction_mask open) {
    steering_release(steer, way);
    const bool running = steer->count > 0;
    for (int i = steer->count++; i > 0; i--) {
        steer->held[i] = steer->held[i - 1];
    }
    steer->held[0] = way;

    input_action carrying_on = way;
    if (choose(steer, open, &carrying_on) && carrying_on != way) {
        return false;
    }
    steer->wait = max_int(repeat_of(steer), running ? 0 : STEERING_FIRST_REPEAT);
    return true;
}

bool steering_tick(steering *steer, direction_mask open, input_action *way) {
    steer->wait = max_int(0, steer->wait - 1);
    if (steer->wait > 0 || !choose(steer, open, way)) {
        return false;
    }
    steer->wait = repeat_of(steer);
    return true;
}
