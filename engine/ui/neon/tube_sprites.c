#include "engine/ui/neon/tube_sprites.h"

#include "engine/gfx/draw/canvas.h"

static const float SHEEN_RADII = 3.2f; // the tight glow that is painted with the glass ends this far out

static float distance_to(tube_segment piece, point at) {
    const point along = {piece.to.x - piece.from.x, piece.to.y - piece.from.y};
    const point offset = {at.x - piece.from.x, at.y - piece.from.y};
    const float share =
        saturate((offset.x * along.x + offset.y * along.y) / (along.x * along.x + along.y * along.y + 1e-6f));
    return point_distance(offset, point_scale(along, share));
}

static atlas_entry *add_entry(atlas *cache, uint64_t key, rect box, float step) {
    const int left = (int)floorf(box.x / step);
    const int top = (int)floorf(box.y / step);
    atlas_entry *entry = atlas_add(cache, key, (int)ceilf(rect_right(box) / step) - left,
                                   (int)ceilf(rect_bottom(box) / step) - top);
    if (entry) {
        entry->left = left;
        entry->top = top;
    }
    return entry;
}

// The distance to the path from each texel's middle along one row, up to `limit`.
static void measure_row(const tube_path *path, point first, int count, float limit, float *distances) {
    for (int x = 0; x < count; x++) {
        distances[x] = limit;
    }
    for (const tube_segment *piece = path->segments; piece < path->segments + path->count; piece++) {
        if (first.y < fminf(piece->from.y, piece->to.y) - limit ||
            first.y > fmaxf(piece->from.y, piece->to.y) + limit) {
            continue;
        }
        const int end = min_int(count, (int)(fmaxf(piece->from.x, piece->to.x) + limit - first.x) + 1);
        for (int x = max_int(0, (int)(fminf(piece->from.x, piece->to.x) - limit - first.x)); x < end; x++) {
            distances[x] = fminf(distances[x], distance_to(*piece, (point){first.x + (float)x, first.y}));
        }
    }
}

// Both are premultiplied, but `top` is given straight, with the share that it covers.
static rgba cover(rgba under, rgba top, float share) {
    return rgba_mix(under, (rgba){top.r, top.g, top.b, 1}, share);
}

static texel shade(const tube_desc *tube, float from_path) {
    const float radii = fabsf(from_path - tube->outline) / tube->radius;
    const float sheen = saturate(1 - radii / SHEEN_RADII);
    const float across = saturate(1 - radii * radii * 1.25f);
    rgba result = {0};
    if (from_path < tube->outline) {
        result = cover(result, rgba_shade(tube->colour, 0.16f), 0.9f);
    }
    result = cover(result, tube->colour, 0.8f * sheen * sheen);
    // The gas is white-hot along the middle, and shows its colour toward the glass.
    const rgba gas = rgba_mix(tube->colour, WHITE, 0.95f * across * (2 - across) * across);
    return texel_of(cover(result, gas, saturate((1 - radii) * tube->radius + 0.5f)));
}

const atlas_entry *tube_paint_glass(atlas *cache, uint64_t key, const tube_path *path,
                                    const tube_desc *tube) {
    const float limit = tube->outline + SHEEN_RADII * tube->radius + 1;
    const atlas_entry *entry = add_entry(cache, key, rect_grow(tube_path_bounds(path), limit), 1);
    float distances[ATLAS_SIDE] = {0};
    for (int y = 0; entry && y < entry->height; y++) {
        const point first = {(float)entry->left + 0.5f, (float)(entry->top + y) + 0.5f};
        measure_row(path, first, entry->width, limit, distances);
        for (int x = 0; x < entry->width; x++) {
            cache->pixels[entry->y + y][entry->x + x] =
                distances[x] < limit ? shade(tube, distances[x]) : (texel){0};
        }
    }
    return entry;
}

const atlas_entry *tube_paint_halo(atlas *cache, uint64_t key, const tube_path *path, const tube_desc *tube) {
    const float step = tube_halo_step(tube);
    const float reach = tube->reach / step;
    const float outline = tube->outline / step;
    const atlas_entry *entry =
        add_entry(cache, key, rect_grow(tube_path_bounds(path), tube->outline + tube->reach), step);
    tube_path small = *path;
    for (int i = 0; i < small.count; i++) {
        small.segments[i] = (tube_segment){point_scale(path->segments[i].from, 1 / step),
                                           point_scale(path->segments[i].to, 1 / step)};
    }
    float distances[ATLAS_SIDE] = {0};
    for (int y = 0; entry && y < entry->height; y++) {
        const point first = {(float)entry->left + 0.5f, (float)(entry->top + y) + 0.5f};
        measure_row(&small, first, entry->width, outline + reach, distances);
        for (int x = 0; x < entry->width; x++) {
            const float near = 1 - saturate((distances[x] - outline) / reach);
            const float light = near * near * (0.16f + 0.42f * near * near * near * near);
            cache->pixels[entry->y + y][entry->x + x] = texel_of((rgba){light, light, light, light});
        }
    }
    return entry;
}
