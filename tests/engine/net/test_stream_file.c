#include "engine/net/stream.h"
#include "engine/os/time/clock.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <string.h>

#define WRITE(mode, literal) write_bytes((mode), (literal), sizeof(literal) - 1)

static os_path path;
static net_stream *stream;

static void write_bytes(const char *mode, const char *bytes, size_t size) {
    FILE *file = fopen(path.text, mode);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

static void assert_next(const char *expected) {
    char got[64] = {0};
    for (size_t size = 0, tries = 0; size < strlen(expected) && tries < 10000; tries++) {
        clock_sleep(0.002);
        size += stream_read(stream, got + size, strlen(expected) - size);
    }
    assert_string_equal(got, expected);
}

TEST(only_new_whole_lines_come_and_a_fresh_file_is_read_from_its_start) {
    path = test_write_file(test_scratch_folder().text, "chat.txt", "old: 1\n");
    stream = stream_follow_file(path.text);
    WRITE("ab", "a: 1\r\nb: ");
    assert_next("a: 1\n");
    WRITE("ab", "2\n");
    assert_next("b: 2\n");
    WRITE("wb", "c: 3\n");
    assert_next("c: 3\n");
    WRITE("wb", "longer: 1\n");
    assert_next("longer: 1\n");
    stream_close(stream);
}

TEST(a_missing_file_is_awaited_in_any_usual_encoding) {
    path = path_join(test_scratch_folder().text, "chat.txt");
    stream = stream_follow_file(path.text);
    assert_int_equal(stream_phase_of(stream), STREAM_OPENING);
    WRITE("wb", "\xef\xbb\xbfş: 1\n\xfe: 2\n");
    assert_next("ş: 1\nş: 2\n");
    WRITE("wb", "\xff\xfe\x5f\x01:\0\r\0\n\0b\0:\0\r\0\n\0");
    assert_next("ş:\nb:\n");
    stream_close(stream);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_new_whole_lines_come_and_a_fresh_file_is_read_from_its_start),
        cmocka_unit_test(a_missing_file_is_awaited_in_any_usual_encoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
