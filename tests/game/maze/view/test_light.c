// The board's light, found in the picture: what glows, what the walls say, and what a shift shows.
#include "tests/game/maze/view/sitting.h"

#include "engine/base/hash.h"

static view_options *const options = &studio.scene.options;

static void shoot_small(void) {
    options->buttons_hidden = true;
    studio_shoot(NULL, 480, 540);
}

static rgba middle_of(cell at) {
    const rect box = studio_cell_box(at);
    return studio_mean(rect_grow(box, -0.25f * box.width));
}

static float pinkness(cell at) {
    return middle_of(at).r - middle_of(at).g;
}

enum { SAMPLES = 24 };

// A cell in greyscale.
typedef struct {
    float lumas[SAMPLES * SAMPLES];
    float mean;
} patch;

static patch patch_of(cell at) {
    const rect box = studio_cell_box(at);
    patch seen = {0};
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        const int row = i / SAMPLES, column = i % SAMPLES;
        seen.lumas[i] =
            rgba_luma(studio_mean((rect){box.x + floorf(box.width * (float)column / SAMPLES),
                                         box.y + floorf(box.height * (float)row / SAMPLES), 1, 1}));
        seen.mean += seen.lumas[i] / (SAMPLES * SAMPLES);
    }
    return seen;
}

// The root mean square of the differences.
static float difference(const patch *a, const patch *b) {
    float sum = 0;
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        sum += (a->lumas[i] - b->lumas[i]) * (a->lumas[i] - b->lumas[i]);
    }
    return sqrtf(sum / (SAMPLES * SAMPLES));
}

static const cell STAYING = {2, 9}, OPENING = {4, 9}, CLOSING = {4, 7}, BARE = {2, 7};

// Those four cells lie far from every lamp. The shift comes at 6 seconds.
static void begin_with_each_kind_of_cell(void) {
    studio_set_room(13, 11);
    studio.level.start = (cell){11, 1};
    studio.level.key = (cell){11, 3};
    grid_put(&studio.level.fixed_walls, STAYING, true);
    grid next = studio.level.fixed_walls;
    grid_put(&studio.level.fixed_walls, OPENING, true);
    grid_put(&next, CLOSING, true);
    assert_true(frames_add(&studio.level, &next, studio.level.shift_ticks));
    begin();
}

TEST(in_the_darkest_corner_and_in_grey_each_kind_of_cell_reads_in_every_material_and_palette) {
    begin_with_each_kind_of_cell();
    studio_run(3.6);
    studio.state.motion.active = 0; // or a frame's number would give the opening wall away
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        studio.scenery.theme.wall_style = material;
        options->palette = (view_palette)(material % PALETTE_COUNT);
        shoot_small();
        const patch kinds[] = {patch_of(BARE), patch_of(STAYING), patch_of(OPENING), patch_of(CLOSING)};
        for (int i = 0; i < COUNT_OF(kinds); i++) {
            for (int other = 0; other < i; other++) {
                assert_in_range(100 * difference(&kinds[i], &kinds[other]), 12, 100);
            }
        }
        assert_true(kinds[2].mean > 0.7f * kinds[1].mean &&
                    kinds[2].mean > kinds[0].mean + 0.1f); // still solid
    }
}

TEST(the_player_a_coin_the_key_and_the_door_light_the_floor_but_not_behind_a_wall) {
    const cell lamp_at = {4, 4}, beside = {3, 4}, behind = {6, 4};
    for (figure_id which = FIGURE_PLAYER; which <= FIGURE_DOOR_LOCKED; which++) {
        float lumas[2][2];
        for (int present = 0; present < 2; present++) {
            studio_set_room(15, 9);
            maze_level *level = &studio.level;
            level->start = (cell){13, 4};
            level->key_reveal_cells = 30;
            for (int y = 2; y < 7; y++) {
                grid_put(&level->fixed_walls, (cell){5, y}, true);
            }
            cell *const places[] = {&level->start, NULL, &level->key, &level->door};
            grid_put(&level->drawn_coins, lamp_at, present && which == FIGURE_COIN);
            if (present && places[which]) {
                *places[which] = lamp_at;
            }
            studio.scenery.theme.glow_percent = 0; // the bloom passes through walls
            begin();
            shoot_small();
            lumas[present][0] = rgba_luma(middle_of(beside));
            lumas[present][1] = rgba_luma(middle_of(behind));
        }
        assert_true(lumas[1][0] > lumas[0][0] + 0.06f);
        assert_true(lumas[1][1] < lumas[0][1] + 0.02f);
    }
}

TEST(a_board_full_of_coins_has_no_lamp_for_each) {
    studio_set_room(13, 13);
    studio.level.random_coins = 60;
    begin();
    shoot_small();
    assert_in_range(studio.frame->light_count, 2, 3);
}

TEST(a_hidden_key_is_pink_on_any_theme_and_goes_round_a_corner) {
    const cell round_the_corner = {8, 6}, far = {2, 9};
    studio_set_room(13, 11);
    studio.level.key = (cell){8, 4};
    grid_put(&studio.level.fixed_walls, (cell){8, 5}, true);
    studio.scenery.theme.colours[THEME_KEY] = 0x00ff00;
    studio.level.door = (cell){1, 3};
    begin();
    shoot_small();
    assert_true(pinkness(studio.level.key) > pinkness(far) + 0.1f);
    assert_true(pinkness(round_the_corner) > pinkness(far) + 0.05f);
    studio.state.has_key = true;
    studio_run(0.5);
    shoot_small();
    assert_float_equal(pinkness(studio.level.key), pinkness(far), 0.02);
}

TEST(neither_one_frame_nor_many_give_away_a_hidden_keys_cell) {
    studio_set_room(15, 15);
    studio.level.key = (cell){7, 7};
    begin();
    for (uint32_t seed = 1; seed <= 50; seed++) {
        studio.state.seed = seed;
        point mean = {0};
        for (int i = 0; i < 108; i++) {
            const view_context ctx = {.state = &studio.state, .time = 0.1 * i};
            const floor_patch hint = items_key_hint(&studio.view.items, &ctx);
            assert_in_range(10 * point_distance(hint.centre, cell_centre(studio.level.key)), 5,
                            10 * (hint.radius - 1));
            mean = point_add(mean, point_scale(hint.centre, 1.0f / 108));
        }
        assert_false(cell_equal((cell){(int)mean.x, (int)mean.y}, studio.level.key));
    }
}

TEST(rims_charge_before_a_shift_and_walls_throw_sparks_unless_that_is_reduced) {
    for (int mode = 0; mode < 3; mode++) {
        begin_with_each_kind_of_cell();
        options->reduced_flashes = mode == 1;
        options->reduced_motion = mode == 2;
        shoot_small();
        const float calm = studio_mean(studio_cell_box((cell){0, 4})).r;
        studio_run(4.9);
        shoot_small();
        assert_int_equal(studio_mean(studio_cell_box((cell){0, 4})).r > calm + 0.02f,
                         !options->reduced_flashes);
        assert_int_equal(studio.view.effects.sparks.count, 0);
        studio_run(0.5);
        assert_int_equal(studio.view.effects.sparks.count > 30, mode == 0);
    }
}

TEST(the_key_a_crush_and_the_door_each_send_their_colour_through_the_rims) {
    static const maze_event_kind EVENTS[] = {EVENT_KEY, EVENT_CRUSH, EVENT_DOOR_OPENING};
    for (int i = 0; i < 2 * COUNT_OF(EVENTS); i++) {
        studio_set_room(13, 13);
        options->reduced_flashes = i % 2;
        begin();
        shoot_small();
        const rect wall = studio_cell_box((cell){12, 6});
        const rgba before = studio_mean(wall);
        maze_view_observe(&studio.view, studio.scene, &(maze_events){{{EVENTS[i / 2], .at = {1, 1}}}, 1});
        studio_run(0.8);
        shoot_small();
        const rgba after = studio_mean(wall);
        const float change = EVENTS[i / 2] == EVENT_DOOR_OPENING ? (after.g - after.b) - (before.g - before.b)
                                                                 : after.r - before.r;
        assert_int_equal(change > 0.04f, !options->reduced_flashes);
    }
}

static uint64_t hash_of_shapes(int count) {
    return hash_bytes(HASH_START, (byte_span){(const uint8_t *)studio.frame->shapes,
                                              (size_t)count * sizeof studio.frame->shapes[0]});
}

// They are the first shapes of a frame.
static int drift_shapes(theme_drift kind) {
    studio.scenery.theme.particles = DRIFT_NONE;
    studio_draw(1280, 720);
    const int others = studio.frame->shape_count;
    studio.scenery.theme.particles = (int)kind;
    studio_draw(1280, 720);
    return studio.frame->shape_count - others;
}

TEST(each_kind_of_particle_drifts_beside_the_board_and_not_on_a_stream) {
    studio_set_board(13, 13);
    begin();
    for (theme_drift kind = 0; kind < DRIFT_COUNT; kind++) {
        for (int reduced = 0; reduced < 2 && kind != DRIFT_NONE; reduced++) {
            options->reduced_motion = reduced;
            const int count = drift_shapes(kind);
            assert_in_range(count, 25, 400);
            for (int i = 0; i < count; i++) {
                assert_false(
                    rect_contains(rect_grow(studio.frame->grid.clip, -20), studio.frame->shapes[i].centre));
            }
            const uint64_t before = hash_of_shapes(count);
            studio.ui.time += 0.5;
            assert_int_equal(hash_of_shapes(drift_shapes(kind)) == before, reduced);
        }
        studio.frame->background.kind = BACKGROUND_TRANSPARENT;
        assert_int_equal(drift_shapes(kind), 0);
        studio.frame->background.kind = BACKGROUND_SCENE;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            in_the_darkest_corner_and_in_grey_each_kind_of_cell_reads_in_every_material_and_palette),
        cmocka_unit_test(the_player_a_coin_the_key_and_the_door_light_the_floor_but_not_behind_a_wall),
        cmocka_unit_test(a_board_full_of_coins_has_no_lamp_for_each),
        cmocka_unit_test(a_hidden_key_is_pink_on_any_theme_and_goes_round_a_corner),
        cmocka_unit_test(neither_one_frame_nor_many_give_away_a_hidden_keys_cell),
        cmocka_unit_test(rims_charge_before_a_shift_and_walls_throw_sparks_unless_that_is_reduced),
        cmocka_unit_test(the_key_a_crush_and_the_door_each_send_their_colour_through_the_rims),
        cmocka_unit_test(each_kind_of_particle_drifts_beside_the_board_and_not_on_a_stream),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
