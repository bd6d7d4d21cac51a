#include "engine/gfx/capture.h"

#include "engine/os/files/file.h"

#include <stb/stb_image_write.h>

texel capture_pixel(const capture *picture, int x, int y) {
    const uint8_t *bytes = picture->bytes.data + ((size_t)y * (size_t)picture->width + (size_t)x) * 4;
    return (texel){bytes[0], bytes[1], bytes[2], bytes[3]};
}

static void collect(void *png, void *bytes, int size) {
    buffer_append(png, bytes, (size_t)size);
}

bool capture_encode_png(const capture *picture, buffer *png) {
    return stbi_write_png_to_func(collect, png, picture->width, picture->height, 4, picture->bytes.data, 0) &&
           !png->failed;
}

bool capture_save_png(const capture *picture, const char *path, diag_list *problems) {
    buffer png = {0};
    const bool saved = capture_encode_png(picture, &png)
                           ? file_write(path, buffer_span(&png), FILE_QUICK, problems)
                           : DIAG_FAIL(problems, IN_FILE(path), "diag.no_memory");
    buffer_free(&png);
    return saved;
}

void capture_free(capture *picture) {
    buffer_free(&picture->bytes);
    *picture = (capture){0};
}
