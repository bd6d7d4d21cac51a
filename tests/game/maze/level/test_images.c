#include "tests/support/test.h"

#include "engine/assets/image_file.h"
#include "engine/os/files/file.h"
#include "game/maze/level/board/level_paint.h"
#include "game/maze/level/level_assets.h"
#include "game/maze/level/maze_pack.h"

#include <stb/stb_image_write.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define OPAQUE UINT32_C(0xff000000)

typedef struct {
    os_path folder;
    diag_list problems;
    maze_pack pack;
} fixture;

static fixture begin(void) {
    return (fixture){test_scratch_folder(), {.phrases = test_phrases(LANG_ENGLISH)}};
}

static void finish(fixture *test) {
    maze_pack_free(&test->pack);
    diag_free(&test->problems);
}

static void put(const fixture *test, const char *name, const char *text) {
    test_write_file(test->folder.text, name, text);
}

// The colours are 0xAARRGGBB, and repeat until the image is full.
static os_path paint(const fixture *test, const char *name, int width, int height, const uint32_t *colours,
                     int count) {
    uint8_t *pixels = malloc((size_t)width * (size_t)height * 4);
    assert_non_null(pixels);
    for (int i = 0; i < width * height; i++) {
        const uint32_t argb = colours[i % count];
        const uint8_t rgba[] = {(uint8_t)(argb >> 16), (uint8_t)(argb >> 8), (uint8_t)argb,
                                (uint8_t)(argb >> 24)};
        memcpy(pixels + i * 4, rgba, sizeof rgba);
    }
    const os_path path = path_join(test->folder.text, name);
    assert_true(strstr(name, ".jpg") ? stbi_write_jpg(path.text, width, height, 4, pixels, 95)
                                     : stbi_write_png(path.text, width, height, 4, pixels, 0));
    free(pixels);
    return path;
}

static os_path fill(const fixture *test, const char *name, int width, int height) {
    return paint(test, name, width, height, (uint32_t[]){OPAQUE | 0x204080}, 1);
}

// Rewrites the size in a PNG's header, and leaves its pixels as they are.
static void claim_size(const char *path, int width, int height) {
    diag_list problems = {0};
    buffer bytes = {0};
    assert_true(file_read(path, PACK_MAX_FILE_BYTES, &bytes, &problems));
    const uint8_t size[] = {0, 0, (uint8_t)(width >> 8),  (uint8_t)width,
                            0, 0, (uint8_t)(height >> 8), (uint8_t)height};
    memcpy(bytes.data + 16, size, sizeof size);
    assert_true(file_write(path, buffer_span(&bytes), FILE_QUICK, &problems));
    buffer_free(&bytes);
}

static bool load(fixture *test, bool without_pictures) {
    finish(test);
    const maze_pack_desc desc = {test->folder.text, .keep_good_levels = true, without_pictures};
    return maze_pack_load_as(&test->pack, &desc, &test->problems);
}

static void assert_only_error(fixture *test, const char *key, int line, const char *words) {
    assert_false(load(test, false));
    const diag *problem = assert_problem(&test->problems, key);
    assert_int_equal(problem->place.line, line);
    if (!strstr(problem->message, words) || strchr(problem->message, '{')) {
        fail_msg("\"%s\" lacks \"%s\"", problem->message, words);
    }
    assert_int_equal(test->problems.count, 1);
    assert_int_equal(test->pack.count, 0);
}

TEST(levels_inherit_share_and_switch_off_pictures) {
    fixture test = begin();
    fill(&test, "sky.jpg", 24, 16);
    paint(&test, "cat.png", 2, 1, (uint32_t[]){0x80102030, 0xff405060}, 2);
    put(&test, "pack.ini",
        "[theme]\nbackground_image = sky.jpg\nplayer_image = cat.png\ncoin_image = ❤️");
    put(&test, "1.ini", "[theme]\nkey_image = CAT.PNG ; the same file");
    put(&test, "2.ini", "[theme]\nbackground_image = none\nplayer_image = \"🐱\"\ncoin_image = yok");
    load(&test, false);
    assert_no_problems(&test.problems);
    const maze_theme *first = &test.pack.scenery[0].theme;
    const maze_theme *second = &test.pack.scenery[1].theme;
    assert_true(first->background->width == 24 && first->background->height == 16);
    assert_in_range(first->background->rgba[2], 0x7c, 0x84);
    assert_memory_equal(first->figures[FIGURE_PLAYER].picture->rgba, "\x10\x20\x30\x80\x40\x50\x60\xff", 8);
    assert_ptr_equal(first->figures[FIGURE_KEY].picture, first->figures[FIGURE_PLAYER].picture);
    assert_int_not_equal(first->background->id, first->figures[FIGURE_KEY].picture->id);
    assert_int_equal(first->figures[FIGURE_COIN].emoji, 0x2764);
    assert_null(second->background);
    assert_null(second->figures[FIGURE_PLAYER].picture);
    assert_int_equal(second->figures[FIGURE_PLAYER].emoji, 0x1f431);
    assert_int_equal(second->figures[FIGURE_COIN].emoji, 0);

    assert_true(load(&test, true));
    assert_null(test.pack.scenery[0].theme.background);
    assert_int_equal(test.pack.scenery[0].theme.figures[FIGURE_COIN].emoji, 0x2764);
    finish(&test);
}

TEST(a_large_picture_shrinks_to_its_use_without_a_fringe) {
    fixture test = begin();
    paint(&test, "wide.png", 2 * THEME_FIGURE_SIDE, 3, (uint32_t[]){OPAQUE | 0xff0000, 0x0000ff00}, 2);
    put(&test, "1.ini", "[theme]\nbackground_image = wide.png\nplayer_image = wide.png");
    assert_true(load(&test, false));
    const maze_theme *theme = &test.pack.scenery[0].theme;
    const image *figure = theme->figures[FIGURE_PLAYER].picture;
    assert_int_equal(theme->background->width, 2 * THEME_FIGURE_SIDE);
    assert_true(figure->width == THEME_FIGURE_SIDE && figure->height == 2);
    assert_memory_equal(figure->rgba + (2 * THEME_FIGURE_SIDE - 1) * 4, "\xff\x00\x00\x80", 4);
    assert_int_not_equal(figure->id, theme->background->id);
    finish(&test);
}

TEST(a_bad_figure_is_told_what_would_do) {
    static const char *const CASES[][3] = {
        {"player_image = 🇹🇷", "key.emoji_sequence", "flags"},
        {"player_image = 👍🏽", "key.emoji_sequence", "PNG"},
        {"player_image = 👩‍🚀", "key.emoji_sequence", "PNG"},
        {"player_image = 1️⃣", "key.emoji_sequence", "PNG"},
        {"player_image = ★", "key.not_figure", "cat.png"},
        {"player_image = kedi", "key.not_figure", "kedi"},
        {"player_image = gone.png", "pack.no_such_file", "gone.png"},
        {"player = 🐱", "level_error.colour_or_image", "player_image"},
        {"background = sky.png", "level_error.colour_or_image", "background_image"},
    };
    fixture test = begin();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        put(&test, "1.ini", path_with_suffix("[theme]\n", CASES[i][0]).text);
        assert_only_error(&test, CASES[i][1], 2, CASES[i][2]);
    }
    finish(&test);
}

TEST(a_bad_image_is_one_error_however_many_levels_use_it) {
    fixture test = begin();
    put(&test, "1.ini", "[theme]\nbackground_image = a.png");
    put(&test, "2.ini", "[theme]\ncoin_image = a.png");
    put(&test, "a.png", "GIF89a");
    assert_only_error(&test, "image.foreign", 2, "a.png");
    const os_path path = fill(&test, "a.png", 8, 8);
    assert_int_equal(truncate(path.text, 50), 0);
    assert_only_error(&test, "image.damaged", 2, "a.png");
    assert_false(load(&test, true));
    assert_int_equal(truncate(path.text, IMAGE_FILE_MAX_BYTES + 1), 0);
    assert_only_error(&test, "image.too_big", 2, "32 MiB");
    claim_size(fill(&test, "a.png", 8, 8).text, 10000, 6500);
    assert_only_error(&test, "image.too_large", 2, "10000×6500");
    claim_size(fill(&test, "a.png", 400, 400).text, 1, 1); // far more data than its size needs
    assert_only_error(&test, "image.damaged", 2, "a.png");

    put(&test, "pack.ini", "[pack]\n[theme]\nkey_image = gone.png");
    fill(&test, "a.png", IMAGE_MAX_SIDE, 1);
    assert_only_error(&test, "pack.no_such_file", 3, "gone.png");
    finish(&test);
}

// Gives each of `count` levels a background of its own, which only claims to have that size.
static void add_backgrounds(const fixture *test, int count, int width, int height) {
    for (int i = 0; i < count; i++) {
        const os_path name = path_with_suffix(NUMERAL(i), ".png");
        claim_size(fill(test, name.text, 1, 1).text, width, height);
        put(test, path_with_suffix(NUMERAL(i), ".ini").text,
            path_with_suffix("[theme]\nbackground_image = ", name.text).text);
    }
}

TEST(a_pack_keeps_only_so_many_pixels) {
    fixture test = begin();
    add_backgrounds(&test, 22, 4032, 3024);
    assert_true(load(&test, true));
    add_backgrounds(&test, 23, 4032, 3024);
    assert_false(load(&test, true));
    assert_problem(&test.problems, "image.too_many_pixels");
    finish(&test);
}

TEST(a_pack_with_too_much_to_decode_is_refused_before_any_of_it) {
    fixture test = begin();
    add_backgrounds(&test, 7, 9248, 6936);
    assert_true(load(&test, true));
    add_backgrounds(&test, 8, 9248, 6936);
    assert_only_error(&test, "image.too_many_megapixels", 2, "512"); // decoding would find them damaged
    finish(&test);
}

static const char MAP[] = "######"
                          "#S.?o#"
                          "#.#?.#"
                          "#K.?D#"
                          "######";
enum { MAP_WIDTH = 6, MAP_HEIGHT = 5, MAP_CELLS = MAP_WIDTH * MAP_HEIGHT };

// `colours` has one for each of "#.?SDKo".
static void colour_map(const uint32_t *colours, uint32_t pixels[MAP_CELLS]) {
    static const char MARKS[] = "#.?SDKo";
    for (int i = 0; i < MAP_CELLS; i++) {
        pixels[i] = OPAQUE ^ colours[strchr(MARKS, MAP[i]) - MARKS];
    }
}

static const uint32_t MS_PAINT[] = {0x000000, 0xffffff, 0x00a2e8, 0x22b14c, 0xed1c24, 0xa349a4, 0xfff200};

TEST(a_painted_map_is_the_drawn_map_in_any_near_colours) {
    const uint32_t *const palettes[] = {
        MS_PAINT,
        (uint32_t[]){0x000000, OPAQUE /* transparent */, 0x0000ff, 0x00ff00, 0xff0000, 0xff00ff, 0xffff00},
        (uint32_t[]){0x202424, 0xe8e8e0, 0x3050e0, 0x10a040, 0xe02020, 0x901090, 0xffd020},
    };
    fixture test = begin();
    put(&test, "1.ini", "[map]\n######\n#S.?o#\n#.#?.#\n#K.?D#\n######");
    put(&test, "2.ini", "[level]\nmap_image = map.png");
    for (int i = 0; i < COUNT_OF(palettes); i++) {
        uint32_t pixels[MAP_CELLS];
        colour_map(palettes[i], pixels);
        paint(&test, "map.png", MAP_WIDTH, MAP_HEIGHT, pixels, MAP_CELLS);
        load(&test, i == 0);
        assert_no_problems(&test.problems);
        const maze_level *drawn = &test.pack.levels[0];
        const maze_level *painted = &test.pack.levels[1];
        assert_int_equal(grid_differences(&drawn->fixed_walls, &painted->fixed_walls), 0);
        assert_int_equal(grid_differences(&drawn->shifting, &painted->shifting), 0);
        assert_int_equal(grid_differences(&drawn->drawn_coins, &painted->drawn_coins), 0);
        assert_true(cell_equal(drawn->start, painted->start) && cell_equal(drawn->door, painted->door));
        assert_true(painted->key_drawn && cell_equal(drawn->key, painted->key));
        assert_int_equal(painted->random_coins, 0);
        assert_int_equal(test.pack.places[1].map.line, 2);
    }
    finish(&test);
}

TEST(no_colour_is_near_two_meanings) {
    for (int a = 0; a < PAINT_COLOUR_COUNT * PAINT_MOST_SHADES; a++) {
        for (int b = 0; b / PAINT_MOST_SHADES < a / PAINT_MOST_SHADES; b++) {
            const paint_colour *first = &MAZE_PALETTE[a / PAINT_MOST_SHADES];
            const paint_colour *second = &MAZE_PALETTE[b / PAINT_MOST_SHADES];
            if (a % PAINT_MOST_SHADES >= first->shade_count || b % PAINT_MOST_SHADES >= second->shade_count) {
                continue;
            }
            int gap = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                gap = max_int(gap, abs((int)(first->shades[a % PAINT_MOST_SHADES] >> shift & 0xff) -
                                       (int)(second->shades[b % PAINT_MOST_SHADES] >> shift & 0xff)));
            }
            assert_true(gap > 2 * PAINT_TOLERANCE);
        }
    }
}

TEST(a_slip_of_the_brush_is_named_by_its_pixel) {
    static const struct {
        int x, y;
        uint32_t colour;
        const char *key, *words;
    } CASES[] = {
        {4, 2, 0x7f7f7f, "paint.unknown_colour", "4,2 of map.png is #7f7f7f"},
        {4, 2, 0x00ff00, "paint.doubled", "green (start), at 1,1 and 4,2"},
        {1, 1, 0xffffff, "paint.no_start", "green"},
        {4, 3, 0xffffff, "paint.no_door", "red"},
    };
    fixture test = begin();
    put(&test, "1.ini", "[level]\nmap_image = map.png");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        uint32_t pixels[MAP_CELLS];
        colour_map(MS_PAINT, pixels);
        pixels[CASES[i].y * MAP_WIDTH + CASES[i].x] = OPAQUE | CASES[i].colour;
        paint(&test, "map.png", MAP_WIDTH, MAP_HEIGHT, pixels, MAP_CELLS);
        assert_only_error(&test, CASES[i].key, 2, CASES[i].words);
    }
    fill(&test, "map.png", 128, 5);
    assert_only_error(&test, "paint.size", 2, "128×5");
    put(&test, "1.ini", "[level]\nmap_image = map.png\n[map]");
    assert_only_error(&test, "paint.drawn_too", 2, "line 3");
    fill(&test, "map.jpg", 5, 5);
    put(&test, "1.ini", "[level]\nmap_image = map.jpg");
    assert_only_error(&test, "paint.not_png", 2, "map.jpg");
    put(&test, "1.ini", "[level]");
    put(&test, "pack.ini", "[level]\nmap_image = map.png");
    assert_false(load(&test, false));
    assert_problem(&test.problems, "paint.in_pack");
    finish(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_inherit_share_and_switch_off_pictures),
        cmocka_unit_test(a_large_picture_shrinks_to_its_use_without_a_fringe),
        cmocka_unit_test(a_bad_figure_is_told_what_would_do),
        cmocka_unit_test(a_bad_image_is_one_error_however_many_levels_use_it),
        cmocka_unit_test(a_pack_keeps_only_so_many_pixels),
        cmocka_unit_test(a_pack_with_too_much_to_decode_is_refused_before_any_of_it),
        cmocka_unit_test(a_painted_map_is_the_drawn_map_in_any_near_colours),
        cmocka_unit_test(no_colour_is_near_two_meanings),
        cmocka_unit_test(a_slip_of_the_brush_is_named_by_its_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
