#include "tools/bench/timing.h"

#include "engine/os/time/clock.h"
#include "tools/bench/allocations.h"

#include <stdio.h>
#include <stdlib.h>

bool timing_open(graphics *display, app *program, const bench_request *wanted) {
    const window_desc desc = {.width = wanted->width,
                              .height = wanted->height,
                              .borderless = true,
                              .no_vsync = true,
                              .no_pads = true};
    return wanted->by_pass ? graphics_open_offscreen(display, program)
                           : graphics_open_window(display, program, desc);
}

static double time_frame(scene *subject, graphics *display, const bench_request *wanted) {
    const double start = clock_seconds();
    window_poll(display->win, 0);
    for (input_event ignored; window_next_event(display->win, &ignored);) {
    }
    subject->draw(subject, wanted);
    renderer_draw(display->gpu, display->frame);
    window_swap(display->win);
    renderer_finish();
    return clock_seconds() - start;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void write_milliseconds(json_writer *json, const char *name, double seconds) {
    json_ratio(json, name, llround(seconds * 1e6), 1000);
}

void timing_write_percentile(json_writer *json, const char *name, double *seconds, int count, int percent) {
    qsort(seconds, (size_t)count, sizeof *seconds, by_value);
    write_milliseconds(json, name, seconds[(count * percent - 1) / 100]);
}

static bool save_picture(graphics *display, app *program, const char *path) {
    capture picture = {0};
    const bool saved = renderer_capture(display->gpu, display->frame, &picture, &program->problems) &&
                       capture_save_png(&picture, path, &program->problems);
    capture_free(&picture);
    return saved;
}

static bool write_frames(json_writer *json, scene *subject, graphics *display, app *program,
                         const bench_request *wanted) {
    const int frames = wanted->frames;
    double *times = calloc((size_t)frames, sizeof *times);
    if (!times) {
        return DIAG_FAIL(&program->problems, NOWHERE, "diag.no_memory");
    }
    for (int i = 0; i < WARM_UP_FRAMES; i++) {
        time_frame(subject, display, wanted);
    }
    const double cpu_before = clock_cpu_seconds();
    const long allocations_before = allocations_so_far();
    for (int i = 0; i < frames; i++) {
        times[i] = time_frame(subject, display, wanted);
    }
    const long allocations = allocations_so_far() - allocations_before;
    const double cpu = (clock_cpu_seconds() - cpu_before) / frames;
    timing_write_percentile(json, "median_ms", times, frames, 50);
    timing_write_percentile(json, "p95_ms", times, frames, 95);
    timing_write_percentile(json, "p99_ms", times, frames, 99);
    write_milliseconds(json, "cpu_ms", cpu);
    json_int(json, "allocations", allocations);
    free(times);
    return true;
}

bool timing_run(scene *subject, graphics *display, app *program, const bench_request *wanted) {
    char size[32];
    snprintf(size, sizeof size, "%dx%d", wanted->width, wanted->height);
    buffer text = {0};
    json_writer json = {&text};
    json_open_object(&json, NULL);
    json_text(&json, "engine", "labirent");
    json_text(&json, "scene", subject->name);
    json_text(&json, "size", size);
    json_int(&json, "frames", wanted->frames);
    const bool timed =
        (wanted->by_pass ? timing_write_passes : write_frames)(&json, subject, display, program, wanted);
    json_text(&json, "driver", renderer_driver_name());
    json_close_object(&json);
    if (timed) {
        puts(buffer_text(&text));
    }
    buffer_free(&text);
    return timed && renderer_check(&program->problems) &&
           (!wanted->picture || save_picture(display, program, wanted->picture));
}
