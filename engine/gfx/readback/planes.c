#include "engine/gfx/readback/planes.h"

// A sample is `offset + range * dot(weights, colour)`, in steps of a byte. The weights are BT.709's.
static const struct {
    program_id shader;
    int divisor; // of the frame's sides
    rgba weights;
    float offset, range;
} PLANES[PLANE_COUNT] = {
    [PLANE_RGBA] = {PROGRAM_READ_RGBA, 1},
    [PLANE_Y] = {PROGRAM_READ_PLANE, 1, {0.2126f, 0.7152f, 0.0722f, 0}, 16, 219},
    [PLANE_U] = {PROGRAM_READ_HALF_PLANE, 2, {-0.114572f, -0.385428f, 0.5f, 0}, 128, 224},
    [PLANE_V] = {PROGRAM_READ_HALF_PLANE, 2, {0.5f, -0.454153f, -0.045847f, 0}, 128, 224},
    [PLANE_ALPHA] = {PROGRAM_READ_PLANE, 1, {0, 0, 0, 1}, 0, 255},
};

static const struct {
    int first, last;
} LAYOUTS[] = {
    [PIXELS_RGBA] = {PLANE_RGBA, PLANE_RGBA},
    [PIXELS_YUV420] = {PLANE_Y, PLANE_V},
    [PIXELS_YUVA420] = {PLANE_Y, PLANE_ALPHA},
};

static bool draw_plane(target *surface, int id, const plane_source *source) {
    const target *drawn = source->drawn;
    if (!target_resize(surface, drawn->width / PLANES[id].divisor, drawn->height / PLANES[id].divisor,
                       id == PLANE_RGBA ? TARGET_BYTES : TARGET_ONE_BYTE)) {
        return false;
    }
    surface->extent = drawn->extent;
    target_bind(surface);
    glDisable(GL_BLEND);
    const program *in_use = target_use(surface, source->programs, PLANES[id].shader, drawn);
    program_set_colour(in_use, UNIFORM_COLOUR, PLANES[id].weights);
    program_set_vector(in_use, UNIFORM_LIGHT, PLANES[id].offset, PLANES[id].range,
                       source->transparent ? 1 : 0, 0);
    target_draw_area(in_use, (rect){0, 0, drawn->extent.x, drawn->extent.y});
    return true;
}

bool planes_read(plane_set *planes, const plane_source *source, pixel_destination to) {
    const int first = LAYOUTS[to.layout].first, last = LAYOUTS[to.layout].last;
    for (int id = first; id <= last; id++) {
        if (!draw_plane(&planes->targets[id], id, source)) {
            return false;
        }
    }
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, to.pixel_buffer);
    uintptr_t place = (uintptr_t)to.memory;
    for (int id = first; id <= last; id++) {
        const target *plane = &planes->targets[id];
        glBindFramebuffer(GL_FRAMEBUFFER, plane->framebuffer);
        glReadPixels(0, 0, plane->width, plane->height, id == PLANE_RGBA ? GL_RGBA : GL_RED, GL_UNSIGNED_BYTE,
                     (void *)place); // NOLINT(performance-no-int-to-ptr): in a pixel buffer it is an offset
        place += (uintptr_t)plane->width * (uintptr_t)plane->height;
    }
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    return true;
}

void planes_free(plane_set *planes) {
    for (int id = 0; id < PLANE_COUNT; id++) {
        target_free(&planes->targets[id]);
    }
}
