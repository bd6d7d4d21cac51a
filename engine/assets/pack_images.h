// The images that one pack's files name. However many name one, it is read once, decoded once for each
// size that it is shown at, and reported once.
#pragma once

#include "engine/assets/image_file.h"
#include "engine/assets/pack.h"

// For all of a pack's images together.
enum {
    PACK_MAX_MEGAPIXELS = 512, // as the files store them; this bounds the time to load
    PACK_MAX_KEPT_PIXELS = 4 * IMAGE_MAX_SIDE * IMAGE_MAX_SIDE, // after shrinking; this bounds the memory
};

typedef struct pack_picture pack_picture;
typedef struct pack_image pack_image;

struct pack_image {
    const pack_file *file;
    image_file header;
    bool refused;
    pack_picture *pictures;
    pack_image *next;
};

// Ready to use once the first three are set. Only the pictures outlive the pack.
typedef struct {
    const asset_pack *pack;
    arena *memory;     // for the pictures
    bool headers_only; // every picture comes back as NULL; only damage inside the pixels goes unnoticed
    pack_image *named; // a list of all so far
    int64_t stored_pixels, kept_pixels; // so far
    bool past_limit;
} pack_images;

// Finds the image as pack_find does, and checks its headers. NULL if it is no good.
pack_image *pack_images_find(pack_images *images, const char *reference, diag_place place,
                             diag_list *problems);

// The same, and gives its picture, shrunk to fit `longest_side`.
bool pack_images_load(pack_images *images, const char *reference, int longest_side, const image **out,
                      diag_place place, diag_list *problems);

// Decodes an image in full into the caller's memory, to read it as data.
bool pack_image_decode(pack_image *found, arena *memory, image *out, diag_place place, diag_list *problems);
