// Times a scene off screen, pass by pass, with the GPU's own clock.
#include "engine/gfx/pass_timer.h"
#include "engine/os/time/clock.h"
#include "tools/bench/timing.h"

#include <stdlib.h>

enum { ALL_PASSES = PASS_COUNT, WHOLE_FRAME, COLUMNS };

// `times` holds one column after another, and each has a row for every frame.
static bool measure(scene *subject, graphics *display, app *program, const bench_request *wanted,
                    double *times) {
    pass_timer timer;
    pass_timer_open(&timer, display->gpu);
    bool ok = true;
    for (int frame = -WARM_UP_FRAMES; ok && frame < wanted->frames; frame++) {
        const double start = clock_seconds();
        subject->draw(subject, wanted);
        pass_timer_begin(&timer);
        ok = renderer_draw_offscreen(display->gpu, display->frame, &program->problems);
        const pass_times passes = pass_timer_end(&timer);
        if (frame >= 0) {
            times[WHOLE_FRAME * wanted->frames + frame] = clock_seconds() - start;
            for (int pass = 0; pass < PASS_COUNT; pass++) {
                times[pass * wanted->frames + frame] = passes.seconds[pass];
                times[ALL_PASSES * wanted->frames + frame] += passes.seconds[pass];
            }
        }
    }
    pass_timer_close(&timer, display->gpu);
    return ok;
}

bool timing_write_passes(json_writer *json, scene *subject, graphics *display, app *program,
                         const bench_request *wanted) {
    const int frames = wanted->frames;
    double *times = calloc((size_t)frames * COLUMNS, sizeof *times);
    if (!times) {
        return DIAG_FAIL(&program->problems, NOWHERE, "diag.no_memory");
    }
    const bool ok = measure(subject, display, program, wanted, times);
    json_open_object(json, "pass_ms");
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        timing_write_percentile(json, PASS_NAMES[pass], &times[(ptrdiff_t)pass * frames], frames, 50);
    }
    json_close_object(json);
    timing_write_percentile(json, "gpu_ms", &times[(ptrdiff_t)ALL_PASSES * frames], frames, 50);
    timing_write_percentile(json, "gpu_p99_ms", &times[(ptrdiff_t)ALL_PASSES * frames], frames, 99);
    timing_write_percentile(json, "median_ms", &times[(ptrdiff_t)WHOLE_FRAME * frames], frames, 50);
    timing_write_percentile(json, "p99_ms", &times[(ptrdiff_t)WHOLE_FRAME * frames], frames, 99);
    free(times);
    return ok;
}
