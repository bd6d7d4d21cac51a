// What window.c and window_input.c share. Internal to this layer.
#pragma once

#include "engine/platform/keyboard.h"
#include "engine/platform/pads.h"
#include "engine/platform/touch.h"
#include "engine/platform/web/page.h"
#include "engine/platform/window.h"

struct window {
    window_state state;
    bool no_pads;
    arena dropped_paths;
    input_router router;
    keyboard keys;
    touch_pad touch;
    pad pads[PAGE_PADS];
    pad_family family; // of the pad that was used last
};

void window_gather_input(window *win);
