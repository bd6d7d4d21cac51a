// Each kind of actor is heard, and a crush is louder the more it crushes.
#include "tests/game/maze/mechanics/actors/sample.h"
#include "tests/game/maze/view/recorder.h"

#include "game/maze/rules/actors/kind.h"

static recorder *hear(maze_event event) {
    recorder *take = recorder_open(6 * SECOND, EFFECTS_ONLY);
    take->desc.scene = SOUND_SILENT;
    assert_true(sample_load(PATROL("12,1 13,1") HUNTER("11,1") ACTOR("thief", "10,1") ACTOR("custom", "9,1")
                                CORRIDOR("S...#........")));
    take->state = start_level(sample_pack.levels, 1);
    take->state.actors.count = 0;
    recorder_hear(take, (maze_events){{event}, 1});
    return take;
}

TEST(each_kind_has_its_own_footsteps_which_are_heard_only_nearby) {
    static const mechanic_id KINDS[] = {MECHANIC_PATROL, MECHANIC_HUNTER, MECHANIC_THIEF,
                                        MECHANIC_CUSTOM_ACTOR};
    const audio_patch *voices[COUNT_OF(KINDS)];
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        maze_event step = {EVENT_MECHANIC, {3, 1}, .mechanic = KINDS[i], .detail = ACTOR_STEPPED};
        recorder *take = hear(step);
        voices[i] = take->cues.notes[0].patch;
        for (int other = 0; other < i; other++) {
            assert_ptr_not_equal(voices[i], voices[other]);
        }
        assert_in_range(clip_peak(recorder_run(take, SECOND / 4)), 500, MIXER_CEILING / 3);
        recorder_close(take);
        step.at.x = 10;
        take = hear(step);
        assert_int_equal(take->cues.count, 0);
        recorder_close(take);
    }
}

TEST(a_crush_grows_with_its_count) {
    double before = 0;
    for (int count = 1; count <= 6; count++) {
        recorder *take = hear((maze_event){EVENT_ACTORS_CRUSHED, {7, 1}, .detail = count});
        const clip heard = recorder_run(take, 2 * SECOND);
        double energy = 0;
        for (int i = 0; i < 2 * AUDIO_RATE; i++) {
            energy += (double)take->tape[i].left * take->tape[i].left;
        }
        assert_true(energy > 1.05 * before && clip_peak(heard) <= MIXER_CEILING);
        before = energy;
        recorder_close(take);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_its_own_footsteps_which_are_heard_only_nearby),
        cmocka_unit_test(a_crush_grows_with_its_count),
    };
    return cmocka_run_group_tests(tests, NULL, sample_free);
}
