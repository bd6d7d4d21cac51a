// Times a scene as the LÖVE baseline does: a real window, and a swap and a finish for each frame.
#pragma once

#include "tools/bench/bench.h"

typedef struct scene scene;

// A scene's own struct begins with this.
struct scene {
    const char *name;
    void (*draw)(scene *self, const bench_request *wanted); // one frame on, into the canvas
};

bool timing_open_window(graphics *display, app *program, const bench_request *wanted);
bool timing_run(scene *subject, graphics *display, app *program, const bench_request *wanted);
