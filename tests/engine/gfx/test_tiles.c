// Boards drawn by the real renderer.
#include "tests/support/studio.h"

#include <stdlib.h>
#include <string.h>

enum { CELL = 40 };

static const rgba NAVY = {0.04f, 0.08f, 0.16f, 1}, PETROL = {0.05f, 0.48f, 0.6f, 1};

// `map` is rows that each end in a slash: # a wall, * a cell drawn as `special`, and a space a hole.
static void lay_out(const char *map, tile_material material, tile_desc special) {
    canvas_begin(frame, 8 * CELL, 6 * CELL);
    frame->grid = (tile_grid){.size = CELL, .clip = frame->bounds};
    for (int x = 0, y = 0; *map; map++) {
        tile_desc one = *map == '*' ? special : (tile_desc){.height = *map == '#' ? 1.0f : 0.0f};
        one.column = x;
        one.row = y;
        one.material = material;
        one.floor = rgba_fade(NAVY, *map != ' ' ? 1.0f : 0.0f);
        one.block = PETROL;
        if (*map != '/') {
            canvas_tile(frame, &one);
        }
        x = *map == '/' ? 0 : x + 1;
        y += *map == '/';
    }
}

// Returns how many cells it painted.
static int draw(void) {
    assert_true(renderer_capture(gpu, frame, &picture, &problems));
    return renderer_get_stats(gpu).cells_painted;
}

static texel pixel_at(float x, float y) {
    return capture_pixel(&picture, (int)(x * CELL), (int)(y * CELL));
}

static void add_lamp(float x, float y, rgba colour, float intensity) {
    canvas_light(frame, &(light_desc){{x * CELL, y * CELL}, 7 * CELL, colour, intensity});
}

static int rims_between_two_walls(tile_desc second) {
    lay_out("..../.#*./..../", MATERIAL_BLOCKS, second);
    draw();
    int count = 0;
    for (int x = 3 * CELL / 2; x < 5 * CELL / 2; x++) {
        count += capture_pixel(&picture, x, 3 * CELL / 2).b > 190 &&
                 capture_pixel(&picture, x - 1, 3 * CELL / 2).b <= 190;
    }
    return count;
}

TEST(standing_walls_join_unless_they_differ) {
    assert_int_equal(rims_between_two_walls((tile_desc){.height = 1}), 0);
    assert_int_equal(rims_between_two_walls((tile_desc){.height = 1, .apart = true}), 2);
    assert_int_equal(rims_between_two_walls((tile_desc){.height = 1, .group = 1}), 2);
    assert_int_equal(rims_between_two_walls((tile_desc){.height = 0.7f}), 2);
}

static int red_beyond(tile_desc gate, render_quality quality) {
    lay_out("#######/#..*..#/#######/", MATERIAL_BLOCKS, gate);
    frame->quality = quality;
    add_lamp(2.5f, 1.5f, (rgba){1, 0, 0, 1}, 1);
    draw();
    return pixel_at(4.6f, 1.5f).r;
}

TEST(light_passes_where_no_solid_wall_stands) {
    assert_true(red_beyond((tile_desc){.height = 1}, QUALITY_HIGH) < 25);
    assert_true(red_beyond((tile_desc){.height = 1, .opening = 1}, QUALITY_HIGH) < 25);
    assert_true(red_beyond((tile_desc){0}, QUALITY_HIGH) > 90);
    assert_true(red_beyond((tile_desc){.height = 1, .dissolve = 1}, QUALITY_HIGH) > 90);
    assert_true(red_beyond((tile_desc){.height = 1, .low = true}, QUALITY_HIGH) > 90);
    assert_true(red_beyond((tile_desc){.height = 1}, QUALITY_LOW) > 90);
}

TEST(a_glowing_floor_spills_round_a_corner_but_not_through_a_wall) {
    lay_out("######/#.#*.#/####.#/######/", MATERIAL_BLOCKS, (tile_desc){.glow = {1, 0, 0, 1}});
    draw();
    assert_true(pixel_at(4.5f, 2.5f).r > pixel_at(1.5f, 1.5f).r + 15);
    assert_true(pixel_at(1.7f, 1.5f).r < 25);
}

TEST(bright_light_pales_and_keeps_its_hue) {
    int palest = 0;
    for (int power = 0; power < 4; power++) {
        lay_out(".../.../.../", MATERIAL_BLOCKS, (tile_desc){0});
        frame->tiles[4].floor = (texel){0, 0, 0, 255}; // so that all colour is the lamp's
        add_lamp(1.5f, 1.5f, (rgba){1, 0.5f, 0, 1}, powf(4, (float)power));
        draw();
        const texel lit = pixel_at(1.5f, 1.5f);
        const double grey = lit.b * lit.b, same_hue = sqrt(grey + (lit.r * lit.r - grey) / 4);
        assert_true(fabs(lit.g - same_hue) <= 1.5); // in steps of a byte
        assert_true(lit.b >= palest - 2);
        palest = lit.b;
    }
    assert_true(palest > 60);
}

TEST(every_material_is_its_own_and_its_walls_are_lighter_than_its_floor) {
    texel tops[MATERIAL_COUNT][CELL];
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        lay_out("###.../###.../###.../", (tile_material)material, (tile_desc){0});
        draw();
        int wall = 0, ground = 0;
        for (int i = 0; i < CELL; i++) {
            tops[material][i] = capture_pixel(&picture, CELL + i, CELL + i);
            wall += tops[material][i].g;
            ground += capture_pixel(&picture, 4 * CELL + i, CELL + i).g;
        }
        assert_true(2 * wall > 3 * ground);
        for (int other = 0; other < material; other++) {
            assert_memory_not_equal(tops[other], tops[material], sizeof tops[0]);
        }
    }
}

TEST(only_cells_whose_shape_changed_are_painted_again) {
    static const char MAP[] = "...../.#*../...../";
    lay_out(MAP, MATERIAL_ICE, (tile_desc){.height = 1});
    assert_int_equal(draw(), 15);
    lay_out(MAP, MATERIAL_ICE,
            (tile_desc){.height = 1, .charge = 1, .flash = 1, .rim = WHITE, .mark = WHITE});
    assert_int_equal(draw(), 0);
    lay_out(MAP, MATERIAL_ICE, (tile_desc){0});
    assert_int_equal(draw(), 2);
}

static int scroll_to(int first_column) {
    canvas_begin(frame, 4 * CELL, CELL);
    frame->grid = (tile_grid){{(float)(-first_column * CELL), 0}, CELL, frame->bounds};
    for (int x = first_column - 1; x < first_column + 5; x++) {
        canvas_tile(frame, &(tile_desc){x, 0, MATERIAL_HEDGE, NAVY, .block = PETROL,
                                        .height = x % 3 > 0 ? 1.0f : 0.0f});
    }
    return draw();
}

TEST(scrolling_paints_what_comes_into_view_and_gives_the_same_picture) {
    scroll_to(10);
    for (int column = 11; column <= 20; column++) {
        assert_int_equal(scroll_to(column), 1);
    }
    static uint8_t scrolled[4 * CELL * CELL * 4];
    memcpy(scrolled, picture.bytes.data, sizeof scrolled);
    assert_true(renderer_reload_shaders(gpu, &problems));
    assert_int_equal(scroll_to(20), 4);
    for (size_t i = 0; i < sizeof scrolled; i++) {
        assert_true(abs(scrolled[i] - picture.bytes.data[i]) <= 1); // another slot may round otherwise
    }
}

TEST(a_sliding_block_shows_in_both_cells) {
    lay_out("..../.*../..../", MATERIAL_BLOCKS, (tile_desc){.height = 1, .slide = {0.5f, 0}});
    draw();
    assert_true(pixel_at(1.2f, 1.5f).g < 45 && pixel_at(2.8f, 1.5f).g < 45);
    assert_true(pixel_at(1.85f, 1.5f).g > 50 && pixel_at(2.15f, 1.5f).g > 50);
}

TEST(a_stream_shows_through_holes_and_outer_corners_but_not_through_the_floor) {
    static const char MAP[] = "###  /#.#  /###  /";
    frame->background = (canvas_background){BACKGROUND_KEY_COLOUR, {0, 1, 0, 1}};
    lay_out(MAP, MATERIAL_HEDGE, (tile_desc){0});
    add_lamp(1.5f, 1.5f, WHITE, 1);
    draw();
    const texel key = {0, 255, 0, 255}, corner = pixel_at(0.03f, 0.03f), hole = pixel_at(3.1f, 1.5f);
    assert_memory_equal(&corner, &key, sizeof key);
    assert_memory_equal(&hole, &key, sizeof key);

    frame->background = (canvas_background){BACKGROUND_TRANSPARENT};
    lay_out(MAP, MATERIAL_HEDGE, (tile_desc){0});
    draw();
    frame->background = (canvas_background){0};
    assert_int_equal(pixel_at(4.5f, 1.5f).a, 0);
    for (int i = CELL / 2; i < 5 * CELL / 2; i++) {
        assert_int_equal(capture_pixel(&picture, i, i).a, 255);
    }
}

TEST(images_replace_the_patterns) {
    static uint8_t red[] = {255, 0, 0, 255, 255, 0, 0, 255}, green[] = {0, 255, 0, 255};
    const image wall = {.width = 2, .height = 1, .rgba = red, .id = 1};
    const image ground = {.width = 1, .height = 1, .rgba = green, .id = 2};
    lay_out("#../", MATERIAL_BRICK, (tile_desc){0});
    frame->grid.wall_image = &wall;
    frame->grid.floor_image = &ground;
    draw();
    assert_true(pixel_at(0.5f, 0.45f).r > 180 && pixel_at(0.5f, 0.45f).g < 40);
    assert_true(pixel_at(2.5f, 0.5f).g > 80 && pixel_at(2.5f, 0.5f).r < 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standing_walls_join_unless_they_differ),
        cmocka_unit_test(light_passes_where_no_solid_wall_stands),
        cmocka_unit_test(a_glowing_floor_spills_round_a_corner_but_not_through_a_wall),
        cmocka_unit_test(bright_light_pales_and_keeps_its_hue),
        cmocka_unit_test(every_material_is_its_own_and_its_walls_are_lighter_than_its_floor),
        cmocka_unit_test(only_cells_whose_shape_changed_are_painted_again),
        cmocka_unit_test(scrolling_paints_what_comes_into_view_and_gives_the_same_picture),
        cmocka_unit_test(a_sliding_block_shows_in_both_cells),
        cmocka_unit_test(a_stream_shows_through_holes_and_outer_corners_but_not_through_the_floor),
        cmocka_unit_test(images_replace_the_patterns),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
