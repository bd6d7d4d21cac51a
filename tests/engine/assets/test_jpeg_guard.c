#include "tests/support/test.h"

#include "engine/assets/image_file.h"
#include "engine/base/buffer.h"

typedef struct {
    bool progressive, without_ac_table, without_end;
    int codes; // in each table; the first means "nothing more"
    int scans;
    uint8_t frame_marker, bits; // 0 for the usual ones
} jpeg_desc;

static void add_segment(buffer *out, uint8_t marker, const void *body, size_t size) {
    const uint8_t head[] = {0xff, marker, (uint8_t)((size + 2) >> 8), (uint8_t)(size + 2)};
    buffer_append(out, head, sizeof head);
    buffer_append(out, body, size);
}

// A grey picture of one block.
static image_verdict verdict_on(jpeg_desc desc) {
    buffer file = {0};
    buffer_append_text(&file, "\xff\xd8");
    add_segment(&file, 0xe1, "\xff\xda\xff\xd9", 4); // as a thumbnail inside the metadata has
    add_segment(&file, 0xdb, (uint8_t[65]){0}, 65);
    const uint8_t usual_marker = desc.progressive ? 0xc2 : 0xc0;
    add_segment(&file, desc.frame_marker ? desc.frame_marker : usual_marker,
                (uint8_t[]){desc.bits ? desc.bits : 8, 0, 8, 0, 8, 1, 1, 0x11, 0}, 9);
    for (int kind = 0; kind <= !desc.without_ac_table; kind++) {
        const uint8_t table[17 + 510] = {(uint8_t)(kind << 4), [15] = (uint8_t)(desc.codes / 2),
                                         (uint8_t)(desc.codes - desc.codes / 2)};
        add_segment(&file, 0xc4, table, 17 + (size_t)desc.codes);
    }
    for (int i = 0; i < desc.scans; i++) {
        const uint8_t first = desc.progressive && i > 0;
        add_segment(&file, 0xda, (uint8_t[]){1, 1, 0, first, desc.progressive ? first : 63, 0}, 6);
        buffer_append(&file, (uint8_t[8]){0}, 8);
    }
    buffer_append_text(&file, desc.without_end ? "" : "\xff\xd9");

    arena memory = {0};
    image_file header;
    image picture;
    const image_verdict verdict = image_file_inspect(buffer_span(&file), &header);
    if (verdict == IMAGE_FINE) {
        assert_int_equal(image_file_decode(&header, IMAGE_MAX_SIDE, &memory, &picture), IMAGE_FINE);
        assert_memory_equal(picture.rgba, "\x80\x80\x80\xff", 4);
    }
    arena_free(&memory);
    buffer_free(&file);
    return verdict;
}

TEST(sound_files_pass) {
    assert_int_equal(verdict_on((jpeg_desc){.codes = 256, .scans = 1}), IMAGE_FINE);
    assert_int_equal(verdict_on((jpeg_desc){.progressive = true, .codes = 2, .scans = 12}), IMAGE_FINE);
    assert_int_equal(
        verdict_on((jpeg_desc){.progressive = true, .without_ac_table = true, .codes = 2, .scans = 1}),
        IMAGE_FINE);
}

TEST(what_would_harm_the_decoder_never_reaches_it) {
    const jpeg_desc files[] = {
        {.codes = 257, .scans = 1},
        {.without_ac_table = true, .codes = 2, .scans = 1},
        {.progressive = true, .without_ac_table = true, .codes = 2, .scans = 2},
        {.progressive = true, .codes = 2, .scans = 5000},
        {.codes = 2, .scans = 0},
        {.without_end = true, .codes = 2, .scans = 1},
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        assert_int_equal(verdict_on(files[i]), IMAGE_DAMAGED);
    }
}

TEST(a_rare_kind_of_jpeg_is_not_called_damaged) {
    assert_int_equal(verdict_on((jpeg_desc){.codes = 2, .scans = 1, .frame_marker = 0xc3}),
                     IMAGE_UNSUPPORTED);
    assert_int_equal(verdict_on((jpeg_desc){.codes = 2, .scans = 1, .frame_marker = 0xc9}),
                     IMAGE_UNSUPPORTED);
    assert_int_equal(verdict_on((jpeg_desc){.codes = 2, .scans = 1, .bits = 12}), IMAGE_UNSUPPORTED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_files_pass),
        cmocka_unit_test(what_would_harm_the_decoder_never_reaches_it),
        cmocka_unit_test(a_rare_kind_of_jpeg_is_not_called_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
