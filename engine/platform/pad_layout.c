#include "engine/platform/pad_layout.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Steps past the number; -1 if there is none.
static int take_number(const char **cursor) {
    const size_t digits = strspn(*cursor, "0123456789");
    const int number = digits > 0 && digits < 4 ? (int)strtol(*cursor, NULL, 10) : -1;
    *cursor += digits;
    return number;
}

pad_element pad_element_read(const char *text) {
    pad_element element = {.half = (*text == '+') - (*text == '-')};
    text += element.half != 0;
    const char letter = *text;
    text += letter != 0;
    element.index = take_number(&text);
    if (letter == 'a') {
        element.kind = ELEMENT_AXIS;
        element.inverted = *text == '~' && !element.half; // stored set-ups have "-a1~" for a plain half
        text += *text == '~';
    } else if (letter == 'b' && !element.half) {
        element.kind = ELEMENT_BUTTON;
    } else if (letter == 'h' && !element.half && *text == '.') {
        text++;
        element.hat_bits = take_number(&text);
        const bool in_range = element.index < 16 && element.hat_bits >= 0 && element.hat_bits < 16;
        element.kind = in_range ? ELEMENT_HAT : ELEMENT_NONE;
    }
    return element.kind && !*text && element.index >= 0 && element.index < 256 ? element : (pad_element){0};
}

input_label pad_element_text(const pad_element *element) {
    static const char *const SIGNS[] = {"-", "", "+"};
    input_label label = {0};
    if (element->kind == ELEMENT_BUTTON) {
        snprintf(label.text, sizeof label.text, "b%d", element->index);
    } else if (element->kind == ELEMENT_HAT) {
        snprintf(label.text, sizeof label.text, "h%d.%d", element->index, element->hat_bits);
    } else if (element->kind == ELEMENT_AXIS) {
        snprintf(label.text, sizeof label.text, "%sa%d%s", SIGNS[element->half + 1], element->index,
                 element->inverted ? "~" : "");
    }
    return label;
}

float pad_element_value(const pad_element *element, const pad_reading *reading) {
    if (element->kind == ELEMENT_BUTTON) {
        return reading->buttons[element->index] ? 1 : -1;
    }
    if (element->kind == ELEMENT_HAT) {
        return reading->hats[element->index] & element->hat_bits ? 1 : -1;
    }
    if (element->kind == ELEMENT_NONE) {
        return 0;
    }
    const float axis = reading->axes[element->index];
    if (element->half) {
        return fmaxf(2 * (float)element->half * axis - 1, -1);
    }
    return element->inverted ? -axis : axis;
}

static void fit_element(pad_element *element, const pad_reading *reading) {
    const int counts[] = {[ELEMENT_BUTTON] = reading->button_count,
                          [ELEMENT_HAT] = reading->hat_count,
                          [ELEMENT_AXIS] = reading->axis_count};
    if (element->index >= counts[element->kind]) {
        *element = (pad_element){0};
    }
}

void pad_layout_fit(pad_layout *layout, const pad_reading *reading) {
    for (int i = 0; i < COUNT_OF(layout->controls); i++) {
        fit_element(&layout->controls[i], reading);
    }
    for (int i = 0; i < COUNT_OF(layout->stick); i++) {
        fit_element(&layout->stick[i], reading);
    }
}

bool pad_layout_has_action(const pad_layout *layout, const input_bindings *bindings, input_action action) {
    const input_control *bound = bindings->controls[DEVICE_PAD][action];
    const bool vertical = action == ACTION_UP || action == ACTION_DOWN;
    return layout->controls[bound[0]].kind || layout->controls[bound[1]].kind ||
           (action_is_direction(action) && layout->stick[vertical].kind);
}

bool pad_layout_is_complete(const pad_layout *layout, const input_bindings *bindings) {
    for (input_action action = 0; action <= ACTION_MENU; action++) {
        if (!pad_layout_has_action(layout, bindings, action)) {
            return false;
        }
    }
    return true;
}
