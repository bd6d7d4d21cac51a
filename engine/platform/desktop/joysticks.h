// Reads GLFW's joysticks into a pad_set. Internal to this layer.
#pragma once

#include "engine/platform/pad_set.h"

// Returns whether the player pressed something.
bool joysticks_poll(pad_set *pads, bool focused, input_router *router);

// Adds what the system knows of a joystick and GLFW does not tell. Each system has a file for it.
void joystick_inspect(int slot, pad_identity *identity);
