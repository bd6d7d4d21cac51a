#include "engine/platform/pad_setup.h"

#include <math.h>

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

static pad_element element_of(int source) {
    if (source < FIRST_HAT) {
        return (pad_element){ELEMENT_BUTTON, source};
    }
    if (source < FIRST_AXIS) {
        return (pad_element){ELEMENT_HAT, (source - FIRST_HAT) / 4, 1 << (source - FIRST_HAT) % 4};
    }
    return (pad_element){ELEMENT_AXIS, axis_of(source), .half = is_minus_half(source) ? -1 : 1};
}

static bool overlaps(const pad_element *element, int source) {
    const pad_element other = element_of(source);
    return element->kind == other.kind && element->index == other.index &&
           (element->kind != ELEMENT_HAT || element->hat_bits & other.hat_bits) &&
           element->half * other.half >= 0;
}

// PAD_SETUP_STEPS when nothing is left to ask for.
static input_action next_question(const pad_setup *setup, int from) {
    while (from < PAD_SETUP_STEPS && setup->known[from]) {
        from++;
    }
    return (input_action)from;
}

pad_setup pad_setup_start(const pad_identity *identity, const pad_layout *layout, const pad_reading *rest,
                          const input_bindings *bindings) {
    pad_setup setup = {
        .phase = PAD_SETUP_ASKING,
        .identity = *identity,
        .seconds_left = PAD_SETUP_PATIENCE_SECONDS,
        .layout = *layout,
        .held = NO_SOURCE,
        .has_stick = rest->axis_count >= 2 && fmaxf(fabsf(rest->axes[0]), fabsf(rest->axes[1])) < axis_keep,
    };
    for (int step = 0; step < PAD_SETUP_STEPS; step++) {
        setup.targets[step] = (pad_control)bindings->controls[DEVICE_PAD][step][0];
        setup.answers[step] = NO_SOURCE;
        setup.known[step] = pad_layout_has_action(layout, bindings, (input_action)step);
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            setup.needed[bindings->controls[DEVICE_PAD][step][slot]] = true;
        }
    }
    setup.asking = next_question(&setup, 0);
    if ((int)setup.asking == PAD_SETUP_STEPS) {
        return (pad_setup){PAD_SETUP_OFF};
    }
    for (int source = 0; source < PAD_SOURCES; source++) {
        setup.down[source] = is_down(rest, source, true);
        setup.resting[source] = setup.down[source] && source >= FIRST_AXIS;
    }
    return setup;
}

static void add_element(pad_setup *setup, const char *field, pad_element element) {
    if (element.kind != ELEMENT_NONE) {
        pad_mapping_add(&setup->mapping, field, pad_element_text(&element).text);
    }
}

static bool is_answer(const pad_setup *setup, const pad_element *element) {
    for (int step = 0; step < PAD_SETUP_STEPS; step++) {
        if (setup->answers[step] != NO_SOURCE && overlaps(element, setup->answers[step])) {
            return true;
        }
    }
    return false;
}

static void finish(pad_setup *setup) {
    setup->mapping = pad_mapping_begin(setup->identity.guid.text, setup->identity.name);
    for (int step = 0; step < PAD_SETUP_STEPS; step++) {
        if (setup->answers[step] != NO_SOURCE) {
            add_element(setup, control_sdl_name(setup->targets[step]), element_of(setup->answers[step]));
        }
    }
    bool was_mapped = setup->layout.stick[0].kind || setup->layout.stick[1].kind;
    for (pad_control control = PAD_SOUTH; control < PAD_CONTROL_END; control++) {
        was_mapped |= setup->layout.controls[control].kind != ELEMENT_NONE;
        if (!is_answer(setup, &setup->layout.controls[control])) {
            add_element(setup, control_sdl_name(control), setup->layout.controls[control]);
        }
    }
    // The first two axes are the left stick on nearly every pad.
    const pad_element usual[] = {{ELEMENT_AXIS, 0}, {ELEMENT_AXIS, 1}};
    const bool takes_usual =
        !was_mapped && setup->has_stick && !is_answer(setup, &usual[0]) && !is_answer(setup, &usual[1]);
    const pad_element *stick = takes_usual ? usual : setup->layout.stick;
    add_element(setup, "leftx", stick[0]);
    add_element(setup, "lefty", stick[1]);
    pad_mapping_add(&setup->mapping, "platform", PAD_PLATFORM);
    setup->phase = PAD_SETUP_DONE;
}

static bool has_job(const pad_setup *setup, int source) {
    const pad_element element = element_of(source);
    bool taken = is_answer(setup, &element) || overlaps(&setup->layout.stick[0], source) ||
                 overlaps(&setup->layout.stick[1], source);
    for (pad_control control = PAD_SOUTH; control < PAD_CONTROL_END; control++) {
        taken |= setup->needed[control] && overlaps(&setup->layout.controls[control], source);
    }
    return taken;
}

static void take_answer(pad_setup *setup, int source) {
    setup->held = source;
    setup->seconds_left = PAD_SETUP_PATIENCE_SECONDS;
    const bool taken = has_job(setup, source);
    setup->refused = taken && setup->asking != ACTION_SPECIAL;
    if (setup->refused) {
        return;
    }
    setup->answers[setup->asking] = taken ? NO_SOURCE : source;
    const input_action next = next_question(setup, (int)setup->asking + 1);
    setup->answered = (int)next == PAD_SETUP_STEPS;
    setup->asking = setup->answered ? setup->asking : next;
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
