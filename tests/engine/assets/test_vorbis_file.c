#include "engine/assets/vorbis_file.h"
#include "tests/engine/base/sample_tracks.h"

#include <string.h>

enum { FIRST_PAGE_BYTES = 58, CHECKSUM = 22, SEGMENTS = 26 };

static vorbis_verdict verdict_on(byte_span file) {
    arena memory = {0};
    const vorbis_verdict verdict = vorbis_file_read(file, &memory, &(audio_track){0});
    arena_free(&memory);
    return verdict;
}

static size_t find(const buffer *file, const char *text) {
    size_t at = 0;
    while (memcmp(file->data + at, text, strlen(text)) != 0) {
        at++;
    }
    return at;
}

// Overwrites bytes in the first or second page, and mends its checksum.
static vorbis_verdict verdict_with(const char *after, size_t offset, const char *bytes, size_t count) {
    buffer file = read_sample_track(SAMPLE_TRACK("stereo-44100"));
    const size_t at = find(&file, after) + offset;
    memcpy(file.data + at, bytes, count);
    uint8_t *page = file.data + (at < FIRST_PAGE_BYTES ? 0 : FIRST_PAGE_BYTES);
    size_t size = SEGMENTS + 1;
    for (int i = 1; i <= page[SEGMENTS]; i++) {
        size += 1U + page[SEGMENTS + i];
    }
    const uint32_t sum = ogg_page_checksum((byte_span){page, size});
    for (int i = 0; i < 4; i++) {
        page[CHECKSUM + i] = (uint8_t)(sum >> 8 * i);
    }
    const vorbis_verdict verdict = verdict_on(buffer_span(&file));
    buffer_free(&file);
    return verdict;
}

TEST(usual_files_are_accepted_even_with_a_tag_after_them) {
    static const char *const PATHS[] = {SAMPLE_TRACK("stereo-44100"), SAMPLE_TRACK("mono-8000"),
                                        SAMPLE_TRACK("mono-96000"), SAMPLE_TRACK("surround-48000")};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        buffer file = read_sample_track(PATHS[i]);
        assert_int_equal(verdict_on(buffer_span(&file)), VORBIS_FINE);
        buffer_append_text(&file, "TAGa title");
        assert_int_equal(verdict_on(buffer_span(&file)), VORBIS_FINE);
        buffer_free(&file);
    }
}

TEST(a_file_that_is_cut_or_changed_anywhere_is_damaged) {
    buffer file = read_sample_track(SAMPLE_TRACK("mono-8000"));
    for (size_t at = 4; at < file.size; at++) {
        assert_int_equal(verdict_on((byte_span){file.data, at}), VORBIS_DAMAGED);
        file.data[at] ^= 4;
        assert_int_equal(verdict_on(buffer_span(&file)), VORBIS_DAMAGED);
        file.data[at] ^= 4;
    }
    buffer_free(&file);
}

TEST(other_formats_and_rare_streams_are_told_apart) {
    assert_int_equal(verdict_on((byte_span){(const uint8_t *)"ID3\4", 4}), VORBIS_FOREIGN);
    assert_int_equal(verdict_with("\1vorbis", 0, "OpusHead", 8), VORBIS_OPUS);
    assert_int_equal(verdict_with("\1vorbis", 0, "\177FLAC", 5), VORBIS_FOREIGN);
    assert_int_equal(verdict_with("\1vorbis", 11, "\11", 1), VORBIS_UNSUPPORTED);  // channels
    assert_int_equal(verdict_with("\1vorbis", 12, "\1\0", 2), VORBIS_UNSUPPORTED); // rate
}

TEST(lengths_that_would_overflow_the_decoder_never_reach_it) {
    assert_int_equal(verdict_with("\3vorbis", 7, "\377\377\377\177", 4), VORBIS_FINE); // the vendor's name
    assert_int_equal(verdict_with("BCV", 3, "\377\377\377\377\377", 5), VORBIS_UNSUPPORTED); // a codebook
    assert_int_equal(verdict_with("BCV", 3, "\0\0", 2), VORBIS_DAMAGED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(usual_files_are_accepted_even_with_a_tag_after_them),
        cmocka_unit_test(a_file_that_is_cut_or_changed_anywhere_is_damaged),
        cmocka_unit_test(other_formats_and_rare_streams_are_told_apart),
        cmocka_unit_test(lengths_that_would_overflow_the_decoder_never_reach_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
