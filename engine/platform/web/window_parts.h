// What window.c and window_input.c share. Internal to this layer.
#pragma once

#include "engine/platform/keyboard.h"
#include "engine/platform/pad_set.h"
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
    pad_set pads;
};

void window_start_input(window *win, const window_desc *desc, diag_list *problems);
void window_gather_input(window *win);
