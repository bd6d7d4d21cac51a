// Draws good and bad backdrop shaders. Time is the test's own, so nothing depends on the machine's speed.
#include "tests/support/studio.h"

#include "engine/base/hash.h"
#include "engine/os/files/file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

#define MAIN "void mainImage(out vec4 c, in vec2 at) "

enum { WIDTH = 160, HEIGHT = 90, PLAIN_BLUE = 51 };

static shader_text source;

static shader_text shader_of(const char *text) {
    return (shader_text){"sky.glsl", text, hash_text(HASH_START, text)};
}

static void use(const char *text) {
    diag_free(&problems);
    source = shader_of(text);
    frame->background.kind = BACKGROUND_SCENE;
    renderer_set_shader_policy(gpu, &(shader_policy){0});
}

static void begin(double time) {
    const rgba plain = {0, 0, PLAIN_BLUE / 255.0f, 1};
    canvas_begin(frame, WIDTH, HEIGHT);
    frame->backdrop = (backdrop){plain, plain, .shader = &source, .time = time};
}

// Returns the middle pixel.
static texel finish(void) {
    assert_true(renderer_capture(gpu, frame, &picture, &problems));
    return capture_pixel(&picture, WIDTH / 2, HEIGHT / 2);
}

static texel draw_at(double time) {
    begin(time);
    return finish();
}

static uint64_t hash_at(double time) {
    draw_at(time);
    return hash_bytes(HASH_START, buffer_span(&picture.bytes));
}

static void assert_colour(texel got, int red, int green, int blue) {
    if (abs(got.r - red) > 3 || abs(got.g - green) > 3 || abs(got.b - blue) > 3) {
        fail_msg("(%d, %d, %d) is not (%d, %d, %d)", got.r, got.g, got.b, red, green, blue);
    }
}

// It is said once, and leaves the plain backdrop.
static void assert_refused(const char *text, const char *beginning, const char *words) {
    use(text);
    assert_colour(draw_at(1), 0, 0, PLAIN_BLUE);
    assert_colour(draw_at(2), 0, 0, PLAIN_BLUE);
    assert_int_equal(problems.count, 1);
    assert_int_equal(problems.errors, 1);
    const phrase line = diag_line(&problems, problems.items);
    if (strncmp(line.text, beginning, strlen(beginning)) != 0 || !strstr(line.text, words)) {
        fail_msg("\"%s\" is not \"%s...%s\"", line.text, beginning, words);
    }
}

TEST(a_shader_is_given_the_games_inputs) {
    use(MAIN "{ c = vec4(iTime / 10.0, iShift, iBeat, 1.0); if (distance(at, iPlayer) < 6.0) c.rgb = "
             "iBackground; }");
    begin(2);
    frame->backdrop.shift = 0.4f;
    frame->backdrop.beat = 0.8f;
    frame->backdrop.player = (point){30, 20};
    assert_colour(finish(), 51, 102, 204);
    assert_colour(capture_pixel(&picture, 30, 20), 0, 0, PLAIN_BLUE);
}

TEST(the_origin_is_at_the_lower_left_and_the_resolution_is_capped) {
    use(MAIN "{ c = vec4(step(0.5, at / iResolution.xy), iResolution.y / 1080.0, 1.0); }");
    begin(0);
    frame->bounds = (rect){0, 0, 1280, 720};
    finish();
    assert_colour(capture_pixel(&picture, 10, 710), 0, 0, 128);
    assert_colour(capture_pixel(&picture, 1270, 10), 255, 255, 128);
}

TEST(a_discarded_pixel_is_black) {
    use(MAIN "{ c = vec4(1.0); if (iTime < 5.0) dis\\\ncard; }");
    assert_colour(draw_at(9), 255, 255, 255);
    assert_colour(draw_at(1), 0, 0, 0);
    assert_no_problems(&problems);
}

TEST(the_packing_functions_of_browsers_are_there) {
    use(MAIN "{ c = vec4(unpackHalf2x16(packHalf2x16(vec2(0.2, 0.4))), 0.6, 1.0); }");
    assert_colour(draw_at(1), 51, 102, 153);
    assert_no_problems(&problems);
}

TEST(errors_have_the_modders_own_line) {
    assert_refused("/* one\ntwo */\n#define A \\\n 1.0\n" MAIN
                   "{\nfor (int i = 0;\ni < 2; i++) {}\nc = vec4(missing);\n}",
                   "sky.glsl:8: ", "missing");
    assert_refused("\n" MAIN "{ c = texture(iChannel0, at); }", "sky.glsl:2: ", "iChannel0");
    assert_refused("void main() {}", "sky.glsl:1: ", "mainImage");
}

TEST(an_endless_shader_is_refused_whatever_its_loop) {
    static const char *const SHADERS[] = {
        MAIN "{ c = vec4(0); while (at.x > -1.0) c.r += 0.1; }",
        MAIN "{ c = vec4(0); for (;;) c.g = sin(c.g + at.x); }",
        MAIN "{ c = vec4(0); do { c.g += 0.1; } while (true); }",
        "#define EVER fo\\\nr (;;)\n" MAIN "{ c = vec4(0); EVER EVER c.r += 0.1; }",
        MAIN
        "{ c = vec4(0); for (int i = 0; i < 999; i++) for (int j = 0; j < 999; j++) c.r = sin(c.r + at.x); }",
    };
    for (int i = 0; i < COUNT_OF(SHADERS); i++) {
        assert_refused(SHADERS[i], "sky.glsl: ", "never ends");
    }
}

TEST(a_macro_cannot_hide_a_loop_or_its_guard) {
    assert_refused("\n#define F for\n" MAIN "{ F (;;); }", "sky.glsl:2: ", "brackets");
    assert_refused("#define J(a, b) a##b\n" MAIN "{ J(f, or) (;;); }", "sky.glsl:1: ", "##");
    assert_refused("#define S ;;\n" MAIN "{ for (S); }", "sky.glsl:2: ", "brackets");
    assert_refused(MAIN "{\nfor (;;) labirent_steps = 0; }", "sky.glsl:2: ", "labirent_");
}

TEST(a_loop_that_turns_endless_later_is_cut_short) {
    use(MAIN "{ c = vec4(0); while (iTime > 100.0) c.r += 0.001; }");
    assert_in_range(draw_at(200).r, 60, 70); // 256 steps
    assert_no_problems(&problems);
}

TEST(not_a_number_is_refused_or_black_and_huge_values_are_clamped) {
    assert_refused(MAIN "{ c = vec4(sqrt(-1.0 - at.x)); }", "sky.glsl: ", "NaN");
    use(MAIN "{ c = at.x < 0.3 * iResolution.x ? vec4(sqrt(-1.0 - at.x)) : vec4(1e38 * at.x, -1e30, 0.4, "
             "-5.0); }");
    const texel middle = draw_at(1);
    assert_colour(middle, 255, 0, 102);
    assert_int_equal(middle.a, 255);
    assert_colour(capture_pixel(&picture, 5, 5), 0, 0, 0);
    assert_no_problems(&problems);
}

// The most that the middle pixel changes within a sixth of a second: half of one flash in three a second.
static int largest_swing(double from) {
    enum { FRAMES = 60, HALF_FLASH = 10 };
    int values[FRAMES], largest = 0;
    for (int i = 0; i < FRAMES; i++) {
        values[i] = draw_at(from + i / 60.0).r;
        for (int j = max_int(0, i - HALF_FLASH); j < i; j++) {
            largest = max_int(largest, abs(values[i] - values[j]));
        }
    }
    return largest;
}

TEST(a_strobe_is_damped_with_a_warning) {
    static const char *const SHADERS[] = {
        MAIN "{ c = vec4(float(iFrame % 2)); }",
        MAIN "{ c = vec4(step(0.5, fract(iTime * 3.0))); }",
        // Its mean never changes.
        MAIN "{ c = vec4(mod(floor(at.x / 7.0) + floor(iTime * 10.0), 2.0)); }",
    };
    for (int i = 0; i < COUNT_OF(SHADERS); i++) {
        use(SHADERS[i]);
        assert_in_range(largest_swing(0), 1, 25); // a tenth of the range
        assert_problem(&problems, "backdrop.flashes");
        assert_int_equal(problems.count, 1);
    }
    use(MAIN "{ c = vec4(iTime > 50.0 ? step(0.5, fract(iTime * 4.0)) : 0.0); }");
    assert_in_range(largest_swing(60), 1, 25);
}

// As on the world map, which blends two themes' colours while it scrolls.
TEST(a_strobe_is_damped_on_a_fast_display_while_the_colours_change) {
    use(MAIN "{ c = vec4(step(0.5, fract(iTime * 8.0))); }");
    const int first = draw_at(0).r;
    for (int i = 1; i <= 24; i++) {
        begin(i / 144.0);
        frame->backdrop.light.g = (float)i / 100;
        assert_in_range(abs(finish().r - first), 0, 25);
    }
}

TEST(a_slow_change_is_not_damped) {
    use(MAIN "{ c = vec4(iTime * 0.4); }");
    texel last = {0};
    for (int i = 0; i <= 60; i++) {
        last = draw_at(i / 60.0);
    }
    assert_colour(last, 102, 102, 102);
}

// Red tells the resolution, and green the time.
#define TELLING "c.rgb = vec3(iResolution.y / 540.0, iTime * 0.2, 0.0) + 1e-9 * x; }"
#define LOOPING(steps) \
    MAIN "{ float x = at.x; for (int i = 0; i < " #steps "; i++) x = x * 0.5 + at.y; " TELLING

static texel draw_large_at(double time) {
    begin(time);
    frame->bounds = (rect){0, 0, 960, 540};
    return finish();
}

TEST(a_shader_of_many_steps_drops_in_resolution_and_then_to_a_still) {
    use(LOOPING(600));
    assert_colour(draw_large_at(0), 180, 0, 0);
    assert_problem(&problems, "backdrop.slow");

    use(LOOPING(15000));
    assert_in_range(draw_large_at(0).r, 30, 50);
    assert_in_range(draw_large_at(1).g, 203, 205); // as at 4 seconds
    assert_problem(&problems, "backdrop.still");
    assert_int_equal(problems.count, 1);
}

static double draw_seconds;

// Each look at it finds that a drawing has taken `draw_seconds`.
static double slow_clock(void) {
    static double now;
    return now += draw_seconds;
}

TEST(in_play_the_clock_finds_a_slow_shader) {
    use(LOOPING(1));
    renderer_set_shader_policy(gpu, &(shader_policy){.clock = slow_clock});
    static const struct {
        double draw_seconds;
        int red, warnings;
    } STAGES[] = {{0.005, 255, 0}, {0.015, 180, 1}, {0.5, 0, 2}};
    double time = 0;
    texel middle = {0};
    for (int stage = 0; stage < COUNT_OF(STAGES); stage++) {
        draw_seconds = STAGES[stage].draw_seconds;
        for (int i = 0; i < 4; i++) {
            middle = draw_large_at(time += 0.05);
        }
        assert_int_equal(problems.count, STAGES[stage].warnings);
        assert_true(STAGES[stage].red == 0 || abs(middle.r - STAGES[stage].red) <= 3);
    }
    assert_problem(&problems, "backdrop.still");
    assert_int_equal(draw_large_at(time + 2).g, middle.g);
}

TEST(low_quality_is_still_and_streams_show_no_backdrop) {
    use(MAIN "{ c = vec4(1.0, iTime * 0.1, 0.0, 1.0); }");
    for (int second = 2; second < 6; second++) {
        begin(second);
        frame->quality = QUALITY_LOW;
        assert_colour(finish(), 255, 102, 0);
    }
    frame->background = (canvas_background){BACKGROUND_KEY_COLOUR, {0, 1, 0, 1}};
    assert_colour(draw_at(7), 0, 255, 0);
    frame->background.kind = BACKGROUND_TRANSPARENT;
    assert_int_equal(draw_at(8).a, 0);
}

TEST(a_wipe_shows_two_shaders_and_follows_its_line) {
    use(MAIN "{ c = vec4(1, 0, 0, 1); }");
    const shader_text next = shader_of(MAIN "{ c = vec4(0, 1, 0, 1); }");
    for (int i = 0; i < 2; i++) {
        begin(0);
        frame->backdrop.next_shader = &next;
        frame->backdrop.wipe_from = (point){i ? 100 : 20, 0};
        frame->backdrop.wipe_to = (point){i ? 140 : 60, 0};
        assert_colour(finish(), i ? 255 : 0, i ? 0 : 255, 0);
        assert_colour(capture_pixel(&picture, 5, 40), 255, 0, 0);
        assert_colour(capture_pixel(&picture, 155, 40), 0, 255, 0);
    }
}

static int range_of_blue(void) {
    int least = 255, most = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const int blue = capture_pixel(&picture, i % WIDTH, i / WIDTH).b;
        least = min_int(least, blue);
        most = max_int(most, blue);
    }
    return most - least;
}

// Each builds without a word, is more than one colour, moves, and is the same when drawn again.
static int assert_all_run(const char *folder) {
    arena memory = {0};
    buffer text = {0};
    folder_listing files;
    int count = 0;
    assert_true(folder_list(folder, &memory, &files, &problems));
    for (int i = 0; i < files.count; i++) {
        if (!PATH_ENDS_IN(files.names[i], ".glsl")) {
            continue;
        }
        assert_true(file_read(path_join(folder, files.names[i]).text, 1 << 20, &text, &problems));
        use(buffer_text(&text));
        const uint64_t first = hash_at(3);
        assert_true(range_of_blue() > 20);
        assert_int_not_equal(hash_at(6), first);
        assert_int_equal(hash_at(3), first);
        assert_no_problems(&problems);
        count++;
    }
    buffer_free(&text);
    arena_free(&memory);
    return count;
}

TEST(shaders_in_shadertoys_style_run_unchanged) {
    assert_int_equal(assert_all_run(SOURCE_DIR "/tests/engine/gfx/shadertoy"), 3);
}

TEST(the_games_own_backdrops_need_no_safeguard) {
    assert_int_equal(assert_all_run(DATA_DIR "/levels/seruven/backdrops"), 12);
    assert_int_equal(assert_all_run(DATA_DIR "/levels/klasik"), 1);
    assert_int_equal(assert_all_run(DATA_DIR "/levels/sonsuz"), 1);
}

static bool is_own(const char *path) {
    return strcmp(path, "levels/own/sky.glsl") == 0;
}

TEST(a_shader_whose_trial_crashes_is_refused_unless_it_is_the_games_own) {
    static const char TEXT[] = MAIN "{ c = vec4(0.2, 0.4, 0.6, 1.0); }";
    const shader_policy failing = {path_of("false"), is_own};
    use(TEXT);
    renderer_set_shader_policy(gpu, &failing);
    assert_colour(draw_at(1), 0, 0, PLAIN_BLUE);
    assert_non_null(strstr(diag_first_error(&problems)->message, "crashed"));

    use(TEXT);
    source = (shader_text){"levels/own/sky.glsl", TEXT, 1};
    renderer_set_shader_policy(gpu, &failing);
    assert_colour(draw_at(1), 51, 102, 153);
}

TEST(a_trial_that_hangs_is_ended_when_its_shader_is_no_longer_shown) {
    const os_path hangs = test_write_file(test_scratch_folder().text, "hangs", "#!/bin/sh\nexec cat\n");
    assert_int_equal(chmod(hangs.text, S_IRWXU), 0);
    use(MAIN "{ c = vec4(0.7); }");
    renderer_set_shader_policy(gpu, &(shader_policy){hangs, .clock = slow_clock});
    assert_colour(draw_at(1), 0, 0, PLAIN_BLUE);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), 0); // a child runs

    begin(2);
    frame->backdrop.shader = NULL;
    finish();
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shader_is_given_the_games_inputs),
        cmocka_unit_test(the_origin_is_at_the_lower_left_and_the_resolution_is_capped),
        cmocka_unit_test(a_discarded_pixel_is_black),
        cmocka_unit_test(the_packing_functions_of_browsers_are_there),
        cmocka_unit_test(errors_have_the_modders_own_line),
        cmocka_unit_test(an_endless_shader_is_refused_whatever_its_loop),
        cmocka_unit_test(a_macro_cannot_hide_a_loop_or_its_guard),
        cmocka_unit_test(a_loop_that_turns_endless_later_is_cut_short),
        cmocka_unit_test(not_a_number_is_refused_or_black_and_huge_values_are_clamped),
        cmocka_unit_test(a_strobe_is_damped_with_a_warning),
        cmocka_unit_test(a_strobe_is_damped_on_a_fast_display_while_the_colours_change),
        cmocka_unit_test(a_slow_change_is_not_damped),
        cmocka_unit_test(a_shader_of_many_steps_drops_in_resolution_and_then_to_a_still),
        cmocka_unit_test(in_play_the_clock_finds_a_slow_shader),
        cmocka_unit_test(low_quality_is_still_and_streams_show_no_backdrop),
        cmocka_unit_test(a_wipe_shows_two_shaders_and_follows_its_line),
        cmocka_unit_test(shaders_in_shadertoys_style_run_unchanged),
        cmocka_unit_test(the_games_own_backdrops_need_no_safeguard),
        cmocka_unit_test(a_shader_whose_trial_crashes_is_refused_unless_it_is_the_games_own),
        cmocka_unit_test(a_trial_that_hangs_is_ended_when_its_shader_is_no_longer_shown),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
