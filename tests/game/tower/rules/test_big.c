#include "tests/game/tower/rules/field.h"

#include <math.h>

static double as_double(big number) {
    return number.digits * pow(10, number.exponent);
}

TEST(small_numbers_are_exact) {
    assert_big(big_add(big_of(999999998), big_of(1)), 999999999);
    assert_big(big_add(big_of(999999999), big_of(1)), 100000000e1);
    assert_big(big_subtract(big_of(1000000000), big_of(1)), 999999999);
    assert_big(big_subtract(big_of(5), big_of(7)), 0);
    assert_big(big_scale(big_of(32), 180, 100), 57);
    assert_big(big_scale(big_of(5000000000), 1, 1000), 5000000);
    assert_big(big_scale(big_of(5000000000), 0, 7), 0);
    assert_big(big_grow(big_of(30), 111, 1), 33);
    assert_big(big_grow(big_of(3), 200, 20), 3145728);
    assert_big(big_grow(big_of(7), 100, 9000000), 7);
    assert_big(big_grow(big_of(0), 111, 1000), 0);
    assert_big(big_of(-4), 0);
}

static void assert_close_below(big number, double exact) {
    assert_true(big_is_valid(number));
    assert_true(as_double(number) <= exact * (1 + 1e-12) + 1e-6);
    assert_true(as_double(number) >= exact * (1 - 1e-8) - 1);
}

TEST(large_numbers_keep_nine_digits_and_round_down) {
    rng random = rng_seeded(1, 0);
    for (int i = 0; i < 20000; i++) {
        const big a = big_grow(big_of(rng_next(&random)), 1000, rng_below(&random, 24));
        const big b = big_grow(big_of(rng_below(&random, 100000)), 1000, rng_below(&random, 24));
        const int numerator = rng_below(&random, 100000000);
        const int denominator = 1 + rng_below(&random, 10000);
        assert_close_below(big_add(a, b), as_double(a) + as_double(b));
        assert_close_below(big_scale(a, numerator, denominator), as_double(a) * numerator / denominator);
        assert_int_equal(big_less(a, b), as_double(a) < as_double(b));
        assert_true(big_is_valid(big_subtract(a, b)));
        assert_true(fabs(as_double(big_subtract(a, b)) - fmax(as_double(a) - as_double(b), 0)) <=
                    as_double(a) * 1e-8);
    }
}

TEST(growth_holds_for_a_thousand_waves_and_never_wraps) {
    assert_true(fabs(as_double(big_grow(big_of(30), 111, 999)) / (30 * pow(1.11, 999)) - 1) < 1e-5);
    const big largest = {BIG_DIGITS_END - 1, BIG_MAX_EXPONENT};
    assert_false(big_less(big_add(largest, largest), largest));
    assert_true(big_is_valid(big_scale(largest, INT32_MAX, 1)));
}

TEST(a_share_suits_a_health_bar) {
    assert_int_equal(big_share(big_of(15), big_of(60), 100), 25);
    assert_int_equal(big_share((big){500000000, 40}, (big){100000000, 41}, 1000), 500);
    assert_int_equal(big_share(big_of(1), (big){100000000, 41}, 1000), 0);
    assert_int_equal(big_share(big_of(9), big_of(3), 100), 100);
    assert_int_equal(big_share(big_of(9), big_of(0), 100), 0);
}

TEST(numbers_show_short_in_each_language) {
    const struct {
        big number;
        const char *turkish, *english;
    } cases[] = {
        {{0}, "0", "0"},
        {{9999}, "9999", "9999"},
        {{12345}, "12K", "12K"},
        {{999999}, "999K", "999K"},
        {{1049999}, "1M", "1M"},
        {{3456789}, "3,4M", "3.4M"},
        {{250000000, 1}, "2,5Mr", "2.5B"},
        {{999999999, 6}, "999T", "999T"},
        {{100000000, 7}, "1,0e15", "1.0e15"},
        {{129999999, 37}, "1,2e45", "1.2e45"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(big_text(cases[i].number, test_phrases(LANG_TURKISH)).text, cases[i].turkish);
        assert_string_equal(big_text(cases[i].number, test_phrases(LANG_ENGLISH)).text, cases[i].english);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_numbers_are_exact),
        cmocka_unit_test(large_numbers_keep_nine_digits_and_round_down),
        cmocka_unit_test(growth_holds_for_a_thousand_waves_and_never_wraps),
        cmocka_unit_test(a_share_suits_a_health_bar),
        cmocka_unit_test(numbers_show_short_in_each_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
