#include "tests/support/test.h"

#include "engine/base/ini/value.h"
#include "engine/base/utf8.h"
#include "engine/gfx/text/emoji.h"
#include "engine/os/files/file.h"

enum { FIRST_NEWER_EMOJI = 0x1f6d8 };

TEST(every_emoji_of_the_older_blocks_has_a_picture) {
    diag_list problems = {0};
    buffer bytes = {0};
    emoji_font font;
    assert_true(file_read(DATA_DIR "/fonts/NotoColorEmoji.ttf", 64 << 20, &bytes, &problems));
    assert_true(emoji_font_open(&font, buffer_span(&bytes)));
    int accepted = 0;
    for (uint32_t code_point = 1; code_point < 0x20000; code_point++) {
        char text[UTF8_MAX_BYTES + 1] = "";
        uint32_t found = 0;
        utf8_encode(code_point, text);
        if (value_emoji(text, &found) == EMOJI_ONE) {
            assert_int_equal(found, code_point);
            const bool drawn = emoji_font_png(&font, code_point).size > 0;
            assert_true(drawn || code_point >= FIRST_NEWER_EMOJI);
            accepted += drawn;
        }
    }
    assert_true(accepted > 1300);
    buffer_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_emoji_of_the_older_blocks_has_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
