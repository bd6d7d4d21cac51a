// Edits a copy of the shaders under a running renderer.
#include "tests/support/test.h"

#include "engine/gfx/renderer.h"
#include "engine/gfx/voxel/scene3d.h"
#include "engine/os/files/file.h"

#include <string.h>

static offscreen_context *context;
static renderer *gpu;
static canvas *frame;
static os_path folder;
static diag_list problems;

static void copy_shaders(void) {
    arena memory = {0};
    buffer text = {0};
    folder_listing groups, files;
    assert_true(folder_list(DATA_DIR "/shaders", &memory, &groups, &problems));
    for (int group = 0; group < groups.count; group++) {
        const os_path from = path_join(DATA_DIR "/shaders", groups.names[group]);
        assert_true(folder_list(from.text, &memory, &files, &problems));
        for (int i = 0; i < files.count; i++) {
            assert_true(file_read(path_join(from.text, files.names[i]).text, 1 << 20, &text, &problems));
            test_write_file(path_join(folder.text, groups.names[group]).text, files.names[i],
                            buffer_text(&text));
        }
    }
    buffer_free(&text);
    arena_free(&memory);
}

static int set_up(void **state) {
    (void)state;
    problems.phrases = test_phrases(LANG_ENGLISH);
    folder = test_scratch_folder();
    copy_shaders();
    context = offscreen_open(&problems);
    gpu = renderer_create(offscreen_gl_loader(context), folder.text, &problems);
    frame = canvas_create(DATA_DIR "/fonts", &problems);
    assert_no_problems(&problems);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    canvas_destroy(frame);
    renderer_destroy(gpu);
    offscreen_close(context);
    diag_free(&problems);
    return 0;
}

// A red block on a blue floor.
static texel middle_of_tile(void) {
    canvas_begin(frame, 32, 32);
    frame->grid = (tile_grid){.size = 32, .clip = frame->bounds};
    canvas_tile(frame, &(tile_desc){.floor = {0, 0, 1, 1}, .block = {1, 0, 0, 1}, .height = 1});
    capture picture = {0};
    assert_true(renderer_capture(gpu, frame, &picture, &problems));
    const texel middle = capture_pixel(&picture, 16, 16);
    capture_free(&picture);
    return middle;
}

static bool shows_red_block(void) {
    const texel middle = middle_of_tile();
    return middle.r > 100 && middle.b < 10;
}

TEST(a_reload_paints_the_tile_art_again) {
    assert_true(shows_red_block());
    test_write_file(folder.text, "tiles/tile_art.frag",
                    "out vec4 result;\nvoid main() { result = vec4(0.5, 0, 0, 0); }\n");
    assert_true(renderer_reload_shaders(gpu, &problems));
    assert_true(middle_of_tile().b > 220);
    assert_false(shows_red_block());
}

TEST(a_broken_include_is_named_with_its_line_and_the_last_good_shaders_stay) {
    const os_path broken = test_write_file(
        folder.text, "common/dither.glsl",
        "float dither() {\n    float unset;\n    float warned = unset;\n    return nois;\n}\n");
    assert_false(renderer_reload_shaders(gpu, &problems));
    const diag *problem = assert_problem(&problems, "gfx.shader_error");
    assert_string_equal(problem->place.file, broken.text);
    assert_int_equal(problem->place.line, 4);
    assert_non_null(strstr(problem->message, "nois"));
    assert_null(strstr(problem->message, "0:")); // the driver's own numbering would mislead
    assert_true(shows_red_block());

    copy_shaders();
    assert_true(renderer_reload_shaders(gpu, &problems));
}

static bool shows_red_sky(void) {
    static const scene3d SKY = {
        .camera = {.eye = {{0, 0, 1}}, .view_angle = 1},
        .sun.toward = {{1, 1, 0}},
        .sky = {.zenith = {1, 0, 0, 1}, .horizon = {1, 0, 0, 1}},
    };
    canvas_begin(frame, 32, 32);
    frame->scene3d = &SKY;
    capture picture = {0};
    const bool red =
        renderer_capture(gpu, frame, &picture, &problems) && capture_pixel(&picture, 16, 16).r > 150;
    capture_free(&picture);
    return red;
}

TEST(a_3d_scenes_shaders_are_built_on_first_use_and_reload_like_the_rest) {
    test_write_file(folder.text, "voxel/enlarge.frag", "broken\n");
    assert_true(renderer_reload_shaders(gpu, &problems));
    assert_false(shows_red_sky());
    assert_problem(&problems, "gfx.shader_error");
    assert_true(shows_red_block());

    copy_shaders();
    assert_true(renderer_reload_shaders(gpu, &problems));
    assert_true(shows_red_sky());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_3d_scenes_shaders_are_built_on_first_use_and_reload_like_the_rest,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_reload_paints_the_tile_art_again, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_broken_include_is_named_with_its_line_and_the_last_good_shaders_stay, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
