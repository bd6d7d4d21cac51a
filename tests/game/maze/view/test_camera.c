#include "tests/game/maze/view/studio.h"

#include "engine/base/hash.h"

#include <stdio.h>

static const int SCREENS[][2] = {{320, 480}, {390, 844}, {844, 390}, {1280, 720}, {1920, 1080}, {3440, 1440}};

static void begin(int width, int height) {
    studio_set_board(width, height);
    studio_start();
    studio_run(0.6);
}

static rect whole_board(void) {
    const tile_grid *board = &studio.frame->grid;
    return (rect){board->origin.x, board->origin.y, board->size * (float)studio.level.fixed_walls.width,
                  board->size * (float)studio.level.fixed_walls.height};
}

static void assert_playable(void) {
    const tile_grid *board = &studio.frame->grid;
    const rect screen = studio.frame->bounds;
    assert_true(board->size >= 17 && board->size <= fmaxf(69, fminf(screen.width, screen.height) / 8));
    assert_true(rect_encloses(screen, board->clip));
    assert_true(rect_encloses(whole_board(), board->clip));
    assert_true(rect_encloses(board->clip, studio_cell_box(studio.state.player)));
    assert_true((float)studio.frame->tile_count <=
                (board->clip.width / board->size + 4) * (board->clip.height / board->size + 4));
    for (int i = 0; i < studio.ui.target_count; i++) {
        assert_true(rect_is_empty(rect_overlap(studio.ui.targets[i].box, board->clip)));
    }
}

TEST(every_board_is_legible_in_every_window_and_shows_the_player) {
    static const int BOARDS[][2] = {{5, 5},   {13, 13}, {29, 21},  {45, 45},
                                    {127, 5}, {5, 127}, {127, 21}, {127, 127}};
    for (int i = 0; i < COUNT_OF(BOARDS); i++) {
        begin(BOARDS[i][0], BOARDS[i][1]);
        const cell stops[] = {studio.level.start, {BOARDS[i][0] / 2, BOARDS[i][1] / 2}, studio.level.door};
        for (int stop = 0; stop < COUNT_OF(stops); stop++) {
            studio_put_player(stops[stop]);
            for (int screen = 0; screen < COUNT_OF(SCREENS); screen++) {
                studio_draw(SCREENS[screen][0], SCREENS[screen][1]);
                studio_run(screen == 0 ? 1 : 0.05);
                studio_draw(SCREENS[screen][0], SCREENS[screen][1]);
                assert_playable();
                char name[32];
                snprintf(name, sizeof name, "board-%dx%d", BOARDS[i][0], BOARDS[i][1]);
                if (stop == 1 && screen < 4) {
                    studio_photograph(name);
                }
            }
        }
    }
}

TEST(a_warning_beyond_the_window_of_a_scrolling_board_gives_no_glow) {
    studio_set_board(61, 61);
    studio_start();
    studio_put_player((cell){30, 30});
    studio.state.shift_in = studio.level.warning_ticks;
    studio_draw(1280, 720);
    studio_run(1);
    studio_draw(1280, 720);
    const rect near = rect_grow(studio.frame->grid.clip, studio.frame->grid.size * 0.45f);
    int marks = 0;
    for (int i = 0; i < studio.frame->emitter_count; i++) {
        const emitter_instance *glow = &studio.frame->emitters[i];
        if (fabsf(glow->half_size.x - 0.4f * studio.frame->grid.size) < 0.01f) {
            assert_true(rect_encloses(near, rect_around(glow->centre, 0, 0)));
            marks++;
        }
    }
    assert_true(marks > 20);
}

TEST(klasik_is_always_whole) {
    begin(13, 13);
    for (int screen = 0; screen < COUNT_OF(SCREENS); screen++) {
        studio_draw(SCREENS[screen][0], SCREENS[screen][1]);
        assert_true(rect_encloses(studio.frame->grid.clip, whole_board()));
    }
}

TEST(a_hint_never_makes_a_whole_board_scroll) {
    static const int BOARDS[][2] = {{21, 13}, {29, 15}, {45, 21}};
    int shrunk = 0;
    for (int i = 0; i < COUNT_OF(BOARDS); i++) {
        begin(BOARDS[i][0], BOARDS[i][1]);
        for (int height = 360; height <= 720; height += 18) {
            studio.scenery.hint = NULL;
            studio_draw(height * 16 / 9, height);
            const bool whole = rect_encloses(studio.frame->grid.clip, whole_board());
            const float size = studio.frame->grid.size;
            studio.scenery.hint = "Bu levhalar duvarları dondurur. Yol açıkken bas ve koş.";
            studio_draw(height * 16 / 9, height);
            assert_int_equal(rect_encloses(studio.frame->grid.clip, whole_board()), whole);
            shrunk += studio.frame->grid.size < size;
        }
    }
    assert_true(shrunk > 0); // where it stays legible, the board does make room
}

TEST(the_camera_glides_on_whole_pixels_and_keeps_the_fastest_player_in_sight) {
    begin(127, 127);
    studio_draw(320, 480);
    float last = studio.frame->grid.origin.x;
    for (int frame = 0; frame < 240; frame++) {
        studio_put_player((cell){1 + frame / 3, 1});
        studio_run(1.0 / 60);
        studio_draw(320, 480);
        const tile_grid *board = &studio.frame->grid;
        assert_true(board->origin.x == roundf(board->origin.x));
        assert_true(board->origin.x <= last && last - board->origin.x < board->size * 0.6f);
        assert_playable();
        last = board->origin.x;
    }
}

TEST(cells_that_scroll_into_view_show_the_walls_of_now) {
    begin(127, 127);
    studio_draw(1280, 720);
    studio_run(6.5);
    studio_put_player((cell){90, 90});
    studio_run(0.5);
    studio_draw(1280, 720);
    assert_int_equal(studio.state.shifts, 1);
    for (int i = 0; i < studio.frame->tile_count; i++) {
        const tile_instance *one = &studio.frame->tiles[i];
        assert_true(one->cell.x > 70);
        assert_int_equal(one->form.r > 100,
                         grid_has(&studio.state.walls.now, (cell){(int)one->cell.x, (int)one->cell.y}));
    }
}

TEST(a_board_full_of_coins_fits_the_lists_and_any_window_is_harmless) {
    static const int SIZES[][2] = {{1, 1}, {3, 400}, {700, 2}, {90, 90}, {200, 150}};
    studio_set_board(105, 27);
    studio.level.random_coins = maze_level_coin_room(&studio.level);
    studio.scenery.hint = "Hepsini topla.";
    studio.scenery.theme.figures[FIGURE_PLAYER].emoji = 0x1f431;
    studio.scene.options.buttons_hidden = true;
    studio_start();
    studio_run(0.6);
    studio_draw(5120, 1440);
    assert_int_equal(studio.frame->tile_count, 105 * 27);
    assert_true(studio.frame->shape_count < CANVAS_SHAPES && studio.frame->emitter_count < CANVAS_EMITTERS);
    for (int i = 0; i < 2 * COUNT_OF(SIZES); i++) {
        studio.scene.options.buttons_hidden = i % 2;
        studio_shoot(NULL, SIZES[i / 2][0], SIZES[i / 2][1]);
        studio_run(0.05);
    }
    studio_draw(0, 0);
    studio_run(1);
    studio_draw(1280, 720);
    assert_playable();
}

static rect right_of_board(void) {
    const rect window = studio.frame->grid.clip;
    return (rect){rect_right(window) + 10, window.y, studio.frame->bounds.width - rect_right(window) - 10,
                  300};
}

TEST(the_minimap_shows_coins_and_door_and_the_key_only_by_compass) {
    begin(61, 61);
    studio.state.key = (cell){40, 30};
    studio_shoot("minimap", 1280, 720);
    assert_true(studio_count_near(right_of_board(), 0xffd95c, 40) > 60);
    assert_true(studio_count_near(right_of_board(), 0xe04060, 50) > 15);

    const uint64_t before = hash_bytes(HASH_START, buffer_span(&studio.picture.bytes));
    studio.state.key = (cell){30, 45};
    studio_shoot(NULL, 1280, 720);
    assert_true(hash_bytes(HASH_START, buffer_span(&studio.picture.bytes)) == before);

    studio.state.compass = true;
    studio.state.coins = grid_empty(61, 61);
    studio_shoot(NULL, 1280, 720);
    assert_true(studio_count_near(right_of_board(), 0xffafe8, 40) > 5);
    assert_int_equal(studio_count_near(right_of_board(), 0xffd95c, 40), 0);
}

TEST(only_the_sides_that_go_on_have_arrows_and_a_marker_leads_to_the_door) {
    begin(61, 61);
    studio_shoot(NULL, 1280, 720);
    const rect window = studio.frame->grid.clip;
    const point middle = rect_centre(window);
    assert_true(studio_count_near((rect){rect_right(window) - 14, middle.y - 8, 12, 16}, 0xc4f0f8, 30) > 20);
    assert_true(studio_count_near((rect){window.x + 7, middle.y - 8, 12, 16}, 0xc4f0f8, 30) < 12);
    assert_true(studio_count_near((rect){rect_right(window) - 150, rect_bottom(window) - 60, 150, 60},
                                  0xff3358, 30) > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_is_legible_in_every_window_and_shows_the_player),
        cmocka_unit_test(a_warning_beyond_the_window_of_a_scrolling_board_gives_no_glow),
        cmocka_unit_test(klasik_is_always_whole),
        cmocka_unit_test(a_hint_never_makes_a_whole_board_scroll),
        cmocka_unit_test(the_camera_glides_on_whole_pixels_and_keeps_the_fastest_player_in_sight),
        cmocka_unit_test(cells_that_scroll_into_view_show_the_walls_of_now),
        cmocka_unit_test(a_board_full_of_coins_fits_the_lists_and_any_window_is_harmless),
        cmocka_unit_test(the_minimap_shows_coins_and_door_and_the_key_only_by_compass),
        cmocka_unit_test(only_the_sides_that_go_on_have_arrows_and_a_marker_leads_to_the_door),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
