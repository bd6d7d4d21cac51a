#include "engine/platform/desktop/wayland.h"

#include <stddef.h>

wayland_tracker *wayland_tracker_open(GLFWwindow *handle) {
    (void)handle;
    return NULL;
}

void wayland_tracker_close(wayland_tracker *tracker) {
    (void)tracker;
}

void wayland_tracker_place(wayland_tracker *tracker, int width, int height) {
    (void)tracker, (void)width, (void)height;
}

GLFWmonitor *wayland_tracker_monitor(const wayland_tracker *tracker) {
    (void)tracker;
    return NULL;
}
