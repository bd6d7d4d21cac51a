#include "tests/support/test.h"

#include "engine/base/arena.h"
#include "engine/base/buffer.h"

TEST(an_arena_gives_zeroed_aligned_memory_that_stays_put) {
    arena memory = {0};
    const char *first = arena_copy_span(&memory, "abcdef", 3);
    for (size_t size = 1; size < 200000; size *= 3) {
        const uint8_t *bytes = arena_alloc(&memory, size);
        assert_int_equal((uintptr_t)bytes % _Alignof(max_align_t), 0);
        assert_int_equal(bytes[size - 1], 0);
    }
    assert_string_equal(first, "abc");
    assert_null(arena_alloc(&memory, SIZE_MAX));
    arena_free(&memory);
}

TEST(a_buffer_grows_and_remembers_a_failure) {
    buffer text = {0};
    assert_string_equal(buffer_text(&text), "");
    buffer_append_text(&text, "a");
    buffer_printf(&text, "%05d", 42);
    assert_false(buffer_reserve(&text, SIZE_MAX));
    buffer_append_text(&text, "dropped");
    assert_true(text.failed);
    assert_string_equal(buffer_text(&text), "a00042");
    buffer_clear(&text);
    buffer_append_text(&text, "b");
    assert_string_equal(buffer_text(&text), "b");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arena_gives_zeroed_aligned_memory_that_stays_put),
        cmocka_unit_test(a_buffer_grows_and_remembers_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
