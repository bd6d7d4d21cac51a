// Looks at real frames: these fail when the tiles, the glow or the text go missing.
#include "tests/game/cli/rig.h"

#include "game/cli/commands/poses.h"
#include "game/screens/replays/viewer.h"

static rig *const game = &shared_rig;

static void shoot_start_of_run(void) {
    rig_pose(game, NULL, "title");
    rig_tap(game, ACTION_CONFIRM);
    rig_maze(game)->has_player = false; // so that no tip lies over the board
    rig_run(game, 1.5);
    shell_draw(game->host, 1280, 720);
    rig_photograph(game);
}

static void photograph_without_lamps(void) {
    game->studio.frame->light_count = 0;
    rig_photograph(game);
}

static texel in_cell(cell at, float x, float y) {
    const tile_grid *board = &game->studio.frame->grid;
    return capture_pixel(&game->picture, (int)(board->origin.x + ((float)at.x + x) * board->size),
                         (int)(board->origin.y + ((float)at.y + y) * board->size));
}

static int count_pixels(rect box, bool (*matches)(texel)) {
    int count = 0;
    for (int y = (int)box.y; y < (int)rect_bottom(box); y++) {
        for (int x = (int)box.x; x < (int)rect_right(box); x++) {
            count += matches(capture_pixel(&game->picture, x, y));
        }
    }
    return count;
}

static bool is_dark(texel pixel) {
    return pixel.r + pixel.g + pixel.b < 150;
}

static bool is_rim(texel pixel) {
    return pixel.g > 150 && pixel.b > 200;
}

static bool is_task_green(texel pixel) {
    return pixel.g > 220 && pixel.r < 120 && pixel.b < 190;
}

static bool is_orange(texel pixel) {
    return pixel.r > 170 && pixel.r > pixel.b + 60 && pixel.r > pixel.g + 30;
}

static bool is_bright_pink(texel pixel) {
    return pixel.r > 200 && pixel.b > 180 && pixel.g < pixel.r - 25;
}

static bool is_translucent(texel pixel) {
    return pixel.a != 255;
}

static rect cell_box(cell at) {
    const tile_grid *board = &game->studio.frame->grid;
    return (rect){board->origin.x + (float)at.x * board->size, board->origin.y + (float)at.y * board->size,
                  board->size, board->size};
}

TEST(every_wall_is_a_blue_block_and_the_floor_is_dark) {
    shoot_start_of_run();
    const maze_state *state = &rig_maze(game)->state;
    for (cell at = {0, 0}; grid_find(&state->walls.now, &at); at.x++) {
        const texel pixel = in_cell(at, 0.5f, 0.4f);
        assert_true(pixel.r < 25 && pixel.g > 60 && pixel.b > pixel.g + 15 && pixel.b < 120);
        const cell below = cell_step(at, DIRECTION_DOWN);
        if (grid_inside(&state->walls.now, below) && !grid_has(&state->walls.now, below)) {
            assert_true(count_pixels(cell_box(at), is_rim) > 25);
        }
    }

    photograph_without_lamps();
    for (int i = 0; i < 13 * 13; i++) {
        const cell at = {i % 13, i / 13};
        const bool item = grid_has(&state->coins, at) || cell_equal(at, state->player) ||
                          cell_equal(at, state->key) || cell_equal(at, (cell){11, 11});
        assert_true(item || grid_has(&state->walls.now, at) || in_cell(at, 0.5f, 0.4f).g < 45);
    }
}

TEST(the_player_lights_the_next_cell) {
    shoot_start_of_run();
    const maze_state *state = &rig_maze(game)->state;
    const cell right = cell_step(state->player, DIRECTION_RIGHT);
    const cell next = grid_has(&state->walls.now, right) ? cell_step(state->player, DIRECTION_DOWN) : right;
    const texel lit = in_cell(next, 0.5f, 0.5f);
    photograph_without_lamps();
    assert_true(lit.b > in_cell(next, 0.5f, 0.5f).b + 60);
}

TEST(the_hud_has_its_words) {
    rig_shoot(game, "playing", 1280, 720);
    assert_in_range(count_pixels((rect){400, 10, 600, 46}, is_task_green), 300, 2000);
    assert_in_range(count_pixels(rect_grow(rig_target(game, "shop")->box, -10), is_dark), 100, 700);
}

TEST(cells_about_to_close_are_marked_in_orange) {
    rig_shoot(game, "warning", 1280, 720);
    const maze_state *state = &rig_maze(game)->state;
    int marked = 0;
    for (int i = 0; i < 13 * 13; i++) {
        const cell at = {i % 13, i / 13};
        if (maze_walls_closing(&state->walls, at) && cell_distance(at, state->player) > 2) {
            assert_true(count_pixels(cell_box(at), is_orange) > 40);
            marked++;
        }
    }
    assert_true(marked >= 8);
}

TEST(the_key_shows_only_from_near) {
    rig_shoot(game, "key", 1280, 720);
    const cell key = rig_maze(game)->state.key;
    assert_true(count_pixels(cell_box(key), is_bright_pink) > 50);

    rig_pose(game, NULL, "title");
    rig_tap(game, ACTION_CONFIRM);
    for (int moment = 0; moment < 4; moment++) {
        rig_run(game, 0.9);
        shell_draw(game->host, 1280, 720);
        rig_photograph(game);
        assert_int_equal(count_pixels(cell_box(key), is_bright_pink), 0);
    }
}

TEST(every_screen_is_opaque_and_survives_any_size) {
    static const int SIZES[][2] = {{1, 1}, {3, 400}, {700, 2}, {390, 844}};
    for (int i = 0; poses_name(&MAZE_GAME, i); i++) {
        rig_pose(game, NULL, poses_name(&MAZE_GAME, i));
        for (int size = 0; size < COUNT_OF(SIZES); size++) {
            shell_draw(game->host, SIZES[size][0], SIZES[size][1]);
            rig_photograph(game);
            assert_int_equal(count_pixels(game->studio.frame->bounds, is_translucent), 0);
        }
        shell_draw(game->host, 0, 0);
        renderer_draw(game->studio.gpu, game->studio.frame);
        assert_true(renderer_check(&game->program->problems));
    }
}

// The editor's board has places that can be pressed, which are no buttons.
static bool is_button(const ui_target *target) {
    return !screen_stack_staged(rig_context(game)->screens) ||
           !rect_contains(rig_context(game)->ui->frame->grid.clip, rect_centre(target->box)) ||
           rig_top(game) == &VIEWER_SCREEN;
}

static void assert_targets_fit(void) {
    const ui_context *ui = rig_context(game)->ui;
    assert_true(ui->target_count > 0);
    for (int i = 0; i < ui->target_count; i++) {
        if (!is_button(&ui->targets[i])) {
            continue;
        }
        const rect box = rect_grow(ui->targets[i].box, -0.5f);
        assert_true(rect_contains(ui->frame->bounds, (point){box.x, box.y}));
        assert_true(rect_contains(ui->frame->bounds, (point){rect_right(box), rect_bottom(box)}));
        assert_true(rig_context(game)->card_view->showing ||
                    rect_is_empty(rect_overlap(box, rect_grow(ui->frame->grid.clip, -2))));
        for (int other = 0; other < i; other++) {
            if (is_button(&ui->targets[other]) && !rect_is_empty(rect_overlap(box, ui->targets[other].box))) {
                fail_msg("\"%s\" overlaps \"%s\" at %.0fx%.0f", ui->targets[i].name, ui->targets[other].name,
                         (double)ui->frame->bounds.width, (double)ui->frame->bounds.height);
            }
        }
    }
}

TEST(buttons_stay_on_screen_off_the_board_and_off_each_other) {
    static const int SIZES[][2] = {{320, 480},  {390, 844},  {600, 600},   {844, 390},
                                   {1024, 768}, {1280, 720}, {3440, 1440}, {2160, 3840}};
    for (int language = 0; language < LANG_COUNT; language++) {
        app_set_language(game->program, (lang_id)language);
        for (int i = 0; poses_name(&MAZE_GAME, i); i++) {
            rig_pose(game, NULL, poses_name(&MAZE_GAME, i));
            for (int size = 0; size < COUNT_OF(SIZES); size++) {
                shell_draw(game->host, SIZES[size][0], SIZES[size][1]);
                assert_targets_fit();
            }
        }
    }
    app_set_language(game->program, LANG_TURKISH);
}

// A change of clip ends a batch, and small batches are always drawn as quads.
static void draw_crowd(bool one_by_one) {
    enum { SIDE = 6, COLUMNS = 20, CROWD = 400 };
    canvas *frame = game->studio.frame;
    canvas_begin(frame, 120, 120);
    const atlas_entry *picture = atlas_find(&frame->atlas, 1);
    if (!picture && (picture = atlas_add(&frame->atlas, 1, SIDE, SIDE))) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            frame->atlas.pixels[picture->y + i / SIDE][picture->x + i % SIDE] =
                (texel){(uint8_t)(5 * i), 90, 0, 200};
        }
    }
    for (int i = 0; i < CROWD; i++) {
        const int row = i / COLUMNS;
        frame->pen.clip = rect_grow(frame->bounds, one_by_one ? (float)(i % 2) : 0);
        canvas_sprite(frame, picture, (rect){(float)(i % COLUMNS * 5 - 2), (float)(row * 5), SIDE, SIDE},
                      (rgba){1, (float)i / CROWD, 1, 1});
    }
    rig_photograph(game);
}

TEST(a_crowd_of_sprites_looks_as_it_does_one_by_one) {
    draw_crowd(true);
    buffer apart = {0};
    buffer_append(&apart, game->picture.bytes.data, game->picture.bytes.size);
    assert_true(capture_pixel(&game->picture, 50, 50).r > 0);
    draw_crowd(false);
    for (size_t i = 0; i < apart.size; i++) {
        assert_in_range(game->picture.bytes.data[i] + 1, apart.data[i], apart.data[i] + 2);
    }
    buffer_free(&apart);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_wall_is_a_blue_block_and_the_floor_is_dark),
        cmocka_unit_test(the_player_lights_the_next_cell),
        cmocka_unit_test(a_crowd_of_sprites_looks_as_it_does_one_by_one),
        cmocka_unit_test(the_hud_has_its_words),
        cmocka_unit_test(cells_about_to_close_are_marked_in_orange),
        cmocka_unit_test(the_key_shows_only_from_near),
        cmocka_unit_test(every_screen_is_opaque_and_survives_any_size),
        cmocka_unit_test(buttons_stay_on_screen_off_the_board_and_off_each_other),
    };
    return cmocka_run_group_tests(tests, rig_set_up, rig_tear_down);
}
