#include "tests/game/maze/view/studio.h"

enum { KEY_GREEN = 0x00b140 };

// A warning, with sparks that fly past the board.
static void shoot(const char *name, background_kind kind, float veiled) {
    studio_set_board(13, 13);
    studio_start();
    studio_run(4.6);
    maze_view_observe(&studio.view, studio.scene, &(maze_events){{{EVENT_DOOR_OPENING}}, 1});
    studio_run(0.25);
    studio.frame->background = (canvas_background){kind, rgba_from_hex(KEY_GREEN)};
    canvas_begin(studio.frame, 1280, 720);
    ui_begin(&studio.ui);
    studio.frame->veil = (veil){veiled, 3, 0.55f};
    maze_view_draw(&studio.view, studio.scene, &studio.ui);
    studio_photograph(name);
}

// All of the board but the rounded edge of its outer wall.
static rect solid_part(void) {
    return rect_snap(rect_grow(studio.frame->grid.clip, -0.2f * studio.frame->grid.size));
}

static bool is_opaque(rect box) {
    int least = 255;
    for (int y = (int)box.y; y < (int)rect_bottom(box); y++) {
        for (int x = (int)box.x; x < (int)rect_right(box); x++) {
            least = min_int(least, capture_pixel(&studio.picture, x, y).a);
        }
    }
    return least == 255;
}

TEST(a_transparent_background_keeps_the_glow_as_straight_alpha) {
    shoot("transparent", BACKGROUND_TRANSPARENT, 0);
    const rect board = studio.frame->grid.clip;
    assert_true(is_opaque(solid_part()));
    assert_true(studio_mean((rect){0, 250, 180, 250}).a == 0);
    const rgba glow = studio_mean((rect){board.x - 12, 400, 6, 100});
    assert_true(glow.a > 0.04f && glow.a < 0.5f);
    assert_true(glow.g > 0.9f && glow.r < 0.7f); // the door's green in the rim, at full strength
}

TEST(a_veil_covers_the_board_and_leaves_the_rest_clear) {
    shoot(NULL, BACKGROUND_TRANSPARENT, 0);
    const float bright = studio_mean(studio.frame->grid.clip).b;
    for (int half = 1; half <= 2; half++) {
        shoot(NULL, BACKGROUND_TRANSPARENT, 0.5f * (float)half);
        assert_true(is_opaque(solid_part()));
        assert_true(studio_mean(studio.frame->grid.clip).b < 0.85f * bright);
        assert_true(studio_mean((rect){0, 250, 180, 250}).a == 0);
    }
}

static void assert_key_colour(rect box) {
    assert_int_equal(studio_count_near(box, KEY_GREEN, 0), (int)(box.width * box.height));
}

TEST(the_key_colour_is_exact_right_up_to_the_board_and_the_hud) {
    for (int half = 0; half <= 2; half++) {
        shoot(half == 0 ? "key" : half == 2 ? "key-veiled" : NULL, BACKGROUND_KEY_COLOUR, 0.5f * (float)half);
        const rect frame = rect_grow(studio.frame->grid.clip, 3);
        assert_key_colour((rect){0, 170, frame.x, 380});
        assert_key_colour((rect){frame.x - 10, frame.y, 10, frame.height});
        assert_key_colour((rect){rect_right(frame), frame.y, 1280 - rect_right(frame), 400});
        assert_key_colour((rect){0, 0, 1280, 12});
        assert_key_colour((rect){frame.x, 57, frame.width, frame.y - 57}); // where shadows would fall
        assert_int_equal(studio_count_near(solid_part(), KEY_GREEN, 10), 0);
        assert_true(is_opaque(studio.frame->bounds));
    }
}

TEST(a_ring_that_leaves_the_board_still_shows_on_it) {
    shoot(NULL, BACKGROUND_KEY_COLOUR, 0);
    assert_true(studio_count_near(studio_cell_box((cell){1, 3}), 0x35ff9a, 50) > 150);
}

TEST(otherwise_every_pixel_is_opaque) {
    for (int half = 0; half <= 2; half++) {
        shoot(NULL, BACKGROUND_SCENE, 0.5f * (float)half);
        assert_true(is_opaque(studio.frame->bounds));
    }
    studio.scenery.theme.background = &(image){1, 1, (const uint8_t[]){255, 0, 0, 100}, 1};
    studio_shoot(NULL, 640, 480);
    assert_true(is_opaque(studio.frame->bounds));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_transparent_background_keeps_the_glow_as_straight_alpha),
        cmocka_unit_test(a_veil_covers_the_board_and_leaves_the_rest_clear),
        cmocka_unit_test(the_key_colour_is_exact_right_up_to_the_board_and_the_hud),
        cmocka_unit_test(a_ring_that_leaves_the_board_still_shows_on_it),
        cmocka_unit_test(otherwise_every_pixel_is_opaque),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
