// Turns keys into actions and text, and names keys as the layout prints them. Internal to this layer.
#pragma once

#include "engine/platform/glfw.h"
#include "engine/platform/router.h"

// Ready to use as {0}.
typedef struct {
    control_hold holds[GLFW_KEY_LAST + 1];
} keyboard;

typedef struct {
    int key;
    bool down, repeat;
    bool control, shift;
} key_stroke;

// What a window does with each: Backspace types, Ctrl with a letter is the editor's, and the rest set a key.
void keyboard_take(keyboard *keys, const key_stroke *stroke, input_router *router);

// The capital that is pressed with Ctrl, or 0: by the letter on the key, or by its place where the layout is
// not Latin.
uint32_t keyboard_shortcut(const key_stroke *stroke);

// `key` may be GLFW_KEY_UNKNOWN. A key that is already in that state, as in a repeat, does nothing.
void keyboard_set_key(keyboard *keys, int key, bool down, input_router *router);

void keyboard_type(uint32_t character, input_router *router);
void keyboard_paste(const char *text, input_router *router); // types its first line

// What the current layout types for `key`, or NULL if that is not known. Each kind of window defines it.
const char *keyboard_typed_by(int key);

// Asks the current layout. Empty for what is not a key.
input_label keyboard_label(input_control key);

// The capital on the cap of the key that types `typed`. A Turkish layout prints İ for i.
input_label keyboard_cap(const char *typed, bool turkish);
