#include "engine/gfx/gl_variant.h"

#include <GLES3/gl3.h>

// A phone honours the lower precisions that are the default.
const char *const GL_VARIANT_PREAMBLE[] = {"#version 300 es",
                                           "precision highp float;",
                                           "precision highp int;",
                                           "precision highp sampler2D;",
                                           "precision highp sampler2DShadow;",
                                           NULL};
const unsigned GL_VARIANT_WINDOW_ORDER = GL_RGBA;

bool gl_variant_load(gl_loader loader) {
    (void)loader;
    while (glGetError() != GL_NO_ERROR) { // from freeing what a lost context took with it
    }
    return true;
}

const uint8_t *gl_variant_map_pixels(size_t size) {
    (void)size;
    return NULL;
}

void gl_variant_unmap_pixels(void) {
}
