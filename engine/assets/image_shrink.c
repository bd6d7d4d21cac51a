#include "engine/assets/image_shrink.h"

#include "engine/assets/exif.h"

enum { RGBA_BYTES = 4, ALPHA = 3 };

// Colours are weighed by their alpha, so that what is invisible leaves no fringe.
static void average_block(const decoded_image *from, int left, int top, int side, uint8_t *out) {
    const int columns = min_int(side, from->width - left);
    const int rows = min_int(side, from->height - top);
    const int channels = from->channels;
    const bool has_alpha = channels % 2 == 0;
    const int green = channels >= 3 ? 1 : 0;
    const int blue = channels >= 3 ? 2 : 0;
    uint64_t sums[RGBA_BYTES] = {0};
    for (int y = top; y < top + rows; y++) {
        const uint8_t *pixel =
            from->pixels + ((size_t)y * (size_t)from->width + (size_t)left) * (size_t)channels;
        for (int x = 0; x < columns; x++, pixel += channels) {
            const uint64_t alpha = has_alpha ? pixel[channels - 1] : UINT8_MAX;
            sums[0] += pixel[0] * alpha;
            sums[1] += pixel[green] * alpha;
            sums[2] += pixel[blue] * alpha;
            sums[ALPHA] += alpha;
        }
    }
    for (int i = 0; i < RGBA_BYTES; i++) {
        const uint64_t weight = i == ALPHA ? (uint64_t)columns * (uint64_t)rows : sums[ALPHA];
        out[i] = (uint8_t)(weight > 0 ? (sums[i] + weight / 2) / weight : 0);
    }
}

bool image_shrink(const decoded_image *from, int factor, arena *memory, image *out) {
    const int width = image_shrunk_side(from->width, factor);
    const int height = image_shrunk_side(from->height, factor);
    uint8_t *pixels = arena_alloc(memory, (size_t)width * (size_t)height * RGBA_BYTES);
    if (!pixels) {
        return false;
    }
    const exif_transform turn = exif_transform_of(from->orientation);
    for (int y = 0; y < height; y++) {
        const int row = turn.flips_y ? height - 1 - y : y;
        for (int x = 0; x < width; x++) {
            const int column = turn.flips_x ? width - 1 - x : x;
            const int index = turn.transposes ? column * height + row : row * width + column;
            average_block(from, x * factor, y * factor, factor, pixels + (size_t)index * RGBA_BYTES);
        }
    }
    *out = (image){turn.transposes ? height : width, turn.transposes ? width : height, pixels};
    return true;
}
