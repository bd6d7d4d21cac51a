#include "engine/gfx/dialect.h"

#include <GLES3/gl3.h>

// A phone honours the lower precisions that are the default.
const char *const DIALECT_PREAMBLE[] = {"#version 300 es",
                                        "precision highp float;",
                                        "precision highp int;",
                                        "precision highp sampler2D;",
                                        "precision highp sampler2DShadow;",
                                        NULL};
const unsigned DIALECT_WINDOW_ORDER = GL_RGBA;

bool dialect_load(gl_loader loader) {
    (void)loader;
    while (glGetError() != GL_NO_ERROR) { // from freeing what a lost context took with it
    }
    return true;
}
