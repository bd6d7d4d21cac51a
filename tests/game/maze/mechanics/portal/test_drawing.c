// Portals in the picture, and with them what the view does for every tile and for every jump of the player.
#include "tests/game/maze/view/sitting.h"

#include "game/maze/view/hud/preview.h"

static const cell ENTRANCE = {2, 1}, EXIT = {9, 6};
static const uint32_t VIOLET = 0xba8dff, LIME = 0xc6ff64, PLAYER = 0x4ef5ff;

static void add_pair(uint32_t mark, cell first, cell second) {
    maze_tiles *tiles = &studio.level.tiles;
    tiles_put(tiles, first, tiles->count);
    tiles_put(tiles, second, tiles->count);
    tiles->defs[tiles->count++] = (tile_def){mark, MECHANIC_PORTAL};
    studio.level.portal.count++;
    studio.scenery.theme.tiles[studio.scenery.theme.tile_count++] = (tile_look){.glow_percent = 100};
}

static void set_two_pairs(void) {
    studio_set_room(13, 9);
    add_pair('a', ENTRANCE, EXIT);
    add_pair('b', (cell){3, 5}, (cell){7, 3});
}

// Pixels that are nearly white in one cell's middle and not in the other's.
static int symbol_difference(cell a, cell b) {
    const rect first = studio_cell_box(a), second = studio_cell_box(b);
    int count = 0;
    for (int y = (int)(0.33f * first.height); y < (int)(0.67f * first.height); y++) {
        for (int x = (int)(0.33f * first.width); x < (int)(0.67f * first.width); x++) {
            count += (capture_pixel(&studio.picture, (int)first.x + x, (int)first.y + y).g > 200) !=
                     (capture_pixel(&studio.picture, (int)second.x + x, (int)second.y + y).g > 200);
        }
    }
    return count;
}

TEST(each_pair_has_a_colour_of_its_own) {
    set_two_pairs();
    begin();
    shoot("portals");
    assert_true(count_in(ENTRANCE, VIOLET) > 150 && count_in(EXIT, VIOLET) > 150);
    assert_true(count_in((cell){3, 5}, LIME) > 150 && count_in((cell){7, 3}, LIME) > 150);
    assert_int_equal(count_in(EXIT, LIME), 0);
}

TEST(pairs_of_one_colour_differ_in_shape) {
    enum { PAIRS = 8 };
    studio_set_room(11, 7);
    for (int i = 0; i < PAIRS; i++) {
        add_pair((uint32_t)('1' + i), (cell){1 + i, 3}, (cell){1 + i, 4});
        studio.scenery.theme.tiles[i] = (tile_look){.has_colour = true, .colour = 0x8040ff};
    }
    begin();
    shoot("portal-shapes");
    for (int i = 0; i < PAIRS; i++) {
        assert_true(symbol_difference((cell){1 + i, 3}, (cell){1 + i, 4}) < 5);
        for (int other = 0; other < i; other++) {
            assert_true(symbol_difference((cell){1 + i, 3}, (cell){1 + other, 3}) > 30);
        }
    }
}

TEST(a_tile_takes_its_colour_glow_and_image_and_a_palette_replaces_the_colour) {
    set_two_pairs();
    tile_look *look = &studio.scenery.theme.tiles[0];
    *look = (tile_look){.has_colour = true, .colour = 0x00ff00};
    begin();
    shoot(NULL);
    const rect beside = studio_cell_box(cell_step(EXIT, DIRECTION_LEFT));
    const float unlit = studio_mean(beside).g;
    assert_true(count_in(EXIT, 0x33ff33) > 150);
    look->glow_percent = 300;
    shoot(NULL);
    assert_true(studio_mean(beside).g > unlit + 0.05f);

    studio.scene.options.palette = PALETTE_DEUTAN;
    shoot("portals-deutan");
    assert_int_equal(count_in(EXIT, 0x33ff33), 0);
    studio.scene.options.palette = PALETTE_THEME;
    *look = (tile_look){.figure = {.emoji = 0x1f34e}, .has_colour = true, .colour = 0x00ff00}; // a red apple
    shoot("portals-image");
    assert_true(count_in(EXIT, 0x33ff33) == 0 && studio_mean(studio_cell_box(EXIT)).r > 0.25f);
}

TEST(a_portal_whirls_unless_motion_is_reduced) {
    for (int reduced = 0; reduced < 2; reduced++) {
        set_two_pairs();
        studio.scene.options.reduced_motion = reduced;
        begin();
        shoot(NULL);
        const rect box = studio_cell_box((cell){3, 5});
        const rect spot = {box.x + 0.16f * box.width, box.y + 0.45f * box.height, 4, 4};
        const float before = studio_mean(spot).g;
        studio_run(0.5);
        shoot(NULL);
        assert_int_equal(fabsf(studio_mean(spot).g - before) < 0.002f, reduced);
    }
}

static bool is_at(point shown, cell at) {
    return point_distance(shown, cell_centre(at)) < 0.01f;
}

TEST(the_player_its_trail_and_a_ghost_jump_and_do_not_glide) {
    set_two_pairs();
    begin();
    static maze_state rival;
    rival = studio.state;
    studio.scene.ghost = &rival;
    studio_run(0.5);
    maze_act(&rival, MAZE_STEP_RIGHT);
    act(MAZE_STEP_RIGHT, 1.0 / 60);
    assert_true(is_at(studio.view.player.glide.at, EXIT) && is_at(studio.view.ghost.glide.at, EXIT));
    assert_true(is_at(studio.view.player.trail[TRAIL_POINTS - 1], EXIT));
    studio.scene.ghost = NULL;
    studio_run(1);
    shoot("portal-arrived");
    assert_true(count_in(EXIT, PLAYER) > 200);
}

TEST(undo_jumps_back) {
    set_two_pairs();
    studio.level.step_clock.on = true;
    begin();
    act(MAZE_STEP_RIGHT, 1);
    act(MAZE_UNDO, 1.0 / 60);
    assert_true(is_at(studio.view.player.glide.at, studio.level.start));
}

TEST(a_streak_joins_the_ends_for_a_moment) {
    set_two_pairs();
    begin();
    act(MAZE_STEP_RIGHT, 0.05);
    shoot("portal-jump");
    const rect between = studio_cell_box((cell){6, 2});
    const float lit = studio_mean(between).r;
    studio_run(1);
    shoot(NULL);
    assert_true(lit > studio_mean(between).r + 0.03f);
}

TEST(a_room_at_the_edge_that_only_a_portal_leads_to_has_a_floor) {
    set_two_pairs();
    for (int y = 1; y < 8; y++) {
        grid_put(&studio.level.fixed_walls, (cell){5, y}, true);
    }
    grid_put(&studio.level.fixed_walls, (cell){12, 4}, false);
    begin();
    assert_true(grid_is_empty(&studio.view.board.outside));
}

TEST(the_camera_the_minimap_and_a_preview_show_a_far_exit) {
    const cell far = {70, 60};
    studio_set_room(81, 71);
    add_pair('a', ENTRANCE, far);
    begin();
    shoot(NULL);
    act(MAZE_STEP_RIGHT, 1.0 / 60);
    studio_draw(WIDTH, HEIGHT);
    assert_true(rect_encloses(studio.frame->grid.clip, studio_cell_box(far)));
    act(MAZE_STEP_DOWN, 1);
    shoot("portal-minimap");
    const rect window = studio.frame->grid.clip;
    assert_true(studio_count_near((rect){rect_right(window) + 10, 0, WIDTH, HEIGHT / 2.0f}, VIOLET, 40) > 8);

    canvas_begin(studio.frame, 200, 200);
    maze_preview_draw(studio.frame, &studio.level, &studio.scenery.theme, (rect){10, 10, 180, 180});
    studio_photograph("portal-preview");
    assert_true(studio_count_near((rect){140, 130, 40, 40}, VIOLET, 40) > 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pair_has_a_colour_of_its_own),
        cmocka_unit_test(pairs_of_one_colour_differ_in_shape),
        cmocka_unit_test(a_tile_takes_its_colour_glow_and_image_and_a_palette_replaces_the_colour),
        cmocka_unit_test(a_portal_whirls_unless_motion_is_reduced),
        cmocka_unit_test(the_player_its_trail_and_a_ghost_jump_and_do_not_glide),
        cmocka_unit_test(undo_jumps_back),
        cmocka_unit_test(a_streak_joins_the_ends_for_a_moment),
        cmocka_unit_test(a_room_at_the_edge_that_only_a_portal_leads_to_has_a_floor),
        cmocka_unit_test(the_camera_the_minimap_and_a_preview_show_a_far_exit),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
