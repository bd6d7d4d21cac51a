// Each kind of tile is heard, in a voice of its own.
#include "tests/game/maze/mechanics/tiles/sample.h"
#include "tests/game/maze/view/recorder.h"

static recorder *start(const char *text) {
    recorder *take = recorder_open(6 * SECOND, EFFECTS_ONLY);
    take->desc.scene = SOUND_SILENT;
    assert_true(sample_load(text));
    take->state = start_level(sample_pack.levels, 1);
    return take;
}

TEST(a_step_toward_each_kind_sounds_unlike_any_other_and_does_not_clip) {
    static const char *const LEVELS[] = {
        LANE("S......"),
        LANE("S#....."),
        TILE("a", "ice") LANE("Saaa..."),
        TILE("a", "one_way") LANE("Sa....."),
        TILE("a", "one_way") "direction = up\n" LANE("Sa....."),
        TILE("a", "crumble") LANE("Sa....."),
        TILE("a", "key") LANE("Sa....."),
        TILE("a", "lock") LANE("Sa....."),
        TILE("a", "switch") LANE("Sa....."),
        TILE("a", "gate") LANE("Sa....."),
        TILE("a", "custom") LANE("Sa....."),
    };
    const audio_patch *voices[COUNT_OF(LEVELS)][2];
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        recorder *take = start(LEVELS[i]);
        recorder_hear(take, maze_act(&take->state, MAZE_STEP_RIGHT));
        voices[i][0] = take->cues.notes[0].patch;
        voices[i][1] = take->cues.notes[take->cues.count - 1].patch;
        for (int other = 0; other < i; other++) {
            assert_false(voices[i][0] == voices[other][0] && voices[i][1] == voices[other][1]);
        }
        assert_in_range(clip_peak(recorder_run(take, SECOND / 3)), 1000, MIXER_CEILING - 1);
        recorder_close(take);
    }
}

// Of the tick on which they rise; 0 notes for silence.
static audio_cues rise_of(const char *text) {
    recorder *take = start(text);
    pass_ticks(&take->state, SECOND - 1);
    recorder_hear(take, maze_tick(&take->state));
    const audio_cues cues = take->cues;
    recorder_close(take);
    return cues;
}

TEST(spikes_are_fainter_from_afar_and_then_silent) {
#define SPIKES TILE("x", "spikes") "down_seconds = 1\n"
    const audio_cues near = rise_of(SPIKES LANE("Sx.....")), far = rise_of(SPIKES LANE("S....x."));
    assert_true(far.count > 0 && near.notes[0].decibels > far.notes[0].decibels + 6);
    assert_int_equal(rise_of(SPIKES "[map]\n#########\n#S......#\n#......x#\n#D.....K#\n#########\n").count,
                     0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_toward_each_kind_sounds_unlike_any_other_and_does_not_clip),
        cmocka_unit_test(spikes_are_fainter_from_afar_and_then_silent),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
