#include "tests/game/maze/view/studio.h"

static const rect LEFT_SIDE = {30, 300, 200, 200}, RIGHT_SIDE = {1050, 150, 200, 200}; // at 1280x720

static void begin(void) {
    studio_set_board(13, 13);
    studio_start();
    studio_run(0.6);
}

// Four times as wide as high, in bands of green, red, blue and green.
static image bands(uint64_t id) {
    static texel pixels[16][64];
    for (int i = 0; i < 16 * 64; i++) {
        const int band = i % 64 / 16;
        pixels[i / 64][i % 64] =
            (texel){band == 1 ? 255 : 0, band % 3 == 0 ? 255 : 0, band == 2 ? 255 : 0, 255};
    }
    return (image){64, 16, &pixels[0][0].r, id};
}

static const image WHITE_DOT = {1, 1, (const uint8_t[]){255, 255, 255, 255}, 9};

TEST(a_background_picture_is_cropped_to_cover_dimmed_and_lit) {
    begin();
    const image picture = bands(1);
    studio.scenery.theme.background = &picture;
    studio_shoot(NULL, 1280, 720);
    assert_true(studio_mean(LEFT_SIDE).r > 0.3f && studio_mean(LEFT_SIDE).g < 0.05f);
    assert_true(studio_mean(RIGHT_SIDE).b > 0.3f && studio_mean(RIGHT_SIDE).g < 0.05f);

    studio.scenery.theme.background = &WHITE_DOT;
    studio_shoot(NULL, 1280, 720);
    assert_true(studio_mean(LEFT_SIDE).g > 0.2f && studio_mean(LEFT_SIDE).g < 0.45f);
    const rect by_frame = {studio.frame->grid.clip.x - 12, 300, 6, 100};
    const float lit = studio_mean(by_frame).b;
    studio.frame->glow_strength = 0;
    studio_photograph(NULL);
    assert_true(lit > studio_mean(by_frame).b + 0.03f);
}

TEST(a_large_background_is_smoothed_in_a_small_window) {
    static texel checks[1024][1024];
    for (int i = 0; i < 1024 * 1024; i++) {
        const uint8_t value = (i / 1024 + i) % 2 ? 255 : 0;
        checks[i / 1024][i % 1024] = (texel){value, value, value, 255};
    }
    begin();
    studio.scenery.theme.background = &(image){1024, 1024, &checks[0][0].r, 3};
    studio_shoot(NULL, 330, 200);
    const rect patch = {2, 100, 10, 10};
    const uint32_t grey = texel_of(studio_mean(patch)).g;
    assert_true(grey > 30);
    assert_int_equal(studio_count_near(patch, grey * 0x010101, 6), 100);
}

static cell place_of(figure_id which) {
    cell coin;
    assert_true(grid_first(&studio.state.coins, &coin));
    return which == FIGURE_PLAYER ? studio.state.player
           : which == FIGURE_COIN ? coin
           : which == FIGURE_KEY  ? studio.state.key
                                  : studio.level.door;
}

static int blue_pixels(figure_id which, theme_figure figure) {
    begin();
    studio.scene.options.reduced_motion = true; // a coin then faces us
    studio.state.compass = true;
    studio.state.has_key = which == FIGURE_DOOR_OPEN;
    studio.scenery.theme.colours[THEME_WALL] = 0x803010;
    studio.scenery.theme.colours[THEME_PLAYER] = 0xffff00; // its light would turn the floor blue
    studio.scenery.theme.figures[which] = figure;
    studio_run(0.5);
    studio_shoot(NULL, 640, 480);
    return studio_count_near(studio_cell_box(place_of(which)), 0x1976d2, 22);
}

TEST(each_actor_takes_an_emoji_or_a_picture) {
    const image square = {1, 1, (const uint8_t[]){0x19, 0x76, 0xd2, 255}, 2};
    for (figure_id which = 0; which < FIGURE_COUNT; which++) {
        assert_true(blue_pixels(which, (theme_figure){0}) < 20);
        assert_true(blue_pixels(which, (theme_figure){.emoji = 0x1f7e6}) > 80); // a blue square
        assert_true(blue_pixels(which, (theme_figure){.picture = &square}) > 150);
    }
}

TEST(a_missing_emoji_keeps_the_shape_and_a_figure_keeps_the_glow) {
    begin();
    studio_draw(1280, 720);
    const int shapes = studio.frame->shape_count;
    const int lights = studio.frame->emitter_count;
    for (int which = 0; which < FIGURE_COUNT; which++) {
        studio.scenery.theme.figures[which].emoji = 0x10fff0;
    }
    studio_draw(1280, 720);
    assert_int_equal(studio.frame->shape_count, shapes);

    static const uint32_t EMOJI[FIGURE_COUNT] = {0x1f431, 0x1f41f, 0x1f511, 0x1f512, 0x1f3e0};
    for (int which = 0; which < FIGURE_COUNT; which++) {
        studio.scenery.theme.figures[which].emoji = EMOJI[which];
    }
    studio_shoot("emoji", 1280, 720);
    assert_true(studio.frame->shape_count < shapes);
    assert_int_equal(studio.frame->emitter_count, lights);
}

static int hint_pixels(int width, int height) {
    studio_shoot(studio.state.tick < 200 ? "hint" : NULL, width, height);
    const rect below_capsules = {0, 125, (float)width, (float)height};
    return studio_count_near(below_capsules, 0xffe9bc, 8);
}

TEST(a_hint_does_not_shrink_the_board_of_a_wide_clip) {
    for (int width = 11; width <= 21; width += 2) {
        begin();
        studio_set_board(width, 11);
        studio_start();
        studio.scene.options.watching = studio.scene.options.buttons_hidden = true;
        studio.scenery.hint = NULL;
        studio_draw(640, 360);
        const float whole = studio.frame->grid.size;
        studio.scenery.hint = "Duvarları indir.";
        studio_draw(640, 360);
        assert_true(studio.frame->grid.size == whole);
    }
}

TEST(the_hint_stays_beside_the_board_but_leaves_when_it_is_over_it) {
    begin();
    studio.state.coins = grid_empty(13, 13);
    assert_true(hint_pixels(1280, 720) < 10);
    studio.scenery.hint = "Turuncu çizgili kareler birazdan duvar olacak: üzerlerinde durma.";
    studio_run(0.5);
    assert_true(hint_pixels(1280, 720) > 100);
    assert_true(hint_pixels(390, 664) > 100);
    assert_true(hint_pixels(420, 360) > 100);
    studio_run(8);
    assert_true(hint_pixels(1280, 720) > 100);
    assert_true(hint_pixels(390, 664) > 100);
    assert_true(hint_pixels(420, 360) < 10);
}

TEST(the_hud_keeps_dark_ground_under_its_words_on_a_white_theme) {
    begin();
    uint32_t *colours = studio.scenery.theme.colours;
    colours[THEME_BACKGROUND] = colours[THEME_BACKGROUND_LIGHT] = 0xffffff;
    colours[THEME_FLOOR] = 0xf4efe2;
    colours[THEME_FLOOR_ALTERNATE] = 0xe9e2cf;
    colours[THEME_WALL] = 0xd2708a;
    studio.scenery.hint = "Paraları topla.";
    studio.state.compass = true;
    studio_run(4);
    studio_shoot("light", 1280, 720);
    const rect window = studio.frame->grid.clip;
    int words = 0;
    const int count = studio.frame->sprite_count;
    // Without the letters, the picture shows what was under them.
    static rect boxes[512];
    for (int i = 0; i < count; i++) {
        boxes[i] = studio.frame->sprites[i].box;
        studio.frame->sprites[i].box = (rect){0};
    }
    studio_photograph(NULL);
    for (int i = 0; i < count; i++) {
        const point at = rect_centre(boxes[i]);
        const ui_target *button = ui_target_at(&studio.ui, at);
        if (!rect_contains(window, at) && !(button && button->action == ACTION_SPECIAL)) {
            assert_true(rgba_luma(studio_mean(rect_around(at, 2, 2))) < 0.33f);
            words++;
        }
    }
    assert_true(words > 80);
    for (int i = 0; i < studio.ui.target_count; i++) {
        const rect box = studio.ui.targets[i].box;
        assert_true(!action_is_direction(studio.ui.targets[i].action) ||
                    rgba_luma(studio_mean((rect){box.x + 12, box.y + 12, 6, 6})) < 0.3f);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_background_picture_is_cropped_to_cover_dimmed_and_lit),
        cmocka_unit_test(a_large_background_is_smoothed_in_a_small_window),
        cmocka_unit_test(each_actor_takes_an_emoji_or_a_picture),
        cmocka_unit_test(a_missing_emoji_keeps_the_shape_and_a_figure_keeps_the_glow),
        cmocka_unit_test(a_hint_does_not_shrink_the_board_of_a_wide_clip),
        cmocka_unit_test(the_hint_stays_beside_the_board_but_leaves_when_it_is_over_it),
        cmocka_unit_test(the_hud_keeps_dark_ground_under_its_words_on_a_white_theme),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
