// The window, its OpenGL 3.3 context and its input; in a browser, a canvas with WebGL 2.
//
//     window *win = window_open(&(window_desc){"Title", .width = 1280, .height = 720}, &problems);
//     // In each frame that window_run calls:
//     window_poll(win, 0);
//     for (input_event event; window_next_event(win, &event);) { ... }
//     ...draw...
//     window_swap(win);
#pragma once

#include "engine/base/diag.h"
#include "engine/platform/context.h"
#include "engine/platform/input.h"
#include "engine/platform/pad_setup.h"

typedef struct window window;

typedef struct {
    const char *title;
    const char *class_name; // ASCII, for capture software and the desktop entry
    int width, height;
    bool scaled; // the size grows with the desktop's scaling, as far as the monitor has room
    bool fullscreen;
    bool borderless;
    bool transparent; // asks that the desktop show through, by the framebuffer's premultiplied alpha
    bool no_vsync;
    bool no_pads;
    const char *pad_mappings; // the user's gamecontrollerdb.txt; may be NULL or missing
} window_desc;

typedef struct {
    int width, height;               // of the framebuffer, in pixels; either may be 0
    int screen_width, screen_height; // in the system's units, as an unscaled window_desc takes them
    float density;  // pixels to one that a finger or an eye can tell; 0 where the system does not say
    bool touched;   // the pointer is a finger
    bool minimised; // or, in a browser, hidden or without its context
    bool fullscreen;
    bool focused;
    bool transparent; // it was asked for, and the desktop grants it
    bool close_requested;
    bool needs_drawing;   // it was resized or uncovered since the last swap
    bool context_renewed; // all that was made with OpenGL is gone; close the window and open it again
    bool no_vsync;        // a swap does not wait for the display: by choice, or on Wayland
    int refresh_hz;       // 0 when unknown
} window_state;

// Makes the context current. Fails with "window.no_display" or "window.no_opengl"; warns of bad
// pad mappings.
window *window_open(const window_desc *desc, diag_list *problems);
void window_close(window *win);

gl_loader window_gl_loader(void);

// Calls `frame` until it returns false. A browser calls it once a refresh and owns the loop, so there this
// never returns, and `state` must not be on the stack.
void window_run(bool (*frame)(void *state), void *state);

// Gathers what has happened since the last call, waiting up to `wait_seconds` if nothing has.
void window_poll(window *win, double wait_seconds);

// Sleeps for all of `seconds`, looking at the pads meanwhile so that a tap between two frames is not lost.
void window_sleep(window *win, double seconds);

// Hands out the gathered events in order, so that a tap shorter than a frame is not lost.
bool window_next_event(window *win, input_event *event);

window_state window_get_state(const window *win);
void window_set_fullscreen(window *win, bool fullscreen);
void window_set_vsync(window *win, bool vsync);
void window_set_size(window *win, int width, int height); // in full screen: the size to go back to
void window_stay_open(window *win);                       // withdraws close_requested
void window_swap(window *win);

// These are cheap enough to call every frame, and safe while controls are held.
void window_set_bindings(window *win, const input_bindings *bindings);
void window_set_input_mode(window *win, input_mode mode);
void window_set_powers(window *win, bool on);          // see input.h; at first they are off
void window_set_background_pads(window *win, bool on); // whether pads act without the focus; at first not

// UTF-8. What is read is "" when the clipboard holds no text, and lasts until either is called again.
void window_set_clipboard(window *win, const char *text);
const char *window_clipboard(window *win);
void window_paste(window *win); // types the clipboard's first line, as Ctrl+V does in a text field

// What the layout, or the family of the pad that was used last, prints on `control`. Empty for CONTROL_NONE.
input_label window_control_label(const window *win, input_device device, input_control control);

// Maps by hand what the pad used last lacks, as after INPUT_PAD_UNMAPPED; polling drives it, and that pad
// causes no actions meanwhile. When the phase turns to PAD_SETUP_DONE the pad already works: save the
// mapping with pad_mappings_append. It stays done until it is stopped or started again.
void window_start_pad_setup(window *win);
void window_stop_pad_setup(window *win);
const pad_setup *window_pad_setup(const window *win);
