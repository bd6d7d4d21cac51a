#include "engine/gfx/target.h"

#include "engine/gfx/gl_variant.h"

#include <cglm/cam.h>

void texture_set_filter(GLint filter) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

GLuint texture_create(GLint filter) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    texture_set_filter(filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    return texture;
}

void texture_bind(sampler_id unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

bool texture_fits(int width, int height) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    return width <= largest && height <= largest;
}

static GLenum channels_of(GLint format) {
    if (format == GL_RGBA) {
        return GL_VARIANT_WINDOW_ORDER; // an unsized format is stored as it is given
    }
    return format == GL_R8 ? GL_RED : format == GL_RG8 ? GL_RG : GL_RGBA;
}

static bool attach_storage(const target *surface, GLint format, GLenum type) {
    glTexImage2D(GL_TEXTURE_2D, 0, format, surface->width, surface->height, 0, channels_of(format), type,
                 NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, surface->texture, 0);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool target_resize(target *surface, int width, int height, target_format format) {
    if (surface->framebuffer && surface->width == width && surface->height == height) {
        return true;
    }
    target_free(surface);
    if (!texture_fits(width, height)) {
        return false;
    }
    *surface = (target){.texture = texture_create(GL_LINEAR), .width = width, .height = height};
    glGenFramebuffers(1, &surface->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    if ((format == TARGET_HALF_FLOAT && attach_storage(surface, GL_RGBA16F, GL_HALF_FLOAT)) ||
        (format == TARGET_TEN_BITS && attach_storage(surface, GL_RGB10_A2, GL_UNSIGNED_INT_2_10_10_10_REV)) ||
        (format == TARGET_ONE_BYTE && attach_storage(surface, GL_R8, GL_UNSIGNED_BYTE)) ||
        (format == TARGET_TWO_BYTES && attach_storage(surface, GL_RG8, GL_UNSIGNED_BYTE)) ||
        (format == TARGET_AS_WINDOW && attach_storage(surface, GL_RGBA, GL_UNSIGNED_BYTE)) ||
        attach_storage(surface, GL_RGBA8, GL_UNSIGNED_BYTE)) {
        return true;
    }
    target_free(surface);
    return false;
}

void target_free(target *surface) {
    glDeleteFramebuffers(1, &surface->framebuffer);
    glDeleteTextures(1, &surface->texture);
    *surface = (target){0};
}

void target_bind(const target *surface) {
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    glViewport(0, 0, surface->width, surface->height);
    glDisable(GL_SCISSOR_TEST);
    if (!rect_is_empty(surface->limit)) {
        target_clip(surface, surface->limit);
    }
}

void target_clear(const target *surface) {
    target_bind(surface);
    glClear(GL_COLOR_BUFFER_BIT);
}

rect target_drawable(const target *surface) {
    return rect_is_empty(surface->limit) ? (rect){0, 0, surface->extent.x, surface->extent.y}
                                         : surface->limit;
}

void target_clip(const target *surface, rect area) {
    area = rect_overlap(area, target_drawable(surface));
    const point scale = {(float)surface->width / surface->extent.x,
                         (float)surface->height / surface->extent.y};
    const GLint left = (GLint)lroundf(area.x * scale.x);
    const GLint top = (GLint)lroundf(area.y * scale.y);
    const GLint right = (GLint)lroundf(rect_right(area) * scale.x);
    const GLint bottom = (GLint)lroundf(rect_bottom(area) * scale.y);
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, surface->height - bottom, max_int(0, right - left), max_int(0, bottom - top));
}

const program *target_use(const target *surface, const program_set *programs, program_id id,
                          const target *source) {
    const program *in_use = programs_use(programs, id);
    mat4 projection;
    const float top = surface->top_row_first ? surface->extent.y : 0;
    glm_ortho(0, surface->extent.x, surface->extent.y - top, top, -1, 1, projection);
    program_set_projection(in_use, projection[0]);
    if (source) {
        glBindTexture(GL_TEXTURE_2D, source->texture);
        program_set_vector(in_use, UNIFORM_SOURCE, 1 / source->extent.x, 1 / source->extent.y,
                           1 / (float)source->width, 1 / (float)source->height);
    }
    return in_use;
}

void target_draw_around(const program *in_use, rect outer, rect hole) {
    for (int side = 0; side < RECT_SIDES; side++) {
        target_draw_area(in_use, rect_beside(outer, hole, side));
    }
}

void target_draw_area(const program *in_use, rect area) {
    if (!rect_is_empty(area)) {
        program_set_vector(in_use, UNIFORM_AREA, area.x, area.y, area.width, area.height);
        glDrawArrays(GL_TRIANGLES, 0, 6); // llvmpipe knows these for a rectangle, but not a strip
    }
}
