#include "tests/support/studio.h"

#include "engine/gfx/text/text.h"

static const text_style PLAIN = {.size = 40, .colour = {1, 1, 1, 1}, .align = ALIGN_LEFT};

static const atlas_entry *glyph(uint32_t code_point) {
    return fonts_glyph(frame->fonts, &frame->atlas, &(glyph_desc){.code_point = code_point, .size = 40});
}

static float rightmost_sprite(void) {
    float right = 0;
    for (int i = 0; i < frame->sprite_count; i++) {
        right = fmaxf(right, rect_right(frame->sprites[i].box));
    }
    return right;
}

TEST(turkish_letters_have_their_marks) {
    canvas_begin(frame, 800, 600);
    assert_true(glyph(0x130)->height > glyph('I')->height); // İ
    assert_true(glyph(0x131)->height < glyph('i')->height); // ı
    assert_true(glyph(0x11f)->height > glyph('g')->height); // ğ
    assert_true(glyph(0x15e)->height > glyph('S')->height); // Ş
}

TEST(tabular_digits_share_a_width) {
    text_style tabular = PLAIN;
    tabular.tabular = true;
    assert_float_equal(text_width(frame->fonts, &tabular, "1.1s"), text_width(frame->fonts, &tabular, "6.0s"),
                       0.01);
    assert_true(text_width(frame->fonts, &PLAIN, "1.1s") < text_width(frame->fonts, &PLAIN, "6.0s"));
}

TEST(pairs_are_kerned) {
    const float apart = text_width(frame->fonts, &PLAIN, "A") + text_width(frame->fonts, &PLAIN, "V");
    assert_true(text_width(frame->fonts, &PLAIN, "AV") < apart - 1);
}

TEST(the_coin_emoji_is_gold_and_digits_are_not_emoji) {
    const atlas_entry *coin = fonts_emoji(frame->fonts, &frame->atlas, 0x1fa99, 32);
    assert_non_null(coin);
    const texel middle = frame->atlas.pixels[coin->y + 16][coin->x + coin->width / 4];
    assert_true(middle.a == 255 && middle.r > 150 && middle.b < middle.r - 60);
    assert_false(fonts_is_emoji(frame->fonts, '7'));
}

TEST(a_paragraph_stays_within_its_box_even_with_one_long_word) {
    const char *text = "Çekoslovakyalılaştıramadıklarımızdan mısınız yoksa değil misiniz";
    canvas_begin(frame, 800, 600);
    text_draw_paragraph(frame, &PLAIN, text, (rect){0, 0, 300, 600});
    assert_true(rightmost_sprite() <= 302);
    assert_true(text_paragraph_height(frame->fonts, &PLAIN, text, 300) >= 4 * 40);
}

TEST(text_that_is_too_long_ends_early) {
    text_style limited = PLAIN;
    limited.max_width = 120;
    canvas_begin(frame, 800, 600);
    text_draw(frame, &limited, "Değişen Labirent", (point){0, 50});
    assert_in_range((int)rightmost_sprite(), 80, 122);
}

TEST(the_atlas_recovers_after_many_sizes) {
    for (int size = 20; size < 330; size += 3) {
        canvas_begin(frame, 800, 600);
        text_draw(frame, &(text_style){.size = (float)size, .colour = WHITE}, "Labirent", (point){0});
        assert_int_equal(frame->sprite_count, 8);
    }
}

TEST(a_missing_or_damaged_font_is_named) {
    const os_path folder = test_scratch_folder();
    test_write_file(folder.text, "Inter-Bold.otf", "OTTO\x01\x01 and then nothing of a font");
    diag_list missing = {0};
    assert_null(fonts_open(folder.text, &missing));
    assert_problem(&missing, "file.missing");
    assert_problem(&missing, "gfx.bad_font");
    diag_free(&missing);
}

TEST(evening_out_a_paragraphs_lines_breaks_no_word_that_fits) {
    text_style centred = PLAIN;
    centred.align = ALIGN_CENTRE;
    const float word = text_width(frame->fonts, &centred, "progress.ini.older");
    canvas_begin(frame, 800, 600);
    text_draw_paragraph(frame, &centred, "progress.ini.older is", (rect){0, 0, word + 4, 600});
    assert_true(rightmost_sprite() > word - 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turkish_letters_have_their_marks),
        cmocka_unit_test(tabular_digits_share_a_width),
        cmocka_unit_test(pairs_are_kerned),
        cmocka_unit_test(the_coin_emoji_is_gold_and_digits_are_not_emoji),
        cmocka_unit_test(a_paragraph_stays_within_its_box_even_with_one_long_word),
        cmocka_unit_test(text_that_is_too_long_ends_early),
        cmocka_unit_test(the_atlas_recovers_after_many_sizes),
        cmocka_unit_test(a_missing_or_damaged_font_is_named),
        cmocka_unit_test(evening_out_a_paragraphs_lines_breaks_no_word_that_fits),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
