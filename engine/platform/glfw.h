// GLFW, and the set-up that a visible and a hidden window share. Internal to this layer.
// The web build takes only its names for keys and pad buttons.
#pragma once

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <stdbool.h>

// Connects to the display and asks that the next window have an OpenGL 3.3 core context with a
// colour buffer only. Returns false when there is no display; otherwise pair it with glfwTerminate.
bool glfw_start(void);

bool glfw_is_wayland(void); // after glfw_start
