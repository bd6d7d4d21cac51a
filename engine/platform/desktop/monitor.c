#include "engine/platform/desktop/monitor.h"

static bool monitor_contains(GLFWmonitor *monitor, int x, int y) {
    const GLFWvidmode *mode = glfwGetVideoMode(monitor);
    int left = 0, top = 0;
    glfwGetMonitorPos(monitor, &left, &top);
    return mode && x >= left && x < left + mode->width && y >= top && y < top + mode->height;
}

GLFWmonitor *monitor_of_window(GLFWwindow *handle) {
    if (glfwGetWindowMonitor(handle)) {
        return glfwGetWindowMonitor(handle);
    }
    int x = 0, y = 0, width = 0, height = 0, count = 0;
    glfwGetWindowPos(handle, &x, &y);
    glfwGetWindowSize(handle, &width, &height);
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        if (monitor_contains(monitors[i], x + width / 2, y + height / 2)) {
            return monitors[i];
        }
    }
    return glfwGetPrimaryMonitor();
}

int monitor_refresh_hz(GLFWmonitor *monitor) {
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    return mode && mode->refreshRate > 0 ? mode->refreshRate : 0;
}
