#include "engine/gfx/capture.h"

#include "engine/os/files/file.h"

#include <stb/stb_image_write.h>

texel capture_pixel(const capture *picture, int x, int y) {
    const uint8_t *bytes = picture->bytes.data + ((size_t)y * (size_t)picture->width + (size_t)x) * 4;
    return (texel){bytes[0], bytes[1], bytes[2], bytes[3]};
}

void capture_flip(capture *picture) {
    const size_t row_bytes = (size_t)picture->width * 4;
    for (int y = 0; y < picture->height / 2; y++) {
        uint8_t *restrict upper = picture->bytes.data + (size_t)y * row_bytes;
        uint8_t *restrict lower = picture->bytes.data + (size_t)(picture->height - 1 - y) * row_bytes;
        for (size_t i = 0; i < row_bytes; i++) {
            const uint8_t held = upper[i];
            upper[i] = lower[i];
            lower[i] = held;
        }
    }
}

void capture_straighten(capture *picture) {
    for (uint8_t *pixel = picture->bytes.data; pixel < picture->bytes.data + picture->bytes.size;
         pixel += 4) {
        const int alpha = pixel[3];
        for (int channel = 0; channel < 3 && alpha < 255; channel++) {
            pixel[channel] = (uint8_t)(alpha ? min_int(255, (pixel[channel] * 255 + alpha / 2) / alpha) : 0);
        }
    }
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
