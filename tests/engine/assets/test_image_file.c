#include "tests/support/test.h"

#include "engine/assets/image_file.h"
#include "engine/assets/jpeg_guard.h"
#include "engine/base/buffer.h"

#include <stb/stb_image_write.h>

enum { COLUMNS = 3, ROWS = 2, BLOCK = 16, WIDTH = COLUMNS * BLOCK, HEIGHT = ROWS * BLOCK, SHADE_STEP = 40 };

static void collect(void *out, void *data, int size) {
    buffer_append(out, data, (size_t)size);
}

// Six blocks of grey, from dark to light: abc over def.
static buffer six_blocks(void) {
    uint8_t pixels[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            pixels[y][x] = (uint8_t)((y / BLOCK * COLUMNS + x / BLOCK) * SHADE_STEP);
        }
    }
    buffer jpeg = {0};
    assert_true(stbi_write_jpg_to_func(collect, &jpeg, WIDTH, HEIGHT, 1, pixels, 95));
    return jpeg;
}

static image decode(byte_span bytes, int longest_side, arena *memory) {
    image_file header;
    image picture;
    assert_int_equal(image_file_inspect(bytes, &header), IMAGE_FINE);
    assert_int_equal(image_file_decode(&header, longest_side, memory, &picture), IMAGE_FINE);
    assert_int_equal(image_file_decoded_pixels(&header, longest_side), picture.width * picture.height);
    return picture;
}

// `expected` has a letter for each block, and a slash after each row.
static void assert_blocks(const buffer *jpeg, const char *expected) {
    arena memory = {0};
    const image picture = decode(buffer_span(jpeg), COLUMNS, &memory);
    buffer seen = {0};
    for (int i = 0; i < picture.width * picture.height; i++) {
        buffer_printf(&seen, "%c%s", 'a' + (picture.rgba[i * 4] + SHADE_STEP / 2) / SHADE_STEP,
                      (i + 1) % picture.width == 0 ? "/" : "");
    }
    assert_string_equal(buffer_text(&seen), expected);
    buffer_free(&seen);
    arena_free(&memory);
}

// A camera's maker comes before the orientation, and an XMP segment after it.
static buffer with_orientation(const buffer *jpeg, uint8_t orientation, bool big_endian) {
    const uint8_t big[] = {'M', 'M', 0, 42, 0, 0, 0,    8, 0, 2, 1, 0x0f, 0, 2, 0,           0, 0,
                           1,   0,   0, 0,  0, 1, 0x12, 0, 3, 0, 0, 0,    1, 0, orientation, 0, 0};
    const uint8_t little[] = {'I', 'I', 42, 0, 8, 0,    0, 0, 2, 0, 0x0f, 1, 2, 0,           1, 0, 0,
                              0,   0,   0,  0, 0, 0x12, 1, 3, 0, 1, 0,    0, 0, orientation, 0, 0, 0};
    const uint8_t head[] = {0xff, 0xd8, 0xff, 0xe1, 0, 8 + sizeof big, 'E', 'x', 'i', 'f', 0, 0};
    const uint8_t other[] = {0xff, 0xe1, 0, 6, 'h', 't', 't', 'p'};
    buffer out = {0};
    buffer_append(&out, head, sizeof head);
    buffer_append(&out, big_endian ? big : little, sizeof big);
    buffer_append(&out, other, sizeof other);
    buffer_append(&out, jpeg->data + 2, jpeg->size - 2);
    return out;
}

TEST(a_photo_is_turned_upright) {
    // By EXIF's number; 0 and 9 are not valid.
    static const char *const UPRIGHT[] = {"abc/def/",  "abc/def/",  "cba/fed/",  "fed/cba/",  "def/abc/",
                                          "ad/be/cf/", "da/eb/fc/", "fc/eb/da/", "cf/be/ad/", "abc/def/"};
    buffer jpeg = six_blocks();
    for (int i = 0; i < 2 * COUNT_OF(UPRIGHT); i++) {
        buffer photo = with_orientation(&jpeg, (uint8_t)(i / 2), i % 2 == 0);
        assert_blocks(&photo, UPRIGHT[i / 2]);
        buffer_free(&photo);
    }
    buffer_free(&jpeg);
}

TEST(a_jpeg_without_huffman_tables_uses_the_standard_ones) {
    buffer jpeg = six_blocks();
    const byte_span whole = buffer_span(&jpeg);
    const byte_span tables = jpeg_find_huffman_segment(whole);
    const size_t start = (size_t)(tables.data - whole.data);
    buffer frame = {0};
    buffer_append(&frame, whole.data, start);
    buffer_append(&frame, tables.data + tables.size, whole.size - start - tables.size);
    assert_int_equal(jpeg_find_huffman_segment(buffer_span(&frame)).size, 0);
    assert_blocks(&frame, "abc/def/");
    buffer_free(&frame);
    buffer_free(&jpeg);
}

TEST(a_png_of_any_channels_becomes_rgba) {
    static const char *const RGBA[] = {"\x10\x10\x10\xff", "\x10\x10\x10\x20", "\x10\x20\x30\xff",
                                       "\x10\x20\x30\x40"};
    for (int i = 0; i < COUNT_OF(RGBA); i++) {
        arena memory = {0};
        buffer png = {0};
        assert_true(stbi_write_png_to_func(collect, &png, 1, 1, i + 1, "\x10\x20\x30\x40", 0));
        assert_memory_equal(decode(buffer_span(&png), 1, &memory).rgba, RGBA[i], 4);
        buffer_free(&png);
        arena_free(&memory);
    }
}

TEST(a_png_may_name_one_colour_as_transparent) {
    enum { AFTER_HEADER = 33 };
    static const char WHITE_IS_CLEAR[] = "\0\0\0\6tRNS\0\xff\0\xff\0\xff"
                                         "crc.";
    buffer plain = {0};
    assert_true(stbi_write_png_to_func(collect, &plain, 2, 1, 3, "\xff\xff\xff\x10\x20\x30", 0));
    buffer png = {0};
    buffer_append(&png, plain.data, AFTER_HEADER);
    buffer_append(&png, WHITE_IS_CLEAR, sizeof WHITE_IS_CLEAR - 1);
    buffer_append(&png, plain.data + AFTER_HEADER, plain.size - AFTER_HEADER);
    arena memory = {0};
    assert_memory_equal(decode(buffer_span(&png), 2, &memory).rgba + 3, "\0\x10\x20\x30\xff", 5);
    arena_free(&memory);
    buffer_free(&png);
    buffer_free(&plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_photo_is_turned_upright),
        cmocka_unit_test(a_jpeg_without_huffman_tables_uses_the_standard_ones),
        cmocka_unit_test(a_png_of_any_channels_becomes_rgba),
        cmocka_unit_test(a_png_may_name_one_colour_as_transparent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
