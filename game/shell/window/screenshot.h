// The screenshot key.
#pragma once

#include "game/shell/graphics.h"
#include "game/shell/shell.h"

// Saves the frame last drawn in the user's screenshots folder, and says so on screen.
void screenshot_take(shell *host, graphics *display);
