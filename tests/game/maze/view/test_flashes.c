// Counts flashes as WCAG defines them: pairs of opposing changes of a tenth of the full luminance.
#include "tests/game/maze/view/studio.h"

enum { SIDE = 9, FRAMES_A_SECOND = 30, FRAMES = 2 * FRAMES_A_SECOND + 10 };

static float luminances[SIDE * SIDE][FRAMES];

static int changes_in_a_second(const float *luminance) {
    int changes = 0;
    int heading = 0;
    float low = luminance[0];
    float high = luminance[0];
    for (int frame = 1; frame <= FRAMES_A_SECOND; frame++) {
        const float now = luminance[frame];
        low = fminf(low, now);
        high = fmaxf(high, now);
        const int turn = heading <= 0 && now - low >= 0.1f ? 1 : heading >= 0 && high - now >= 0.1f ? -1 : 0;
        if (turn) {
            changes++;
            heading = turn;
            low = high = now;
        }
    }
    return changes;
}

static void use_harshest_theme(void) {
    for (int i = THEME_WALL; i < THEME_COLOUR_COUNT; i++) {
        studio.scenery.theme.colours[i] = 0xffffff;
    }
    studio.scenery.theme.colours[THEME_WALL] = 0xe0e0e0; // a white wall would hide the light on it
    studio.scenery.theme.glow_percent = 300;
    studio.scene.options.buttons_hidden = true;
    studio.scene.options.quality = QUALITY_LOW;
}

// Of the worst cell in its worst second. The player presses `keys` in turn, as fast as they count, and the
// corner that it paces in is left out.
static int most_changes_while(const maze_action *keys, int key_count) {
    use_harshest_theme();
    for (int frame = 0, pressed = 0; frame < FRAMES; frame++) {
        if (key_count > 0 && studio.state.queued_count == 0) {
            studio_act(keys[pressed++ % key_count]);
        }
        studio_run(1.0 / FRAMES_A_SECOND);
        studio_shoot(NULL, 260, 320);
        for (int i = 0; i < SIDE * SIDE; i++) {
            luminances[i][frame] =
                rgba_luma(studio_linear(studio_mean(studio_cell_box((cell){i % SIDE, i / SIDE}))));
        }
    }
    int most = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const bool paced = key_count > 0 && i % SIDE <= 3 && i / SIDE <= 2;
        for (int start = 0; !paced && start + FRAMES_A_SECOND < FRAMES; start++) {
            most = max_int(most, changes_in_a_second(&luminances[i][start]));
        }
    }
    return most;
}

static int most_changes(float shift_seconds, float warning_seconds) {
    studio_set_board(SIDE, SIDE);
    studio.level.shift_ticks = (int)(shift_seconds * TICKS_PER_SECOND);
    studio.level.warning_ticks = (int)(warning_seconds * TICKS_PER_SECOND);
    studio_start();
    studio_run(shift_seconds * 2 - 1);
    return most_changes_while(NULL, 0);
}

// Two frames that differ in every cell of the lower rows.
static void set_chequered_frames(int ticks, int warning_ticks) {
    studio_set_room(SIDE, SIDE);
    grid other = studio.level.fixed_walls;
    for (cell at = {1, 3}; at.y < SIDE - 2; at.y++) {
        for (at.x = 1; at.x < SIDE - 1; at.x++) {
            grid_put((at.x + at.y) % 2 ? &other : &studio.level.fixed_walls, at, true);
        }
    }
    studio.level.shift_ticks = ticks;
    studio.level.warning_ticks = warning_ticks;
    assert_true(frames_add(&studio.level, &other, ticks));
}

TEST(no_cell_flashes_under_the_quickest_sweep_and_conveyor) {
    set_chequered_frames(LEAST_PERIOD_TICKS, LEAST_PERIOD_TICKS / 2);
    studio.level.sweep = (sweep_params){true, 2000, DIRECTION_RIGHT};
    studio_start();
    studio_run(1);
    assert_in_range(most_changes_while(NULL, 0), 1, 6);

    set_chequered_frames(60 * TICKS_PER_SECOND, LEAST_PERIOD_TICKS);
    studio.level.conveyors = (conveyors_params){1, {{DIRECTION_RIGHT, 4, 1, 6, LEAST_PERIOD_TICKS}}};
    studio_start();
    studio_run(1);
    assert_in_range(most_changes_while(NULL, 0), 1, 6);
}

TEST(no_cell_flashes_when_keys_are_hammered_on_a_plate_or_under_the_step_clock) {
    set_chequered_frames(MOVE_TICKS, MOVE_TICKS);
    studio.level.step_clock = (step_clock_params){true, true};
    studio_start();
    studio_run(1);
    assert_in_range(most_changes_while((maze_action[]){MAZE_WAIT, MAZE_UNDO}, 2), 1, 6);

    set_chequered_frames(LEAST_PERIOD_TICKS, LEAST_PERIOD_TICKS);
    studio.level.plates = (plates_params){1, {{{2, 1}, PLATE_HOLD, 8}}};
    studio_start();
    studio_run(1);
    assert_in_range(most_changes_while((maze_action[]){MAZE_STEP_RIGHT, MAZE_STEP_LEFT}, 2), 0, 6);
}

TEST(at_the_shortest_timers_no_cell_flashes_more_than_three_times_a_second) {
    static const float TIMERS[][2] = {{0.5f, 0.5f}, {0.5f, 0.25f}, {0.5f, 0},
                                      {1.3f, 0.9f}, {2, 2},        {2, 0.3f}};
    for (int i = 0; i < COUNT_OF(TIMERS); i++) {
        assert_in_range(most_changes(TIMERS[i][0], TIMERS[i][1]), 1, 6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_the_shortest_timers_no_cell_flashes_more_than_three_times_a_second),
        cmocka_unit_test(no_cell_flashes_under_the_quickest_sweep_and_conveyor),
        cmocka_unit_test(no_cell_flashes_when_keys_are_hammered_on_a_plate_or_under_the_step_clock),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
