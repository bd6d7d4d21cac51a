#include "tests/game/maze/view/recorder.h"

// Steps from the start into one of two pairs, whose exits are at the left and at the right.
static recorder *jump(maze_action step) {
    recorder *take = recorder_open(6 * SECOND, EFFECTS_ONLY);
    take->desc.scene = SOUND_SILENT;
    maze_level *level = &take->levels[0];
    level->shifting = grid_empty(13, 13);
    level->portal.count = 2;
    level->tiles = (maze_tiles){2, {{'a', MECHANIC_PORTAL}, {'b', MECHANIC_PORTAL}}};
    const cell ends[] = {{2, 1}, {11, 5}, {1, 2}, {1, 8}};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        tiles_put(&level->tiles, ends[i], i / 2);
    }
    assert_true(maze_level_is_valid(level));
    maze_start(&take->state, (maze_course){take->levels, 1}, 4);
    recorder_hear(take, maze_act(&take->state, step));
    return take;
}

static audio_note last_note(maze_action step) {
    recorder *take = jump(step);
    const audio_note note = take->cues.notes[take->cues.count - 1];
    recorder_close(take);
    return note;
}

TEST(a_jump_is_heard_at_its_exit_on_its_pairs_note) {
    const audio_note right = last_note(MAZE_STEP_RIGHT), left = last_note(MAZE_STEP_DOWN);
    assert_true(right.pan > 0.3F && left.pan < -0.3F);
    assert_true(left.pitch >= right.pitch + 2);
}

TEST(a_jump_neither_clicks_nor_clips_and_dies_away) {
    recorder *take = jump(MAZE_STEP_RIGHT);
    const clip first = recorder_run(take, 1);
    assert_true(clip_steepest((clip){first.frames, 44}) < 600);
    recorder_run(take, SECOND / 12);
    assert_in_range(clip_peak(recorder_run(take, SECOND)), 2000, MIXER_CEILING - 1);
    while (!mixer_is_silent(take->mix)) {
        recorder_run(take, 1);
    }
    assert_true(take->taped < 8 * SECOND);
    recorder_close(take);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_heard_at_its_exit_on_its_pairs_note),
        cmocka_unit_test(a_jump_neither_clicks_nor_clips_and_dies_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
