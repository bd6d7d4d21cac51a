#include "engine/gfx/readback/planes.h"

// A plane with a sample for each pixel, in steps of a byte.
typedef struct {
    rgba weights;
    float black;
} full_plane;

static const full_plane LUMA = {{219 * 0.2126f, 219 * 0.7152f, 219 * 0.0722f, 0}, 16}; // BT.709
static const full_plane ALPHA = {{0, 0, 0, 255}, 0};

static void draw(const target *surface, program_id shader, const plane_source *source, full_plane plane) {
    target_bind(surface);
    glDisable(GL_BLEND);
    const program *in_use = target_use(surface, source->programs, shader, source->drawn);
    program_set_vector(in_use, UNIFORM_LIGHT, source->transparent ? 1 : 0, 0, 0, 0);
    program_set_colour(in_use, UNIFORM_COLOUR, plane.weights);
    program_set_vector(in_use, UNIFORM_SECOND_COLOUR, plane.black, 0, 0, 0);
    target_draw_area(in_use, (rect){0, 0, surface->extent.x, surface->extent.y});
}

// `place` is an address, or an offset in the pixel buffer that is bound.
static void read_target(const target *surface, GLenum channels, uintptr_t place) {
    glBindFramebuffer(GL_FRAMEBUFFER, surface->framebuffer);
    glReadPixels(0, 0, surface->width, surface->height, channels, GL_UNSIGNED_BYTE,
                 (void *)place); // NOLINT(performance-no-int-to-ptr)
}

static bool read_rgba(target *surface, const plane_source *source, uintptr_t place) {
    if (!target_resize(surface, source->drawn->width, source->drawn->height, TARGET_BYTES)) {
        return false;
    }
    surface->extent = source->drawn->extent;
    draw(surface, PROGRAM_READ_RGBA, source, (full_plane){0});
    read_target(surface, GL_RGBA, place);
    return true;
}

// Drawing on the first part then draws on all of them.
static bool fit_parts(target *parts, const target *drawn) {
    const int width = drawn->width / 2, height = drawn->height / 2;
    if (parts[PART_V].width == width && parts[PART_V].height == height) {
        return true;
    }
    for (int id = 0; id < PART_COUNT; id++) {
        if (!target_resize(&parts[id], width, height, id < PART_U ? TARGET_TWO_BYTES : TARGET_ONE_BYTE)) {
            return false;
        }
    }
    parts[0].extent = drawn->extent;
    glBindFramebuffer(GL_FRAMEBUFFER, parts[0].framebuffer);
    GLenum attachments[PART_COUNT];
    for (int id = 0; id < PART_COUNT; id++) {
        attachments[id] = GL_COLOR_ATTACHMENT0 + (GLenum)id;
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachments[id], GL_TEXTURE_2D, parts[id].texture, 0);
    }
    glDrawBuffers(PART_COUNT, attachments);
    return true;
}

// Each part is read into every other row of the plane.
static void read_full_plane(const target *parts, uintptr_t place) {
    const int width = 2 * parts[0].width;
    glPixelStorei(GL_PACK_ROW_LENGTH, width); // in pairs of samples, so two rows
    read_target(&parts[PART_UPPER_ROWS], GL_RG, place);
    read_target(&parts[PART_LOWER_ROWS], GL_RG, place + (uintptr_t)width);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
}

static bool read_yuv(target *parts, const plane_source *source, bool with_alpha, uintptr_t place) {
    if (!fit_parts(parts, source->drawn)) {
        return false;
    }
    const uintptr_t blocks = (uintptr_t)parts[0].width * (uintptr_t)parts[0].height;
    draw(&parts[0], PROGRAM_READ_YUV, source, LUMA);
    read_full_plane(parts, place);
    read_target(&parts[PART_U], GL_RED, place + 4 * blocks);
    read_target(&parts[PART_V], GL_RED, place + 5 * blocks);
    if (with_alpha) {
        draw(&parts[0], PROGRAM_READ_YUV, source, ALPHA);
        read_full_plane(parts, place + 6 * blocks);
    }
    return true;
}

bool planes_read(plane_set *planes, const plane_source *source, pixel_destination to) {
    const uintptr_t place = (uintptr_t)to.memory;
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, to.pixel_buffer);
    const bool read = to.layout == PIXELS_RGBA
                          ? read_rgba(&planes->whole, source, place)
                          : read_yuv(planes->parts, source, to.layout == PIXELS_YUVA420, place);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    return read;
}

void planes_free(plane_set *planes) {
    target_free(&planes->whole);
    for (int id = 0; id < PART_COUNT; id++) {
        target_free(&planes->parts[id]);
    }
}
