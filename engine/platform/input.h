// What the player does, as a stream of events from window_next_event.
//
// - A control is a physical key or pad button.
// - An action is what a control means, such as "confirm". Bindings (bindings.h) map one to the other, and
//   games see only actions.
// - A power is an action that exists only while a level offers it. Its control may also confirm or cancel,
//   which it then does only while powers are off.
// - The pointer is the mouse or a finger.
// - The mode says how controls are read just now: for play, for typing, for rebinding or for an editor.
#pragma once

#include "engine/base/common.h"

typedef enum {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CONFIRM,    // Enter, Space; the pad's bottom face button
    ACTION_CANCEL,     // Backspace; the pad's right face button
    ACTION_MENU,       // Esc; the pad's Start
    ACTION_SPECIAL,    // E; the pad's top face button
    ACTION_FULLSCREEN, // F11
    ACTION_SCREENSHOT, // F12; the pad's Back or Select
    ACTION_RETRY,      // R; the pad's left face button. An editor gets its control instead
    ACTION_CLIP,       // F8; a press of the pad's right stick. Likewise
    // The powers come last, so that the bindings find any other holder of a control first.
    ACTION_SLAM, // Space; the pad's bottom face button
    ACTION_DASH, // Shift; the pad's right face button
    ACTION_COUNT,
} input_action;

typedef enum { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_POINTER } input_device;

typedef enum {
    INPUT_PRESS,   // never from the system's key repeat
    INPUT_RELEASE, // once the last control bound to the action is let go; also on losing focus or a pad
    INPUT_POINTER_MOVE,
    INPUT_POINTER_DOWN, // the primary button
    INPUT_POINTER_UP,
    INPUT_POINTER_CANCEL, // in place of going up: the press is over, and was not meant to end here
    INPUT_SCROLL,
    INPUT_FOCUS_LOST,   // or minimised
    INPUT_PAD_LOST,     // a pad that had been used was unplugged
    INPUT_TEXT,         // `character` was typed; repeats as the system says
    INPUT_DROP,         // a file or folder was dropped on the window; one event for each
    INPUT_CONTROL,      // `control` of `device` went down, when listening or editing
    INPUT_PAD_UNMAPPED, // a button was tapped on a pad not fully mapped; see window_start_pad_setup
    // These come only in INPUT_MODE_EDITING.
    INPUT_SHORTCUT,    // Ctrl with the capital `character`, and perhaps `shift`; repeats as the system says
    INPUT_BUTTON_DOWN, // the pointer's other `button`
    INPUT_BUTTON_UP,
} input_kind;

// A place on the keyboard, or a pad_control; controls.h names them.
typedef int input_control;
enum { CONTROL_NONE };

enum { INPUT_BACKSPACE = '\b' }; // the only control character that INPUT_TEXT carries

typedef enum {
    INPUT_MODE_PLAY,
    // As in play, but two fingers pinch, which comes as INPUT_SCROLL.
    INPUT_MODE_ZOOMING,
    // For a text field. Keys that type, Space and Backspace give INPUT_TEXT and no action; Ctrl+V types
    // the clipboard's first line. Enter, Esc and the arrows do what they do by default.
    INPUT_MODE_TYPING,
    // For rebinding. Each key, button or trigger comes as INPUT_CONTROL and causes no action, not even when
    // it is let go in another mode. The pointer works as ever.
    INPUT_MODE_LISTENING,
    // For an editor. As in zooming, but a control that has no action comes as INPUT_CONTROL, and Ctrl with a
    // letter as INPUT_SHORTCUT alone.
    INPUT_MODE_EDITING,
} input_mode;

typedef enum { POINTER_RIGHT, POINTER_MIDDLE } pointer_button;

typedef struct {
    input_kind kind;
    input_device device;
    input_action action; // of a press or release
    float x, y;          // the pointer, in framebuffer pixels from the top left
    float scroll;        // notches; positive is away from the player
    uint32_t character;  // a code point, or INPUT_BACKSPACE
    const char *path;    // of a drop; valid until the next window_poll
    input_control control;
    pointer_button button;
    bool shift;
} input_event;

typedef struct {
    char text[32];
} input_label;

static inline bool input_ends_press(input_kind kind) {
    return kind == INPUT_POINTER_UP || kind == INPUT_POINTER_CANCEL;
}

static inline bool action_is_direction(input_action action) {
    return action <= ACTION_RIGHT;
}

static inline bool action_is_power(input_action action) {
    return action == ACTION_SLAM || action == ACTION_DASH;
}
