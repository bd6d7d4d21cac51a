// Reads PNG and JPEG files that strangers may have made, and writes PNG.
#pragma once

#include "engine/base/arena.h"
#include "engine/base/buffer.h"
#include "engine/base/image.h"

enum {
    IMAGE_FILE_MAX_BYTES = 32 << 20,
    IMAGE_FILE_MAX_MEGAPIXELS = 64, // rounded down, as cameras count them: 9248×6936 is allowed
    IMAGE_FILE_MAX_SIDE = 65535,
    MEGAPIXEL = 1000000,
};

typedef enum {
    IMAGE_FINE,
    IMAGE_FOREIGN, // neither PNG nor JPEG
    IMAGE_DAMAGED,
    IMAGE_UNSUPPORTED, // a rare kind of JPEG, such as lossless, arithmetic or 12-bit
    IMAGE_TOO_LARGE,
    IMAGE_NO_MEMORY,
} image_verdict;

typedef struct {
    byte_span bytes;
    int width, height; // as stored, before any turning; set for IMAGE_TOO_LARGE too
    int orientation;   // EXIF's, from 1 to 8
    bool is_png;
    bool omits_huffman_tables; // as a webcam's JPEG does, meaning the standard ones
} image_file;

// Reads the headers alone. `out` borrows `bytes`.
image_verdict image_file_inspect(byte_span bytes, image_file *out);

// `file` was found fine. The picture comes out upright. One with a side past `longest_side` is shrunk to fit,
// by a whole factor.
image_verdict image_file_decode(const image_file *file, int longest_side, arena *memory, image *out);

// How many pixels image_file_decode would give.
int image_file_decoded_pixels(const image_file *file, int longest_side);

bool image_file_append_png(const image *picture, buffer *out); // false when memory runs out
