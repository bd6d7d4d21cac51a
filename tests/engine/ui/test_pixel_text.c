#include "tests/support/studio.h"

#include "engine/base/utf8.h"
#include "engine/ui/pixel/pixel_text.h"

#include <string.h>

TEST(ascii_and_turkish_letters_are_all_there_and_all_different) {
    pixel_glyph seen[128];
    int count = 0;
    for (uint32_t character = ' '; character <= '~'; character++) {
        seen[count++] = pixel_font_glyph(character);
    }
    for (const char *cursor = "çÇğĞıİöÖşŞüÜâÂîÎûÛ"; *cursor;) {
        seen[count++] = pixel_font_glyph(utf8_next(&cursor));
    }
    for (int i = 0; i < count; i++) {
        assert_true(seen[i].width > 0);
        for (int j = 0; j < i; j++) {
            assert_memory_not_equal(seen[i].rows, seen[j].rows, PIXEL_FONT_ROWS);
        }
    }
}

TEST(other_scripts_and_emoji_are_borrowed_and_every_edge_is_on_the_grid) {
    canvas_begin(frame, 800, 600);
    const pixel_board grid = pixel_board_over(frame, frame->bounds, 4);
    assert_int_equal(pixel_font_glyph(0x416).width, 0);
    pixel_line_draw(&grid, &(pixel_style){WHITE}, pixel_line_of(frame, "aЖ☕\uFE0F語"),
                    (pixel_box){0, 9, 99, 20});
    assert_int_equal(frame->sprite_count, 4);
    for (int i = 0; i < frame->sprite_count; i++) {
        const sprite_instance *sprite = &frame->sprites[i];
        assert_true(fmodf(sprite->box.x, 4) == 0 && fmodf(sprite->box.y, 4) == 0);
        assert_true(sprite->box.width == (float)sprite->source[2] && sprite->box.width >= 4);
    }
}

TEST(lines_break_at_blanks_and_come_out_even) {
    canvas_begin(frame, 800, 600);
    const char *text = "aaa aaa aaa aaa";
    const int whole = pixel_line_of(frame, text).width;
    assert_int_equal(pixel_wrap(frame, text, whole).count, 1);
    const pixel_paragraph two = pixel_wrap(frame, text, whole - 1);
    assert_true(two.count == 2 && !two.cramped);
    assert_int_equal(two.lines[0].width, two.lines[1].width);
    assert_ptr_equal(two.lines[1].start, text + strlen("aaa aaa "));
    assert_int_equal(pixel_wrap(frame, "  ", whole).count, 0);
}

TEST(a_word_that_is_too_wide_is_broken_and_said_to_be) {
    canvas_begin(frame, 800, 600);
    const pixel_paragraph broken = pixel_wrap(frame, "dönüyorum", 20);
    assert_true(broken.cramped && broken.count > 1 && broken.width <= 20);
    assert_int_equal(pixel_wrap(frame, "dönüyorum", 0).count, PIXEL_MOST_LINES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ascii_and_turkish_letters_are_all_there_and_all_different),
        cmocka_unit_test(other_scripts_and_emoji_are_borrowed_and_every_edge_is_on_the_grid),
        cmocka_unit_test(lines_break_at_blanks_and_come_out_even),
        cmocka_unit_test(a_word_that_is_too_wide_is_broken_and_said_to_be),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
