#include "game/maze/solver/autopilot/autopilot.h"
#include "tests/game/maze/view/recorder.h"

static maze_events one(maze_event_kind kind, int x) {
    return (maze_events){{{kind, {x, 6}}}, 1};
}

static recorder *open_quiet(void) {
    recorder *take = recorder_open(6 * SECOND, AUDIO_FULL_VOLUME);
    take->desc.scene = SOUND_SILENT;
    return take;
}

TEST(each_event_is_heard_on_its_tick_eases_in_and_dies_away) {
    for (int kind = 0; kind <= EVENT_REFUSED; kind++) {
        if (kind == EVENT_WARNING || kind == EVENT_MOVED) {
            continue; // one needs a countdown and the other a tile, and each has a test of its own
        }
        recorder *take = open_quiet();
        maze_events events = one((maze_event_kind)kind, 6);
        if (kind >= EVENT_MECHANIC) { // only a mechanic gives these a sound
            take->levels[0].plates = (plates_params){1, {{events.items[0].at, PLATE_TRIGGER}}};
            take->state.motion.active = 1U << MECHANIC_PLATES | 1U << MECHANIC_STEP_CLOCK;
            events.items[0].mechanic = MECHANIC_PLATES;
        }
        assert_int_equal(clip_peak(recorder_run(take, 3)), 0);
        recorder_hear(take, events);
        const clip first = recorder_run(take, 1);
        assert_true(clip_peak(first) > 3000);
        assert_true(clip_steepest((clip){first.frames, 44}) < 600);
        while (!mixer_is_silent(take->mix)) {
            recorder_run(take, 1);
        }
        assert_true(take->taped < 8 * SECOND);
        assert_true(clip_peak(clip_ticks(take->tape, take->taped - 10, 10)) <= 1);
        recorder_close(take);
    }
}

TEST(nothing_clips_when_everything_fires_at_once) {
    recorder *take = recorder_open(SECOND / 2, AUDIO_FULL_VOLUME);
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        for (int i = 0; i <= EVENT_REFUSED; i++) {
            recorder_hear(take, one((maze_event_kind)((i + tick) % (EVENT_REFUSED + 1)), tick % 13));
        }
        recorder_run(take, 1);
    }
    assert_in_range(clip_peak(clip_ticks(take->tape, 0, take->taped)), MIXER_CEILING / 2, MIXER_CEILING);
    recorder_close(take);
}

TEST(sounds_come_from_their_side_of_the_board) {
    for (int x = 1; x <= 11; x += 5) {
        recorder *take = open_quiet();
        recorder_hear(take, one(EVENT_COIN, x));
        assert_true(fabs(clip_balance(recorder_run(take, 2)) - 0.083 * (x - 6)) < 0.02);
        recorder_close(take);
    }
}

TEST(coins_rise_in_pitch_but_not_for_ever) {
    recorder *take = open_quiet();
    float last = 0;
    for (int coin = 1; coin <= 1000; coin++) {
        take->state.coins_taken = coin;
        recorder_hear(take, one(EVENT_COIN, 6));
        const float pitch = recorder_cue(take).notes[0].pitch;
        assert_true(pitch < 96 && pitch != last && (coin > 8 || pitch > last));
        last = pitch;
    }
    recorder_close(take);
}

TEST(the_last_seconds_of_a_time_limit_grow_louder_and_end_in_a_gong) {
    int last_peak = 1000;
    for (int left = MAZE_LOW_SECONDS; left >= 1; left -= 3) {
        recorder *take = open_quiet();
        recorder_hear(take, (maze_events){{{.kind = EVENT_TIME_LOW, .detail = left}}, 1});
        const int peak = clip_peak(recorder_run(take, SECOND / 2));
        assert_true(peak > last_peak);
        last_peak = peak;
        recorder_close(take);
    }
    recorder *take = open_quiet();
    recorder_hear(take, one(EVENT_TIME_UP, 6));
    assert_true(clip_peak(recorder_run(take, 2)) > 3000);
    recorder_close(take);
}

TEST(no_step_has_the_pitch_of_the_one_before) {
    recorder *take = open_quiet();
    float last = 0;
    for (take->state.moves = 1; take->state.moves < 200; take->state.moves++) {
        recorder_hear(take, one(EVENT_STEP, 6));
        const float pitch = recorder_cue(take).notes[0].pitch;
        assert_true(pitch != last);
        last = pitch;
    }
    recorder_close(take);
}

// Opens the board, so that only the cell this far to the player's right closes at the coming shift.
static void threaten(recorder *take, int distance) {
    maze_walls *walls = &take->state.walls;
    walls->now = walls->next = grid_empty(13, 13);
    grid_put(&walls->next, (cell){take->state.player.x + distance, take->state.player.y}, true);
}

// Records up to the tick before the shift, and returns how many beeps began, and when.
static int find_beeps(recorder *take, int *ticks_left) {
    int count = 0, before = 0;
    while (take->state.shift_in > 1) {
        const int peak = clip_peak(recorder_run(take, 1));
        if (peak > 2500 && before <= 2500) {
            ticks_left[count++] = take->state.shift_in;
        }
        before = peak;
    }
    return count;
}

TEST(the_warning_begins_on_its_tick_and_quickens) {
    for (int speed = 50; speed <= 100; speed += 50) {
        recorder *take = recorder_open(6 * SECOND, EFFECTS_ONLY);
        take->desc.speed_percent = speed;
        threaten(take, 1);
        assert_int_equal(clip_peak(recorder_run(take, 4 * SECOND * 100 / speed - 1)), 0);
        int left[2 * SECOND] = {0};
        const int count = find_beeps(take, left);
        assert_in_range(count, 8, 16);
        assert_int_equal(left[0], 2 * SECOND);
        for (int i = 2; i < count; i++) {
            assert_true(left[i - 1] - left[i] < left[i - 2] - left[i - 1]);
        }
        assert_true(left[count - 1] < SECOND / 8);
        recorder_close(take);
    }
}

TEST(the_warning_beeps_only_on_or_beside_a_closing_cell) {
    for (int distance = 0; distance <= 3; distance++) {
        recorder *take = recorder_open(6 * SECOND, EFFECTS_ONLY);
        threaten(take, distance);
        int left[2 * SECOND] = {0};
        const int count = find_beeps(take, left);
        assert_true(distance <= 1 ? count >= 8 : count == 0);
        recorder_close(take);
    }
}

TEST(the_warning_beeps_at_once_on_stepping_toward_danger) {
    recorder *take = recorder_open(6 * SECOND, EFFECTS_ONLY);
    threaten(take, 2);
    assert_int_equal(clip_peak(recorder_run(take, 5 * SECOND)), 0);
    take->state.player.x++;
    assert_true(clip_peak(recorder_run(take, 1)) > 2500);
    recorder_close(take);
}

TEST(the_crystal_ends_the_warning_until_it_is_due_again) {
    recorder *take = recorder_open(6 * SECOND, EFFECTS_ONLY);
    threaten(take, 1);
    recorder_run(take, 5 * SECOND);
    maze_act(&take->state, MAZE_OPEN_SHOP);
    recorder_run(take, SECOND);
    assert_true(clip_peak(recorder_run(take, SECOND)) < 30);
    maze_act(&take->state, MAZE_BUY_CRYSTAL);
    maze_act(&take->state, MAZE_CLOSE_SHOP);
    int left[2 * SECOND] = {0};
    assert_in_range(find_beeps(take, left), 8, 16);
    assert_int_equal(left[0], 2 * SECOND);
    recorder_close(take);
}

static clip autoplay(recorder *take, int ticks) {
    for (int i = 0; i < ticks; i++) {
        direction way = DIRECTION_UP;
        if (i % 20 == 0 && maze_autopilot(&take->state, &way)) {
            recorder_hear(take, maze_act(&take->state, (maze_action)way));
        }
        recorder_hear(take, maze_act(&take->state, MAZE_CONTINUE));
        recorder_run(take, 1);
    }
    return clip_ticks(take->tape, 0, ticks);
}

TEST(a_run_sounds_the_same_twice_with_effects_above_the_music) {
    const audio_volumes volumes[] = {
        AUDIO_FULL_VOLUME, AUDIO_FULL_VOLUME, EFFECTS_ONLY, MUSIC_ONLY, {0, 100, 100}};
    recorder *takes[COUNT_OF(volumes)];
    clip heard[COUNT_OF(volumes)];
    for (int i = 0; i < COUNT_OF(volumes); i++) {
        takes[i] = recorder_open(4 * SECOND, volumes[i]);
        heard[i] = autoplay(takes[i], 8 * SECOND);
    }
    assert_memory_equal(heard[0].frames, heard[1].frames, (size_t)heard[0].count * sizeof(audio_frame));
    assert_in_range((int)clip_rms(heard[0]), 2200, 4400); // around -20 dB
    assert_true(clip_rms(heard[2]) > clip_rms(heard[3]));
    assert_int_equal(clip_peak(heard[4]), 0);
    for (int i = 0; i < COUNT_OF(volumes); i++) {
        recorder_close(takes[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_event_is_heard_on_its_tick_eases_in_and_dies_away),
        cmocka_unit_test(nothing_clips_when_everything_fires_at_once),
        cmocka_unit_test(sounds_come_from_their_side_of_the_board),
        cmocka_unit_test(coins_rise_in_pitch_but_not_for_ever),
        cmocka_unit_test(the_last_seconds_of_a_time_limit_grow_louder_and_end_in_a_gong),
        cmocka_unit_test(no_step_has_the_pitch_of_the_one_before),
        cmocka_unit_test(the_warning_begins_on_its_tick_and_quickens),
        cmocka_unit_test(the_warning_beeps_only_on_or_beside_a_closing_cell),
        cmocka_unit_test(the_warning_beeps_at_once_on_stepping_toward_danger),
        cmocka_unit_test(the_crystal_ends_the_warning_until_it_is_due_again),
        cmocka_unit_test(a_run_sounds_the_same_twice_with_effects_above_the_music),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
