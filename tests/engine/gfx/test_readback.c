// Frames read back from the real renderer in a video's layouts, against the same frames in RGBA.
#include "tests/support/studio.h"

#include "engine/gfx/readback/frame_queue.h"

// No row of a plane is a multiple of four bytes.
enum { WIDTH = 46, HEIGHT = 30, AREA = WIDTH * HEIGHT, V_PLANE = AREA * 5 / 4 };

static void fill(rect box, rgba tint) {
    canvas_shape(frame, &(shape){.box = box, .fill = tint});
}

// Strong colours on a transparent background, with edges on odd and even rows and columns.
static void paint(int shift) {
    canvas_begin(frame, WIDTH, HEIGHT);
    frame->background.kind = BACKGROUND_TRANSPARENT;
    fill((rect){(float)shift, 0, 15, 11}, (rgba){1, 0, 0, 1});
    fill((rect){20, 5, 26, 13}, (rgba){0, 1, 0, 1});
    fill((rect){3, 20, 30, 10}, (rgba){0.2f, 0.4f, 1, 0.5f});
}

typedef struct {
    double r, g, b;
} colour;

static double luma_of(colour seen) {
    return 0.2126 * seen.r + 0.7152 * seen.g + 0.0722 * seen.b;
}

// The mean of a block of 2x2, with each pixel counted by its alpha.
static colour block_colour(int column, int row) {
    colour sum = {0};
    double weights = 1e-9;
    for (int i = 0; i < 4; i++) {
        const texel one = capture_pixel(&picture, 2 * column + i % 2, 2 * row + i / 2);
        const double weight = one.a;
        sum = (colour){sum.r + weight * one.r, sum.g + weight * one.g, sum.b + weight * one.b};
        weights += weight;
    }
    return (colour){sum.r / weights, sum.g / weights, sum.b / weights};
}

TEST(a_capture_has_its_top_row_first_and_straight_alpha) {
    paint(0);
    assert_true(renderer_capture(gpu, frame, &picture, &problems));
    const texel top = capture_pixel(&picture, 5, 2), faint = capture_pixel(&picture, 10, 25);
    assert_true(top.r >= 254 && top.g == 0 && top.a == 255);
    assert_in_range(faint.a, 127, 128);
    assert_in_range(faint.g, 100, 104);
    assert_in_range(faint.b, 253, 255);
}

TEST(the_planes_are_bt709_in_television_range) {
    static uint8_t planes[AREA * 5 / 2 + 1] = {[AREA * 5 / 2] = 77};
    assert_int_equal(pixel_layout_bytes(PIXELS_YUVA420, WIDTH, HEIGHT), sizeof planes - 1);
    paint(0);
    assert_true(renderer_capture(gpu, frame, &picture, &problems));
    assert_true(renderer_read(gpu, frame, (pixel_destination){PIXELS_YUVA420, .memory = planes}, &problems));
    assert_int_equal(planes[sizeof planes - 1], 77);
    for (int i = 0; i < AREA; i++) {
        const texel one = capture_pixel(&picture, i % WIDTH, i / WIDTH);
        assert_true(fabs(planes[i] - (16 + luma_of((colour){one.r, one.g, one.b}) * 219 / 255)) < 1.5);
        assert_int_equal(planes[AREA * 3 / 2 + i], one.a);
    }
    for (int i = 0; i < AREA / 4; i++) {
        const int column = i % (WIDTH / 2), row = i / (WIDTH / 2);
        const colour mean = block_colour(column, row);
        const double u = 128 + (mean.b - luma_of(mean)) / 1.8556 * 224 / 255;
        const double v = 128 + (mean.r - luma_of(mean)) / 1.5748 * 224 / 255;
        assert_true(fabs(planes[AREA + i] - u) < 1.5 && fabs(planes[V_PLANE + i] - v) < 1.5);
    }
}

TEST(a_queue_gives_each_frame_once_and_keeps_the_one_before) {
    enum { FRAMES = 2 * FRAME_QUEUE_SLOTS + 1 };
    static uint8_t wanted[FRAMES][AREA * 3 / 2];
    for (int i = 0; i < FRAMES; i++) {
        paint(i);
        assert_true(
            renderer_read(gpu, frame, (pixel_destination){PIXELS_YUV420, .memory = wanted[i]}, &problems));
    }
    assert_memory_not_equal(wanted[0], wanted[1], sizeof wanted[0]);
    frame_queue queue = {gpu, PIXELS_YUV420};
    byte_span before = {0};
    for (int put = 0, taken = 0; taken < FRAMES; taken++) {
        while (put < FRAMES && !frame_queue_is_full(&queue)) {
            paint(put++);
            assert_true(frame_queue_put(&queue, frame, &problems));
        }
        byte_span got;
        assert_true(frame_queue_take(&queue, &got, &problems));
        assert_int_equal(got.size, sizeof wanted[0]);
        assert_memory_equal(got.data, wanted[taken], got.size);
        if (taken > 0) {
            assert_memory_equal(before.data, wanted[taken - 1], before.size);
        }
        before = got;
    }
    assert_true(frame_queue_is_empty(&queue));
    frame_queue_free(&queue);
    assert_true(renderer_check(&problems));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_capture_has_its_top_row_first_and_straight_alpha),
        cmocka_unit_test(the_planes_are_bt709_in_television_range),
        cmocka_unit_test(a_queue_gives_each_frame_once_and_keeps_the_one_before),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
