// The atlas is one texture that caches small pictures (glyphs, emoji, sprites), each at the size shown. They
// are packed in shelves: rows of pictures of about one height. A texel is one of its pixels.
#pragma once

#include "engine/base/common.h"

enum { ATLAS_SIDE = 2048, ATLAS_SLOTS = 8192, ATLAS_SHELF_KINDS = 32 };

typedef struct {
    uint8_t r, g, b, a; // premultiplied
} texel;

typedef struct {
    uint64_t key; // 0 in a free slot
    int x, y, width, height;
    int left, top;  // where the picture's corner goes, from the pen
    uint64_t stamp; // see atlas_renew
} atlas_entry;

// A row of pictures of about one height, so that a tall one wastes no room beside small ones.
typedef struct {
    int x, y, height;
} atlas_shelf;

typedef struct {
    texel pixels[ATLAS_SIDE][ATLAS_SIDE];
    atlas_entry slots[ATLAS_SLOTS];
    int used_slots;
    atlas_shelf shelves[ATLAS_SHELF_KINDS]; // the one being filled, for each height
    int used_rows;
    int rows_needed; // by the first frame after it was last emptied
    bool overflowed, just_emptied;
    int changed_top, changed_bottom; // the rows that the renderer has yet to upload
} atlas;

const atlas_entry *atlas_find(const atlas *cache, uint64_t key);

// Returns a cleared place for the caller to paint, or NULL when the atlas is full.
atlas_entry *atlas_add(atlas *cache, uint64_t key, int width, int height);

// For a picture that changes: true when the entry was last painted under another stamp, and the
// caller must now paint all of it again.
bool atlas_renew(atlas *cache, const atlas_entry *entry, uint64_t stamp);

// Call between frames: forgets everything once room runs short, as after many resizes.
void atlas_make_room(atlas *cache);

// Paints an entry with a picture of straight RGBA bytes, scaled to fit it exactly.
void atlas_paint_scaled(atlas *cache, const atlas_entry *entry, const uint8_t *rgba_bytes, int width,
                        int height);
