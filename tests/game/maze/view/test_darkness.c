// What a level's darkness shows and hides.
#include "tests/game/maze/view/studio.h"

#include "game/maze/view/hud/preview.h"

#include <string.h>

enum { WIDTH = 480, HEIGHT = 360, RADIUS = 2 };

static const cell START = {3, 3};

static void set_room(int width, int height, int radius) {
    studio_set_room(width, height);
    studio.level.start = START;
    studio.level.door = (cell){width - 2, height - 2};
    studio.level.key_drawn = true;
    studio.level.key = (cell){width - 2, 1};
    studio.level.key_reveal_cells = 99;
    studio.level.light_radius = radius;
}

// Moves the key and the door, and strews walls and coins, all from two cells beyond the light.
static void furnish_the_far_side(void) {
    maze_level *level = &studio.level;
    level->key = (cell){START.x + RADIUS + 2, START.y};
    level->door = (cell){1, level->fixed_walls.height - 2};
    for (cell at = {START.x + RADIUS + 3, 1}; at.x < level->fixed_walls.width - 1; at.x++) {
        for (at.y = 1; at.y < level->fixed_walls.height - 1; at.y++) {
            grid_put((at.x + at.y) % 2 ? &level->drawn_coins : &level->fixed_walls, at, at.y % 2 == 0);
        }
    }
}

// The most that any channel of any pixel differs between the bare room and the furnished one.
static int most_difference(int width, int height, int radius, void (*shoot)(void)) {
    static uint8_t bare[WIDTH * HEIGHT * 4];
    set_room(width, height, radius);
    grid_put(&studio.level.drawn_coins, (cell){width - 3, height - 2}, true);
    studio.level.coins_required = 1; // so that the task is the same
    const maze_level first = studio.level;
    shoot();
    memcpy(bare, studio.picture.bytes.data, sizeof bare);
    studio.level = first;
    furnish_the_far_side();
    shoot();
    int most = 0;
    for (size_t i = 0; i < sizeof bare; i++) {
        const int difference = bare[i] - ((const uint8_t *)studio.picture.bytes.data)[i];
        most = max_int(most, max_int(difference, -difference));
    }
    return most;
}

static void shoot_play(void) {
    memset(&studio.view, 0, sizeof studio.view);
    studio.ui.time = 0;
    studio_start();
    studio_run(1);
    studio_shoot("darkness", WIDTH, HEIGHT);
}

static void shoot_preview(void) {
    canvas_begin(studio.frame, WIDTH, HEIGHT);
    maze_preview_draw(studio.frame, &studio.level, &studio.scenery.theme, (rect){40, 40, 280, 280});
    studio_photograph(NULL);
}

TEST(nothing_beyond_the_light_changes_the_picture) {
    assert_in_range(most_difference(13, 11, RADIUS, shoot_play), 0, 1);
    assert_in_range(most_difference(13, 11, 0, shoot_play), 100, 255);
}

TEST(nor_the_minimap_and_the_markers_of_a_board_that_scrolls) {
    assert_in_range(most_difference(81, 61, RADIUS, shoot_play), 0, 1);
}

TEST(nor_a_preview) {
    assert_in_range(most_difference(13, 11, RADIUS, shoot_preview), 0, 1);
    assert_in_range(most_difference(13, 11, 0, shoot_preview), 100, 255);
}

static float light_at(cell at) {
    const rect box = studio_cell_box(at);
    return rgba_luma(studio_mean(rect_grow(box, -0.3f * box.width)));
}

TEST(a_coin_shows_at_the_radius_and_not_a_cell_farther) {
    for (int radius = 1; radius <= 5; radius += 2) {
        set_room(13, 11, radius);
        const cell last = {START.x + radius, START.y}, beyond = {START.x, START.y + radius + 1};
        grid_put(&studio.level.drawn_coins, last, true);
        grid_put(&studio.level.drawn_coins, beyond, true);
        shoot_play();
        assert_true(light_at(last) > 0.2f);
        assert_true(light_at(beyond) < 0.06f);
    }
}

TEST(a_door_that_was_seen_stays_marked_and_a_win_lifts_the_dark) {
    set_room(13, 11, RADIUS);
    const cell door = studio.level.door, key = studio.level.key;
    shoot_play();
    const float unseen = light_at(door);
    studio_put_player((cell){door.x - RADIUS, door.y});
    studio_run(0.1);
    studio_put_player(START);
    studio_run(1);
    studio_shoot(NULL, WIDTH, HEIGHT);
    assert_true(light_at(door) > unseen + 0.03f);
    assert_true(light_at(key) < 0.04f);
    studio.state.phase = MAZE_WON;
    studio_run(2);
    studio_shoot(NULL, WIDTH, HEIGHT);
    assert_true(light_at(key) > 0.2f);
}

TEST(the_lantern_flickers_unless_motion_or_flashes_are_reduced) {
    for (int mode = 0; mode < 3; mode++) {
        set_room(13, 11, RADIUS);
        studio_start();
        view_context ctx = {&studio.state,
                            .options = {.reduced_motion = mode == 1, .reduced_flashes = mode == 2}};
        float least = INFINITY, most = 0;
        for (int frame = 0; frame < 120; frame++) {
            ctx.time = frame / 60.0;
            darkness_set_sight(&(darkness_view){.kindled = 1}, &ctx, cell_centre(START));
            least = fminf(least, ctx.sight.radius);
            most = fmaxf(most, ctx.sight.radius);
        }
        assert_int_equal(most > least, mode == 0);
        assert_true(least > RADIUS + 0.5f && most < RADIUS + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_beyond_the_light_changes_the_picture),
        cmocka_unit_test(nor_the_minimap_and_the_markers_of_a_board_that_scrolls),
        cmocka_unit_test(nor_a_preview),
        cmocka_unit_test(a_coin_shows_at_the_radius_and_not_a_cell_farther),
        cmocka_unit_test(a_door_that_was_seen_stays_marked_and_a_win_lifts_the_dark),
        cmocka_unit_test(the_lantern_flickers_unless_motion_or_flashes_are_reduced),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
