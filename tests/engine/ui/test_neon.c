#include "tests/support/studio.h"

#include "engine/base/utf8.h"
#include "engine/ui/neon/alphabet.h"
#include "engine/ui/neon/neon.h"
#include "engine/ui/neon/tube_path.h"

static const neon_style SIGN = {60, {1, 0, 0.5f, 1}, NEON_SCRIPT, .flickers = true};

static void draw_sign(const ui_context *ui, const char *text) {
    canvas_begin(frame, 800, 600);
    neon_draw_text(ui, &SIGN, text, (point){400, 300});
}

TEST(a_path_is_read_into_pieces_and_a_malformed_one_is_refused) {
    tube_path path = {0};
    assert_true(tube_path_add(&path, "L 0 0 0 100 50 100 M A 80 50 20 20 0 360", (point){10, 0}));
    const rect bounds = rect_snap(tube_path_bounds(&path));
    assert_memory_equal(&bounds, (&(rect){10, 0, 100, 100}), sizeof bounds);
    for (int i = 0; i < path.count; i++) { // nothing joins the L to the circle
        assert_true((path.segments[i].from.x < 65) == (path.segments[i].to.x < 65));
    }
    static const char *const MALFORMED[] = {"1 2", "L 1", "L 1 x", "Z 1 2", "Q 1 2 3", "A 0 0 9 9 0 9000"};
    for (int i = 0; i < COUNT_OF(MALFORMED); i++) {
        assert_false(tube_path_add(&(tube_path){0}, MALFORMED[i], (point){0}));
    }
}

TEST(every_letter_of_both_languages_is_well_formed_and_keeps_to_its_width) {
    const char *letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789çÇğĞıİöÖşŞüÜâîû'-.!";
    while (*letters) {
        const neon_letter letter = neon_alphabet_find(utf8_next(&letters));
        tube_path path = {0};
        assert_non_null(letter.path);
        assert_true(tube_path_add(&path, letter.path, (point){0}));
        const rect bounds = tube_path_bounds(&path);
        assert_true(bounds.x > -15 && fabsf(rect_right(bounds) - letter.width) < 8);
        assert_true(!letter.accent || tube_path_add(&path, letter.accent, letter.accent_at));
    }
}

TEST(a_sign_is_painted_once_and_has_no_halo_on_a_key_colour) {
    const ui_context ui = {frame};
    draw_sign(&ui, "Değişen");
    const int slots = frame->atlas.used_slots;
    draw_sign(&ui, "Değişen");
    assert_int_equal(frame->atlas.used_slots, slots);
    assert_int_equal(frame->sprite_count, 14);
    frame->background.kind = BACKGROUND_KEY_COLOUR;
    draw_sign(&ui, "Değişen");
    frame->background.kind = BACKGROUND_SCENE;
    assert_int_equal(frame->sprite_count, 7);
}

TEST(a_name_in_another_script_is_set_in_the_font_and_fits) {
    const ui_context ui = {frame};
    draw_sign(&ui, "Мир");
    assert_true(frame->sprite_count >= 3);
    const neon_style fitted = neon_fitted(&ui, SIGN, "Мир Мир Мир", 120);
    assert_in_range(neon_text_width(&ui, &fitted, "Мир Мир Мир"), 100, 123);
}

static int count_dimmed_frames(bool reduced_flashes, int seconds) {
    ui_context ui = {frame, .reduced_flashes = reduced_flashes};
    int dimmed = 0;
    for (int tick = 0; tick < seconds * 30; tick++) {
        ui.time = tick / 30.0;
        draw_sign(&ui, "Kule");
        int letters = 0;
        for (int i = 4; i < 8; i++) {
            letters += frame->sprites[i].tint.g < 255;
        }
        assert_true(letters <= 1);
        dimmed += letters;
    }
    return dimmed;
}

TEST(one_letter_flickers_now_and_then_unless_flashes_are_reduced) {
    assert_in_range(count_dimmed_frames(false, 28), 30, 120);
    assert_int_equal(count_dimmed_frames(true, 28), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_read_into_pieces_and_a_malformed_one_is_refused),
        cmocka_unit_test(every_letter_of_both_languages_is_well_formed_and_keeps_to_its_width),
        cmocka_unit_test(a_sign_is_painted_once_and_has_no_halo_on_a_key_colour),
        cmocka_unit_test(a_name_in_another_script_is_set_in_the_font_and_fits),
        cmocka_unit_test(one_letter_flickers_now_and_then_unless_flashes_are_reduced),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
