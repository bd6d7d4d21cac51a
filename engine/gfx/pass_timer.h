// Times each pass of a frame on the GPU, with timer queries. Browsers do not have them.
//
//     pass_timer_open(&timer, gpu);
//     pass_timer_begin(&timer); // each frame
//     renderer_draw_offscreen(gpu, frame, &problems);
//     const pass_times times = pass_timer_end(&timer);
//     pass_timer_close(&timer, gpu);
#pragma once

#include "engine/gfx/renderer.h"

enum { PASS_TIMER_STAMPS = 4 * PASS_COUNT };

typedef struct {
    pass_listener listener;
    unsigned queries[PASS_TIMER_STAMPS];
    render_pass ended[PASS_TIMER_STAMPS]; // at each stamp but the first
    int stamp_count;
} pass_timer;

typedef struct {
    double seconds[PASS_COUNT];
} pass_times;

extern const char *const PASS_NAMES[PASS_COUNT];

void pass_timer_open(pass_timer *timer, renderer *gpu);
void pass_timer_close(pass_timer *timer, renderer *gpu);

void pass_timer_begin(pass_timer *timer);
pass_times pass_timer_end(pass_timer *timer); // waits until the frame is drawn
