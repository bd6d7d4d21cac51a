// The renderer leaves out work that cannot show. Each picture here is held against one drawn the long way.
#include "tests/support/studio.h"

#include "engine/base/hash.h"
#include "engine/base/rng.h"

#include <stdlib.h>

enum { WIDTH = 240, HEIGHT = 160, CELL = 20 };

static const char SKY[] =
    "void mainImage(out vec4 c, in vec2 at) { c = vec4(at / iResolution.xy, 0.4, 1.0); }";

static capture quick, whole;

static int set_up(void **state) {
    setenv("force_gl_names_reuse", "true", 1); // Mesa then gives a new framebuffer a deleted one's name
    return open_studio(state);
}

static int tear_down(void **state) {
    capture_free(&quick);
    capture_free(&whole);
    return close_studio(state);
}

static void draw_into(capture *out) {
    assert_true(renderer_capture(gpu, frame, out, &problems));
}

// A frame of another size leaves the renderer nothing to keep.
static void draw_afresh(capture *out) {
    frame->bounds.width += 8;
    draw_into(out);
    frame->bounds.width -= 8;
    draw_into(out);
    assert_false(renderer_get_stats(gpu).was_partial);
}

static int largest_difference(void) {
    int largest = 0;
    for (size_t i = 0; i < whole.bytes.size; i++) {
        largest = max_int(largest, abs(quick.bytes.data[i] - whole.bytes.data[i]));
    }
    return largest;
}

static void add_board(point origin) {
    frame->grid = (tile_grid){.origin = origin, .size = CELL, .clip = frame->bounds};
    for (int i = 0; i < 5 * 5; i++) {
        const int column = i % 5, row = i / 5;
        canvas_tile(frame, &(tile_desc){.column = column, .row = row, .floor = {0.1f, 0.1f, 0.3f, 1}});
    }
}

static float up_to(rng *random, int most) {
    return (float)rng_below(random, most * 8) / 8;
}

static shape random_shape(rng *random) {
    return (shape){.box = {up_to(random, WIDTH) - 20, up_to(random, HEIGHT) - 20, 2 + up_to(random, 40),
                           2 + up_to(random, 40)},
                   .radius = up_to(random, 9),
                   .angle = up_to(random, 3),
                   .softness = up_to(random, 6),
                   .fill = {up_to(random, 1), up_to(random, 1), 1, 0.6f}};
}

// Some frames in a row, in each of which one thing changes.
static int draw_changes(rng *random, int frames) {
    enum { MOST = 12 };
    shape shapes[MOST];
    for (int i = 0; i < MOST; i++) {
        shapes[i] = random_shape(random);
    }
    int count = MOST, partial = 0;
    rgba sky = {0.1f, 0.2f, 0.3f, 1};
    point origin = {70, 30};
    uint8_t ink = 200;
    for (int i = 0; i < frames; i++) {
        const int change = rng_below(random, 16);
        sky.r += change == 0 ? 0.1f : 0;
        origin.x += change == 1 ? 9 : 0;
        ink = (uint8_t)(ink + (change == 2 ? 60 : 0));
        count = change == 3 || change == 4 ? rng_below(random, MOST) : count;
        if (change > 4) {
            shapes[rng_below(random, MOST)] = random_shape(random);
        }
        canvas_begin(frame, WIDTH, HEIGHT);
        frame->quality = QUALITY_LOW;
        frame->backdrop = (backdrop){sky, {0.3f, 0.1f, 0.4f, 1}};
        add_board(origin);
        canvas_light(frame, &(light_desc){{120, up_to(random, HEIGHT)}, 60, {1, 1, 1, 1}, 1});
        const atlas_entry *sprite = atlas_find(&frame->atlas, 1);
        sprite = sprite ? sprite : atlas_add(&frame->atlas, 1, 4, 4);
        if (atlas_renew(&frame->atlas, sprite, ink)) {
            atlas_paint_scaled(&frame->atlas, sprite, (const uint8_t[]){ink, 0, 0, 255}, 1, 1);
        }
        canvas_sprite(frame, sprite, (rect){10, 10, 16, 16}, (rgba){1, 1, 1, 1});
        for (int one = 0; one < count; one++) {
            frame->pen.layer = one % 3 ? LAYER_WORLD : LAYER_OVERLAY;
            canvas_shape(frame, &shapes[one]);
        }
        draw_into(&quick);
        partial += renderer_get_stats(gpu).was_partial;
    }
    return partial;
}

TEST(drawing_only_what_changed_gives_the_whole_picture) {
    rng random = rng_seeded(7, 0);
    int partial = 0;
    for (int round = 0; round < 40; round++) {
        partial += draw_changes(&random, 6);
        draw_afresh(&whole);
        assert_in_range(largest_difference(), 0, 2);
    }
    if (renderer_is_software()) {
        assert_in_range(partial, 100, 200);
    }
}

TEST(a_backdrop_shader_is_there_when_the_board_moves_off_it) {
    const shader_text sky = {"sky.glsl", SKY, hash_text(HASH_START, SKY)};
    const double pauses[] = {0, 0.001, 1.0 / 60};
    for (int i = 0; i < COUNT_OF(pauses); i++) {
        for (int step = 0; step < 2; step++) {
            canvas_begin(frame, WIDTH, HEIGHT);
            frame->backdrop = (backdrop){.shader = &sky, .time = 1 + step * pauses[i]};
            add_board(step == 0 ? (point){20, 10} : (point){90, 50});
            (step == 0 ? draw_afresh : draw_into)(&quick);
        }
        const texel uncovered = capture_pixel(&quick, 60, 40);
        assert_in_range(uncovered.b, 100, 104);
        draw_afresh(&whole);
        assert_in_range(largest_difference(), 0, 2);
    }
}

TEST(a_strobe_is_damped_right_up_to_the_board) {
    static const char STROBE[] = "void mainImage(out vec4 c, in vec2 at) { c = vec4(step(1.01, iTime)); }";
    const shader_text sky = {"sky.glsl", STROBE, hash_text(HASH_START, STROBE)};
    for (int step = 0; step <= 20; step++) {
        canvas_begin(frame, 4 * WIDTH, 3 * HEIGHT); // so that a patch reaches well under the board
        frame->backdrop = (backdrop){.shader = &sky, .time = 1 + step / 60.0};
        add_board((point){70, 30});
        draw_into(step == 0 ? &whole : &quick);
    }
    assert_in_range(largest_difference(), 30, 47); // a third of a second allows a sixth of 255, and dither
}

TEST(a_board_that_shakes_lets_no_strobe_through) {
    static const char STROBE[] =
        "void mainImage(out vec4 c, in vec2 at) { c = vec4(step(1.01, iTime) * float(iFrame / 2 % 2)); }";
    const shader_text sky = {"sky.glsl", STROBE, hash_text(HASH_START, STROBE)};
    int before = 0, jumps = 0;
    for (int step = 0; step < 24; step++) {
        canvas_begin(frame, WIDTH, HEIGHT);
        frame->backdrop = (backdrop){.shader = &sky, .time = 1 + step / 60.0};
        add_board((point){step % 2 ? 110 : 70, 30});
        draw_into(&quick);
        if (step % 2) {
            const texel uncovered = capture_pixel(&quick, 95, 80);
            jumps += step > 1 && abs(uncovered.g - before) > 8;
            before = uncovered.g;
        }
        assert_int_equal(capture_pixel(&quick, 20, 80).a, 255);
    }
    assert_int_equal(jumps, 0);
}

TEST(a_frame_that_fails_leaves_nothing_to_keep) {
    rng random = rng_seeded(5, 0);
    for (int round = 0; round < 4; round++) {
        draw_changes(&random, 6);
        const rect bounds = frame->bounds;
        frame->bounds.width = 1 << 20;
        assert_false(renderer_draw_offscreen(gpu, frame, &problems));
        diag_free(&problems);
        frame->bounds = bounds;
        draw_into(&quick);
        draw_afresh(&whole);
        assert_in_range(largest_difference(), 0, 2);
    }
}

TEST(an_outline_covers_all_of_its_border) {
    rng random = rng_seeded(3, 0);
    for (int round = 0; round < 40; round++) {
        shape outline = {
            .box = rect_around((point){120, 80}, 125 + up_to(&random, 60), 125 + up_to(&random, 20)),
            .radius = up_to(&random, 90),
            .square_foot = round % 4 == 0,
            .flatten = round % 5 == 0 ? 0.5f : 0,
            .angle = up_to(&random, 3),
            .border = 1 + up_to(&random, 7),
            .softness = round % 2 ? up_to(&random, 6) : 0,
            .border_colour = {1, 1, 1, 1}};
        for (int filled = 0; filled < 2; filled++) {
            canvas_begin(frame, WIDTH, HEIGHT);
            outline.fill.a = filled ? 1e-6f : 0;
            canvas_shape(frame, &outline);
            assert_int_equal(frame->batches[0].kind, filled ? BATCH_SHAPES : BATCH_OUTLINES);
            draw_into(filled ? &whole : &quick);
        }
        assert_in_range(largest_difference(), 0, 3);
    }
}

TEST(a_mirrored_sprite_has_the_bounds_of_what_it_covers) {
    canvas_begin(frame, WIDTH, HEIGHT);
    canvas_sprite(frame, &(atlas_entry){.width = 8, .height = 8}, (rect){50, 20, -30, 10}, WHITE);
    const rect bounds =
        canvas_instance_bounds(frame, &(batch){.kind = BATCH_SPRITES, .clip = frame->bounds}, 0);
    assert_memory_equal(&bounds, (&(rect){20, 20, 30, 10}), sizeof bounds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_only_what_changed_gives_the_whole_picture),
        cmocka_unit_test(a_backdrop_shader_is_there_when_the_board_moves_off_it),
        cmocka_unit_test(a_strobe_is_damped_right_up_to_the_board),
        cmocka_unit_test(a_board_that_shakes_lets_no_strobe_through),
        cmocka_unit_test(a_frame_that_fails_leaves_nothing_to_keep),
        cmocka_unit_test(an_outline_covers_all_of_its_border),
        cmocka_unit_test(a_mirrored_sprite_has_the_bounds_of_what_it_covers),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
