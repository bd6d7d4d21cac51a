#include "engine/ui/pixel/pixel_board.h"

#include "engine/base/hash.h"

#include <string.h>

enum { SOLID_SIDE = 3, LEAST_COVERAGE = 110 };

pixel_board pixel_board_over(canvas *frame, rect area, int size) {
    const int width = (int)area.width, height = (int)area.height;
    const int left = width % size / 2, top = height % size / 2;
    return (pixel_board){frame,
                         size,
                         {roundf(area.x) + (float)left, roundf(area.y) + (float)top},
                         width / size,
                         height / size};
}

rect pixel_rect(const pixel_board *grid, pixel_box box) {
    return (rect){grid->origin.x + (float)(box.x * grid->size), grid->origin.y + (float)(box.y * grid->size),
                  (float)(box.width * grid->size), (float)(box.height * grid->size)};
}

// Shapes have soft edges, so a fill is the middle of a white patch, stretched.
void pixel_fill(const pixel_board *grid, pixel_box box, rgba colour) {
    atlas *cache = &grid->frame->atlas;
    const uint64_t key = hash_text(HASH_START, "pixel_fill");
    const atlas_entry *patch = atlas_find(cache, key);
    if (!patch) {
        patch = atlas_add(cache, key, SOLID_SIDE, SOLID_SIDE);
        for (int y = 0; patch && y < SOLID_SIDE; y++) {
            memset(&cache->pixels[patch->y + y][patch->x], UINT8_MAX, SOLID_SIDE * sizeof(texel));
        }
    }
    if (patch && box.width > 0 && box.height > 0) {
        canvas_sprite(grid->frame, &(atlas_entry){key, patch->x + 1, patch->y + 1, 1, 1},
                      pixel_rect(grid, box), colour);
    }
}

void pixel_outline(const pixel_board *grid, pixel_box box, rgba colour) {
    pixel_fill(grid, (pixel_box){box.x + 1, box.y, box.width - 2, 1}, colour);
    pixel_fill(grid, (pixel_box){box.x + 1, box.y + box.height - 1, box.width - 2, 1}, colour);
    pixel_fill(grid, (pixel_box){box.x, box.y + 1, 1, box.height - 2}, colour);
    pixel_fill(grid, (pixel_box){box.x + box.width - 1, box.y + 1, 1, box.height - 2}, colour);
}

static texel hardened(texel soft) {
    if (soft.a < LEAST_COVERAGE) {
        return (texel){0};
    }
    return (texel){(uint8_t)(soft.r * UINT8_MAX / soft.a), (uint8_t)(soft.g * UINT8_MAX / soft.a),
                   (uint8_t)(soft.b * UINT8_MAX / soft.a), UINT8_MAX};
}

void pixel_stamp(const pixel_board *grid, const atlas_entry *small, int x, int y, rgba tint) {
    if (!small) {
        return;
    }
    atlas *cache = &grid->frame->atlas;
    const int size = grid->size;
    const uint64_t key = hash_number(small->key, (uint64_t)size);
    const atlas_entry *large = atlas_find(cache, key);
    if (!large) {
        large = atlas_add(cache, key, small->width * size, small->height * size);
        for (int row = 0; large && row < large->height; row++) {
            for (int column = 0; column < large->width; column++) {
                cache->pixels[large->y + row][large->x + column] =
                    hardened(cache->pixels[small->y + row / size][small->x + column / size]);
            }
        }
    }
    canvas_sprite(grid->frame, large, pixel_rect(grid, (pixel_box){x, y, small->width, small->height}), tint);
}

static texel ink_of(const pixel_colour_key *palette, char letter) {
    while (palette->letter && palette->letter != letter) {
        palette++;
    }
    return palette->letter ? texel_of(rgba_from_hex(palette->colour)) : (texel){0};
}

static const atlas_entry *paint_art(atlas *cache, uint64_t key, const pixel_art *art) {
    int width = 0, height = 0;
    for (; height < PIXEL_ART_ROWS && art->rows[height]; height++) {
        width = max_int(width, (int)strlen(art->rows[height]));
    }
    const atlas_entry *entry = atlas_add(cache, key, width, height);
    for (int y = 0; entry && y < height; y++) {
        for (int x = 0; art->rows[y][x]; x++) {
            cache->pixels[entry->y + y][entry->x + x] = ink_of(art->palette, art->rows[y][x]);
        }
    }
    return entry;
}

void pixel_art_draw(const pixel_board *grid, const pixel_art *art, pixel_box centred_in, rgba tint) {
    const uint64_t key = hash_number(hash_text(HASH_START, "pixel_art"), (uintptr_t)art);
    const atlas_entry *small = atlas_find(&grid->frame->atlas, key);
    small = small ? small : paint_art(&grid->frame->atlas, key, art);
    if (small) {
        pixel_stamp(grid, small, centred_in.x + (centred_in.width - small->width) / 2,
                    centred_in.y + (centred_in.height - small->height) / 2, tint);
    }
}
