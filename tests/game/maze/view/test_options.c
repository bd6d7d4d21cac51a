#include "tests/game/maze/view/studio.h"

#include "game/maze/view/board/tiles.h"

static view_options *const options = &studio.scene.options;

static void begin(void) {
    studio_set_board(13, 13);
    studio_start();
    studio_run(1);
}

static float light_by_player(void) {
    studio_shoot(NULL, 640, 480);
    return studio_mean(studio_cell_box(cell_step(studio.state.player, DIRECTION_RIGHT))).b;
}

TEST(the_glow_follows_its_strength_and_the_quick_one_is_as_bright) {
    studio_set_room(13, 13);
    studio_start();
    studio_run(1);
    const float usual = light_by_player();
    options->glow_change_percent = -100;
    const float none = light_by_player();
    options->glow_change_percent = 100;
    assert_true(none < usual - 0.1f && light_by_player() > usual + 0.05f);

    *options = (view_options){.quality = QUALITY_LOW};
    assert_float_equal(light_by_player(), usual, 0.06);
    studio_shoot("quick", 1280, 720);
    const rect outside = {studio.frame->grid.clip.x - 12, 300, 6, 100};
    const float quick = studio_mean(outside).b;
    options->quality = QUALITY_HIGH;
    studio_shoot(NULL, 1280, 720);
    assert_true(studio_mean(outside).b > quick + 0.02f);
}

typedef struct {
    float row[3][3];
} matrix;

// Machado, Oliveira and Fernandes (2009), at full severity, in linear light.
static const matrix VISIONS[PALETTE_COUNT] = {
    [PALETTE_PROTAN] = {{{0.152286f, 1.052583f, -0.204868f},
                         {0.114503f, 0.786281f, 0.099216f},
                         {-0.003882f, -0.048116f, 1.051998f}}},
    [PALETTE_DEUTAN] = {{{0.367322f, 0.860646f, -0.227968f},
                         {0.280085f, 0.672501f, 0.047413f},
                         {-0.011820f, 0.042940f, 0.968881f}}},
    [PALETTE_TRITAN] = {{{1.255528f, -0.076749f, -0.178779f},
                         {-0.078411f, 0.930809f, 0.147602f},
                         {0.004733f, 0.691367f, 0.303900f}}},
};
static const matrix TO_XYZ = {
    {{0.4339f, 0.3762f, 0.1899f}, {0.2126f, 0.7152f, 0.0722f}, {0.0177f, 0.1095f, 0.8728f}}};

static rgba transformed(const matrix *by, rgba colour) {
    float out[3];
    for (int i = 0; i < 3; i++) {
        out[i] = saturate(by->row[i][0] * colour.r + by->row[i][1] * colour.g + by->row[i][2] * colour.b);
    }
    return (rgba){out[0], out[1], out[2]};
}

static float lab_curve(float value) {
    return value > 0.008856f ? cbrtf(value) : 7.787f * value + 16.0f / 116;
}

// L, a and b, in the places of red, green and blue.
static rgba seen(rgba colour, view_palette vision) {
    const rgba xyz = transformed(&TO_XYZ, transformed(&VISIONS[vision], studio_linear(colour)));
    return (rgba){116 * lab_curve(xyz.g) - 16, 500 * (lab_curve(xyz.r) - lab_curve(xyz.g)),
                  200 * (lab_curve(xyz.g) - lab_curve(xyz.b))};
}

// The CIE76 difference of the two colours that are most alike.
static float closest_pair(const maze_theme *theme, view_palette vision) {
    static const theme_colour APART[] = {THEME_PLAYER,    THEME_COIN, THEME_KEY,     THEME_DOOR_LOCKED,
                                         THEME_DOOR_OPEN, THEME_WALL, THEME_WARNING, THEME_FLOOR};
    float least = INFINITY;
    for (int i = 0; i < COUNT_OF(APART); i++) {
        for (int other = 0; other < i; other++) {
            const rgba a = seen(theme_rgba(theme, APART[i]), vision);
            const rgba b = seen(theme_rgba(theme, APART[other]), vision);
            least = fminf(least, hypotf(a.r - b.r, hypotf(a.g - b.g, a.b - b.b)));
        }
    }
    return least;
}

TEST(each_palette_keeps_everything_apart_for_its_vision_whatever_the_theme) {
    begin();
    for (view_palette palette = PALETTE_PROTAN; palette < PALETTE_COUNT; palette++) {
        assert_true(closest_pair(&studio.scenery.theme, palette) < 20);
        const maze_theme mended = maze_palette_apply(&(maze_theme){0}, palette);
        assert_true(closest_pair(&mended, palette) > 33);
    }
    studio.scenery.theme.colours[THEME_WALL] = 0xff0000;
    options->palette = PALETTE_DEUTAN;
    studio_shoot(NULL, 640, 480);
    assert_true(studio_mean(studio_cell_box((cell){0, 6})).r < 0.3f);
}

static int flashing_tiles(void) {
    int count = 0;
    for (int i = 0; i < studio.frame->tile_count; i++) {
        count += studio.frame->tiles[i].form.g > 0;
    }
    return count;
}

TEST(reduced_motion_has_no_shake_ripple_trail_or_motes) {
    for (int reduced = 0; reduced <= 1; reduced++) {
        begin();
        options->reduced_motion = reduced;
        studio_draw(1280, 720);
        const float at_rest = studio.frame->grid.origin.x;
        const int shapes = studio.frame->shape_count;
        studio_put_player((cell){2, 1});
        studio_run(0.1);
        studio_draw(1280, 720);
        assert_int_equal(studio.frame->shape_count > shapes + 3, !reduced);

        studio.state.has_key = true;
        studio_run(1);
        assert_int_equal(studio.view.effects.sparks.count > 0, !reduced);

        maze_view_observe(&studio.view, studio.scene, &(maze_events){{{EVENT_SHIFT}, {EVENT_CRUSH}}, 2});
        bool shook = false;
        for (int frame = 0; frame < 6; frame++) {
            studio_run(1.0 / 60);
            studio_draw(1280, 720);
            shook |= studio.frame->grid.origin.x != at_rest;
        }
        assert_int_equal(shook, !reduced);
        assert_int_equal(flashing_tiles() > 0, !reduced);
    }
}

TEST(reduced_flashes_have_no_wave_and_no_flare) {
    float flares[2];
    for (int reduced = 0; reduced <= 1; reduced++) {
        begin();
        options->reduced_flashes = reduced;
        studio_run(5.1);
        studio_draw(640, 480);
        assert_int_equal(flashing_tiles() > 0, !reduced);
        studio_photograph(NULL);
        const float at_rest = studio_mean(studio_cell_box((cell){10, 11})).r;
        studio.view.items.door_flare = 1;
        studio_shoot(NULL, 640, 480);
        flares[reduced] = studio_mean(studio_cell_box((cell){10, 11})).r - at_rest;
    }
    assert_true(flares[0] > 0.15f && flares[1] < 0.02f);
}

TEST(hidden_buttons_give_the_board_their_room) {
    begin();
    studio_draw(600, 640);
    const float size = studio.frame->grid.size;
    const int targets = studio.ui.target_count;
    options->buttons_hidden = true;
    studio_shoot("no-buttons", 600, 640);
    assert_true(studio.frame->grid.size > size);
    assert_int_equal(studio.ui.target_count, targets - 4);
}

TEST(a_ghost_glides_translucent_and_only_in_the_same_level) {
    begin();
    static maze_state rival;
    rival = studio.state;
    rival.player = (cell){10, 10};
    studio_shoot(NULL, 1280, 720);
    const rect middle = rect_grow(studio_cell_box(rival.player), -16);
    const float bare = studio_mean(middle).g;
    studio.scene.ghost = &rival;
    studio_run(0.5);
    studio_shoot("ghost", 1280, 720);
    assert_true(studio_mean(middle).g > bare + 0.15f && studio_mean(middle).g < 0.7f);

    rival.player = (cell){11, 10};
    studio_run(0.05);
    assert_true(studio.view.ghost.glide.at.x > 10.6f && studio.view.ghost.glide.at.x < 11.4f);
    rival.player = (cell){10, 10};
    rival.level_index = 1;
    studio_run(0.5);
    studio_shoot(NULL, 1280, 720);
    assert_float_equal(studio_mean(middle).g, bare, 0.04);
}

TEST(everything_keeps_to_the_area) {
    static const rect AREAS[] = {{0, 0, 760, 720}, {800, 0, 480, 720}, {300, 250, 900, 400}};
    for (int i = 0; i < 2 * COUNT_OF(AREAS); i++) {
        studio_set_board(i % 2 ? 61 : 13, i % 2 ? 61 : 13);
        studio.scenery.hint = "Kapıyı bul.";
        studio_start();
        studio_run(1);
        options->area = AREAS[i / 2];
        studio_shoot((const char *[]){"area0", "area1", "area2", "area3", "area4", "area5"}[i], 1280, 720);
        assert_true(rect_encloses(options->area, studio.frame->grid.clip));
        assert_true(studio.frame->grid.clip.height > options->area.height / 2);
        for (int target = 0; target < studio.ui.target_count; target++) {
            assert_true(rect_encloses(options->area, studio.ui.targets[target].box));
        }
        for (int sprite = 0; sprite < studio.frame->sprite_count; sprite++) {
            assert_true(rect_encloses(options->area, studio.frame->sprites[sprite].box));
        }
        assert_float_equal(studio.ui.scale, 1, 0); // cards keep their own
    }
}

TEST(a_palette_keeps_five_tiles_apart_and_twins_alike) {
    maze_theme theme = {.tile_count = 6};
    theme.tiles[1] = theme.tiles[5] = (tile_look){.has_colour = true, .colour = 0x123456};
    maze_tiles tiles = {0};
    for (; tiles.count < theme.tile_count; tiles.count++) {
        tiles.defs[tiles.count] = (tile_def){(uint32_t)('1' + tiles.count), MECHANIC_PORTAL};
    }
    for (view_palette vision = PALETTE_THEME + 1; vision < PALETTE_COUNT; vision++) {
        const maze_theme shown = maze_palette_apply(&theme, vision);
        assert_int_equal(shown.tiles[5].colour, shown.tiles[1].colour);
        for (int tile = 0; tile < 5; tile++) {
            for (int other = 0; other < tile; other++) {
                const rgba a = seen(tile_picture_of(&tiles, &shown, tile).colour, vision);
                const rgba b = seen(tile_picture_of(&tiles, &shown, other).colour, vision);
                assert_in_range(hypotf(a.r - b.r, hypotf(a.g - b.g, a.b - b.b)), 30, 300);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_glow_follows_its_strength_and_the_quick_one_is_as_bright),
        cmocka_unit_test(each_palette_keeps_everything_apart_for_its_vision_whatever_the_theme),
        cmocka_unit_test(reduced_motion_has_no_shake_ripple_trail_or_motes),
        cmocka_unit_test(reduced_flashes_have_no_wave_and_no_flare),
        cmocka_unit_test(hidden_buttons_give_the_board_their_room),
        cmocka_unit_test(a_ghost_glides_translucent_and_only_in_the_same_level),
        cmocka_unit_test(everything_keeps_to_the_area),
        cmocka_unit_test(a_palette_keeps_five_tiles_apart_and_twins_alike),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
