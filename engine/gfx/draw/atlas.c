#include "engine/gfx/draw/atlas.h"

#include "engine/gfx/geometry.h"

#include <string.h>

enum { MARGIN = 1 }; // clear texels around each picture, for filtering to read
enum { LOWEST_SHELF = 16, LARGEST_PIXEL_ART = 48, WIDEST_FOOTPRINT = 20 };

static int slot_of(const atlas *cache, uint64_t key) {
    int slot = (int)((key ^ key >> 32) % ATLAS_SLOTS);
    while (cache->slots[slot].key != 0 && cache->slots[slot].key != key) {
        slot = (slot + 1) % ATLAS_SLOTS;
    }
    return slot;
}

const atlas_entry *atlas_find(const atlas *cache, uint64_t key) {
    const atlas_entry *entry = &cache->slots[slot_of(cache, key)];
    return entry->key == key ? entry : NULL;
}

static void mark_changed(atlas *cache, int top, int height) {
    cache->changed_top = cache->changed_bottom == 0 ? top : min_int(cache->changed_top, top);
    cache->changed_bottom = max_int(cache->changed_bottom, top + height);
}

// NULL when there is no room.
static atlas_shelf *shelf_for(atlas *cache, int width, int height) {
    atlas_shelf *shelf = cache->shelves;
    int rows = LOWEST_SHELF;
    for (; rows < height; shelf++) {
        rows += rows / 4;
    }
    if (shelf->height == 0 || shelf->x + width > ATLAS_SIDE) {
        if (cache->used_rows + rows > ATLAS_SIDE) {
            return NULL;
        }
        *shelf = (atlas_shelf){0, cache->used_rows, rows};
        cache->used_rows += rows;
    }
    return shelf;
}

atlas_entry *atlas_add(atlas *cache, uint64_t key, int width, int height) {
    const int full_width = width + 2 * MARGIN;
    const int full_height = height + 2 * MARGIN;
    if (full_width > ATLAS_SIDE || full_height > ATLAS_SIDE / 2) {
        return NULL;
    }
    atlas_shelf *shelf = shelf_for(cache, full_width, full_height);
    if (!shelf || cache->used_slots >= ATLAS_SLOTS * 3 / 4) {
        cache->overflowed = true;
        return NULL;
    }
    for (int row = 0; row < full_height; row++) {
        memset(&cache->pixels[shelf->y + row][shelf->x], 0, sizeof(texel) * (size_t)full_width);
    }
    mark_changed(cache, shelf->y, full_height);

    atlas_entry *entry = &cache->slots[slot_of(cache, key)];
    *entry = (atlas_entry){key, shelf->x + MARGIN, shelf->y + MARGIN, width, height};
    cache->used_slots++;
    shelf->x += full_width;
    return entry;
}

bool atlas_renew(atlas *cache, const atlas_entry *entry, uint64_t stamp) {
    if (entry->stamp == stamp) {
        return false;
    }
    cache->slots[entry - cache->slots].stamp = stamp;
    mark_changed(cache, entry->y, entry->height);
    return true;
}

void atlas_make_room(atlas *cache) {
    // Tidying early spares a frame its missing glyphs, but not if one frame's pictures alone fill that much.
    const bool crowded = cache->used_rows > max_int(ATLAS_SIDE * 3 / 4, cache->rows_needed);
    if (cache->just_emptied && !cache->overflowed) {
        cache->rows_needed = cache->used_rows;
        cache->just_emptied = false;
    } else if (cache->overflowed || crowded || cache->used_slots > ATLAS_SLOTS / 2) {
        memset(cache->slots, 0, sizeof cache->slots);
        memset(cache->shelves, 0, sizeof cache->shelves);
        cache->used_slots = cache->used_rows = 0;
        cache->overflowed = false;
        cache->just_emptied = true;
    }
}

typedef struct {
    float from, to;
} extent;

// The source pixels under one target pixel. At least one wide, which makes enlarging bilinear,
// apart from pixel art, which stays sharp. Of very many, the middle ones will do.
static extent footprint(int index, int target_size, int source_size) {
    const float ratio = (float)source_size / (float)target_size;
    const float centre = ((float)index + 0.5f) * ratio;
    const float half = clamp(ratio, source_size <= LARGEST_PIXEL_ART ? 0 : 1, WIDEST_FOOTPRINT) / 2;
    return (extent){fmaxf(centre - half, 0), fminf(centre + half, (float)source_size)};
}

static float share_of(extent span, int index) {
    return (fminf(span.to, (float)index + 1) - fmaxf(span.from, (float)index)) / (span.to - span.from);
}

static texel average(const uint8_t *rgba_bytes, int width, extent across, extent down) {
    float sum[4] = {0};
    for (int y = (int)down.from; (float)y < down.to; y++) {
        for (int x = (int)across.from; (float)x < across.to; x++) {
            const uint8_t *source = rgba_bytes + ((size_t)y * (size_t)width + (size_t)x) * 4;
            const float alpha = share_of(across, x) * share_of(down, y) * (float)source[3];
            for (int channel = 0; channel < 3; channel++) {
                sum[channel] += alpha * (float)source[channel] / 255;
            }
            sum[3] += alpha;
        }
    }
    return (texel){(uint8_t)lroundf(sum[0]), (uint8_t)lroundf(sum[1]), (uint8_t)lroundf(sum[2]),
                   (uint8_t)lroundf(sum[3])};
}

void atlas_paint_scaled(atlas *cache, const atlas_entry *entry, const uint8_t *rgba_bytes, int width,
                        int height) {
    for (int y = 0; y < entry->height; y++) {
        const extent down = footprint(y, entry->height, height);
        for (int x = 0; x < entry->width; x++) {
            cache->pixels[entry->y + y][entry->x + x] =
                average(rgba_bytes, width, footprint(x, entry->width, width), down);
        }
    }
}
