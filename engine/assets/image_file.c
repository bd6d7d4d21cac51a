#include "engine/assets/image_file.h"

#include "engine/assets/jpeg_guard.h"
#include "engine/base/buffer.h"
#include "engine/base/hash.h"

#include <limits.h>
#include <stb/stb_image.h>
#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 4, ALPHA = 3 };
enum { PNG_SIGNATURE_BYTES = 8, PNG_CHUNK_FRAME = 12, PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20 };

static bool has_at(byte_span bytes, size_t offset, const char *text) {
    const size_t length = strlen(text);
    return offset + length <= bytes.size && memcmp(bytes.data + offset, text, length) == 0;
}

static uint32_t number_at(byte_span bytes, size_t offset) {
    const uint8_t *at = bytes.data + offset;
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

// Returns whether every chunk is whole, up to the closing one. `packed`, unless NULL, gets the pixel data.
static bool walk_png(byte_span bytes, buffer *packed) {
    for (size_t at = PNG_SIGNATURE_BYTES; bytes.size - at >= PNG_CHUNK_FRAME;) {
        const size_t length = number_at(bytes, at);
        if (length > bytes.size - at - PNG_CHUNK_FRAME) {
            return false;
        }
        if (has_at(bytes, at + 4, "IEND")) {
            return true;
        }
        if (packed && has_at(bytes, at + 4, "IDAT")) {
            buffer_append(packed, bytes.data + at + 8, length);
        }
        at += PNG_CHUNK_FRAME + length;
    }
    return false;
}

// stb_image gives no size for a PNG that it finds too large, and the message needs one.
static bool inspect_png(image_file *file) {
    const byte_span bytes = file->bytes;
    if (!walk_png(bytes, NULL) || !has_at(bytes, PNG_SIGNATURE_BYTES + 4, "IHDR")) {
        return false;
    }
    const uint32_t width = number_at(bytes, PNG_WIDTH_AT);
    const uint32_t height = number_at(bytes, PNG_HEIGHT_AT);
    file->width = width <= INT_MAX ? (int)width : 0;
    file->height = height <= INT_MAX ? (int)height : 0;
    return true;
}

static bool inspect_jpeg(image_file *file) {
    const byte_span bytes = file->bytes;
    return jpeg_is_safe(bytes) &&
           stbi_info_from_memory(bytes.data, (int)bytes.size, &file->width, &file->height, NULL);
}

image_verdict image_file_inspect(byte_span bytes, image_file *out) {
    *out = (image_file){bytes, .is_png = has_at(bytes, 0, "\x89PNG\r\n\x1a\n")};
    if (!out->is_png && !has_at(bytes, 0, "\xff\xd8\xff")) {
        return IMAGE_FOREIGN;
    }
    if (bytes.size > INT_MAX || !(out->is_png ? inspect_png(out) : inspect_jpeg(out)) ||
        min_int(out->width, out->height) < 1) {
        return IMAGE_DAMAGED;
    }
    return max_int(out->width, out->height) > IMAGE_MAX_SIDE ? IMAGE_TOO_LARGE : IMAGE_FINE;
}

// stb_image inflates a PNG's data without limit, whatever size its header gave: a megabyte can hold a
// gigabyte. So it is tried first in a room that the picture would fit at its deepest.
static image_verdict check_png_data(const image_file *file) {
    enum { DEEPEST_PIXEL_BYTES = 8, SLACK = 1 << 16 };
    const int room = (file->width + 1) * file->height * DEEPEST_PIXEL_BYTES + SLACK;
    buffer packed = {0};
    walk_png(file->bytes, &packed);
    char *rows = malloc((size_t)room);
    image_verdict verdict = IMAGE_NO_MEMORY;
    if (rows && !packed.failed) {
        const bool fits = stbi_zlib_decode_buffer(rows, room, buffer_text(&packed), (int)packed.size) > 0;
        verdict = fits ? IMAGE_FINE : IMAGE_DAMAGED;
    }
    free(rows);
    buffer_free(&packed);
    return verdict;
}

// Colours are weighed by their alpha, so that what is invisible leaves no fringe.
static void average_block(const image *from, int left, int top, int side, uint8_t *out) {
    const int right = min_int(left + side, from->width);
    const int bottom = min_int(top + side, from->height);
    uint64_t sums[CHANNELS] = {0};
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            const uint8_t *pixel = from->rgba + ((size_t)y * (size_t)from->width + (size_t)x) * CHANNELS;
            for (int i = 0; i < ALPHA; i++) {
                sums[i] += (uint64_t)pixel[i] * pixel[ALPHA];
            }
            sums[ALPHA] += pixel[ALPHA];
        }
    }
    for (int i = 0; i < CHANNELS; i++) {
        const uint64_t weight =
            i == ALPHA ? (uint64_t)(right - left) * (uint64_t)(bottom - top) : sums[ALPHA];
        out[i] = (uint8_t)(weight > 0 ? (sums[i] + weight / 2) / weight : 0);
    }
}

static bool copy_to_fit(const image *from, int longest_side, arena *memory, image *out) {
    const int factor = (max_int(from->width, from->height) + longest_side - 1) / longest_side;
    const int width = (from->width + factor - 1) / factor;
    const int height = (from->height + factor - 1) / factor;
    const size_t size = (size_t)width * (size_t)height * CHANNELS;
    uint8_t *pixels = arena_alloc(memory, size);
    if (!pixels) {
        return false;
    }
    *out = (image){width, height, pixels, hash_number(from->id, (uint64_t)factor)};
    if (factor == 1) {
        memcpy(pixels, from->rgba, size);
        return true;
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++, pixels += CHANNELS) {
            average_block(from, x * factor, y * factor, factor, pixels);
        }
    }
    return true;
}

image_verdict image_file_decode(const image_file *file, int longest_side, arena *memory, image *out) {
    const image_verdict verdict = file->is_png ? check_png_data(file) : IMAGE_FINE;
    if (verdict != IMAGE_FINE) {
        return verdict;
    }
    image whole = {.id = hash_bytes(HASH_START, file->bytes)};
    int channels_in_file = 0;
    uint8_t *pixels = stbi_load_from_memory(file->bytes.data, (int)file->bytes.size, &whole.width,
                                            &whole.height, &channels_in_file, CHANNELS);
    if (!pixels) {
        return IMAGE_DAMAGED;
    }
    whole.rgba = pixels;
    const bool copied = copy_to_fit(&whole, longest_side, memory, out);
    stbi_image_free(pixels);
    return copied ? IMAGE_FINE : IMAGE_NO_MEMORY;
}
