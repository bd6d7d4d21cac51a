// The step clock on the board and in the HUD.
#include "tests/game/maze/view/sitting.h"

#include <string.h>

static void set_puzzle(void) {
    studio_set_room(9, 9);
    studio.level.shift_ticks = 3 * MOVE_TICKS;
    studio.level.warning_ticks = 2 * MOVE_TICKS;
    studio.level.step_clock = (step_clock_params){true, true};
    grid walls = studio.level.fixed_walls;
    for (int i = 0; i < 4; i++) {
        grid_put(&walls, (cell[]){{2, 1}, {3, 1}, {4, 1}, {3, 2}}[i], true);
    }
    assert_true(frames_add(&studio.level, &walls, studio.level.shift_ticks));
}

static int notice_pixels(void) {
    const rect window = studio.frame->grid.clip;
    return studio_count_near((rect){window.x, rect_bottom(window) - 50, window.width, 46}, 0xffb35c, 25);
}

TEST(the_step_clock_counts_moves_and_rewinds) {
    set_puzzle();
    studio.level.warning_ticks = 3 * MOVE_TICKS;
    begin();
    shoot(NULL);
    const int three_pips = studio_count_near(top_of_frame(), 0xffa568, 25);
    act(MAZE_STEP_DOWN, 0.2);
    act(MAZE_STEP_DOWN, 1);
    shoot("step-clock");
    assert_true(studio_count_near(top_of_frame(), 0xffa568, 25) < three_pips - 40);
    assert_true(count_in((cell){1, 2}, 0x1a7890) > 30); // footprints
    assert_int_equal(count_in((cell){1, 1}, PALE_ICE), 0);
    act(MAZE_UNDO, 0.2);
    shoot("rewind");
    assert_true(count_in((cell){1, 1}, PALE_ICE) > 40);
}

TEST(a_refused_move_and_being_stuck_are_explained_until_the_next_move) {
    set_puzzle();
    begin();
    act(MAZE_WAIT, 0.2);
    act(MAZE_WAIT, 1);
    shoot(NULL);
    assert_int_equal(notice_pixels(), 0);
    act(MAZE_STEP_RIGHT, 0.3);
    shoot("refused");
    assert_true(notice_pixels() > 200 && count_in((cell){2, 1}, 0xff5c79) > 60);
    act(MAZE_UNDO, 0.3);
    act(MAZE_UNDO, 0.3);
    shoot(NULL);
    assert_int_equal(notice_pixels(), 0);

    act(MAZE_STEP_RIGHT, 0.2);
    act(MAZE_STEP_RIGHT, 10);
    assert_true(maze_is_stuck(&studio.state));
    studio_shoot("stuck", 390, 844);
    shoot("stuck");
    assert_true(notice_pixels() > 200);
}

static const ui_target *target_named(const char *name) {
    for (int i = 0; i < studio.ui.target_count; i++) {
        if (strcmp(studio.ui.targets[i].name, name) == 0) {
            return &studio.ui.targets[i];
        }
    }
    return NULL;
}

TEST(the_two_buttons_fit_any_window_and_cover_nothing) {
    static const int WINDOWS[][2] = {{1920, 1080}, {1280, 720}, {390, 844},
                                     {360, 480},   {844, 390},  {600, 700}};
    set_puzzle();
    begin();
    for (int i = 0; i < 2 * COUNT_OF(WINDOWS); i++) {
        studio_draw(WINDOWS[i / 2][0], WINDOWS[i / 2][1]);
        const ui_target *button = target_named(i % 2 ? "wait" : "undo");
        const rect box = button ? button->box : (rect){0};
        assert_true(!rect_is_empty(box) && rect_encloses(studio.frame->bounds, box));
        assert_true(rect_is_empty(rect_overlap(box, studio.frame->grid.clip)));
        for (const ui_target *other = studio.ui.targets; other < studio.ui.targets + studio.ui.target_count;
             other++) {
            assert_true(other == button || rect_is_empty(rect_overlap(rect_grow(box, -1), other->box)));
        }
    }
    studio.level.step_clock.waiting = false;
    studio_draw(WIDTH, HEIGHT);
    assert_true(target_named("undo") && !target_named("wait"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_step_clock_counts_moves_and_rewinds),
        cmocka_unit_test(a_refused_move_and_being_stuck_are_explained_until_the_next_move),
        cmocka_unit_test(the_two_buttons_fit_any_window_and_cover_nothing),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
