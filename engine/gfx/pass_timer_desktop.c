#include "engine/gfx/pass_timer.h"

#include <glad/gl.h>

const char *const PASS_NAMES[PASS_COUNT] = {
    [PASS_UPLOAD] = "upload",
    [PASS_TILE_ART] = "tile_art",
    [PASS_BACKDROP_SHADER] = "backdrop_shader",
    [PASS_LIGHT] = "light",
    [PASS_GLOW] = "glow",
    [PASS_SCENE3D] = "scene3d",
    [PASS_BACKDROP] = "backdrop",
    [PASS_TILES] = "tiles",
    [PASS_WORLD_SHAPES] = "world_shapes",
    [PASS_VEIL] = "veil",
    [PASS_OVERLAY] = "overlay",
    [PASS_STREAM_BACKGROUND] = "stream_background",
};

// A software rasteriser draws all the passes for one patch of the screen before it starts the next, unless
// each is finished on its own.
static void separate_passes(void) {
    if (renderer_is_software()) {
        glFinish();
    }
}

static void stamp(pass_listener *self, render_pass ended) {
    pass_timer *timer = (pass_timer *)self;
    if (timer->stamp_count < PASS_TIMER_STAMPS) {
        separate_passes();
        timer->ended[timer->stamp_count] = ended;
        glQueryCounter(timer->queries[timer->stamp_count++], GL_TIMESTAMP);
        separate_passes();
    }
}

void pass_timer_open(pass_timer *timer, renderer *gpu) {
    *timer = (pass_timer){{stamp}};
    glGenQueries(PASS_TIMER_STAMPS, timer->queries);
    renderer_set_pass_listener(gpu, &timer->listener);
}

void pass_timer_close(pass_timer *timer, renderer *gpu) {
    renderer_set_pass_listener(gpu, NULL);
    glDeleteQueries(PASS_TIMER_STAMPS, timer->queries);
}

void pass_timer_begin(pass_timer *timer) {
    timer->stamp_count = 0;
    stamp(&timer->listener, PASS_COUNT);
}

pass_times pass_timer_end(pass_timer *timer) {
    pass_times times = {{0}};
    GLuint64 before = 0;
    for (int i = 0; i < timer->stamp_count; i++) {
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(timer->queries[i], GL_QUERY_RESULT, &nanoseconds);
        if (i > 0) {
            times.seconds[timer->ended[i]] += (double)(nanoseconds - before) * 1e-9;
        }
        before = nanoseconds;
    }
    return times;
}
