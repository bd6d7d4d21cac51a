// Reads PNG and JPEG files that strangers may have made.
#pragma once

#include "engine/base/arena.h"
#include "engine/base/image.h"

typedef enum { IMAGE_FINE, IMAGE_FOREIGN, IMAGE_DAMAGED, IMAGE_TOO_LARGE, IMAGE_NO_MEMORY } image_verdict;

typedef struct {
    byte_span bytes;
    int width, height; // set for IMAGE_TOO_LARGE too
    bool is_png;
} image_file;

// Reads the headers alone. `out` borrows `bytes`.
image_verdict image_file_inspect(byte_span bytes, image_file *out);

// `file` was found fine. One with a side past `longest_side` is shrunk to fit, by a whole factor.
image_verdict image_file_decode(const image_file *file, int longest_side, arena *memory, image *out);
