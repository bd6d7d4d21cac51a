// The input is one image file.
#include "tests/fuzz/fuzz.h"

#include "engine/assets/exif.h"
#include "engine/assets/image_file.h"

enum { MOST_PIXELS = 1 << 18, SHOWN_SIDE = 12 }; // more pixels would only slow the search

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    image_file file;
    if (image_file_inspect((byte_span){data, size}, &file) != IMAGE_FINE ||
        file.width * file.height > MOST_PIXELS) {
        return 0;
    }
    arena memory = {0};
    image picture;
    if (image_file_decode(&file, SHOWN_SIDE, &memory, &picture) == IMAGE_FINE) {
        const bool small = max_int(file.width, file.height) <= SHOWN_SIDE;
        const bool turned = exif_transform_of(file.orientation).transposes;
        expect(min_int(picture.width, picture.height) >= 1, "a picture has pixels");
        expect(max_int(picture.width, picture.height) <= SHOWN_SIDE, "a picture fits its use");
        expect(!small || picture.width == (turned ? file.height : file.width), "the header's size is true");
        expect(picture.width * picture.height == image_file_decoded_pixels(&file, SHOWN_SIDE),
               "a picture takes the memory that was counted for it");
    }
    arena_free(&memory);
    return 0;
}
