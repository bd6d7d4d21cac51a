// The neon tube around the board's window, and the signs on the sides where the board goes on.
#pragma once

#include "game/maze/view/stage.h"

// The window with its frame.
rect frame_box(const stage *on);

// `alarm`, from 0 to 1, turns the tube to the warning's colour.
void frame_draw(const stage *on, float alarm);
