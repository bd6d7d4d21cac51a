#include "engine/gfx/gl_variant.h"

#include <glad/gl.h>

const char *const GL_VARIANT_PREAMBLE[] = {"#version 330 core", NULL};
const unsigned GL_VARIANT_WINDOW_ORDER = GL_BGRA;

bool gl_variant_load(gl_loader loader) {
    if (gladLoadGL(loader) < GLAD_MAKE_VERSION(3, 3)) {
        return false;
    }
    glEnable(GL_PROGRAM_POINT_SIZE); // as it always is in WebGL
    return true;
}

const uint8_t *gl_variant_map_pixels(size_t size) {
    return glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, (GLsizeiptr)size, GL_MAP_READ_BIT);
}

void gl_variant_unmap_pixels(void) {
    glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
}
