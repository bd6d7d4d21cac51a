// What window.c and window_input.c share. Internal to this layer.
#pragma once

#include "engine/platform/desktop/wayland.h"
#include "engine/platform/keyboard.h"
#include "engine/platform/pad_set.h"
#include "engine/platform/window.h"

typedef struct {
    int x, y, width, height;
} screen_rect;

struct window {
    GLFWwindow *handle;
    window_state state;
    wayland_tracker *tracker; // may be NULL
    bool entering_fullscreen; // once the tracker knows the monitor
    screen_rect windowed;     // what leaving full screen goes back to
    double pointer_x, pointer_y;
    bool pointer_seen;
    bool has_had_focus, has_had_key;
    bool no_pads;
    bool ends_wait; // something on show has changed
    arena dropped_paths;
    input_router router;
    keyboard keys;
    pad_set pads;
};

static inline window *window_of(GLFWwindow *handle) {
    return glfwGetWindowUserPointer(handle);
}

// Call it after GLFW has handled events.
void window_follow_monitor(window *win);

void window_start_input(window *win, const window_desc *desc, diag_list *problems);
