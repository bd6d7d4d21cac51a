#include "tests/game/maze/view/recorder.h"

#include "game/maze/rules/board/marks.h"

// An empty room whose first level may be given mechanics before `begin`.
static recorder *open_room(int shift_ticks, audio_volumes volumes) {
    recorder *take = recorder_open(shift_ticks, volumes);
    take->levels[0].shifting = grid_empty(13, 13);
    take->levels[0].random_coins = 0;
    take->levels[0].key_drawn = true;
    take->levels[0].key = (cell){11, 1};
    return take;
}

static void add_frame(recorder *take, cell wall, int ticks) {
    grid walls = take->levels[0].fixed_walls;
    grid_put(&walls, wall, true);
    assert_true(frames_add(&take->levels[0], &walls, ticks));
}

static void add_belt(recorder *take, int row, int ticks) {
    conveyors_params *belts = &take->levels[0].conveyors;
    belts->items[belts->count++] = (conveyor_desc){DIRECTION_LEFT, row, 1, 10, ticks};
    grid_put(&take->levels[0].fixed_walls, (cell){6, row}, true);
}

static void begin(recorder *take) {
    assert_true(maze_level_is_valid(&take->levels[0]));
    maze_start(&take->state, (maze_course){take->levels, 1}, 4);
}

static void act(recorder *take, maze_action action) {
    recorder_hear(take, maze_act(&take->state, action));
}

typedef enum {
    PLAIN_SHIFT,
    FRAME,
    WAVE,
    WAVE_LINE,
    CLOCK,
    TRIGGER,
    HOLD,
    BELT,
    RING,
    WAIT,
    UNDO,
    REFUSAL,
    VOICES
} voice;

// Sets up a level for the sound, and returns the event that should make it.
static maze_event prepare(recorder *take, voice which) {
    maze_level *level = &take->levels[0];
    if (which == FRAME || which == CLOCK) {
        add_frame(take, (cell){5, 5}, 6 * SECOND);
    } else if (which == BELT) {
        add_belt(take, 2, 2 * SECOND);
    }
    if (which == WAVE || which == WAVE_LINE) {
        level->sweep = (sweep_params){.on = 1, .speed = 400};
    } else if (which == RING) {
        level->ring = (ring_params){.on = 1, .shifts = 1, .least_radius = 2};
    }
    level->step_clock.on = which == CLOCK || which >= WAIT;
    level->plates = (plates_params){2, {{{3, 3}, PLATE_TRIGGER}, {{4, 3}, PLATE_HOLD, SECOND}}};
    begin(take);
    take->state.motion.ring.shrank = which == RING;
    take->state.motion.sweep.left = which == WAVE_LINE ? SECOND : 0;
    static const maze_event_kind KINDS[VOICES] = {
        EVENT_SHIFT,    EVENT_SHIFT,       EVENT_SHIFT, EVENT_WALLS_MOVED, EVENT_SHIFT, EVENT_MECHANIC,
        EVENT_MECHANIC, EVENT_WALLS_MOVED, EVENT_SHIFT, EVENT_WAIT,        EVENT_UNDO,  EVENT_REFUSED};
    return (maze_event){KINDS[which], {which == HOLD ? 4 : 3, 3}, .mechanic = MECHANIC_PLATES};
}

static bool same_instruments(const audio_cues *a, const audio_cues *b) {
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++) {
        same = a->notes[i].patch == b->notes[i].patch;
    }
    return same;
}

TEST(each_mechanic_has_its_own_sound_which_is_heard_on_its_tick_and_dies_away) {
    static audio_cues heard[VOICES];
    for (voice which = 0; which < VOICES; which++) {
        recorder *take = open_room(6 * SECOND, AUDIO_FULL_VOLUME);
        take->desc.scene = SOUND_SILENT;
        recorder_hear(take, (maze_events){{prepare(take, which)}, 1});
        heard[which] = take->cues;
        for (voice other = 0; other < which; other++) {
            assert_false(same_instruments(&heard[which], &heard[other]));
        }
        const clip first = recorder_run(take, 1);
        assert_true(clip_peak(first) > 2000 && clip_steepest((clip){first.frames, 44}) < 600);
        assert_true(clip_peak(recorder_run(take, SECOND)) < MIXER_CEILING);
        while (!mixer_is_silent(take->mix)) {
            recorder_run(take, 1);
        }
        assert_true(take->taped < 8 * SECOND);
        recorder_close(take);
    }
}

TEST(sliding_walls_stay_well_under_the_music_however_many_there_are) {
    for (int belts = 1; belts <= 9; belts += 8) {
        double loudness[2];
        for (int music = 0; music < 2; music++) {
            recorder *take = open_room(6 * SECOND, music ? MUSIC_ONLY : EFFECTS_ONLY);
            take->levels[0].warning_ticks = SECOND / 2;
            for (int i = 0; i < belts; i++) {
                add_belt(take, 2 + i, LEAST_PERIOD_TICKS + 7 * i);
            }
            begin(take);
            loudness[music] = clip_rms(recorder_run(take, 5 * SECOND));
            recorder_close(take);
        }
        assert_true(loudness[0] > 50 && loudness[0] < loudness[1] / 2);
    }
}

TEST(a_wave_moves_between_the_speakers) {
    recorder *take = open_room(4 * SECOND, EFFECTS_ONLY);
    grid walls = take->levels[0].fixed_walls;
    grid_put(&walls, (cell){10, 5}, true);
    assert_true(frames_add(&take->levels[0], &walls, 6 * SECOND));
    take->levels[0].warning_ticks = 0;
    take->levels[0].sweep = (sweep_params){true, 400, DIRECTION_RIGHT};
    begin(take);
    recorder_run(take, 4 * SECOND - 1);
    assert_true(clip_balance(recorder_run(take, 6)) < -0.2);
    recorder_run(take, 10 * SECOND / 4 - 6);
    assert_true(clip_balance(recorder_run(take, 6)) > 0.2);
    recorder_close(take);
}

static int count_beeps(const audio_cues *cues) {
    int count = 0;
    for (int i = 0; i < cues->count; i++) {
        count += cues->notes[i].bus == BUS_EFFECTS && cues->notes[i].patch->wave == WAVE_SQUARE;
    }
    return count;
}

TEST(a_conveyor_beeps_only_while_it_marks_the_players_cell) {
    recorder *take = open_room(6 * SECOND, EFFECTS_ONLY);
    take->levels[0].warning_ticks = SECOND;
    add_belt(take, 1, SECOND);
    begin(take);
    int beeps = 0;
    for (int tick = 1; tick < 5 * SECOND; tick++) {
        const audio_cues cues = recorder_cue(take);
        assert_true(count_beeps(&cues) == 0 || maze_closes_in(&take->state, take->state.player) > 0);
        assert_true(tick != 4 * SECOND || count_beeps(&cues) == 1);
        beeps += count_beeps(&cues);
    }
    assert_in_range(beeps, 5, 10);
    recorder_close(take);
}

// The ticks on which the music took a step, and what was heard meanwhile.
typedef struct {
    int steps, beeps, kicks;
    float shortest_step, longest_step, least_gap; // seconds
} performance;

static bool has_kick(const audio_cues *cues) {
    bool found = false;
    for (const audio_note *note = cues->notes; note < cues->notes + cues->count; note++) {
        found |= note->bus == BUS_MUSIC && note->patch->wave == WAVE_SINE && note->pitch < 33;
    }
    return found;
}

// Every shift must fall on a kick.
static performance listen(recorder *take, int ticks) {
    performance heard = {.shortest_step = 1, .least_gap = 1};
    for (int tick = 0, last = -SECOND; tick < ticks; tick++) {
        const int frame = take->state.motion.frames.index;
        const audio_cues cues = recorder_cue(take);
        const float step = cues.echo_seconds[BUS_MUSIC] / 3;
        assert_true(frame == take->state.motion.frames.index || has_kick(&cues));
        heard.beeps += count_beeps(&cues);
        heard.kicks += has_kick(&cues);
        if (step > 0) {
            heard.steps++;
            heard.shortest_step = fminf(heard.shortest_step, step);
            heard.longest_step = fmaxf(heard.longest_step, step);
            heard.least_gap = fminf(heard.least_gap, (float)(tick - last) / SECOND);
            last = tick;
        }
    }
    return heard;
}

TEST(frames_of_different_lengths_share_one_tempo_and_land_with_or_without_a_sweep) {
    for (int speed = 0; speed <= 1200; speed += 1200) {
        recorder *take = open_room(4 * SECOND, MUSIC_ONLY);
        add_frame(take, (cell){5, 5}, 3 * SECOND);
        add_frame(take, (cell){6, 5}, 3 * SECOND / 2);
        take->levels[0].sweep.speed = speed;
        take->levels[0].sweep.on = take->levels[0].sweep.speed > 0;
        begin(take);
        const performance heard = listen(take, 17 * SECOND);
        assert_true(heard.longest_step - heard.shortest_step < 0.001F && heard.least_gap > 0.099F);
        assert_in_range(heard.steps, 17 * 8, 17 * 8 + 1);
        recorder_close(take);
    }
}

TEST(the_drums_stop_for_a_hold_and_land_after_it_and_after_a_trigger) {
    for (int wait = 1; wait < 3 * SECOND; wait += 37) {
        recorder *take = open_room(6 * SECOND, AUDIO_FULL_VOLUME);
        add_frame(take, (cell){5, 5}, 6 * SECOND);
        take->levels[0].plates = (plates_params){2, {{{2, 1}, PLATE_HOLD, 250}, {{3, 1}, PLATE_TRIGGER}}};
        begin(take);
        listen(take, wait);
        act(take, MAZE_STEP_RIGHT);
        assert_int_equal(listen(take, 249).kicks, 0);
        const audio_cues thaw = recorder_cue(take);
        assert_true(thaw.count > 0 && thaw.notes[thaw.count - 1].bus == BUS_EFFECTS);
        assert_true(listen(take, 6 * SECOND).kicks > 4);
        act(take, MAZE_STEP_RIGHT);
        listen(take, 2 * SECOND);
        assert_int_equal(take->state.shifts, 2);
        recorder_close(take);
    }
}

TEST(under_the_step_clock_the_music_keeps_its_own_time_and_a_threat_beeps_once) {
    recorder *take = open_room(2 * MOVE_TICKS, AUDIO_FULL_VOLUME);
    take->levels[0].warning_ticks = MOVE_TICKS;
    take->levels[0].step_clock = (step_clock_params){true, true};
    add_frame(take, (cell){2, 1}, 2 * MOVE_TICKS);
    begin(take);
    act(take, MAZE_STEP_RIGHT);
    const performance heard = listen(take, 11 * SECOND);
    assert_int_equal(heard.beeps, 1);
    assert_in_range(heard.steps, 80, 81);
    assert_true(heard.least_gap > 0.12F);
    recorder_close(take);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mechanic_has_its_own_sound_which_is_heard_on_its_tick_and_dies_away),
        cmocka_unit_test(sliding_walls_stay_well_under_the_music_however_many_there_are),
        cmocka_unit_test(a_wave_moves_between_the_speakers),
        cmocka_unit_test(a_conveyor_beeps_only_while_it_marks_the_players_cell),
        cmocka_unit_test(frames_of_different_lengths_share_one_tempo_and_land_with_or_without_a_sweep),
        cmocka_unit_test(the_drums_stop_for_a_hold_and_land_after_it_and_after_a_trigger),
        cmocka_unit_test(under_the_step_clock_the_music_keeps_its_own_time_and_a_threat_beeps_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
