#include "engine/base/hash.h"
#include "game/maze/view/sound/music_composition.h"
#include "tests/game/maze/view/recorder.h"

#include <string.h>

static bool is_in_key(const music_bar *bar, int pitch) {
    for (int degree = 0; degree < 7; degree++) {
        if ((music_pitch(bar, degree) - pitch) % 12 == 0) {
            return true;
        }
    }
    return false;
}

TEST(every_bar_is_in_key_and_its_melody_fits) {
    for (int level = 0; level < 8 * TUNE_COUNT; level++) {
        for (int number = 0; number < 300; number++) {
            const music_bar bar = music_bar_at((tune_id)(level / 8), level, UINT32_MAX, number);
            assert_true(is_in_key(&bar, 69) && is_in_key(&bar, 76)); // the menus' notes
            for (int i = 0; i < 3; i++) {
                assert_true(is_in_key(&bar, music_chord_pitch(&bar, 55, i)));
                assert_int_equal(music_chord_pitch(&bar, 55, i + 3), music_chord_pitch(&bar, 55, i) + 12);
            }
            assert_true(is_in_key(&bar, music_root_pitch(&bar, 33) + 7)); // the bass may play the fifth
            int free_from = 0;
            for (int step = 0; step < BAR_STEPS; step++) {
                if (bar.melody[step].steps > 0) {
                    assert_true(step >= free_from);
                    assert_in_range(bar.melody[step].degree, 0, 14);
                    free_from = step + bar.melody[step].steps;
                }
            }
            assert_true(free_from <= BAR_STEPS);
        }
    }
}

static uint64_t hash_verse(int level, int verse) {
    uint64_t hash = HASH_START;
    for (int line = 0; line < 8; line++) {
        const music_bar bar = music_bar_at(TUNE_NEON, level, 4, 8 * verse + line);
        for (int step = 0; step < BAR_STEPS; step++) {
            hash = hash_number(hash, (uint64_t)music_pitch(&bar, bar.melody[step].degree));
            hash = hash_number(hash, (uint64_t)bar.melody[step].steps);
        }
    }
    return hash;
}

TEST(no_verse_repeats_in_five_minutes_or_in_the_next_levels) {
    enum { VERSES = 16, LEVELS = 4 };
    uint64_t seen[VERSES * LEVELS];
    for (int i = 0; i < COUNT_OF(seen); i++) {
        seen[i] = hash_verse(i / VERSES, i % VERSES);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_true(seen[earlier] != seen[i]);
        }
    }
}

TEST(every_pattern_fills_whole_bars) {
    assert_int_equal(COUNT_OF(((const char *[]){TUNE_NAMES})), TUNE_COUNT);
    for (const music_tune *tune = TUNES; tune < TUNES + TUNE_COUNT; tune++) {
        assert_true(strlen(tune->snare) == BAR_STEPS && strlen(tune->hat) == BAR_STEPS);
        assert_true(!tune->scenery || strlen(tune->scenery) % BAR_STEPS == 0);
        for (const music_style *style = tune->styles; style < tune->styles + tune->style_count; style++) {
            assert_int_equal(strspn(style->kick, "x."), BAR_STEPS);
            assert_int_equal(strspn(style->bass, "xfo-."), BAR_STEPS);
            assert_int_equal(strspn(style->arpeggio, "012345."), BAR_STEPS);
        }
        for (int i = 0; i < tune->verse_count * VERSE_BARS; i++) {
            const music_verse *verse = &tune->verses[i / VERSE_BARS];
            const size_t letters = strspn(verse->melody[i % VERSE_BARS], "1234567abcdefg-.");
            assert_int_equal(strspn(verse->chords, "1234567"), VERSE_BARS);
            assert_true(letters == BAR_STEPS || letters == BAR_STEPS / 2);
        }
    }
}

TEST(every_bar_of_melody_rests_mostly_on_its_chord) {
    for (tune_id tune = 0; tune < TUNE_COUNT; tune++) {
        for (int i = 0; i < TUNES[tune].verse_count * VERSE_BARS; i++) {
            const music_bar bar = music_bar_at(tune, 0, (uint32_t)i / VERSE_BARS, i % VERSE_BARS);
            int balance = 0;
            for (int step = 0; step < BAR_STEPS; step++) {
                const int above_root = (bar.melody[step].degree + SCALE_DEGREES - bar.chord) % SCALE_DEGREES;
                balance += bar.melody[step].steps * (above_root % 2 == 0 && above_root <= 4 ? 1 : -1);
            }
            if (balance < 0) {
                fail_msg("tune %d, bar %d", tune, i);
            }
        }
    }
}

TEST(effects_are_in_the_key_of_every_tune) {
    static const float MINOR[] = {-24, -9, -2, 0, 2, 3, 5, 7, 8, 10, 31};
    for (tune_id tune = 0; tune < TUNE_COUNT; tune++) {
        for (int level = 0; level < TUNES[tune].style_count; level++) {
            const music_bar bar = music_bar_at(tune, level, 0, 0);
            for (int i = 0; i < COUNT_OF(MINOR); i++) {
                assert_true(is_in_key(&bar, (int)music_effect_pitch(tune, level, MINOR[i])));
            }
            recorder *take = recorder_open(6 * SECOND, EFFECTS_ONLY);
            take->desc = (maze_sound_desc){SOUND_SILENT, .music.tune = tune};
            take->state.level_index = level % COUNT_OF(take->levels);
            recorder_hear(take, (maze_events){{{EVENT_KEY}, {EVENT_WON}}, 2});
            const music_bar played = music_bar_at(tune, take->state.level_index, 0, 0);
            for (int i = 0; i < take->cues.count; i++) {
                assert_true(is_in_key(&played, (int)take->cues.notes[i].pitch));
            }
            recorder_close(take);
        }
    }
}

TEST(no_two_worlds_share_a_scale_a_tempo_a_lead_or_a_bar_of_melody) {
    for (const music_tune *a = &TUNES[TUNE_NEON + 1]; a < TUNES + TUNE_COUNT; a++) {
        for (const music_tune *b = a + 1; b < TUNES + TUNE_COUNT; b++) {
            assert_memory_not_equal(a->scale->semitones, b->scale->semitones, sizeof a->scale->semitones);
            assert_true(a->bar_ticks != b->bar_ticks && a->band->lead.patch != b->band->lead.patch);
            for (int line = 0; line < VERSE_BARS; line++) {
                assert_string_not_equal(a->verses[0].melody[line], b->verses[0].melody[line]);
            }
        }
    }
}

enum { LOWEST_PITCH = 36, PITCHES = 66 };

// The level of each semitone over the whole clip, scaled to a length of 1.
static void measure_spectrum(clip sound, double spectrum[PITCHES]) {
    enum { WINDOW = 4096, HOP = 6 * WINDOW };
    double power = 0;
    for (int i = 0; i < PITCHES; i++) {
        const double hz = 440 * exp2((LOWEST_PITCH + i - 69) / 12.0);
        spectrum[i] = 0;
        for (int at = 0; at + WINDOW <= sound.count; at += HOP) {
            spectrum[i] += sqrt(hz) * clip_tone((clip){sound.frames + at, WINDOW}, hz);
        }
        power += spectrum[i] * spectrum[i];
    }
    for (int i = 0; i < PITCHES; i++) {
        spectrum[i] /= sqrt(power);
    }
}

TEST(the_tunes_are_alike_in_loudness_and_unlike_in_sound) {
    double spectra[TUNE_COUNT][PITCHES], usual = 0;
    for (tune_id tune = 0; tune < TUNE_COUNT; tune++) {
        recorder *take = recorder_open(6 * SECOND, MUSIC_ONLY);
        take->desc.music.tune = tune;
        const clip heard = recorder_run(take, 6 * SECOND);
        usual = tune == TUNE_NEON ? clip_rms(heard) : usual;
        assert_true(fabs(20 * log10(clip_rms(heard) / usual)) < 2.5);
        assert_true(clip_peak(heard) < MIXER_CEILING * 2 / 3); // the limiter has nothing to do
        measure_spectrum(heard, spectra[tune]);
        for (tune_id other = 0; other < tune; other++) {
            double likeness = 0;
            for (int i = 0; i < PITCHES; i++) {
                likeness += spectra[tune][i] * spectra[other][i];
            }
            if (likeness > 0.9) {
                fail_msg("tunes %d and %d are %.2f alike", tune, other, likeness);
            }
        }
        recorder_close(take);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bar_is_in_key_and_its_melody_fits),
        cmocka_unit_test(no_verse_repeats_in_five_minutes_or_in_the_next_levels),
        cmocka_unit_test(every_pattern_fills_whole_bars),
        cmocka_unit_test(every_bar_of_melody_rests_mostly_on_its_chord),
        cmocka_unit_test(effects_are_in_the_key_of_every_tune),
        cmocka_unit_test(no_two_worlds_share_a_scale_a_tempo_a_lead_or_a_bar_of_melody),
        cmocka_unit_test(the_tunes_are_alike_in_loudness_and_unlike_in_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
