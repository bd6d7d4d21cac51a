#include "tests/support/test.h"

#include "engine/base/rng.h"
#include "engine/base/wire.h"

#include <stdlib.h>
#include <string.h>

#define BYTES(literal) ((byte_span){(const uint8_t *)(literal), sizeof(literal) - 1})

TEST(the_bytes_never_change) {
    buffer out = {0};
    wire_put_number(&out, 127);
    wire_put_number(&out, 300);
    wire_put_fixed(&out, 0x0a0b0c0d, 3);
    wire_put_span(&out, BYTES("\x00\xff"));
    wire_put_text(&out, "ğ");
    wire_put_text(&out, NULL);
    const byte_span expected = BYTES("\x7f\xac\x02\x0d\x0c\x0b\x02\x00\xff\x03\xc4\x9f\x00\x01\x00");
    assert_int_equal(out.size, expected.size);
    assert_memory_equal(out.data, expected.data, expected.size);
    buffer_free(&out);
}

static void assert_round_trip(uint64_t number) {
    buffer out = {0};
    wire_put_number(&out, number);
    wire_put_fixed(&out, number, 8);
    wire_reader in = {buffer_span(&out)};
    assert_int_equal(wire_get_number(&in, number), number);
    assert_int_equal(wire_get_fixed(&in, 8), number);
    assert_true(wire_is_done(&in));
    buffer_free(&out);
}

TEST(numbers_of_every_width_come_back) {
    rng random = rng_seeded(1, 0);
    for (int bits = 0; bits < 64; bits++) {
        assert_round_trip(UINT64_MAX >> bits);
        assert_round_trip(UINT64_C(1) << bits);
        const uint64_t high = rng_next(&random);
        assert_round_trip((high << 32 | rng_next(&random)) >> bits);
    }
    assert_round_trip(0);
}

TEST(a_number_has_one_form_and_64_bits_at_most) {
    const byte_span refused[] = {
        BYTES("\x80\x00"),
        BYTES("\x81\x80\x00"),
        BYTES("\xff\xff\xff\xff\xff\xff\xff\xff\xff\x02"),
        BYTES("\x80\x80\x80\x80\x80\x80\x80\x80\x80\x81\x01"),
    };
    for (int i = 0; i < COUNT_OF(refused); i++) {
        wire_reader in = {refused[i]};
        assert_int_equal(wire_get_number(&in, UINT64_MAX), 0);
        assert_true(in.failed);
    }
}

TEST(a_number_out_of_range_fails_all_that_follows) {
    wire_reader in = {BYTES("\x05\x06\x01\x01\x01")};
    assert_int_equal(wire_get_int(&in, 5), 5);
    assert_false(in.failed);
    assert_false(wire_is_done(&in));
    assert_int_equal(wire_get_int(&in, 5), 0);
    assert_int_equal(wire_get_fixed(&in, 1), 0);
    assert_int_equal(wire_get_span(&in).size, 0);
    assert_string_equal(wire_get_text(&in), "");
    assert_false(wire_is_done(&in));
}

TEST(a_span_cannot_be_longer_than_what_is_left) {
    wire_reader in = {BYTES("\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01xyz")};
    assert_int_equal(wire_get_span(&in).size, 0);
    assert_true(in.failed);
}

TEST(input_that_is_cut_anywhere_fails) {
    buffer out = {0};
    wire_put_number(&out, UINT64_MAX);
    wire_put_text(&out, "Işık 🪙");
    wire_put_span(&out, BYTES("xyz"));
    wire_put_fixed(&out, 7, 4);
    for (size_t size = 1; size <= out.size; size++) {
        uint8_t *exact = malloc(size); // so that the sanitizer sees a read past the end
        wire_reader in = {{memcpy(exact, out.data, size), size}};
        wire_get_number(&in, UINT64_MAX);
        const char *text = wire_get_text(&in);
        assert_string_equal(text, in.failed ? "" : "Işık 🪙");
        wire_get_span(&in);
        assert_int_equal(wire_get_fixed(&in, 4), size == out.size ? 7 : 0);
        assert_int_equal(wire_is_done(&in), size == out.size);
        free(exact);
    }
    buffer_free(&out);
}

TEST(text_must_be_terminated_printable_utf8) {
    const byte_span refused[] = {
        BYTES("\x00"),         BYTES("\x02xy"),       BYTES("\x04x\x00y\x00"),
        BYTES("\x02\x1b\x00"), BYTES("\x02\xc4\x00"), BYTES("\x03\xc0\xaf\x00"),
    };
    for (int i = 0; i < COUNT_OF(refused); i++) {
        wire_reader in = {refused[i]};
        assert_string_equal(wire_get_text(&in), "");
        assert_true(in.failed);
    }
}

TEST(any_text_that_is_written_can_be_read) {
    rng random = rng_seeded(2, 0);
    buffer out = {0};
    for (int round = 0; round < 5000; round++) {
        char text[12] = "";
        for (int i = rng_below(&random, COUNT_OF(text)) - 1; i >= 0; i--) {
            text[i] = (char)(1 + rng_below(&random, 255));
        }
        buffer_clear(&out);
        wire_put_text(&out, text);
        wire_reader in = {buffer_span(&out)};
        assert_int_equal(strlen(wire_get_text(&in)), strlen(text));
        assert_true(wire_is_done(&in));
    }
    buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bytes_never_change),
        cmocka_unit_test(numbers_of_every_width_come_back),
        cmocka_unit_test(a_number_has_one_form_and_64_bits_at_most),
        cmocka_unit_test(a_number_out_of_range_fails_all_that_follows),
        cmocka_unit_test(a_span_cannot_be_longer_than_what_is_left),
        cmocka_unit_test(input_that_is_cut_anywhere_fails),
        cmocka_unit_test(text_must_be_terminated_printable_utf8),
        cmocka_unit_test(any_text_that_is_written_can_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
