// A pad reports numbered buttons, hats (d-pads) and axes; each is an element, and their state is a reading. A
// layout says which element is which named control. It is a mapping line (pad_mappings.h), parsed.
#pragma once

#include "engine/platform/bindings.h"

enum { PAD_MAX_BUTTONS = 128, PAD_MAX_HATS = 4, PAD_MAX_AXES = 16 };

// A pad's state before any mapping.
typedef struct {
    bool buttons[PAD_MAX_BUTTONS];
    uint8_t hats[PAD_MAX_HATS]; // up 1, right 2, down 4, left 8
    float axes[PAD_MAX_AXES];   // from -1 to 1
    int button_count, hat_count, axis_count;
} pad_reading;

typedef enum { ELEMENT_NONE, ELEMENT_BUTTON, ELEMENT_HAT, ELEMENT_AXIS } pad_element_kind;

typedef struct {
    pad_element_kind kind;
    int index;
    int hat_bits;
    int half;      // of an axis: -1 or 1, or 0 for all of it
    bool inverted; // a whole axis
} pad_element;

// Zero maps nothing.
typedef struct {
    pad_element controls[PAD_CONTROL_END];
    pad_element stick[2]; // the left one's x and y
} pad_layout;

// From "b3", "h0.4", "a1", "-a1" or "a1~". Anything else gives ELEMENT_NONE.
pad_element pad_element_read(const char *text);
input_label pad_element_text(const pad_element *element);

// From -1 (let go) to 1 (pressed), and 0 for ELEMENT_NONE. The element must be within the reading's arrays.
float pad_element_value(const pad_element *element, const pad_reading *reading);

// Removes the elements that the pad lacks.
void pad_layout_fit(pad_layout *layout, const pad_reading *reading);

// Whether the pad can cause `action`.
bool pad_layout_has_action(const pad_layout *layout, const input_bindings *bindings, input_action action);

// Whether it can move, confirm, cancel and pause.
bool pad_layout_is_complete(const pad_layout *layout, const input_bindings *bindings);
