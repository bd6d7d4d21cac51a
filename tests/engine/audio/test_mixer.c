#include "engine/audio/menu_sounds.h"
#include "engine/audio/mixer.h"
#include "engine/base/rng.h"
#include "tests/engine/audio/measure.h"
#include "tests/support/test.h"

#include <fenv.h>

enum { SECOND = TICKS_PER_SECOND, MOST_TICKS = 12 * SECOND };

static const audio_patch SINE = {.gain = 0.5F, .sustain = 1};
static const audio_patch WET = {.wave = WAVE_SAW,
                                .gain = 0.5F,
                                .detune_cents = 10,
                                .width = 1,
                                .bend = {3, 0.05F},
                                .fm = {1, 0.05F},
                                .fm_ratio = 2,
                                .decay = 0.2F,
                                .cutoff_hz = 900,
                                .sweep = {2, 0.05F},
                                .echo = 1,
                                .reverb = 1};
static const audio_patch HISS = {.wave = WAVE_NOISE, .gain = 1, .width = 1, .decay = 0.3F, .reverb = 0.5F};

static audio_frame tape[MOST_TICKS * AUDIO_TICK_FRAMES];
static int taped; // ticks
static mixer *mix;

static int open_mixer(void **state) {
    (void)state;
    taped = 0;
    mix = mixer_open(AUDIO_FULL_VOLUME);
    return mix ? 0 : -1;
}

static int close_mixer(void **state) {
    (void)state;
    mixer_close(mix);
    return 0;
}

static void play(audio_note note) {
    mixer_play(mix, &(audio_cues){{note}, 1});
}

static clip record(int ticks) {
    assert_true(taped + ticks <= MOST_TICKS);
    mixer_render(mix, tape + taped * AUDIO_TICK_FRAMES, ticks * AUDIO_TICK_FRAMES);
    taped += ticks;
    return clip_ticks(tape, taped - ticks, ticks);
}

static clip everything(void) {
    return clip_ticks(tape, 0, taped);
}

TEST(notes_are_in_tune) {
    play((audio_note){&SINE, .pitch = 69, .length = 2});
    play((audio_note){&SINE, .pitch = 96, .decibels = -6.0206F, .length = 2});
    const clip sound = record(SECOND);
    const double centred = 0.5 * M_SQRT1_2 * INT16_MAX;
    assert_true(fabs(clip_tone(sound, 440) / centred - 1) < 0.01);
    assert_true(fabs(clip_tone(sound, 2093.005) / centred - 0.5) < 0.005);
}

TEST(high_notes_have_overtones_and_no_aliases) {
    static const audio_patch RICH[] = {{WAVE_SAW, 0.5F, .sustain = 1},
                                       {WAVE_SQUARE, 0.5F, .sustain = 1},
                                       {WAVE_TRIANGLE, 0.5F, .sustain = 1}};
    const double hz = 3520;
    for (int i = 0; i < COUNT_OF(RICH); i++) {
        play((audio_note){&RICH[i], .pitch = 105, .length = 0.3F});
        const clip sound = record(SECOND / 4);
        assert_true(clip_tone(sound, 3 * hz) > clip_tone(sound, hz) / 10);
        for (int harmonic = 7; harmonic <= 13; harmonic++) {
            assert_true(clip_tone(sound, AUDIO_RATE - harmonic * hz) < 1);
        }
        record(SECOND / 4);
    }
}

TEST(each_filter_passes_its_own_band) {
    static const audio_patch FILTERED[] = {
        {.gain = 0.2F, .sustain = 1, .filter = FILTER_LOW_PASS, .cutoff_hz = 440},
        {.gain = 0.2F, .sustain = 1, .filter = FILTER_BAND_PASS, .cutoff_hz = 440, .resonance = 0.7F},
        {.gain = 0.2F, .sustain = 1, .filter = FILTER_HIGH_PASS, .cutoff_hz = 440}};
    for (int kind = 0; kind < 3; kind++) {
        for (int band = 0; band < 3; band++) {
            play((audio_note){&FILTERED[kind], .pitch = (float)(45 + 36 * band), .brightness = 1,
                              .length = 0.3F});
        }
        const clip sound = record(SECOND / 4);
        for (int band = 0; band < 3; band++) {
            const double level = clip_tone(sound, 110 << 3 * band);
            assert_true(band == kind ? level > 4200 : level < 3400);
        }
        record(SECOND / 4);
    }
}

TEST(a_note_waits_for_its_delay_and_sits_at_its_pan) {
    play((audio_note){&SINE, .pitch = 69, .pan = -1, .delay = 0.25F, .length = 0.1F});
    assert_int_equal(clip_peak(record(SECOND / 4)), 0);
    const clip sound = record(1);
    assert_true(clip_peak(sound) > 10000 && clip_balance(sound) < -0.999);
}

// At 110 Hz, this sine moves by 167 a frame at the most; cut off, it could jump by 11,585.
enum { SMOOTH = 330 };

TEST(starts_ends_and_hushes_do_not_click) {
    for (int i = 0; i < 10; i++) {
        play((audio_note){&SINE, .pitch = 45, .length = 0.02F + 0.001F * (float)i});
        record(12);
    }
    play((audio_note){&SINE, BUS_MUSIC, .pitch = 45, .length = 10});
    play((audio_note){&SINE, BUS_MUSIC, .pitch = 45, .delay = 0.4F, .length = 10});
    record(10);
    mixer_play(mix, &(audio_cues){.fade_out[BUS_EFFECTS] = true});
    record(30);
    assert_true(clip_peak(record(3)) > 11000);
    mixer_play(mix, &(audio_cues){.fade_out[BUS_MUSIC] = true});
    record(SECOND / 2);
    assert_int_equal(clip_peak(record(SECOND / 2)), 0);
    assert_in_range(clip_steepest(everything()), 100, SMOOTH);
}

TEST(stolen_voices_do_not_click_and_the_thieves_are_on_time) {
    const float share = -20 * log10f(MIXER_VOICES);
    for (int round = 0; round < 8; round++) {
        for (int i = 0; i < MIXER_VOICES; i++) {
            play((audio_note){&SINE, .pitch = 45, .decibels = share, .pan = round % 2 ? 1.0F : -1.0F,
                              .length = 10});
        }
        const clip sound = record(1);
        const clip end = {sound.frames + AUDIO_TICK_FRAMES - 100, 100};
        assert_true(clip_balance(end) * (round % 2 ? 1 : -1) > 0.5);
        record(3 + round);
    }
    assert_in_range(clip_steepest(everything()), 100, SMOOTH);
}

TEST(the_quietest_voice_is_the_one_stolen) {
    play((audio_note){&SINE, .pitch = 69, .length = 10});
    for (int i = 0; i < 3 * MIXER_VOICES; i++) {
        play((audio_note){&SINE, .pitch = 40, .decibels = -50, .length = 10});
        record(1);
    }
    assert_true(clip_tone(record(30), 440) > 11000);
}

TEST(volumes_glide_and_zero_is_digital_silence) {
    static const audio_patch RINGING = {.gain = 0.3F, .sustain = 1, .echo = 0.3F, .reverb = 1};
    const audio_volumes mutes[] = {{0, 100, 100}, {100, 0, 100}, {100, 100, 0}};
    for (int i = 0; i < COUNT_OF(mutes); i++) {
        mixer_set_volumes(mix, AUDIO_FULL_VOLUME);
        play((audio_note){&RINGING, i == 2 ? BUS_MUSIC : BUS_EFFECTS, .pitch = 45, .length = 0.6F});
        assert_true(clip_peak(record(SECOND / 2)) > 5000);
        mixer_set_volumes(mix, mutes[i]);
        record(6);
        assert_int_equal(clip_peak(record(3 * SECOND)), 0);
    }
    assert_in_range(clip_steepest(everything()), 100, SMOOTH);
}

TEST(half_the_volume_is_ten_decibels_less) {
    play((audio_note){&SINE, .pitch = 69, .length = 10});
    const double full = clip_rms(record(SECOND));
    mixer_set_volumes(mix, (audio_volumes){500, 50, -3});
    record(6);
    assert_true(fabs(20 * log10(clip_rms(record(SECOND)) / full) + 10) < 0.1);
}

TEST(the_music_steps_back_for_an_effect_and_returns) {
    static const audio_patch IMPORTANT = {.gain = 0.2F, .sustain = 1, .duck = 0.5F};
    play((audio_note){&SINE, BUS_MUSIC, .pitch = 45, .length = 10});
    play((audio_note){&IMPORTANT, .pitch = 81, .length = 0.5F});
    const double during = clip_tone(record(SECOND / 2), 110);
    assert_true(fabs(during / clip_tone(record(SECOND / 2), 110) - 0.5) < 0.02);
}

TEST(the_echo_keeps_time_and_changes_without_a_click) {
    static const audio_patch ECHOED = {.gain = 0.3F, .sustain = 1, .echo = 0.5F};
    mixer_play(mix, &(audio_cues){{{&ECHOED, .pitch = 45, .length = 0.05F}}, 1, .echo_seconds = {0.5F}});
    record(SECOND / 4);
    assert_int_equal(clip_peak(record(SECOND / 4)), 0);
    assert_true(clip_peak(record(3)) > 3000);
    play((audio_note){&ECHOED, .pitch = 45, .length = 10});
    for (int i = 0; i < SECOND; i++) {
        mixer_play(mix, &(audio_cues){.echo_seconds = {0.1F + 0.0037F * (float)i}});
        record(2);
    }
    assert_in_range(clip_steepest(everything()), 100, SMOOTH);
}

TEST(the_limiter_turns_down_rather_than_clips) {
    play((audio_note){&SINE, .pitch = 57, .decibels = 30, .length = 10});
    record(SECOND / 4);
    const clip sound = record(SECOND / 2);
    assert_in_range(clip_peak(everything()), MIXER_CEILING - 100, MIXER_CEILING);
    assert_true(clip_tone(sound, 660) < clip_tone(sound, 220) / 100);
}

// Returns the number of frames.
static int render_storm(int largest_call, audio_frame *out) {
    enum { BURSTS = 20, BURST_FRAMES = 1234 };
    mixer *own = mixer_open(AUDIO_FULL_VOLUME);
    rng notes = rng_seeded(1, 0), calls = rng_seeded(2, 0);
    for (int burst = 0; burst < BURSTS; burst++) {
        audio_cues cues = {0};
        for (int i = rng_below(&notes, 2 * AUDIO_TICK_NOTES); i > 0; i--) {
            audio_cues_add(&cues, (audio_note){i % 3 ? &WET : &HISS, (audio_bus)(i % 2),
                                               (float)rng_below(&notes, 160),
                                               .decibels = (float)rng_below(&notes, 20),
                                               .brightness = (float)(rng_below(&notes, 20) - 10),
                                               .delay = (float)rng_below(&notes, 100) / 1000});
        }
        mixer_play(own, &cues);
        mixer_set_volumes(own, (audio_volumes){100, rng_below(&notes, 101), 100});
        for (int done = 0; done < BURST_FRAMES;) {
            const int count = min_int(1 + rng_below(&calls, largest_call), BURST_FRAMES - done);
            mixer_render(own, out + burst * BURST_FRAMES + done, count);
            done += count;
        }
    }
    mixer_close(own);
    return BURSTS * BURST_FRAMES;
}

TEST(a_storm_of_notes_never_clips_and_is_the_same_in_calls_of_any_size) {
    const int count = render_storm(1, tape);
    assert_in_range(clip_peak((clip){tape, count}), MIXER_CEILING / 2, MIXER_CEILING);
    for (int largest = 7; largest < 5000; largest *= 8) {
        render_storm(largest, tape + count);
        assert_memory_equal(tape, tape + count, (size_t)count * sizeof *tape);
    }
}

TEST(a_lopsided_wave_leaves_no_offset) {
    static const audio_patch STUCK = {.gain = 0.5F, .bend = {150, 0.012F}, .sustain = 1}; // it stops mid-wave
    play((audio_note){&STUCK, .pitch = -100, .bus = BUS_MUSIC, .length = 10});
    play((audio_note){&STUCK, .pitch = -60, .length = 10});
    record(SECOND / 2);
    assert_in_range(clip_peak(record(SECOND / 2)), 0, 300);
}

TEST(tails_end_in_silence_without_denormals) {
    assert_true(mixer_is_silent(mix));
    feclearexcept(FE_UNDERFLOW);
    play((audio_note){&WET, .pitch = 60});
    play((audio_note){&SINE, .pitch = 60, .length = 10}); // keeps the room awake as the tail dies
    record(10 * SECOND);
    assert_false(mixer_is_silent(mix));
    record(SECOND);
    assert_true(mixer_is_silent(mix));
    assert_int_equal(clip_peak(record(SECOND)), 0);
    assert_false(fetestexcept(FE_UNDERFLOW));
}

TEST(menu_sounds_are_heard_at_once_and_soon_over) {
    for (int sound = MENU_SOUND_MOVE; sound <= MENU_SOUND_BACK; sound++) {
        audio_cues cues = {0};
        menu_sound_play((menu_sound)sound, &cues);
        mixer_play(mix, &cues);
        assert_true(clip_peak(record(1)) > 2000);
        record(SECOND / 3);
        assert_true(clip_peak(record(SECOND)) < 300);
    }
}

#define MIXER_TEST(name) cmocka_unit_test_setup_teardown(name, open_mixer, close_mixer)

int main(void) {
    const struct CMUnitTest tests[] = {
        MIXER_TEST(notes_are_in_tune),
        MIXER_TEST(high_notes_have_overtones_and_no_aliases),
        MIXER_TEST(each_filter_passes_its_own_band),
        MIXER_TEST(a_note_waits_for_its_delay_and_sits_at_its_pan),
        MIXER_TEST(starts_ends_and_hushes_do_not_click),
        MIXER_TEST(stolen_voices_do_not_click_and_the_thieves_are_on_time),
        MIXER_TEST(the_quietest_voice_is_the_one_stolen),
        MIXER_TEST(volumes_glide_and_zero_is_digital_silence),
        MIXER_TEST(half_the_volume_is_ten_decibels_less),
        MIXER_TEST(the_music_steps_back_for_an_effect_and_returns),
        MIXER_TEST(the_echo_keeps_time_and_changes_without_a_click),
        MIXER_TEST(the_limiter_turns_down_rather_than_clips),
        MIXER_TEST(a_storm_of_notes_never_clips_and_is_the_same_in_calls_of_any_size),
        MIXER_TEST(a_lopsided_wave_leaves_no_offset),
        MIXER_TEST(tails_end_in_silence_without_denormals),
        MIXER_TEST(menu_sounds_are_heard_at_once_and_soon_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
