// What the tower defense sounds like, measured on the mixer's samples.
#include "tests/support/test.h"

#include "engine/audio/mixer.h"
#include "game/tower/view/sound/sound.h"
#include "tests/engine/audio/measure.h"

enum { SECOND = TICKS_PER_SECOND, TAPE_TICKS = 4 * SECOND };

static audio_frame tape[TAPE_TICKS * AUDIO_TICK_FRAMES];

static clip record(tower_mood mood, audio_cues first, int ticks) {
    mixer *mix = mixer_open(AUDIO_FULL_VOLUME);
    tower_music music = {0};
    for (int tick = 0; tick < ticks; tick++) {
        audio_cues cues = tick == 0 ? first : (audio_cues){0};
        tower_music_tick(&music, mood, 0, &cues);
        mixer_play(mix, &cues);
        mixer_render(mix, tape + tick * AUDIO_TICK_FRAMES, AUDIO_TICK_FRAMES);
    }
    mixer_close(mix);
    return clip_ticks(tape, 0, ticks);
}

TEST(every_effect_is_heard_and_none_reaches_the_limiter) {
    for (tower_sfx sfx = 0; sfx < TOWER_SFX_COUNT; sfx++) {
        audio_cues cues = {0};
        tower_sfx_play(sfx, (audio_note){0}, &cues);
        const int peak = clip_peak(record(TOWER_MUSIC_OFF, cues, SECOND / 2));
        assert_in_range(peak, 1500, MIXER_CEILING - 1000);
    }
}

TEST(a_wave_is_louder_than_the_calm_before_it) {
    const double calm = clip_rms(record(TOWER_MUSIC_CALM, (audio_cues){0}, TAPE_TICKS));
    const double battle = clip_rms(record(TOWER_MUSIC_BATTLE, (audio_cues){0}, TAPE_TICKS));
    assert_in_range((int)calm, 500, (int)battle);
    assert_in_range((int)battle, 1000, 4000);
}

static int notes_in(tower_music *music, tower_mood mood, int age, int ticks, float *first_pitch) {
    int notes = 0;
    for (int tick = 0; tick < ticks; tick++) {
        audio_cues cues = {0};
        tower_music_tick(music, mood, age, &cues);
        *first_pitch = notes == 0 && cues.count > 0 ? cues.notes[0].pitch : *first_pitch;
        notes += cues.count;
    }
    return notes;
}

TEST(the_music_goes_on_in_play_ends_in_a_pause_and_changes_key_with_the_age) {
    float first = 0, second = 0;
    for (tower_mood mood = TOWER_MUSIC_FADING; mood <= TOWER_MUSIC_BOSS; mood++) {
        tower_music music = {0};
        assert_true(notes_in(&music, mood, 0, 90 * SECOND, &first) > 0);
        assert_int_equal(notes_in(&music, mood, 0, 5 * SECOND, &second) > 0, mood != TOWER_MUSIC_FADING);
    }
    notes_in(&(tower_music){0}, TOWER_MUSIC_BOSS, 1, SECOND, &second);
    assert_int_equal((int)(second - first), 2);
}

// In a second in which an arrow leaves on every tick of the game.
static int arrow_notes(int pace) {
    static tower_course course = {.map = {.width = 12}};
    static tower_state state = {.course = &course};
    static const tower_scenery scenery = {.kinds = {{.shot = SHOT_ARROW}}};
    tower_sound sound = {0};
    int notes = 0;
    for (int tick = 0; tick < SECOND; tick++) {
        audio_cues cues = {0};
        for (int i = 0; i < pace; i++) {
            tower_sound_observe(&sound, &state, &scenery, &(tower_event){TOWER_EVENT_SHOT}, pace, &cues);
        }
        tower_sound_tick(&sound, &state, TOWER_MUSIC_OFF, &cues);
        notes += cues.count;
    }
    return notes;
}

TEST(shots_are_thinned_and_more_so_at_speed) {
    assert_in_range(arrow_notes(1), 10, 30);
    assert_in_range(arrow_notes(4), 2, arrow_notes(1) / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_is_heard_and_none_reaches_the_limiter),
        cmocka_unit_test(a_wave_is_louder_than_the_calm_before_it),
        cmocka_unit_test(the_music_goes_on_in_play_ends_in_a_pause_and_changes_key_with_the_age),
        cmocka_unit_test(shots_are_thinned_and_more_so_at_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
