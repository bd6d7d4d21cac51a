// A cache of small pictures (glyphs, emoji), each kept at the size shown, in one texture's pixels.
#pragma once

#include "engine/base/common.h"

enum { ATLAS_SIDE = 2048, ATLAS_SLOTS = 8192 };

typedef struct {
    uint8_t r, g, b, a; // premultiplied
} texel;

typedef struct {
    uint64_t key; // 0 in a free slot
    int x, y, width, height;
    int left, top; // where the picture's corner goes, from the pen
} atlas_entry;

typedef struct {
    texel pixels[ATLAS_SIDE][ATLAS_SIDE];
    atlas_entry slots[ATLAS_SLOTS];
    int used_slots;
    int shelf_x, shelf_y, shelf_height;
    bool overflowed;
    int changed_top, changed_bottom; // the rows that the renderer has yet to upload
} atlas;

const atlas_entry *atlas_find(const atlas *cache, uint64_t key);

// Returns a cleared place for the caller to paint, or NULL when the atlas is full.
atlas_entry *atlas_add(atlas *cache, uint64_t key, int width, int height);

// Call between frames: forgets everything once room runs short, as after many resizes.
void atlas_make_room(atlas *cache);

// Paints an entry with a picture of straight RGBA bytes, scaled to fit it exactly.
void atlas_paint_scaled(atlas *cache, const atlas_entry *entry, const uint8_t *rgba_bytes, int width,
                        int height);
