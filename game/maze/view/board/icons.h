// Icons: the player, a coin, the key and the door, drawn small and still for overviews, markers and buttons.
#pragma once

#include "engine/gfx/draw/canvas.h"
#include "game/maze/view/style.h"

// `size` is that of the cell that it would stand in, in pixels.
void icon_draw_figure(canvas *frame, const maze_theme *theme, figure_id which, point centre, float size);

// The key's own shape, with its bit toward `angle`.
void icon_draw_key(canvas *frame, point centre, float size, float angle, rgba colour);
