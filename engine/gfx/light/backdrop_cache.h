// The unlit backdrop, painted once and copied to the window. A software rasteriser copies rows ten times as
// fast as it shades them; a GPU gains nothing, and is not asked to. Internal to gfx.
#pragma once

#include "engine/gfx/draw/canvas.h"
#include "engine/gfx/target.h"

// Ready to use when zeroed.
typedef struct {
    target picture;
    rgba edge, light; // of the last frame
    rect bounds;
    uint64_t version;
    int steady_frames;
    bool painted;
} backdrop_cache;

// Call once a frame. Returns the picture when it is to be painted now: once several frames have looked the
// same, so that a fade, a resize or a moving shader does not pay for it. Otherwise NULL. `version` changes
// whenever a backdrop shader's picture does.
const target *backdrop_cache_due(backdrop_cache *cache, const canvas *frame, uint64_t version);

// Onto the window, which is bound. Only while `painted`.
void backdrop_cache_copy(const backdrop_cache *cache, rect area);

void backdrop_cache_free(backdrop_cache *cache);
