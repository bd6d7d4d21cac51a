#include "tests/game/maze/view/studio.h"

#include "game/maze/view/hud/preview.h"

static const int BOARDS[][2] = {{5, 5}, {13, 13}, {21, 13}, {41, 41}, {127, 127}, {127, 5}};
static const uint32_t START = 0x63f6ff, DOOR = 0xe04060, COIN = 0xffd95c, KEY = 0xff9fe3, WALL = 0x106a90;

static void begin_page(int width, int height) {
    canvas_begin(studio.frame, width, height);
    studio.frame->backdrop = (backdrop){RGBA_HEX(0x0c1838, 1), RGBA_HEX(0x172f63, 1)};
    studio.frame->pen.layer = LAYER_OVERLAY;
}

static void preview(rect box) {
    maze_preview_draw(studio.frame, &studio.level, &studio.scenery.theme, box);
}

static rect slot(int board, int row) {
    static const rect ROWS[] = {{0, 10, 260, 260}, {0, 290, 130, 130}, {0, 440, 60, 60}};
    return rect_move(ROWS[row], 10 + 280 * (float)board, 0);
}

TEST(any_board_shows_its_walls_start_door_and_coins_inside_the_box) {
    begin_page(1680, 520);
    for (int i = 0; i < COUNT_OF(BOARDS) * 3; i++) {
        studio_set_board(BOARDS[i / 3][0], BOARDS[i / 3][1]);
        const int first = studio.frame->sprite_count;
        preview(slot(i / 3, i % 3));
        assert_true(rect_encloses(slot(i / 3, i % 3), studio.frame->sprites[first].box));
    }
    studio_photograph("previews");
    for (int i = 0; i < COUNT_OF(BOARDS) * 3; i++) {
        const rect box = slot(i / 3, i % 3);
        assert_true(studio_count_near(box, WALL, 45) > (int)box.width);
        assert_true(studio_count_near(box, START, 30) > 3);
        assert_true(studio_count_near(box, DOOR, 50) > 3);
        assert_true(studio_count_near(box, COIN, 90) > 1);
    }
}

static int key_pixels(void) {
    begin_page(280, 280);
    preview(slot(0, 0));
    studio_photograph(NULL);
    return studio_count_near(rect_around((point){140, 140}, 200, 200), KEY, 26);
}

TEST(only_a_drawn_key_shows) {
    studio_set_board(13, 13);
    assert_int_equal(key_pixels(), 0);
    studio.level.key_drawn = true;
    studio.level.key = (cell){6, 6};
    grid_put(&studio.level.shifting, studio.level.key, false);
    assert_true(key_pixels() > 10);
}

// Returns whether anything had to be painted.
static bool draw_dozen(float side) {
    begin_page(64, 64);
    for (int i = 0; i < 12; i++) {
        studio.level.random_coins = i;
        preview((rect){0, 0, side, side});
    }
    assert_int_equal(studio.frame->sprite_count, 12);
    const bool painted = studio.frame->atlas.changed_bottom > 0;
    studio_photograph(NULL);
    return painted;
}

TEST(a_page_is_painted_once_and_again_when_its_theme_changes) {
    studio_set_board(13, 13);
    assert_true(draw_dozen(120));
    draw_dozen(120); // the atlas may tidy itself once
    assert_false(draw_dozen(120));
    studio.scenery.theme.colours[THEME_WALL] = 0xaa3311;
    assert_true(draw_dozen(120));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_board_shows_its_walls_start_door_and_coins_inside_the_box),
        cmocka_unit_test(only_a_drawn_key_shows),
        cmocka_unit_test(a_page_is_painted_once_and_again_when_its_theme_changes),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
