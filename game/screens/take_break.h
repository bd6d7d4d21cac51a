// Mola: from the pause card to a scene's break screen and back, with the run waiting beneath.
#pragma once

#include "game/shell/screen.h"

// Asks how long the break is to be, and begins it.
extern const screen TAKE_BREAK_SCREEN;

bool take_break_is_offered(const screen_context *context);
