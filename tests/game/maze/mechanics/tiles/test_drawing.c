// Tiles in the picture.
#include "tests/game/maze/mechanics/tiles/sample.h"
#include "tests/game/maze/view/sitting.h"

#include "game/maze/view/board/tiles.h"
#include "game/maze/view/hud/counters.h"
#include "game/maze/view/hud/preview.h"

static void show(const char *text) {
    studio_set_room(9, 5);
    assert_true(sample_load(text));
    studio.level = sample_pack.levels[0];
    studio.scenery.theme = sample_pack.scenery->theme;
    studio.scene.options.reduced_motion = true;
    begin();
}

static float light_on(cell at) {
    return rgba_luma(studio_mean(studio_cell_box(at)));
}

// The share of pixels that are bright in one box and not in the other.
static float difference(rect a, rect b) {
    int count = 0;
    for (int y = 0; y < (int)a.height; y++) {
        for (int x = 0; x < (int)a.width; x++) {
            count += (capture_pixel(&studio.picture, (int)a.x + x, (int)a.y + y).r > 150) !=
                     (capture_pixel(&studio.picture, (int)b.x + x, (int)b.y + y).r > 150);
        }
    }
    return (float)count / (a.width * a.height);
}

TEST(the_player_glides_along_a_slide_and_meets_its_end_on_arrival) {
    show(TILE("~", "ice") TILE("x", "spikes") LANE("S~~~~~x"));
    studio_act(MAZE_STEP_RIGHT);
    assert_cell(studio.state.player, 7, 1);
    float x = studio.view.player.glide.at.x;
    for (int frame = 0; player_is_sliding(&studio.view.player); frame++) {
        assert_true(frame < 30 && studio.view.effects.shake == 0);
        studio_run(1.0 / 60);
        const float step = studio.view.player.glide.at.x - x;
        assert_true(step > 0 && step < 0.6f);
        x += step;
    }
    assert_true(x > 5.5f && studio.view.effects.shake > 0);
}

TEST(a_key_at_the_end_of_a_slide_stays_until_the_player_is_seen_there) {
    show(TILE("~", "ice") TILE("r", "key") TILE("R", "lock") LANE("S~~~~rR"));
    act(MAZE_STEP_RIGHT, 0.1);
    assert_true(studio.view.tiles.changes[0].left == 1 && studio.view.tiles.poses[2].open == 0);
    studio_run(0.5);
    assert_true(studio.view.tiles.change_count == 0 && studio.view.tiles.poses[2].open == 1);
}

TEST(quick_slides_follow_their_path_and_catch_up) {
    show(TILE("~", "ice") "[map]\n#########\n#S~~~~~~#\n#~#####~#\n#~#D.K#~#\n#~~~~~~~#\n#########\n");
    static const maze_action ROUND[] = {MAZE_STEP_RIGHT, MAZE_STEP_DOWN, MAZE_STEP_LEFT, MAZE_STEP_UP};
    for (int i = 0; i < 12; i++) {
        act(ROUND[i % 4], 0.1);
        assert_true(studio.view.waiting.count <= 6);
    }
    studio_run(0.6);
    assert_true(point_distance(studio.view.player.glide.at, cell_centre((cell){1, 1})) < 0.05f);
}

TEST(spikes_look_different_when_down_about_to_rise_and_up_and_the_card_names_them) {
    show(TILE("x", "spikes") TILE("y", "spikes") "down_seconds = 9\n" TILE(
        "z", "spikes") "down_seconds = 1.2\n" LANE("S..xyz."));
    shoot("spikes");
    const cell up = {4, 1}, down = {5, 1}, warned = {6, 1};
    assert_true(light_on(up) > light_on(down) + 0.08f && light_on(warned) > light_on(down) + 0.08f);
    assert_true(difference(studio_cell_box(up), studio_cell_box(warned)) > 0.15f);
    studio.state.shield = false;
    walk(&studio.state, "rrr");
    assert_string_equal(mechanic_views_loss_text(&studio.state), "spikes.lost");
}

TEST(by_moves_spikes_show_what_this_move_will_make_of_them) {
    show(BY_MOVES TILE("x", "spikes") "down_seconds = 2\n" LANE("S....x."));
    for (int move = 0; move < 4; move++) {
        const tile_pose pose = studio.view.tiles.poses[0];
        act(MAZE_WAIT, 0.5);
        const bool is_up = spikes_rise_in(studio.level.spikes.items, studio.state.motion.spikes.ages[0]) == 0;
        assert_int_equal(pose.warning == 1 || pose.open == 0, is_up);
    }
}

TEST(keys_and_locks_of_nearly_one_colour_differ_in_shape) {
    show(TILE("a", "key") "colour = #fff\n" TILE("A", "lock") "colour = #fff\n" TILE(
        "b", "key") "colour = #fffffe\n" TILE("B", "lock") "colour = #fffffe\n" LANE("SaabAAB"));
    shoot("keys");
    for (int x = 2; x <= 5; x += 3) {
        const rect first = studio_cell_box((cell){x, 1});
        assert_true(difference(first, studio_cell_box((cell){x + 2, 1})) >
                    0.02f + difference(first, studio_cell_box((cell){x + 1, 1})));
    }
}

TEST(a_taken_key_lights_its_gauge_and_dims_its_lock_even_one_with_an_image) {
    show(TILE("a", "key") "colour = red\n" TILE("A", "lock") "colour = red\n" TILE(
        "B", "lock") "colour = red\nimage = 🔒\n" LANE("Sa..A.B"));
    shoot(NULL);
    const float lock = studio_mean(studio_cell_box((cell){5, 1})).r,
                image_lock = studio_mean(studio_cell_box((cell){7, 1})).r;
    const int red = studio_count_near(top_of_frame(), 0xd92e2e, 40);
    act(MAZE_STEP_RIGHT, 2);
    shoot("keys-taken");
    assert_true(studio_mean(studio_cell_box((cell){5, 1})).r < 0.6f * lock);
    assert_true(studio_mean(studio_cell_box((cell){7, 1})).r < 0.7f * image_lock);
    assert_true(studio_count_near(top_of_frame(), 0xd92e2e, 40) > red + 20);
}

TEST(a_group_shares_a_colour_and_an_emblem_in_every_palette) {
    show(TILE("1", "switch") "colour = #123456\n" TILE("g", "gate")
             TILE("2", "switch") "group = 2\n" TILE("h", "gate") "group = 2\n" LANE("S1g2h.."));
    for (view_palette palette = 0; palette < PALETTE_COUNT; palette++) {
        const maze_theme theme = maze_palette_apply(&studio.scenery.theme, palette);
        tile_picture pictures[4];
        for (int tile = 0; tile < 4; tile++) {
            pictures[tile] = tile_picture_of(&studio.level.tiles, &theme, tile);
            for (int other = 0; other < tile; other++) {
                assert_int_equal(pictures[tile].colour.r == pictures[other].colour.r, tile / 2 == other / 2);
                assert_int_equal(pictures[tile].variant == pictures[other].variant, tile / 2 == other / 2);
            }
        }
    }
}

TEST(a_tile_that_is_moved_to_the_next_cell_slides_there) {
    show(TILE("b", "custom") "solid = on\n" LANE("S.b...."));
    tiles_put(&studio.state.cells.tiles, (cell){3, 1}, NO_TILE);
    tiles_put(&studio.state.cells.tiles, (cell){4, 1}, 0);
    studio_run(1.0 / 60);
    assert_cell(tile_motion_change_at(&studio.view.tiles, (cell){4, 1})->from, 3, 1);
    assert_int_equal(tile_motion_change_at(&studio.view.tiles, (cell){3, 1})->old_tile, NO_TILE);
    studio_run(0.5);
    assert_int_equal(studio.view.tiles.change_count, 0);
}

static const char *const KINDS[] = {"ice",  "one_way", "spikes", "crumble", "key",
                                    "lock", "switch",  "gate",   "custom"};

// A board that is all of one kind, but for its first row.
static void show_field(const char *kind, const char *figure, int side) {
    buffer text = {0};
    buffer_printf(&text, TILE("a", "%s") "colour = #ff00ff\nimage = %s\n[map]\n", kind, figure);
    for (int i = 0; i < side * side; i++) {
        buffer_printf(&text, "%c%s",
                      i < 3      ? "SKD"[i]
                      : i < side ? '.'
                                 : 'a',
                      i % side == side - 1 ? "\n" : "");
    }
    show(buffer_text(&text));
    buffer_free(&text);
}

TEST(a_board_full_of_any_kind_leaves_room_in_the_canvas_and_shows_in_a_preview) {
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        static const int SIDES[] = {GRID_MAX_SIDE, GRID_MAX_SIDE, 27, 20};
        for (int j = 0; j < COUNT_OF(SIDES); j++) {
            show_field(KINDS[i], j == 0 ? "🔒" : "none", SIDES[j]);
            studio_draw(1920, 1080);
            assert_in_range(studio.frame->shape_count, 0, CANVAS_SHAPES * 3 / 4);
            assert_in_range(studio.frame->batch_count, 0, CANVAS_BATCHES / 2);
        }
        canvas_begin(studio.frame, 200, 200);
        maze_preview_draw(studio.frame, &studio.level, &studio.scenery.theme, (rect){10, 10, 180, 180});
        studio_photograph(NULL);
        const rgba middle = studio_mean((rect){60, 60, 80, 80});
        assert_true(middle.r > middle.g + 0.05f);
    }
}

static int tear_down(void **unused) {
    return sample_free(unused) + studio_close(unused);
}

TEST(each_shape_of_a_custom_tile_is_its_own_picture) {
    static const char *const SHAPES[] = {"dot",   "ring",  "horizontal", "vertical",
                                         "cross", "slash", "backslash"};
    buffer text = {0};
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        buffer_printf(&text, "[tile]\nmark = %d\nkind = custom\ncolour = red\nglow = 0\nshape = %s\n", i + 1,
                      SHAPES[i]);
    }
    buffer_append_text(&text, "[map]\n#########\n#S.....K#\n#1234567#\n#......D#\n#########\n");
    show(buffer_text(&text));
    buffer_free(&text);
    studio_shoot("shapes", 1280, 720);
    for (int a = 1; a <= COUNT_OF(SHAPES); a++) {
        for (int b = 1; b < a; b++) {
            assert_true(difference(studio_cell_box((cell){a, 2}), studio_cell_box((cell){b, 2})) > 0.03f);
        }
    }
}

TEST(a_counter_bears_the_emoji_of_the_theme) {
    show("[theme]\ncoin_image = 🐟\n" LANE("S.o...."));
    assert_string_equal(counter_sign(&studio.scenery.theme, COUNTER_COINS).text, "🐟");
    assert_string_equal(counter_sign(&studio.scenery.theme, COUNTER_KEY).text, "🔑");
}

TEST(a_band_reaches_into_the_cell_that_it_names) {
    static const char *const WAYS[DIRECTION_COUNT] = {"up", "down", "left", "right"};
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        buffer text = {0};
        buffer_printf(&text,
                      "[tile]\nmark = 1\nkind = custom\nsolid = on\ncolour = white\nglow = 0\nshape = %s\n"
                      "[map]\n###########\n#S.......K#\n#.........#\n#....1....#\n#.........#\n#........D#\n"
                      "###########\n",
                      WAYS[way]);
        show(buffer_text(&text));
        buffer_free(&text);
        studio_shoot("band", 1280, 720);
        const rect ahead = studio_cell_box(cell_step((cell){5, 3}, way));
        const rect behind = studio_cell_box(cell_step((cell){5, 3}, (direction)(way ^ 1)));
        assert_true(difference(ahead, behind) > 0.1f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_glides_along_a_slide_and_meets_its_end_on_arrival),
        cmocka_unit_test(a_key_at_the_end_of_a_slide_stays_until_the_player_is_seen_there),
        cmocka_unit_test(quick_slides_follow_their_path_and_catch_up),
        cmocka_unit_test(spikes_look_different_when_down_about_to_rise_and_up_and_the_card_names_them),
        cmocka_unit_test(by_moves_spikes_show_what_this_move_will_make_of_them),
        cmocka_unit_test(keys_and_locks_of_nearly_one_colour_differ_in_shape),
        cmocka_unit_test(a_taken_key_lights_its_gauge_and_dims_its_lock_even_one_with_an_image),
        cmocka_unit_test(a_group_shares_a_colour_and_an_emblem_in_every_palette),
        cmocka_unit_test(a_tile_that_is_moved_to_the_next_cell_slides_there),
        cmocka_unit_test(a_board_full_of_any_kind_leaves_room_in_the_canvas_and_shows_in_a_preview),
        cmocka_unit_test(each_shape_of_a_custom_tile_is_its_own_picture),
        cmocka_unit_test(a_counter_bears_the_emoji_of_the_theme),
        cmocka_unit_test(a_band_reaches_into_the_cell_that_it_names),
    };
    return cmocka_run_group_tests(tests, studio_open, tear_down);
}
