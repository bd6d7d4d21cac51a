// Finds the monitor that shows a Wayland window, which has no position to find it by. Internal to this layer.
#pragma once

#include "engine/platform/glfw.h"

typedef struct wayland_tracker wayland_tracker;

// NULL on another platform, or if the compositor cannot tell. Every function here takes NULL.
wayland_tracker *wayland_tracker_open(GLFWwindow *handle);
void wayland_tracker_close(wayland_tracker *tracker); // before glfwTerminate

// Call it before each swap, with the window's size in the system's units.
void wayland_tracker_place(wayland_tracker *tracker, int width, int height);

// The monitor under the window's centre. NULL until a frame has been shown, and while the window is hidden.
GLFWmonitor *wayland_tracker_monitor(const wayland_tracker *tracker);
