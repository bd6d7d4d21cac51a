// Finds the screen that a window is on. Internal to this layer.
#pragma once

#include "engine/platform/glfw.h"

// The monitor under the window's centre, else the primary one; NULL when there is none.
GLFWmonitor *monitor_of_window(GLFWwindow *handle);

int monitor_refresh_hz(GLFWmonitor *monitor); // 0 when unknown, or for NULL
