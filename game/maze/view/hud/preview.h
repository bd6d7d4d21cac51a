// A level's thumbnail, for menus.
#pragma once

#include "engine/gfx/draw/canvas.h"
#include "game/maze/rules/level.h"
#include "game/maze/rules/theme.h"

// Shows one first layout of a sound level, in the middle of `box`, with the canvas's pen. The key shows
// only if it is drawn. Each size is painted once, so animate with the pen's scale rather than the box.
void maze_preview_draw(canvas *frame, const maze_level *level, const maze_theme *theme, rect box);
