// What a whole test program draws on, which cmocka opens and closes. It is all in this header, because only
// some of the layers under test link gfx.
#pragma once

#include "tests/support/test.h"

#include "engine/gfx/renderer.h"

static canvas *frame;

// These only with open_studio.
static offscreen_context *context;
static renderer *gpu;
static diag_list problems;
static capture picture;

static inline int open_canvas(void **unused) {
    (void)unused;
    problems.phrases = test_phrases(LANG_ENGLISH);
    frame = canvas_create(DATA_DIR "/fonts", &problems);
    assert_no_problems(&problems);
    return 0;
}

static inline int close_canvas(void **unused) {
    (void)unused;
    canvas_destroy(frame);
    diag_free(&problems);
    return 0;
}

static inline int open_studio(void **unused) {
    open_canvas(unused);
    context = offscreen_open(&problems);
    gpu = renderer_create(offscreen_gl_loader(context), DATA_DIR "/shaders", &problems);
    assert_no_problems(&problems);
    return 0;
}

static inline int close_studio(void **unused) {
    capture_free(&picture);
    renderer_destroy(gpu);
    offscreen_close(context);
    return close_canvas(unused);
}
