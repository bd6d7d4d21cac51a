#include "engine/gfx/light/backdrop_cache.h"

enum { FRAMES_TO_WAIT = 5 };

static bool same_colour(rgba a, rgba b) {
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

const target *backdrop_cache_due(backdrop_cache *cache, const canvas *frame, uint64_t version) {
    const bool steady = cache->version == version && same_colour(cache->edge, frame->backdrop.edge) &&
                        same_colour(cache->light, frame->backdrop.light) &&
                        cache->bounds.width == frame->bounds.width &&
                        cache->bounds.height == frame->bounds.height;
    if (!steady) {
        *cache = (backdrop_cache){cache->picture, frame->backdrop.edge, frame->backdrop.light, frame->bounds,
                                  version};
    }
    if (!steady || cache->painted || ++cache->steady_frames < FRAMES_TO_WAIT ||
        !target_resize(&cache->picture, (int)frame->bounds.width, (int)frame->bounds.height,
                       TARGET_AS_WINDOW)) {
        return NULL;
    }
    cache->picture.extent = (point){frame->bounds.width, frame->bounds.height};
    cache->picture.top_row_first = true;
    cache->painted = true;
    return &cache->picture;
}

void backdrop_cache_copy(const backdrop_cache *cache, rect area) {
    if (!rect_is_empty(area)) {
        area = rect_snap(area);
        const GLint left = (GLint)area.x;
        const GLint right = (GLint)rect_right(area);
        const GLint top = (GLint)area.y;
        const GLint bottom = (GLint)rect_bottom(area);
        const GLint height = cache->picture.height;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, cache->picture.framebuffer);
        glBlitFramebuffer(left, top, right, bottom, left, height - top, right, height - bottom,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    }
}

void backdrop_cache_free(backdrop_cache *cache) {
    target_free(&cache->picture);
    *cache = (backdrop_cache){0};
}
