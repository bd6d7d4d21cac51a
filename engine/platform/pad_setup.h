// Maps an unknown pad by asking for each needed action in turn. Pure; window.h runs it on a real pad.
#pragma once

#include "engine/platform/bindings.h"
#include "engine/platform/pad_mappings.h"

enum { PAD_MAX_BUTTONS = 128, PAD_MAX_HATS = 4, PAD_MAX_AXES = 16 };

// A source is a button, one of a hat's four ways, or half of an axis.
enum { PAD_SOURCES = PAD_MAX_BUTTONS + 4 * PAD_MAX_HATS + 2 * PAD_MAX_AXES };
enum { PAD_SETUP_STEPS = ACTION_SPECIAL + 1, PAD_SETUP_PATIENCE_SECONDS = 15 };

typedef struct {
    bool buttons[PAD_MAX_BUTTONS];
    uint8_t hats[PAD_MAX_HATS]; // up 1, right 2, down 4, left 8
    float axes[PAD_MAX_AXES];   // from -1 to 1
    int button_count, axis_count;
} pad_reading;

typedef struct {
    char guid[33], name[128];
} pad_identity;

typedef enum {
    PAD_SETUP_OFF, // not started, stopped, unplugged, or left alone for too long
    PAD_SETUP_ASKING,
    PAD_SETUP_DONE,
} pad_setup_phase;

typedef struct {
    pad_setup_phase phase;
    pad_identity identity;
    input_action asking; // also the number of steps done
    bool refused;        // the last control pressed already has a job; at ACTION_SPECIAL that skips the step
    float seconds_left;  // until it gives up
    pad_mapping mapping; // once done

    // The rest is its own.
    pad_control targets[PAD_SETUP_STEPS];
    int answers[PAD_SETUP_STEPS];
    int held; // the source that has to be let go first, or -1
    bool answered, has_stick;
    bool down[PAD_SOURCES], resting[PAD_SOURCES];
} pad_setup;

// An axis that `rest` shows off centre, as a trigger is, counts only when it moves to its other end.
// The answers are mapped to the controls that `bindings` gives to those actions.
pad_setup pad_setup_start(const pad_identity *identity, const pad_reading *rest,
                          const input_bindings *bindings);

// Takes the pad's next reading, `seconds` after the last. It is done when the last control is let go.
void pad_setup_step(pad_setup *setup, const pad_reading *reading, float seconds);
