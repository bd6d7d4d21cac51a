#include "tests/support/test.h"

#include "engine/base/rng.h"
#include "game/core/replay/seed_code.h"

#include <string.h>

static void assert_reads(const char *text, uint32_t expected) {
    uint32_t seed = ~expected;
    int generation = 0;
    assert_int_equal(seed_code_read(text, &seed, &generation), SEED_CODE_GOOD);
    assert_int_equal(generation, strpbrk(text, "AaB")[0] == 'B' ? GENERATION_B : GENERATION_A);
    assert_int_equal(seed, expected);
}

static seed_code_verdict verdict_of(const char *text) {
    uint32_t seed = 0;
    int generation = 0;
    return seed_code_read(text, &seed, &generation);
}

TEST(released_codes_keep_their_seeds) {
    static const struct {
        uint32_t seed;
        const char *code;
    } PINNED[] = {
        {0, "A00-000-06X"}, {1, "A00-000-0ET"}, {123456789, "A0X-DWT-58R"}, {UINT32_MAX, "AZZ-ZZZ-ZR3"}};
    for (int i = 0; i < COUNT_OF(PINNED); i++) {
        assert_string_equal(seed_code_of(PINNED[i].seed, GENERATION_A).text, PINNED[i].code);
        assert_reads(PINNED[i].code, PINNED[i].seed);
    }
}

TEST(any_seed_comes_back) {
    rng random = rng_seeded(1, 0);
    for (int i = 0; i < 3000; i++) {
        const uint32_t seed = rng_next(&random) >> i % 32;
        assert_reads(seed_code_of(seed, GENERATION_A + i % 2).text, seed);
    }
}

TEST(any_one_wrong_character_is_caught_and_not_blamed_on_the_version) {
    rng random = rng_seeded(2, 0);
    for (int round = 0; round < 50; round++) {
        const seed_code right = seed_code_of(rng_next(&random), GENERATION_A + round % 2);
        for (int place = 0; right.text[place]; place++) {
            for (const char *letter = SEED_CODE_ALPHABET "-U"; *letter; letter++) {
                seed_code typed = right;
                typed.text[place] = *letter;
                const seed_code_verdict verdict = verdict_of(typed.text);
                assert_int_equal(verdict == SEED_CODE_GOOD, *letter == right.text[place]);
                assert_int_not_equal(verdict, SEED_CODE_NEWER);
            }
        }
    }
}

TEST(case_dashes_blanks_and_lookalikes_do_not_matter) {
    static const char *const FORMS[] = {"a0000ft10",   " A00 00F\tT10 ", "AOO-ooF-T1O",
                                        "A00-00F-TI0", "a00-00f-ti0",    "A00-00F-Tİ0",
                                        "a00-00f-tı0", "A00-00F-TL0",    "a00-00f-tl0"};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        assert_reads(FORMS[i], 2024);
    }
}

TEST(what_is_no_code_is_told_apart) {
    static const char *const TEXTS[] = {"",
                                        "A00-00F-T1",
                                        "A00-00F-T100",
                                        "A00-00F-T1ğ",
                                        "A00_00F_T10",
                                        "A00-00F-T10\xff",
                                        "123456789",
                                        "A00-00F-T10-A00-00F-T10"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_int_equal(verdict_of(TEXTS[i]), SEED_CODE_MALFORMED);
    }
    assert_int_equal(verdict_of("A00-00F-T11"), SEED_CODE_MISTYPED);
}

TEST(a_code_of_later_rules_is_not_played_under_these) {
    int newer = 0;
    for (const char *high = SEED_CODE_ALPHABET; *high; high++) {
        for (const char *low = SEED_CODE_ALPHABET; *low; low++) {
            const char text[] = {'Z', '0', '0', '0', '0', '0', '0', *high, *low, 0};
            assert_int_not_equal(verdict_of(text), SEED_CODE_GOOD);
            newer += verdict_of(text) == SEED_CODE_NEWER;
        }
    }
    assert_int_equal(newer, 4); // the two characters hold two bits of the seed, and the checksum
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(released_codes_keep_their_seeds),
        cmocka_unit_test(any_seed_comes_back),
        cmocka_unit_test(any_one_wrong_character_is_caught_and_not_blamed_on_the_version),
        cmocka_unit_test(case_dashes_blanks_and_lookalikes_do_not_matter),
        cmocka_unit_test(what_is_no_code_is_told_apart),
        cmocka_unit_test(a_code_of_later_rules_is_not_played_under_these),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
