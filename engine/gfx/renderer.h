// Draws a canvas (draw/canvas.h) with OpenGL, into the window or into memory. It needs a current context for
// as long as it lives.
//
//     renderer *gpu = renderer_create(window_gl_loader(), shader_folder, &problems);
//     renderer_draw(gpu, frame); // each frame, before window_swap
//     renderer_destroy(gpu);
#pragma once

#include "engine/gfx/backdrop/shader_policy.h"
#include "engine/gfx/capture.h"
#include "engine/gfx/draw/canvas.h"
#include "engine/gfx/passes.h"
#include "engine/platform/context.h"

typedef struct renderer renderer;

// Of the last frame.
typedef struct {
    bool was_partial;       // only what had changed was drawn
    int cells_painted;      // whose art was new
    bool backdrop_has_news; // its shader or that shader's problems changed, and any have been reported
    bool backdrop_waits;    // its shader is still being tried, so a later frame will differ
} renderer_stats;

// `problems` must outlive it: the shaders of materials, 3D scenes and backdrops are built on first use, and
// report there.
renderer *renderer_create(gl_loader loader, const char *shader_folder, diag_list *problems);
void renderer_destroy(renderer *gpu);

// Builds the shaders again from their folder. On failure the last good ones stay in use.
bool renderer_reload_shaders(renderer *gpu, diag_list *problems);

void renderer_set_shader_policy(renderer *gpu, const shader_policy *policy);
void renderer_set_pass_listener(renderer *gpu, pass_listener *listener); // NULL for none

// Draws into the window. An empty canvas is harmless.
void renderer_draw(renderer *gpu, canvas *frame);

// Draws off screen, at any size that the driver allows.
bool renderer_draw_offscreen(renderer *gpu, canvas *frame, diag_list *problems);

// The same, and reads the picture back.
bool renderer_capture(renderer *gpu, canvas *frame, capture *out, diag_list *problems);

// The same, to a place that has room for pixel_layout_bytes.
bool renderer_read(renderer *gpu, canvas *frame, pixel_destination to, diag_list *problems);

// Waits until everything is drawn, for timing.
void renderer_finish(void);

// Reports, and clears, any error that OpenGL has recorded. It can stall a GPU.
bool renderer_check(diag_list *problems);

renderer_stats renderer_get_stats(const renderer *gpu);
const char *renderer_driver_name(void);
bool renderer_is_software(void); // the driver draws on the CPU
