// Each mechanic's drawing, found in the picture by its colour and its place.
#include "tests/game/maze/view/sitting.h"

#include "game/maze/view/hud/cards.h"
#include "game/maze/view/hud/preview.h"

#include <stdlib.h>
#include <string.h>

static rect middle_of(cell at, float share) {
    const rect box = studio_cell_box(at);
    return rect_around(rect_centre(box), box.width * share, box.height * share);
}

static float light_of(rect box) {
    return rgba_luma(studio_mean(box));
}

// Where the lit pixels of this colour lie across the box, from 0 to 1.
static float place_of(rect box, uint32_t hex) {
    float sum = 0;
    for (int x = 0; x < (int)box.width; x++) {
        sum += (float)(x * studio_count_near((rect){box.x + (float)x, box.y, 1, box.height}, hex, 40));
    }
    const int count = studio_count_near(box, hex, 40);
    assert_true(count > 10);
    return sum / (float)count / box.width;
}

// Frost turns a wall from petrol blue toward white, which red shows best.
static float frost_on(cell at) {
    return studio_mean(studio_cell_box(at)).r;
}

static void add_frame(cell at, bool wall) {
    grid walls = studio.level.fixed_walls;
    grid_put(&walls, at, wall);
    assert_true(frames_add(&studio.level, &walls, studio.level.shift_ticks));
}

TEST(frames_number_a_vault_leave_a_socket_and_light_their_pip) {
    const cell vault = {4, 4}, plain = {6, 4};
    studio_set_room(9, 9);
    grid_put(&studio.level.fixed_walls, vault, true);
    grid_put(&studio.level.fixed_walls, plain, true);
    add_frame(vault, false);
    begin();
    shoot("frames");
    assert_true(studio_count_near(middle_of(vault, 0.4f), PALE_ICE, 40) > 20);
    assert_int_equal(studio_count_near(middle_of(plain, 0.4f), PALE_ICE, 40), 0);
    const float first = place_of(top_of_frame(), 0xb1c6ff);
    studio_run(6.5);
    shoot(NULL);
    assert_true(place_of(top_of_frame(), 0xb1c6ff) > first + 0.03f);
    assert_true(count_in(vault, 0x4a5a88) > 20 + count_in((cell){4, 6}, 0x4a5a88));
}

TEST(a_coin_the_key_and_a_plate_show_through_a_wall_that_still_looks_solid) {
    const cell coin = {3, 4}, key = {5, 4}, plate = {4, 6};
    studio_set_room(9, 9);
    studio.level.key = key;
    studio.level.key_reveal_cells = 20;
    grid_put(&studio.level.drawn_coins, coin, true);
    studio.level.plates = (plates_params){1, {{plate, PLATE_TRIGGER}}};
    grid walls = studio.level.fixed_walls;
    grid_put(&walls, coin, true);
    grid_put(&walls, key, true);
    grid_put(&walls, plate, true);
    assert_true(frames_add(&studio.level, &walls, 6 * SECOND));
    begin();
    shoot(NULL);
    const int bare = count_in(plate, GOLD);
    studio_run(6.5);
    shoot("buried");
    assert_true(count_in(coin, 0xffcf33) > 30 && count_in(key, 0xffafe8) > 15);
    assert_in_range(count_in(plate, GOLD), 10, bare * 3 / 4);
    const rect box = studio_cell_box(coin);
    assert_true(light_of((rect){box.x + 0.1f * box.width, box.y + 0.2f * box.height, 4, 4}) > 0.3f);
}

TEST(a_sweep_shows_its_edge_and_then_a_front_that_travels_in_any_direction) {
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        studio_set_room(11, 11);
        add_frame((cell){8, 3}, true);
        studio.level.sweep = (sweep_params){true, 200, way};
        const cell step = direction_offset(way);
        const cell entry = {5 - 5 * step.x, 5 - 5 * step.y}, exit = {5 + 5 * step.x, 5 + 5 * step.y};
        begin();
        shoot(NULL);
        assert_true(count_in(entry, 0xe6b543) > 20 && count_in(exit, 0xe6b543) == 0);
        studio_run(5 + 2.5);
        shoot(way == DIRECTION_RIGHT ? "sweep" : NULL);
        const cell ahead = {5 + 2 * step.x, 5 + 2 * step.y};
        assert_true(count_in((cell){5, 5}, PALE_GOLD) > 60 && count_in(ahead, PALE_GOLD) == 0);
        studio_run(1);
        shoot(NULL);
        assert_true(count_in((cell){5, 5}, PALE_GOLD) == 0 && count_in(ahead, PALE_GOLD) > 60);
    }
}

TEST(plates_differ_in_shape_wear_out_and_freeze_the_walls) {
    const cell hold = {2, 1}, trigger = {4, 4};
    studio_set_room(9, 9);
    add_frame((cell){6, 6}, true);
    studio.level.plates = (plates_params){3,
                                          {{hold, PLATE_HOLD, 4 * SECOND, 1},
                                           {trigger, PLATE_TRIGGER, 0, 3},
                                           {{2, 5}, PLATE_HOLD, SECOND, 12}}};
    begin();
    shoot("plates");
    assert_true(count_in(hold, ICE) > 100 && count_in(trigger, GOLD) > 100);
    // A diamond leaves bare the corners that a disc of its width fills.
    const float size = studio_cell_box(hold).width;
    const rect corner = rect_around((point){0.255f * size, 0.235f * size}, 3, 3);
    assert_true(light_of(rect_move(corner, studio_cell_box(hold).x, studio_cell_box(hold).y)) >
                light_of(rect_move(corner, studio_cell_box(trigger).x, studio_cell_box(trigger).y)) + 0.1f);
    const cell wall = {8, 5};
    const float warm = frost_on(wall);
    act(MAZE_STEP_RIGHT, 0.2);
    act(MAZE_STEP_DOWN, 0.2);
    act(MAZE_STEP_DOWN, 0.6);
    shoot("held");
    assert_true(frost_on(wall) > warm + 0.15f);
    const int dial = studio_count_near(middle_of(hold, 1.2f), PALE_ICE, 30);
    studio_run(2);
    shoot(NULL);
    assert_in_range(studio_count_near(middle_of(hold, 1.2f), PALE_ICE, 30), 10, dial * 2 / 3);
    studio_run(2);
    shoot(NULL);
    assert_true(fabsf(frost_on(wall) - warm) < 0.03f && count_in(hold, ICE) < 10);
}

static void set_belt(void) {
    studio_set_room(9, 9);
    studio.level.warning_ticks = SECOND / 2;
    studio.level.conveyors = (conveyors_params){1, {{DIRECTION_RIGHT, 4, 1, 7, 2 * SECOND}}};
    grid_put(&studio.level.fixed_walls, (cell){6, 4}, true);
}

TEST(the_crystal_freezes_the_walls_too_and_the_shop_says_so) {
    set_belt();
    studio.level.amounts[ITEM_CRYSTAL] = 3 * SECOND;
    begin();
    shoot(NULL);
    const float warm = frost_on((cell){6, 4});
    studio_act(MAZE_OPEN_SHOP);
    static ui_card_view card_view;
    assert_true(
        maze_cards_show(&card_view, studio.ui.phrases, &studio.state, &studio.scenery, &(maze_event){0}));
    assert_string_equal(ui_card_view_card(&card_view)->items[3].detail, "Bütün duvarları 3 saniye dondurur");
    studio_act(MAZE_BUY_CRYSTAL);
    act(MAZE_CLOSE_SHOP, 1);
    shoot(NULL);
    assert_true(frost_on((cell){6, 4}) > warm + 0.15f);
}

// Of the bright rim in a row of cells, in cells. Both are 0 if there is none.
typedef struct {
    float width, column;
} cart_rim;

static cart_rim find_carts(int first, int last) {
    const rect box = studio_cell_box((cell){0, 4});
    int left = 0, right = 0;
    for (int x = (int)(((float)first + 0.05f) * box.width); x < (int)(((float)last + 0.95f) * box.width);
         x++) {
        if (studio_count_near((rect){box.x + (float)x, box.y, 1, box.height}, 0x60e0ff, 70) > 0) {
            left = left ? left : x;
            right = x;
        }
    }
    return (cart_rim){(float)(right - left) / box.width, (float)(left + right) / 2 / box.width};
}

TEST(a_conveyors_wall_slides_whole_and_wraps) {
    set_belt();
    begin();
    shoot("conveyor");
    assert_true(studio_count_near(rect_grow(studio_cell_box((cell){3, 4}), 10), 0xa8893f, 40) > 30);
    const cart_rim whole = find_carts(4, 7);
    studio_run(0.7);
    float last = whole.column;
    for (int frame = 0; frame < 12; frame++) {
        studio_run(0.05);
        shoot(NULL);
        const cart_rim now = find_carts(4, 7);
        assert_true(now.column >= last - 0.02f && now.column < last + 0.52f);
        assert_float_equal(now.width, whole.width, 0.15);
        last = now.column;
    }
    assert_float_equal(last, whole.column + 1, 0.07);
    studio_run(2);
    shoot("conveyor-wraps");
    assert_true(find_carts(1, 1).width > 0.7f && find_carts(7, 7).width == 0);
}

TEST(chevrons_crawl_unless_motion_is_reduced) {
    for (int reduced = 0; reduced < 2; reduced++) {
        set_belt();
        studio.scene.options.reduced_motion = reduced;
        begin();
        studio_run(0.6);
        shoot(NULL);
        const float before = place_of(middle_of((cell){3, 4}, 0.9f), 0xa8893f);
        studio_run(0.3);
        shoot(NULL);
        assert_int_equal(fabsf(place_of(middle_of((cell){3, 4}, 0.9f), 0xa8893f) - before) < 0.02f, reduced);
    }
}

static void set_ring(void) {
    studio_set_room(13, 13);
    studio.level.door = (cell){6, 6};
    studio.level.start = (cell){5, 6};
    studio.level.ring = (ring_params){true, 1, 2};
    grid_put(&studio.level.drawn_coins, (cell){1, 3}, true);
}

TEST(a_ring_shows_what_goes_next_what_stays_and_what_is_dead) {
    set_ring();
    begin();
    shoot(NULL);
    assert_true(studio_count_near(middle_of((cell){1, 6}, 0.6f), RED, 40) > 10);
    assert_int_equal(studio_count_near(middle_of((cell){2, 6}, 0.6f), RED, 40), 0);
    assert_true(studio_count_near(rect_grow(studio_cell_box((cell){8, 5}), 2), GREEN, 50) > 10);
    const float alive = light_of(middle_of((cell){0, 6}, 0.6f));
    studio_run(6.5);
    shoot("ring");
    assert_true(studio_count_near(middle_of((cell){2, 6}, 0.6f), RED, 40) > 10);
    assert_true(light_of(middle_of((cell){1, 6}, 0.6f)) < alive / 2);
    assert_int_equal(count_in((cell){1, 3}, 0xffcf33), 0);
}

TEST(a_ring_closes_unseen_beyond_a_drawn_outline) {
    set_ring();
    studio.level.key = (cell){7, 7};
    grid_put(&studio.level.drawn_coins, (cell){1, 3}, false);
    for (cell at = {0, 0}; at.y < 4; at.y++) { // a notch in the top left corner
        for (at.x = 0; at.x < 4; at.x++) {
            grid_put(&studio.level.fixed_walls, at, at.x == 3 || at.y == 3);
        }
    }
    begin();
    shoot(NULL);
    const rect notch = studio_cell_box((cell){1, 1});
    const float calm = light_of(notch);
    studio_run(4.9);
    for (int i = 0; i < 8; i++) {
        studio_run(0.1);
        shoot(NULL);
        assert_true(light_of(notch) < calm + 0.04f);
    }
}

TEST(a_palette_recolours_the_mechanics) {
    set_ring();
    studio.scenery.theme.colours[THEME_DOOR_OPEN] = 0xff00ff;
    studio.scene.options.palette = PALETTE_TRITAN;
    begin();
    shoot(NULL);
    const rect corner = rect_grow(studio_cell_box((cell){8, 5}), 2);
    assert_true(studio_count_near(corner, 0xc4fb7e, 50) > 10 && studio_count_near(corner, 0xff00ff, 90) == 0);
}

TEST(under_the_camera_every_mechanic_at_its_largest_keeps_to_the_window_and_the_lists) {
    studio_set_room(127, 127);
    studio.level.start = (cell){60, 61};
    studio.level.door = (cell){70, 61};
    studio.level.ring = (ring_params){true, 2, 6};
    studio.level.sweep = (sweep_params){true, 3000, DIRECTION_RIGHT};
    for (int i = 0; i < CONVEYORS_MOST; i++) {
        studio.level.conveyors.items[studio.level.conveyors.count++] =
            (conveyor_desc){(direction)(i % 4), 44 + 2 * i + (i > 12), 1, 125, SECOND};
        studio.level.plates.items[studio.level.plates.count++] =
            (plate_desc){{45 + 2 * i, 57}, (plate_effect)(i % 2), 2 * SECOND, i};
    }
    for (int i = 0; i < 127 * 127; i += 7) {
        grid_put(&studio.level.fixed_walls, (cell){i % 127, i / 127},
                 grid_has(&studio.level.fixed_walls, (cell){i % 127, i / 127}) ||
                     (i / 127 != 61 && i / 127 != 57 && i / 127 > 1));
    }
    add_frame((cell){58, 59}, true);
    studio.frame->background = (canvas_background){BACKGROUND_KEY_COLOUR, {0, 1, 0, 1}};
    studio_start();
    studio_draw(1280, 720);
    studio_run(8);
    studio_shoot("camera", 1280, 720);
    studio.frame->background = (canvas_background){0};
    assert_true(studio.frame->shape_count < CANVAS_SHAPES / 4 &&
                studio.frame->batch_count < CANVAS_BATCHES / 4);
    const rect window = studio.frame->grid.clip;
    const rect beside = {window.x - 16, window.y, 8, window.height};
    assert_int_equal(studio_count_near(beside, 0x00ff00, 0), (int)(beside.width * beside.height));
}

// How much the preview differs from the one before, summed over its pixels.
static int change_in_preview(void) {
    static int last[200 * 200];
    canvas_begin(studio.frame, 200, 200);
    maze_preview_draw(studio.frame, &studio.level, &studio.scenery.theme, (rect){10, 10, 180, 180});
    studio_photograph(NULL);
    int change = 0;
    for (int i = 0; i < 200 * 200; i++) {
        const texel pixel = capture_pixel(&studio.picture, i % 200, i / 200);
        change += abs(pixel.r + pixel.g + pixel.b - last[i]);
        last[i] = pixel.r + pixel.g + pixel.b;
    }
    return change;
}

TEST(previews_and_outlines_tell_each_mechanic) {
    static const char *const OUTLINES[] = {"Desenler", "Dalga",  "Adım saati", "Levhalar",
                                           "Bantlar",  "Çember", "Portal"};
    for (int id = 0; id < COUNT_OF(OUTLINES); id++) {
        studio_set_room(9, 9);
        change_in_preview();
        maze_level *level = &studio.level;
        if (id == MECHANIC_FRAMES) {
            add_frame((cell){4, 4}, true);
        }
        level->sweep.speed = id == MECHANIC_SWEEP ? 300 : 0;
        level->sweep.on = level->sweep.speed > 0;
        level->step_clock.on = id == MECHANIC_STEP_CLOCK;
        level->plates = (plates_params){id == MECHANIC_PLATES, {{{4, 4}}}};
        level->conveyors = (conveyors_params){id == MECHANIC_CONVEYORS, {{DIRECTION_UP, 4, 1, 7, SECOND}}};
        level->ring = (ring_params){id == MECHANIC_RING, 1, 2};
        if (id == MECHANIC_PORTAL) {
            level->portal.count = level->tiles.count = 1;
            level->tiles.defs[0] = (tile_def){'a', MECHANIC_PORTAL};
            tiles_put(&level->tiles, (cell){3, 4}, 0);
            tiles_put(&level->tiles, (cell){5, 4}, 0);
        }
        assert_true(change_in_preview() > 10000);
        assert_non_null(strstr(maze_cards_outline(studio.problems.phrases, level).text, OUTLINES[id]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_number_a_vault_leave_a_socket_and_light_their_pip),
        cmocka_unit_test(a_coin_the_key_and_a_plate_show_through_a_wall_that_still_looks_solid),
        cmocka_unit_test(a_sweep_shows_its_edge_and_then_a_front_that_travels_in_any_direction),
        cmocka_unit_test(plates_differ_in_shape_wear_out_and_freeze_the_walls),
        cmocka_unit_test(the_crystal_freezes_the_walls_too_and_the_shop_says_so),
        cmocka_unit_test(a_conveyors_wall_slides_whole_and_wraps),
        cmocka_unit_test(chevrons_crawl_unless_motion_is_reduced),
        cmocka_unit_test(a_ring_shows_what_goes_next_what_stays_and_what_is_dead),
        cmocka_unit_test(a_ring_closes_unseen_beyond_a_drawn_outline),
        cmocka_unit_test(a_palette_recolours_the_mechanics),
        cmocka_unit_test(under_the_camera_every_mechanic_at_its_largest_keeps_to_the_window_and_the_lists),
        cmocka_unit_test(previews_and_outlines_tell_each_mechanic),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
