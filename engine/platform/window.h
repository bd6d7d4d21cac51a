// The window, its OpenGL 3.3 context and its input.
#pragma once

#include "engine/base/diag.h"
#include "engine/platform/context.h"
#include "engine/platform/input.h"

typedef struct window window;

typedef struct {
    const char *title;
    const char *class_name; // ASCII, for capture software and the desktop entry
    int width, height;
    bool fullscreen;
    bool borderless;
    bool transparent; // asks that the desktop show through, by the framebuffer's premultiplied alpha
    bool no_vsync;
    bool no_pads;
} window_desc;

typedef struct {
    int width, height; // of the framebuffer, in pixels; either may be 0
    bool minimised;
    bool fullscreen;
    bool focused;
    bool transparent; // it was asked for, and the desktop grants it
    bool close_requested;
    int refresh_hz; // 0 when unknown
} window_state;

// Makes the context current. Fails with "window.no_display" or "window.no_opengl".
window *window_open(const window_desc *desc, diag_list *problems);
void window_close(window *win);

gl_loader window_gl_loader(void);

// Gathers what has happened since the last call, waiting up to `wait_seconds` if nothing has.
void window_poll(window *win, double wait_seconds);

// Hands out the gathered events in order, so that a tap shorter than a frame is not lost.
bool window_next_event(window *win, input_event *event);

window_state window_get_state(const window *win);
void window_set_fullscreen(window *win, bool fullscreen);
void window_set_vsync(window *win, bool vsync);
void window_set_size(window *win, int width, int height); // in full screen: the size to go back to
void window_swap(window *win);

// Cheap enough to call every frame.
void window_set_input_mode(window *win, input_mode mode);

// UTF-8. What is read is "" when the clipboard holds no text, and lasts until either is called again.
void window_set_clipboard(window *win, const char *text);
const char *window_clipboard(window *win);

// What is printed on the first control bound to `action`: "E", "Enter", "Esc", "↑"; "A", "Start".
input_label window_action_label(const window *win, input_action action, input_device device);
