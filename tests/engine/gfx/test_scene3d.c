// Small scene3ds, drawn by the real renderer and read back.
#include "tests/support/studio.h"

#include "engine/gfx/voxel/scene3d.h"

enum { WIDTH = 240, HEIGHT = 136 };

static const uint8_t PALE[4] = {200, 200, 200, 255};

static scene3d scene;
static scene3d_static set;

// A pale floor in the dark, seen from above and in front.
static void clear_scene(void) {
    set = (scene3d_static){set.id + 1, .floor = {1, 1, PALE}, .floor_side = 10};
    scene =
        (scene3d){.camera = {.eye = {{0, 9, 5}}, .view_angle = 0.9f}, .sun.toward = {{1, 1, 0}}, .set = &set};
    frame->background = (canvas_background){0};
}

static void shoot_at_size(int width, int height) {
    canvas_begin(frame, width, height);
    frame->scene3d = &scene;
    assert_true(renderer_capture(gpu, frame, &picture, &problems));
}

static void shoot(void) {
    shoot_at_size(WIDTH, HEIGHT);
}

// Over one tile of the dither.
static rgba colour_at(float x, float y, float z) {
    const mat4s projection = scene3d_projection(&scene.camera, (float)WIDTH / HEIGHT);
    const vec3s at = glms_project((vec3s){{x, y, z}}, projection, (vec4s){{0, 0, WIDTH, HEIGHT}});
    rgba sum = {0};
    for (int i = 0; i < 16; i++) {
        const texel one = capture_pixel(&picture, (int)at.x - 2 + i % 4, HEIGHT - (int)at.y - 2 + i / 4);
        sum = (rgba){sum.r + (float)one.r, sum.g + (float)one.g, sum.b + (float)one.b, sum.a + (float)one.a};
    }
    return rgba_fade(rgba_shade(sum, 1.0f / 16), 1.0f / 16);
}

static solid pillar(float x, float z) {
    return (solid){solid_place((vec3s){{x, 1, z}}, (vec3s){{1, 2, 1}}, 0), .colour = WHITE};
}

static void add(solid_list *list, solid one) {
    solid_add(list, &one);
}

TEST(the_sun_casts_shadows_from_what_stands_and_what_moves_but_leaves_none_behind) {
    clear_scene();
    scene.sun = (scene3d_sun){{{1, 1, 0}}, WHITE, .shadow_reach = 8};
    add(&set.solids, pillar(-2, 0));
    add(&scene.moving, pillar(3, 0));
    shoot();
    assert_true(colour_at(-3.8f, 0, 0).r < 10);
    assert_true(colour_at(1.5f, 0, 0).r < 10);
    assert_true(colour_at(0, 0, 2).r > 120);

    scene.moving.items[0].casts_shadow = false;
    shoot();
    assert_true(colour_at(-3.8f, 0, 0).r < 10);
    assert_true(colour_at(1.5f, 0, 0).r > 120);

    scene.sun.toward.x = -1;
    shoot();
    assert_true(colour_at(-3.8f, 0, 0).r > 120);
    assert_true(colour_at(-0.6f, 0, 0).r < 10);
}

TEST(the_lamp_fades_with_distance_and_ends_at_its_reach) {
    clear_scene();
    scene.lamp = (scene3d_lamp){{{0, 1, 0}}, {1, 0.3f, 0, 1}, .reach = 5};
    shoot();
    const rgba close = colour_at(1, 0, 0);
    assert_true(close.r > 100 && close.r > 1.4f * close.g && close.b == 0);
    assert_in_range(colour_at(3, 0, 0).r, 20, close.r - 40);
    assert_true(colour_at(5.5f, 0, 0).r < 3);
}

TEST(the_lamp_casts_shadows_on_every_side) {
    for (int side = 0; side < 8; side++) {
        const point way = point_toward((point){0}, TAU * ((float)side + 0.4f) / 8, 1);
        clear_scene();
        scene.lamp = (scene3d_lamp){{{0, 0.6f, 0}}, {3, 3, 3, 1}, .reach = 9, .shadow_reach = 6};
        const vec3s centre = {{1.2f * way.x, 0.3f, 1.2f * way.y}};
        add(&scene.moving, (solid){solid_place(centre, (vec3s){{0.4f, 0.6f, 0.4f}}, 0), .colour = WHITE});
        shoot();
        assert_true(colour_at(3 * way.x, 0, 3 * way.y).r < 0.6f * colour_at(-3 * way.y, 0, 3 * way.x).r);
    }
}

TEST(fog_thickens_with_the_square_of_distance) {
    clear_scene();
    scene.ambient = (rgba){0.2f, 0.2f, 0.2f, 1};
    shoot();
    const float clear = colour_at(0, 0, 0).r;
    for (int step = 1; step <= 3; step++) {
        const float thickness = 0.5f * (float)step;
        scene.sky.fog_density = thickness / glms_vec3_norm(scene.camera.eye);
        shoot();
        const float share = colour_at(0, 0, 0).r / clear; // what is shown is the light's square root
        assert_float_equal(share * share, expf(-thickness * thickness), 0.03f);
    }
}

TEST(every_shape_shows_its_outside) {
    for (int form = 0; form < SOLID_SHAPES; form++) {
        clear_scene();
        scene.sun.colour = WHITE;
        scene.sun.toward = scene.camera.eye;
        add(&scene.moving, (solid){solid_place((vec3s){{0, 1, 0}}, glms_vec3_broadcast(2), 0),
                                   (solid_shape)form, .colour = {1, 0, 0, 1}});
        shoot();
        assert_true(colour_at(0, 1, 0).r > 150 && colour_at(0, 1, 0).g == 0);
    }
}

TEST(only_emission_above_one_blooms) {
    clear_scene();
    solid lantern = pillar(0, 0);
    lantern.emission = 1;
    add(&scene.moving, lantern);
    shoot();
    assert_true(colour_at(0, 1, 0).r > 250 && colour_at(1.2f, 0, 0).r < 2);
    lantern.emission = 4;
    scene.moving.count = 0;
    add(&scene.moving, lantern);
    shoot();
    assert_true(colour_at(1.2f, 0, 0).r > 20);
}

TEST(pixels_are_squares_of_a_whole_size_at_any_window_size) {
    static const int SIZES[][3] = {{1280, 720, 3}, {1001, 563, 2}, {390, 844, 2}, {1921, 1079, 4}, {7, 5, 1}};
    clear_scene();
    scene.lamp = (scene3d_lamp){{{0, 1, 0}}, WHITE, .reach = 9};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        shoot_at_size(SIZES[i][0], SIZES[i][1]);
        const int size = SIZES[i][2];
        int strays = 0;
        int edges = 0;
        for (int y = 0; y < picture.height; y++) {
            for (int x = 1; x < picture.width; x++) {
                const uint8_t shown = capture_pixel(&picture, x, y).r;
                strays += shown != capture_pixel(&picture, x - x % size, y - y % size).r;
                edges += x % (2 * size) == size && shown != capture_pixel(&picture, x - 1, y).r;
            }
        }
        assert_int_equal(strays, 0);
        assert_true(edges > 0); // and they are no larger
    }
}

TEST(a_streams_background_replaces_all_but_the_island) {
    clear_scene();
    scene.ambient = WHITE;
    scene.island_radius = 2;
    add(&set.solids, pillar(4, 0));
    frame->background = (canvas_background){BACKGROUND_KEY_COLOUR, {0, 1, 0, 1}};
    shoot();
    const rgba keyed = colour_at(4, 1, 0);
    assert_true(keyed.r == 0 && keyed.g == 255 && colour_at(0, 0, 0).r > 120);
    frame->background.kind = BACKGROUND_TRANSPARENT;
    shoot();
    assert_true(colour_at(4, 1, 0).a == 0 && colour_at(0, 0, 0).a == 255);
}

TEST(the_canvas_draws_over_it_and_the_veil_dims_it) {
    clear_scene();
    scene.ambient = WHITE;
    shoot();
    const float bare = colour_at(3, 0, 0).r;
    frame->veil = (veil){1, 2, 0.5f};
    frame->pen.layer = LAYER_OVERLAY;
    canvas_disc(frame, rect_centre(frame->bounds), 8, (rgba){0, 0, 1, 1});
    assert_true(renderer_capture(gpu, frame, &picture, &problems));
    assert_float_equal(colour_at(3, 0, 0).r, bare / 2, 5);
    assert_true(colour_at(0, 0, 0).b > 250 && colour_at(0, 0, 0).r < 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sun_casts_shadows_from_what_stands_and_what_moves_but_leaves_none_behind),
        cmocka_unit_test(the_lamp_fades_with_distance_and_ends_at_its_reach),
        cmocka_unit_test(the_lamp_casts_shadows_on_every_side),
        cmocka_unit_test(fog_thickens_with_the_square_of_distance),
        cmocka_unit_test(every_shape_shows_its_outside),
        cmocka_unit_test(only_emission_above_one_blooms),
        cmocka_unit_test(pixels_are_squares_of_a_whole_size_at_any_window_size),
        cmocka_unit_test(a_streams_background_replaces_all_but_the_island),
        cmocka_unit_test(the_canvas_draws_over_it_and_the_veil_dims_it),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
