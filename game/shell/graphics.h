// A canvas and a renderer with the program's fonts and shaders, in a window or off screen.
#pragma once

#include "engine/gfx/renderer.h"
#include "engine/platform/window.h"
#include "game/shell/app.h"

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };

typedef struct {
    window *win; // one of these two
    offscreen_context *offscreen;
    renderer *gpu;
    canvas *frame;
} graphics;

// On failure there is nothing to close. The window gets the game's own title and class.
bool graphics_open_window(graphics *out, app *program, window_desc desc);
bool graphics_open_offscreen(graphics *out, app *program);
void graphics_close(graphics *all);

// With a clock, backdrop shaders adapt to the machine (shader_policy.h). There is none at first.
void graphics_set_clock(graphics *all, const app *program, double (*clock_of_play)(void));
