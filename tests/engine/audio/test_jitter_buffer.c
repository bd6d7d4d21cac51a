#include "engine/audio/jitter_buffer.h"
#include "tests/engine/audio/measure.h"
#include "tests/support/test.h"

enum { BEAT = 15 }; // ticks

// A game that plays a blip on every beat, and a device that takes one tick at a time.
typedef struct {
    jitter_buffer backlog;
    mixer *mix;
    int sent, played;      // ticks
    int beats[256], heard; // when each blip began
    bool sounding;
} stream;

static void send(stream *test, int ticks) {
    static const audio_patch BLIP = {.gain = 0.5F, .decay = 0.012F};
    for (int i = 0; i < ticks; i++) {
        jitter_buffer_add(&test->backlog, &(audio_cues){{{&BLIP, .pitch = 93}}, test->sent++ % BEAT == 0});
    }
}

static void listen_for(stream *test, int ticks) {
    for (int i = 0; i < ticks; i++, test->played++) {
        audio_frame frames[AUDIO_TICK_FRAMES];
        jitter_buffer_play(&test->backlog, test->mix);
        mixer_render(test->mix, frames, AUDIO_TICK_FRAMES);
        const bool sounding = clip_peak(clip_ticks(frames, 0, 1)) > 3000;
        if (sounding && !test->sounding) {
            test->beats[test->heard++] = test->played;
        }
        test->sounding = sounding;
    }
}

static stream *open_stream(void) {
    stream *test = test_calloc(1, sizeof *test);
    test->mix = mixer_open(AUDIO_FULL_VOLUME);
    return test;
}

static void close_stream(stream *test) {
    mixer_close(test->mix);
    test_free(test);
}

static void run_frames(stream *test, int count, int ticks_each) {
    for (int i = 0; i < count; i++) {
        listen_for(test, ticks_each);
        send(test, ticks_each);
    }
}

TEST(the_beat_is_even_at_any_frame_rate) {
    for (int ticks_each = 1; ticks_each <= 12; ticks_each++) {
        stream *test = open_stream();
        run_frames(test, 480 / ticks_each, ticks_each);
        assert_true(test->heard >= 30);
        for (int i = 0; i < test->heard; i++) {
            assert_int_equal(test->beats[i], i * BEAT + ticks_each);
        }
        close_stream(test);
    }
}

TEST(the_beat_is_even_when_frames_take_50_and_100_ms_by_turns) {
    stream *test = open_stream();
    for (int i = 0; i < 40; i++) {
        run_frames(test, 1, 12);
        run_frames(test, 1 + i % 3, 6);
    }
    assert_true(test->heard > 50);
    for (int i = 1; i < test->heard; i++) {
        assert_int_equal(test->beats[i] - test->beats[i - 1], BEAT);
    }
    close_stream(test);
}

TEST(the_delay_of_a_slow_frame_is_caught_up_and_no_note_is_lost) {
    stream *test = open_stream();
    run_frames(test, 30, 2);
    run_frames(test, 1, 12);
    run_frames(test, 144, 2);
    assert_int_equal(test->heard, 24);
    assert_int_equal(test->beats[23], 23 * BEAT + 2);
    close_stream(test);
}

TEST(a_device_that_stalls_gets_only_the_newest_ticks) {
    stream *test = open_stream();
    send(test, 100 * BEAT);
    listen_for(test, 10 * BEAT);
    assert_int_equal(test->heard, JITTER_BUFFER_TICKS / BEAT);
    close_stream(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_beat_is_even_at_any_frame_rate),
        cmocka_unit_test(the_beat_is_even_when_frames_take_50_and_100_ms_by_turns),
        cmocka_unit_test(the_delay_of_a_slow_frame_is_caught_up_and_no_note_is_lost),
        cmocka_unit_test(a_device_that_stalls_gets_only_the_newest_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
