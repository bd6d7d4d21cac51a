// A render target: the window, or a texture that is drawn into and then read, with how the caller's pixels
// map onto it. Internal to gfx.
#pragma once

#include "engine/gfx/geometry.h"
#include "engine/gfx/programs.h"

typedef enum {
    TARGET_BYTES,
    TARGET_ONE_BYTE,
    TARGET_TWO_BYTES,
    TARGET_TEN_BITS,
    TARGET_HALF_FLOAT,
    TARGET_AS_WINDOW, // bytes in a desktop window's own order, which llvmpipe's 8-bit arithmetic needs
} target_format;

// With no framebuffer it is the window.
typedef struct {
    GLuint framebuffer, texture;
    int width, height;
    point extent; // the caller's pixels that it spans
    bool top_row_first;
    rect limit; // unless it is empty, nothing is drawn outside it
} target;

// Does nothing when the size is already right. Falls back to bytes where floats cannot be drawn to.
// False when the driver refuses the size.
bool target_resize(target *surface, int width, int height, target_format format);
void target_free(target *surface);

void target_bind(const target *surface);
void target_clear(const target *surface); // and binds it

rect target_drawable(const target *surface); // its limit, or else all of it

// Limits drawing to `area`, in the caller's pixels, until the next call or target_bind.
void target_clip(const target *surface, rect area);

// Starts using a program that draws on `surface`, and reads `source` unless that is NULL.
const program *target_use(const target *surface, const program_set *programs, program_id id,
                          const target *source);

// Covers `area` with the program in use, whose vertex shader is area.vert.
void target_draw_area(const program *in_use, rect area);
void target_draw_around(const program *in_use, rect outer, rect hole);

GLuint texture_create(GLint filter);
void texture_set_filter(GLint filter);              // of the one that is bound
bool texture_fits(int width, int height);           // within the driver's limit
void texture_bind(sampler_id unit, GLuint texture); // and leaves the first unit active
