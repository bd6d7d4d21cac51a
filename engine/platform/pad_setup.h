// The set-up of a pad that has no mapping, or half of one: it asks the player to press a control for each
// needed action in turn, and makes a mapping line of the answers. It reads no device; window.h feeds it.
#pragma once

#include "engine/platform/bindings.h"
#include "engine/platform/pad_mappings.h"

// A source is a button, one of a hat's four ways, or half of an axis.
enum { PAD_SOURCES = PAD_MAX_BUTTONS + 4 * PAD_MAX_HATS + 2 * PAD_MAX_AXES };
enum { PAD_SETUP_STEPS = ACTION_SPECIAL + 1, PAD_SETUP_PATIENCE_SECONDS = 15 };

typedef enum {
    PAD_SETUP_OFF, // not started, stopped, unplugged, or left alone for too long
    PAD_SETUP_ASKING,
    PAD_SETUP_DONE,
} pad_setup_phase;

typedef struct {
    pad_setup_phase phase;
    pad_identity identity;
    input_action asking;
    bool known[PAD_SETUP_STEPS]; // the actions that the pad already has, which are not asked for
    bool refused;        // the last control pressed already has a job; at ACTION_SPECIAL that skips the step
    float seconds_left;  // until it gives up
    pad_mapping mapping; // once done

    // The rest is its own.
    pad_layout layout;            // what the pad had before
    bool needed[PAD_CONTROL_END]; // the controls of `layout` that an answer may not replace
    pad_control targets[PAD_SETUP_STEPS];
    int answers[PAD_SETUP_STEPS];
    int held; // the source that has to be let go first, or -1
    bool answered, has_stick;
    bool down[PAD_SOURCES], resting[PAD_SOURCES];
} pad_setup;

// An axis that `rest` shows off centre, as a trigger is, counts only when it moves to its other end.
// The answers are mapped to the controls that `bindings` gives to those actions, and added to `layout`.
pad_setup pad_setup_start(const pad_identity *identity, const pad_layout *layout, const pad_reading *rest,
                          const input_bindings *bindings);

// Takes the pad's next reading, `seconds` after the last. It is done when the last control is let go.
void pad_setup_step(pad_setup *setup, const pad_reading *reading, float seconds);
