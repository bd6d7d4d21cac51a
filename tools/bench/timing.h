// Times a scene as the LÖVE baseline does, in a real window with a swap and a finish for each frame, or else
// off screen and pass by pass.
#pragma once

#include "engine/base/json.h"
#include "tools/bench/bench.h"

enum { WARM_UP_FRAMES = 10, FRAME_RATE = 60 }; // each frame moves the game on by a sixtieth of a second

typedef struct scene scene;

// A scene's own struct begins with this.
struct scene {
    const char *name;
    void (*draw)(scene *self, const bench_request *wanted); // one frame on, into the canvas
};

bool timing_open(graphics *display, app *program, const bench_request *wanted);
bool timing_run(scene *subject, graphics *display, app *program, const bench_request *wanted);

// For timing_run, and for benchmarks with a loop of their own.
bool timing_write_passes(json_writer *json, scene *subject, graphics *display, app *program,
                         const bench_request *wanted);
void timing_write_percentile(json_writer *json, const char *name, double *seconds, int count,
                             int percent); // sorts them
