// The names of keys and pad controls: one for files, which never changes, and one to show.
#pragma once

#include "engine/platform/input.h"

// Face buttons go by their place, since makers letter them differently.
typedef enum {
    PAD_SOUTH = CONTROL_NONE + 1,
    PAD_EAST,
    PAD_WEST,
    PAD_NORTH,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_BACK,
    PAD_START,
    PAD_GUIDE,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_UP,
    PAD_RIGHT,
    PAD_DOWN,
    PAD_LEFT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_CONTROL_END,
} pad_control;

typedef enum { PAD_FAMILY_XBOX, PAD_FAMILY_PLAYSTATION, PAD_FAMILY_NINTENDO, PAD_FAMILY_COUNT } pad_family;

// "w", "left_shift", "keypad_4"; "south", "dpad_up". A key is named for its place on a US keyboard, so
// "w" is the same key under every layout. NULL for what is not a control.
const char *control_name(input_device device, input_control control);
input_control control_named(input_device device, const char *name); // CONTROL_NONE when there is none

// The name that is most like `name`, for a message about a slip.
const char *control_nearest_name(input_device device, const char *name);

// As a US keyboard or that family of pads prints it; empty for what is not a control.
// window_control_label knows the player's own layout and pad.
input_label control_label(input_device device, input_control control, pad_family family);

// From the USB vendor in an SDL GUID, else from the name. A pad of unknown make counts as Xbox.
pad_family pad_family_of(const char *guid, const char *name);

const char *control_sdl_name(pad_control control); // its field in a mapping line
