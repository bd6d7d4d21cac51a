#include "game/maze/view/sound/tune.h"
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
            for (tune_id tune = 0; tune < TUNE_COUNT; tune++) {
                take->desc.music.tune = tune;
                for (int shift = 0; shift < (tune == TUNE_NEON ? 3 : 1); shift++) {
                    assert_lands_on_the_shift(take);
                }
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

TEST(the_beat_that_pictures_follow_begins_with_the_beats_that_are_heard) {
    for (tune_id tune = 0; tune < TUNE_COUNT; tune++) {
        recorder *take = recorder_open(5 * SECOND + 7, MUSIC_ONLY);
        take->desc.music.tune = tune;
        int beats = 0;
        while (take->state.shifts < 2) {
            const bool stepped = recorder_cue(take).echo_seconds[BUS_MUSIC] > 0;
            const float beat = maze_music_beat(&take->state, tune, 0);
            const bool begins = beat == 0 || maze_music_beat(&take->state, tune, 0.999F) < beat;
            assert_true(beat >= 0 && beat < 1);
            if (take->state.tick > 1) {
                assert_int_equal(begins, stepped && take->sound.music.step % BEAT_STEPS == 0);
            }
            beats += begins;
        }
        assert_true(beats >= 16 && maze_music_beat(&take->state, tune, 0) == 0);
        recorder_close(take);
    }
}

TEST(a_track_replaces_the_tune_in_play_and_waits_through_a_pause) {
    recorder *take = recorder_open(6 * SECOND, MUSIC_ONLY);
    take->desc.music.track = &(audio_track){.id = 7};
    const audio_cues playing = recorder_cue(take);
    assert_true(playing.track.id == 7 && playing.track_gain > 0 && playing.count == 0);
    take->desc.scene = SOUND_PAUSED;
    const audio_cues paused = recorder_cue(take);
    assert_true(paused.track_gain == 0 && paused.count == 0);
    take->desc.scene = SOUND_AT_TITLE;
    const audio_cues title = recorder_cue(take);
    assert_true(title.track_gain == 0 && title.count > 0);
    take->desc.scene = SOUND_IN_GAME;
    maze_act(&take->state, MAZE_OPEN_SHOP);
    const audio_cues shopping = recorder_cue(take);
    assert_true(shopping.track_gain > 0 && shopping.track_gain < playing.track_gain / 2 &&
                shopping.count == 0);
    recorder_close(take);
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
        cmocka_unit_test(the_beat_that_pictures_follow_begins_with_the_beats_that_are_heard),
        cmocka_unit_test(a_track_replaces_the_tune_in_play_and_waits_through_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
