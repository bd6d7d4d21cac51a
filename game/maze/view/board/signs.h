// The actors drawn small and still, for charts and markers.
#pragma once

#include "engine/gfx/draw/canvas.h"
#include "game/maze/view/look.h"

// `size` is that of the cell that it would stand in, in pixels.
void sign_draw(canvas *frame, const maze_theme *theme, theme_actor actor, point centre, float size);

// The key's own shape, with its bit toward `angle`.
void sign_draw_key(canvas *frame, point centre, float size, float angle, rgba metal);
