// A build with libzip leaves this reader out, so it is compiled in here, where it takes the other's place.
#include "tests/support/test.h"

#include "engine/assets/archive_plain.c" // NOLINT(bugprone-suspicious-include)
#include "engine/assets/zip_write.h"

#include <string.h>

static const char *const TEXTS[] = {"#########\n#S..K..D#\n#########\n#########\n#########\n", "x", ""};
static const char *const NAMES[] = {"deflated.ini", "stored.ini", "boş.ini"};

static buffer make_zip(void) {
    zip_item items[COUNT_OF(TEXTS)];
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        items[i] = (zip_item){NAMES[i], {(const uint8_t *)TEXTS[i], strlen(TEXTS[i])}};
    }
    buffer bytes = {0};
    assert_true(zip_write(items, COUNT_OF(items), &bytes));
    return bytes;
}

// Whatever is not refused must be what was written. The copy lets the sanitizer see a read past the end.
static archive_fault read_back(byte_span bytes) {
    uint8_t *copy = malloc(bytes.size);
    memcpy(copy, bytes.data, bytes.size);
    archive *zip = NULL;
    archive_fault fault = archive_open((byte_span){copy, bytes.size}, &zip);
    for (int i = 0; !fault && i < archive_count(zip); i++) {
        archive_entry entry;
        byte_span piece = {0};
        fault = archive_describe(zip, i, &entry);
        fault = fault ? fault : entry.size > 1 << 20 ? ARCHIVE_DAMAGED : archive_read(zip, i, &piece);
        if (!fault) {
            assert_int_equal(piece.size, strlen(TEXTS[i]));
        }
        if (!fault && piece.size > 0) {
            assert_memory_equal(piece.data, TEXTS[i], piece.size);
            assert_int_equal(archive_read(zip, i, &piece), ARCHIVE_FINE);
            assert_int_equal(piece.size, 0);
        }
    }
    archive_close(zip);
    free(copy);
    return fault;
}

TEST(it_reads_what_libzip_wrote) {
    buffer bytes = make_zip();
    assert_int_equal(read_back(buffer_span(&bytes)), ARCHIVE_FINE);
    archive *zip = NULL;
    archive_entry entry;
    assert_int_equal(archive_open(buffer_span(&bytes), &zip), ARCHIVE_FINE);
    assert_int_equal(archive_count(zip), COUNT_OF(NAMES));
    assert_int_equal(archive_describe(zip, 2, &entry), ARCHIVE_FINE);
    assert_string_equal(entry.name, NAMES[2]);
    archive_close(zip);
    buffer_free(&bytes);
}

TEST(a_zip_cut_anywhere_is_refused) {
    buffer bytes = make_zip();
    for (size_t size = 1; size < bytes.size; size++) {
        assert_int_equal(read_back((byte_span){bytes.data, size}), ARCHIVE_NO_INDEX);
    }
    buffer_free(&bytes);
}

TEST(no_flipped_bit_changes_a_file_unnoticed) {
    buffer bytes = make_zip();
    unsigned faults = 0;
    for (size_t bit = 0; bit < 8 * bytes.size; bit++) {
        bytes.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        faults |= 1U << read_back(buffer_span(&bytes));
        bytes.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    assert_int_equal(faults, (1U << ARCHIVE_NO_MEMORY) - 1); // every other verdict was met
    buffer_free(&bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reads_what_libzip_wrote),
        cmocka_unit_test(a_zip_cut_anywhere_is_refused),
        cmocka_unit_test(no_flipped_bit_changes_a_file_unnoticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
