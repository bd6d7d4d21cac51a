#include "engine/assets/image_file.h"

#include "engine/assets/exif.h"
#include "engine/assets/image_shrink.h"
#include "engine/assets/jpeg_guard.h"
#include "engine/base/buffer.h"
#include "engine/base/hash.h"

#include <limits.h>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { PNG_SIGNATURE_BYTES = 8, PNG_CHUNK_FRAME = 12 };
enum { PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20, PNG_DEPTH_AT = 24, PNG_COLOUR_TYPE_AT = 25 };
enum { JPEG_MARKER_BYTES = 2 };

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
static image_verdict inspect_png(image_file *file) {
    const byte_span bytes = file->bytes;
    if (!walk_png(bytes, NULL) || !has_at(bytes, PNG_SIGNATURE_BYTES + 4, "IHDR")) {
        return IMAGE_DAMAGED;
    }
    const uint32_t width = number_at(bytes, PNG_WIDTH_AT);
    const uint32_t height = number_at(bytes, PNG_HEIGHT_AT);
    file->width = width <= INT_MAX ? (int)width : 0;
    file->height = height <= INT_MAX ? (int)height : 0;
    return IMAGE_FINE;
}

static image_verdict inspect_jpeg(image_file *file) {
    const byte_span bytes = file->bytes;
    const image_verdict verdict = jpeg_guard_inspect(file);
    return verdict != IMAGE_FINE ||
                   stbi_info_from_memory(bytes.data, (int)bytes.size, &file->width, &file->height, NULL)
               ? verdict
               : IMAGE_DAMAGED;
}

image_verdict image_file_inspect(byte_span bytes, image_file *out) {
    *out = (image_file){bytes, .orientation = EXIF_UPRIGHT, .is_png = has_at(bytes, 0, "\x89PNG\r\n\x1a\n")};
    if (!out->is_png && !has_at(bytes, 0, "\xff\xd8\xff")) {
        return IMAGE_FOREIGN;
    }
    if (bytes.size > IMAGE_FILE_MAX_BYTES) {
        return IMAGE_TOO_LARGE;
    }
    const image_verdict verdict = out->is_png ? inspect_png(out) : inspect_jpeg(out);
    if (verdict != IMAGE_FINE) {
        return verdict;
    }
    if (min_int(out->width, out->height) < 1) {
        return IMAGE_DAMAGED;
    }
    const bool fits = max_int(out->width, out->height) <= IMAGE_FILE_MAX_SIDE &&
                      (int64_t)out->width * out->height / MEGAPIXEL <= IMAGE_FILE_MAX_MEGAPIXELS;
    return fits ? IMAGE_FINE : IMAGE_TOO_LARGE;
}

// Never less than the true size, whatever the header holds.
static int png_pixel_bytes(byte_span bytes) {
    enum { TYPE_GREY = 0, TYPE_RGB = 2, TYPE_PALETTE = 3 };
    const int type = bytes.data[PNG_COLOUR_TYPE_AT];
    const int channels = type == TYPE_GREY || type == TYPE_PALETTE ? 1 : type == TYPE_RGB ? 3 : 4;
    return bytes.data[PNG_DEPTH_AT] > CHAR_BIT ? 2 * channels : channels;
}

// stb_image inflates a PNG's data without limit, whatever size its header gave: a megabyte can hold a
// gigabyte. So it is tried first in a room that is just large enough for the picture.
static image_verdict check_png_data(const image_file *file) {
    enum { ROW_OVERHEAD = 8, SLACK = 1 << 16 }; // each pass of an interlaced picture adds a byte to a row
    const int room = (file->width * png_pixel_bytes(file->bytes) + ROW_OVERHEAD) * file->height + SLACK;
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

static void collect(void *out, void *data, int size) {
    buffer_append(out, data, (size_t)size);
}

// stb_image has no default Huffman tables. Its encoder writes the standard ones, all in one segment, so that
// segment is taken from a picture of one pixel.
static bool copy_with_standard_tables(byte_span jpeg, buffer *out) {
    buffer sample = {0};
    stbi_write_jpg_to_func(collect, &sample, 1, 1, 1, "", 0);
    const byte_span tables = jpeg_find_huffman_segment(buffer_span(&sample));
    buffer_append(out, jpeg.data, JPEG_MARKER_BYTES);
    buffer_append(out, tables.data, tables.size);
    buffer_append(out, jpeg.data + JPEG_MARKER_BYTES, jpeg.size - JPEG_MARKER_BYTES);
    const bool copied = !sample.failed && !out->failed;
    buffer_free(&sample);
    return copied;
}

static int factor_to_fit(const image_file *file, int longest_side) {
    return (max_int(file->width, file->height) + longest_side - 1) / longest_side;
}

int image_file_decoded_pixels(const image_file *file, int longest_side) {
    const int factor = factor_to_fit(file, longest_side);
    return image_shrunk_side(file->width, factor) * image_shrunk_side(file->height, factor);
}

// Asks for the file's own channels: RGBA would add a byte for each pixel of a photo, and a copy for a PNG.
static image_verdict decode(byte_span bytes, int orientation, int factor, arena *memory, image *out) {
    decoded_image whole = {.orientation = orientation};
    uint8_t *pixels =
        stbi_load_from_memory(bytes.data, (int)bytes.size, &whole.width, &whole.height, &whole.channels, 0);
    if (!pixels) {
        const char *reason = stbi_failure_reason();
        return reason && strcmp(reason, "outofmem") == 0 ? IMAGE_NO_MEMORY : IMAGE_DAMAGED;
    }
    whole.pixels = pixels;
    const bool shrunk = image_shrink(&whole, factor, memory, out);
    stbi_image_free(pixels);
    return shrunk ? IMAGE_FINE : IMAGE_NO_MEMORY;
}

image_verdict image_file_decode(const image_file *file, int longest_side, arena *memory, image *out) {
    const int factor = factor_to_fit(file, longest_side);
    buffer completed = {0};
    image_verdict verdict = file->is_png ? check_png_data(file) : IMAGE_FINE;
    if (file->omits_huffman_tables && !copy_with_standard_tables(file->bytes, &completed)) {
        verdict = IMAGE_NO_MEMORY;
    }
    if (verdict == IMAGE_FINE) {
        const byte_span bytes = file->omits_huffman_tables ? buffer_span(&completed) : file->bytes;
        verdict = decode(bytes, file->orientation, factor, memory, out);
        out->id = hash_number(hash_bytes(HASH_START, file->bytes), (uint64_t)factor);
    }
    buffer_free(&completed);
    return verdict;
}

bool image_file_append_png(const image *picture, buffer *out) {
    return stbi_write_png_to_func(collect, out, picture->width, picture->height, 4, picture->rgba, 0) &&
           !out->failed;
}
