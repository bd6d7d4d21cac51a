#include "engine/audio/mixer.h"
#include "tests/engine/audio/measure.h"
#include "tests/engine/base/sample_tracks.h"

#include <string.h>

enum { SECOND = TICKS_PER_SECOND, HALF_SCALE = 16384 };

static audio_frame tape[3 * AUDIO_RATE], other_tape[3 * AUDIO_RATE];

// The file's bytes are wiped and freed before anything is rendered, as when its pack is closed.
static void begin_track(mixer *mix, const char *path, uint64_t id) {
    buffer bytes = read_sample_track(path);
    mixer_play(mix, &(audio_cues){.track = {buffer_span(&bytes), id}, .track_gain = 1});
    memset(bytes.data, 0, bytes.size);
    buffer_free(&bytes);
}

static mixer *open_playing(const char *path) {
    mixer *mix = mixer_open(AUDIO_FULL_VOLUME);
    begin_track(mix, path, 1);
    mixer_render(mix, tape, AUDIO_RATE / 3); // past the fade
    return mix;
}

static clip record(mixer *mix, int ticks) {
    mixer_render(mix, tape, ticks * AUDIO_TICK_FRAMES);
    return clip_ticks(tape, 0, ticks);
}

static void assert_near(double value, double wanted) {
    assert_in_range((int)value, (int)(0.93 * wanted), (int)(1.07 * wanted));
}

// Five times round the loop: a frame too many or too few in each would shift the phase and the pitch.
TEST(a_track_keeps_its_pitch_and_loops_without_a_click_at_any_rate) {
    static const char *const PATHS[] = {SAMPLE_TRACK("stereo-44100"), SAMPLE_TRACK("mono-8000"),
                                        SAMPLE_TRACK("mono-96000")};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        mixer *mix = open_playing(PATHS[i]);
        const clip heard = record(mix, 3 * SECOND);
        assert_near(clip_tone(heard, 440), HALF_SCALE);
        for (int at = 0; at < AUDIO_RATE; at++) {
            assert_true(abs(tape[at].left - tape[at + 2 * AUDIO_RATE].left) < 20);
        }
        assert_true(clip_steepest(heard) < 3500); // the 1000 Hz wave itself rises by 2140
        assert_true(clip_tone(heard, 8000 - 440) < 20 && clip_tone(heard, 48000 - 30000) < 20); // aliases
        mixer_close(mix);
    }
}

TEST(each_channel_goes_to_its_own_side) {
    mixer *mix = open_playing(SAMPLE_TRACK("stereo-44100"));
    assert_true(clip_tone(record(mix, SECOND), 1000) < 200);
    mixer_close(mix);
    mix = open_playing(SAMPLE_TRACK("surround-48000"));
    const clip heard = record(mix, SECOND);
    assert_near(clip_tone(heard, 440), HALF_SCALE * sqrt(0.5 / 2.5));
    assert_true(clip_tone(heard, 1000) < 200 && clip_balance(heard) > 0.15);
    mixer_close(mix);
}

TEST(a_track_follows_the_music_volume_and_ducks) {
    static const audio_patch DUCKER = {.gain = 0.01F, .sustain = 1, .duck = 0.5F};
    const audio_volumes half = {100, 100, 50};
    mixer *mix = open_playing(SAMPLE_TRACK("mono-8000"));
    mixer_set_volumes(mix, half);
    record(mix, SECOND / 4);
    const double turned_down = HALF_SCALE * (double)audio_bus_gain(half, BUS_MUSIC);
    assert_near(clip_tone(record(mix, SECOND), 440), turned_down);
    mixer_play(mix, &(audio_cues){{{&DUCKER, .pitch = 100, .length = 9}}, 1, .track.id = 1, .track_gain = 1});
    record(mix, SECOND / 4);
    assert_near(clip_tone(record(mix, SECOND), 440), turned_down / 2);
    mixer_close(mix);
}

TEST(a_track_that_is_not_cued_falls_silent_and_keeps_its_place) {
    for (int pause = 0; pause < 2; pause++) {
        mixer *mix = open_playing(SAMPLE_TRACK("stereo-44100"));
        mixer_play(mix, &(audio_cues){0});
        assert_true(clip_steepest(record(mix, 3 * SECOND)) < 3500);
        assert_true(mixer_is_silent(mix));
        assert_int_equal(clip_peak(record(mix, 1 + 7 * pause)), 0);
        begin_track(mix, SAMPLE_TRACK("stereo-44100"), 1);
        mixer_render(mix, pause ? tape : other_tape, AUDIO_RATE);
        mixer_close(mix);
    }
    assert_true(clip_peak((clip){tape, AUDIO_RATE}) > HALF_SCALE * 9 / 10);
    assert_memory_equal(tape, other_tape, AUDIO_RATE * sizeof *tape);
}

TEST(a_new_track_takes_over_without_a_click) {
    mixer *mix = open_playing(SAMPLE_TRACK("stereo-44100"));
    mixer_render(mix, tape, 7 * 40);
    const audio_frame last = tape[7 * 40 - 1];
    begin_track(mix, SAMPLE_TRACK("mono-8000"), 2);
    assert_true(clip_steepest(record(mix, SECOND)) < 3500 && abs(tape[0].right - last.right) < 3500);
    record(mix, SECOND);
    for (int at = 0; at < AUDIO_RATE; at++) {
        assert_true(abs(tape[at].left - tape[at].right) <= 1);
    }
    mixer_close(mix);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_track_keeps_its_pitch_and_loops_without_a_click_at_any_rate),
        cmocka_unit_test(each_channel_goes_to_its_own_side),
        cmocka_unit_test(a_track_follows_the_music_volume_and_ducks),
        cmocka_unit_test(a_track_that_is_not_cued_falls_silent_and_keeps_its_place),
        cmocka_unit_test(a_new_track_takes_over_without_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
