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

// Of the worst cell in its worst second.
static int most_changes(float shift_seconds, float warning_seconds) {
    studio_set_board(SIDE, SIDE);
    for (int i = THEME_WALL; i < THEME_COLOUR_COUNT; i++) {
        studio.scenery.theme.colours[i] = 0xffffff;
    }
    studio.scenery.theme.colours[THEME_WALL] = 0x909090; // a white wall would hide the light on it
    studio.scenery.theme.glow_percent = 300;
    studio.level.shift_ticks = (int)(shift_seconds * TICKS_PER_SECOND);
    studio.level.warning_ticks = (int)(warning_seconds * TICKS_PER_SECOND);
    studio.scene.options.buttons_hidden = true;
    studio.scene.options.glow_quality = GLOW_QUICK;
    studio_start();
    studio_run(shift_seconds * 2 - 1);
    for (int frame = 0; frame < FRAMES; frame++) {
        studio_run(1.0 / FRAMES_A_SECOND);
        studio_shoot(NULL, 260, 320);
        for (int i = 0; i < SIDE * SIDE; i++) {
            luminances[i][frame] =
                rgba_luma(studio_linear(studio_mean(studio_cell_box((cell){i % SIDE, i / SIDE}))));
        }
    }
    int most = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        for (int start = 0; start + FRAMES_A_SECOND < FRAMES; start++) {
            most = max_int(most, changes_in_a_second(&luminances[i][start]));
        }
    }
    return most;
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
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
