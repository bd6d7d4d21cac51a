#include "tests/game/maze/view/studio.h"

#include <stdio.h>
#include <stdlib.h>

maze_studio studio;

static const maze_theme NEON = {.colours = {0x02040d, 0x0b1c4d, 0x08122a, 0x0c1a38, 0x1283ad, 0xa8f2ff,
                                            0xff8a3c, 0x2ff3ff, 0x06244d, 0xffcf33, 0xff5fd0, 0xff3358,
                                            0x35ff9a, 0xffc94a, 0x9db8ff},
                                .glow_percent = 100};

int studio_open(void **unused) {
    (void)unused;
    studio.problems.phrases = test_phrases(LANG_TURKISH);
    studio.context = offscreen_open(&studio.problems);
    assert_no_problems(&studio.problems);
    studio.gpu = renderer_create(offscreen_gl_loader(studio.context), DATA_DIR "/shaders", &studio.problems);
    studio.frame = canvas_create(DATA_DIR "/fonts", &studio.problems);
    assert_no_problems(&studio.problems);
    return 0;
}

int studio_close(void **unused) {
    (void)unused;
    capture_free(&studio.picture);
    canvas_destroy(studio.frame);
    renderer_destroy(studio.gpu);
    offscreen_close(studio.context);
    return 0;
}

void studio_set_board(int width, int height) {
    studio.level = (maze_level){.start = {1, 1},
                                .door = {width - 2, height - 2},
                                .random_coins = max_int(2, (width + height) / 6),
                                .shift_ticks = 6 * TICKS_PER_SECOND,
                                .warning_ticks = 2 * TICKS_PER_SECOND,
                                .density_percent = 38,
                                .key_reveal_cells = 3};
    maze_level_open_board(&studio.level, width, height);
    studio.scenery = (maze_scenery){.name = "Başlangıç", .theme = NEON};
    studio.scene = (maze_scene){.state = &studio.state, .scenery = &studio.scenery};
}

void studio_set_room(int width, int height) {
    studio_set_board(width, height);
    studio.level.shifting = grid_empty(width, height);
    studio.level.random_coins = 0;
    studio.level.key_drawn = true;
    studio.level.key = (cell){width - 2, 1};
}

void studio_act(maze_action action) {
    const maze_events events = maze_act(&studio.state, action);
    maze_view_observe(&studio.view, studio.scene, &events);
}

void studio_start(void) {
    assert_true(maze_level_is_valid(&studio.level));
    maze_start(&studio.state, (maze_course){&studio.level, 1}, 1);
    studio.ui = (ui_context){.frame = studio.frame,
                             .phrases = studio.problems.phrases,
                             .labels = {{"↑"},
                                        {"↓"},
                                        {"←"},
                                        {"→"},
                                        [ACTION_CONFIRM] = {"Enter"},
                                        [ACTION_CANCEL] = {"Backspace"},
                                        [ACTION_MENU] = {"Esc"},
                                        [ACTION_SPECIAL] = {"E"}}};
    studio.view = (maze_view){0};
    maze_view_observe(&studio.view, studio.scene, &(maze_events){{{EVENT_LEVEL_BEGAN}}, 1});
}

void studio_run(double seconds) {
    for (long frame = 0; frame < lround(seconds * 60); frame++) {
        for (int tick = 0; tick < TICKS_PER_SECOND / 60; tick++) {
            studio.state.shield = true;
            const maze_events events = maze_tick(&studio.state);
            studio.state.shield = false;
            maze_view_observe(&studio.view, studio.scene, &events);
        }
        studio.ui.time += 1.0 / 60;
        maze_view_advance(&studio.view, studio.scene, true, 0, 1.0f / 60);
    }
}

void studio_draw(int width, int height) {
    canvas_begin(studio.frame, width, height);
    ui_begin(&studio.ui);
    maze_view_draw(&studio.view, studio.scene, &studio.ui);
}

void studio_photograph(const char *name) {
    renderer_capture(studio.gpu, studio.frame, &studio.picture, &studio.problems);
    const char *folder = getenv("LABIRENT_PICTURES");
    if (name && folder) {
        char file[96];
        snprintf(file, sizeof file, "%s-%dx%d.png", name, studio.picture.width, studio.picture.height);
        capture_save_png(&studio.picture, path_join(folder, file).text, &studio.problems);
    }
    assert_no_problems(&studio.problems);
}

void studio_shoot(const char *name, int width, int height) {
    studio_draw(width, height);
    studio_photograph(name);
}

rect studio_cell_box(cell at) {
    const tile_grid *board = &studio.frame->grid;
    return (rect){board->origin.x + (float)at.x * board->size, board->origin.y + (float)at.y * board->size,
                  board->size, board->size};
}

rgba studio_mean(rect box) {
    box = rect_snap(box);
    assert_true(rect_encloses(studio.frame->bounds, box) && !rect_is_empty(box));
    rgba sum = {0};
    for (int y = (int)box.y; y < (int)rect_bottom(box); y++) {
        for (int x = (int)box.x; x < (int)rect_right(box); x++) {
            const texel pixel = capture_pixel(&studio.picture, x, y);
            sum = (rgba){sum.r + (float)pixel.r, sum.g + (float)pixel.g, sum.b + (float)pixel.b,
                         sum.a + (float)pixel.a};
        }
    }
    const float share = 1 / (255 * box.width * box.height);
    return rgba_fade(rgba_shade(sum, share), share);
}

int studio_count_near(rect box, uint32_t hex, int tolerance) {
    box = rect_overlap(rect_snap(box), studio.frame->bounds);
    const texel wanted = texel_of(rgba_from_hex(hex));
    int count = 0;
    for (int y = (int)box.y; y < (int)rect_bottom(box); y++) {
        for (int x = (int)box.x; x < (int)rect_right(box); x++) {
            const texel pixel = capture_pixel(&studio.picture, x, y);
            count += abs(pixel.r - wanted.r) <= tolerance && abs(pixel.g - wanted.g) <= tolerance &&
                     abs(pixel.b - wanted.b) <= tolerance;
        }
    }
    return count;
}

void studio_put_player(cell at) {
    grid_put(&studio.state.walls.now, at, false);
    grid_put(&studio.state.walls.next, at, false);
    studio.state.player = at;
}

static float linear(float value) {
    return value <= 0.04045f ? value / 12.92f : powf((value + 0.055f) / 1.055f, 2.4f);
}

rgba studio_linear(rgba colour) {
    return (rgba){linear(colour.r), linear(colour.g), linear(colour.b), colour.a};
}
