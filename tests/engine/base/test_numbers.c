// Seeds, replays and saves depend on these exact values.
#include "tests/support/test.h"

#include "engine/base/hash.h"
#include "engine/base/rng.h"

TEST(the_generator_is_splitmix64) {
    rng random = {0};
    assert_int_equal(rng_next(&random), 0xe220a839);
    assert_int_equal(rng_next(&random), 0x6e789e6a);
    assert_int_equal(rng_below(&random, 1000), 26);
}

TEST(seeds_and_streams_keep_their_meaning) {
    rng sequences[] = {rng_seeded(1, 0), rng_seeded(1, 1), rng_seeded(2, 0)};
    assert_int_equal(rng_next(&sequences[0]), 0x6ec85f1f);
    assert_int_equal(rng_next(&sequences[1]), 0xbd178531);
    assert_int_equal(rng_next(&sequences[2]), 0xae79f8b3);
}

TEST(the_hash_is_fnv_1a) {
    assert_int_equal(hash_text(HASH_START, "a"), UINT64_C(0xaf63dc4c8601ec8c));
    assert_int_equal(hash_text(hash_text(HASH_START, "foo"), "bar"), UINT64_C(0x85944171f73967e8));
    assert_int_equal(hash_number(HASH_START, UINT64_C(0x6867666564636261)),
                     hash_text(HASH_START, "abcdefgh"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(seeds_and_streams_keep_their_meaning),
        cmocka_unit_test(the_hash_is_fnv_1a),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
