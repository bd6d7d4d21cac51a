#include "engine/base/hash.h"
#include "game/maze/view/sound/music_composition.h"
#include "tests/game/maze/view/recorder.h"

// The kick is the only note of the music below the bass.
static const audio_note *find_kick(const audio_cues *cues) {
    for (int i = 0; i < cues->count; i++) {
        const audio_note *note = &cues->notes[i];
        if (note->bus == BUS_MUSIC && note->patch->wave == WAVE_SINE && note->pitch < 33) {
            return note;
        }
    }
    return NULL;
}

// Plays on to the next shift, which must fall on a kick, while the steps keep a musical tempo.
static void assert_lands_on_the_shift(recorder *take) {
    const int shifts = take->state.shifts;
    audio_cues cues = {0};
    while (take->state.shifts == shifts) {
        cues = recorder_cue(take);
        const float step = cues.echo_seconds[BUS_MUSIC] / 3;
        assert_true(step == 0 || (step > 0.099F && step < 0.207F));
    }
    const audio_note *kick = find_kick(&cues);
    assert_true(kick && kick->delay == 0);
}

TEST(the_downbeat_lands_on_the_shift_at_any_length_and_speed) {
    for (int ticks = SECOND / 2; ticks < 20 * SECOND; ticks += 1 + ticks / 9) {
        for (int speed = 50; speed <= 100; speed += 25) {
            recorder *take = recorder_open(ticks, MUSIC_ONLY);
            take->desc.speed_percent = speed;
            for (int shift = 0; shift < 3; shift++) {
                assert_lands_on_the_shift(take);
            }
            recorder_close(take);
        }
    }
}

TEST(an_hour_long_countdown_grooves_and_still_lands) {
    recorder *take = recorder_open(3600 * SECOND, MUSIC_ONLY);
    assert_true(clip_rms(recorder_run(take, 3 * SECOND)) > 1000);
    take->state.shift_in = 30 * SECOND;
    assert_lands_on_the_shift(take);
    recorder_close(take);
}

TEST(the_downbeat_lands_after_the_crystal_has_added_time) {
    for (int wait = 1; wait < 6 * SECOND; wait += 97) {
        recorder *take = recorder_open(6 * SECOND, MUSIC_ONLY);
        for (int i = 0; i < wait; i++) {
            recorder_cue(take);
        }
        maze_act(&take->state, MAZE_OPEN_SHOP);
        recorder_cue(take);
        assert_int_equal(maze_act(&take->state, MAZE_BUY_CRYSTAL).items[0].kind, EVENT_BOUGHT);
        maze_act(&take->state, MAZE_CLOSE_SHOP);
        assert_lands_on_the_shift(take);
        recorder_close(take);
    }
}

TEST(the_energy_rises_toward_each_shift) {
    for (int level = 0; level < 3; level++) {
        const int third = (6 - level) * SECOND / 3;
        recorder *take = recorder_open(3 * third, MUSIC_ONLY);
        take->state.level_index = level;
        for (int shift = 0; shift < 2; shift++) {
            const double early = clip_rms(recorder_run(take, third));
            recorder_run(take, third - 1);
            assert_true(clip_rms(recorder_run(take, third)) > 1.25 * early);
            recorder_run(take, 1);
        }
        recorder_close(take);
    }
}

TEST(a_board_that_never_changes_has_a_steady_groove) {
    recorder *take = recorder_open(SECOND, MUSIC_ONLY);
    take->levels[0].shifting = grid_empty(13, 13);
    for (int bar = 0; bar < 4; bar++) {
        assert_in_range((int)clip_rms(recorder_run(take, 264)), 1200, 2400);
    }
    recorder_close(take);
}

static double loudness_in(recorder *take, maze_sound_scene scene) {
    take->desc.scene = scene;
    recorder_run(take, 2 * SECOND);
    return clip_rms(recorder_run(take, 4 * SECOND));
}

TEST(pause_and_the_shop_are_quiet_and_silence_is_silent) {
    recorder *take = recorder_open(6 * SECOND, MUSIC_ONLY);
    const double title = loudness_in(take, SOUND_AT_TITLE);
    const double playing = loudness_in(take, SOUND_IN_GAME);
    const double paused = loudness_in(take, SOUND_PAUSED);
    maze_act(&take->state, MAZE_OPEN_SHOP);
    const double shopping = loudness_in(take, SOUND_IN_GAME);
    assert_true(title > 2 * paused && playing > 2 * paused && playing > 2 * shopping);
    assert_true(paused > 300 && shopping > 300);
    loudness_in(take, SOUND_SILENT);
    assert_true(mixer_is_silent(take->mix));
    recorder_close(take);
}

TEST(a_long_pause_falls_silent) {
    recorder *take = recorder_open(6 * SECOND, MUSIC_ONLY);
    take->desc.scene = SOUND_PAUSED;
    recorder_run(take, 22 * SECOND);
    assert_true(mixer_is_silent(take->mix));
    recorder_close(take);
}

static bool is_in_key(const music_style *style, int pitch) {
    for (int degree = 0; degree < 7; degree++) {
        if ((music_pitch(style, degree) - pitch) % 12 == 0) {
            return true;
        }
    }
    return false;
}

TEST(every_bar_is_in_key_and_its_tune_fits) {
    for (int level = 0; level < 8; level++) {
        for (int number = 0; number < 300; number++) {
            const music_bar bar = music_bar_at(level, UINT32_MAX, number);
            assert_true(is_in_key(bar.style, 69) && is_in_key(bar.style, 76)); // the menus' notes
            for (int i = 0; i < 3; i++) {
                assert_true(is_in_key(bar.style, music_chord_pitch(&bar, 55, i)));
                assert_int_equal(music_chord_pitch(&bar, 55, i + 3), music_chord_pitch(&bar, 55, i) + 12);
            }
            int free_from = 0;
            for (int step = 0; step < BAR_STEPS; step++) {
                if (bar.tune[step].steps > 0) {
                    assert_true(step >= free_from);
                    assert_in_range(bar.tune[step].degree, 0, 14);
                    free_from = step + bar.tune[step].steps;
                }
            }
            assert_true(free_from <= BAR_STEPS);
        }
    }
}

static uint64_t hash_verse(int level, int verse) {
    uint64_t hash = HASH_START;
    for (int line = 0; line < 8; line++) {
        const music_bar bar = music_bar_at(level, 4, 8 * verse + line);
        for (int step = 0; step < BAR_STEPS; step++) {
            hash = hash_number(hash, (uint64_t)music_pitch(bar.style, bar.tune[step].degree));
            hash = hash_number(hash, (uint64_t)bar.tune[step].steps);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_downbeat_lands_on_the_shift_at_any_length_and_speed),
        cmocka_unit_test(an_hour_long_countdown_grooves_and_still_lands),
        cmocka_unit_test(the_downbeat_lands_after_the_crystal_has_added_time),
        cmocka_unit_test(the_energy_rises_toward_each_shift),
        cmocka_unit_test(a_board_that_never_changes_has_a_steady_groove),
        cmocka_unit_test(pause_and_the_shop_are_quiet_and_silence_is_silent),
        cmocka_unit_test(a_long_pause_falls_silent),
        cmocka_unit_test(every_bar_is_in_key_and_its_tune_fits),
        cmocka_unit_test(no_verse_repeats_in_five_minutes_or_in_the_next_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
