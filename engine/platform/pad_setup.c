#include "engine/platform/pad_setup.h"

#include <math.h>
#include <stdio.h>

enum { NO_SOURCE = -1, FIRST_HAT = PAD_MAX_BUTTONS, FIRST_AXIS = FIRST_HAT + 4 * PAD_MAX_HATS };

// The mapping will count half an axis as down from 0.5 on, so an answer has to go clearly past that.
static const float axis_press = 0.7f, axis_keep = 0.4f;

static int axis_of(int source) {
    return (source - FIRST_AXIS) / 2;
}

static bool is_minus_half(int source) {
    return source >= FIRST_AXIS && (source - FIRST_AXIS) % 2 == 0;
}

static bool is_down(const pad_reading *reading, int source, bool was_down) {
    if (source < FIRST_HAT) {
        return reading->buttons[source];
    }
    if (source < FIRST_AXIS) {
        return reading->hats[(source - FIRST_HAT) / 4] & 1 << (source - FIRST_HAT) % 4;
    }
    const float value = reading->axes[axis_of(source)];
    return (is_minus_half(source) ? -value : value) > (was_down ? axis_keep : axis_press);
}

pad_setup pad_setup_start(const pad_identity *identity, const pad_reading *rest,
                          const input_bindings *bindings) {
    pad_setup setup = {
        .phase = PAD_SETUP_ASKING,
        .identity = *identity,
        .seconds_left = PAD_SETUP_PATIENCE_SECONDS,
        .held = NO_SOURCE,
        .has_stick = rest->axis_count >= 2 && fmaxf(fabsf(rest->axes[0]), fabsf(rest->axes[1])) < axis_keep,
    };
    for (int step = 0; step < PAD_SETUP_STEPS; step++) {
        setup.targets[step] = (pad_control)bindings->controls[DEVICE_PAD][step][0];
        setup.answers[step] = NO_SOURCE;
    }
    for (int source = 0; source < PAD_SOURCES; source++) {
        setup.down[source] = is_down(rest, source, true);
        setup.resting[source] = setup.down[source] && source >= FIRST_AXIS;
    }
    return setup;
}

static void add_answer(pad_setup *setup, pad_control target, int source) {
    char element[32];
    if (source < FIRST_HAT) {
        snprintf(element, sizeof element, "b%d", source);
    } else if (source < FIRST_AXIS) {
        snprintf(element, sizeof element, "h%d.%d", (source - FIRST_HAT) / 4, 1 << (source - FIRST_HAT) % 4);
    } else {
        // GLFW reads a minus half backwards when it stands for a trigger.
        const bool invert = is_minus_half(source) && target >= PAD_LEFT_TRIGGER;
        snprintf(element, sizeof element, "%ca%d%s", is_minus_half(source) ? '-' : '+', axis_of(source),
                 invert ? "~" : "");
    }
    pad_mapping_add(&setup->mapping, control_sdl_name(target), element);
}

static void finish(pad_setup *setup) {
    setup->mapping = pad_mapping_begin(setup->identity.guid, setup->identity.name);
    bool stick_is_free = setup->has_stick;
    for (int step = 0; step < PAD_SETUP_STEPS; step++) {
        const int source = setup->answers[step];
        if (source != NO_SOURCE) {
            add_answer(setup, setup->targets[step], source);
            stick_is_free &= source < FIRST_AXIS || axis_of(source) >= 2;
        }
    }
    if (stick_is_free) { // the first two axes are the left stick on nearly every pad
        pad_mapping_add(&setup->mapping, "leftx", "a0");
        pad_mapping_add(&setup->mapping, "lefty", "a1");
    }
    pad_mapping_add(&setup->mapping, "platform", PAD_PLATFORM);
    setup->phase = PAD_SETUP_DONE;
}

static void take_answer(pad_setup *setup, int source) {
    setup->held = source;
    setup->seconds_left = PAD_SETUP_PATIENCE_SECONDS;
    setup->refused = false;
    for (input_action earlier = 0; earlier < setup->asking; earlier++) {
        setup->refused |= setup->answers[earlier] == source;
    }
    if (!setup->refused) {
        setup->answers[setup->asking] = source;
    }
    if (setup->asking == ACTION_SPECIAL) {
        setup->answered = true;
        setup->refused = false;
    } else if (!setup->refused) {
        setup->asking++;
    }
}

void pad_setup_step(pad_setup *setup, const pad_reading *reading, float seconds) {
    if (setup->phase != PAD_SETUP_ASKING) {
        return;
    }
    int pressed = NO_SOURCE;
    for (int source = PAD_SOURCES - 1; source >= 0; source--) { // a button beats an axis that moves with it
        const bool down = is_down(reading, source, setup->down[source]);
        pressed = down && !setup->down[source] && !setup->resting[source] ? source : pressed;
        setup->down[source] = down;
    }
    if (setup->held != NO_SOURCE && !setup->down[setup->held]) {
        setup->held = NO_SOURCE;
    }
    setup->seconds_left -= seconds;
    if (setup->held == NO_SOURCE && setup->answered) {
        finish(setup);
    } else if (setup->held == NO_SOURCE && pressed != NO_SOURCE) {
        take_answer(setup, pressed);
    } else if (setup->seconds_left <= 0) {
        setup->phase = PAD_SETUP_OFF;
    }
}
