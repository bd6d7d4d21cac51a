// The three figures of the light's quality, from frames read back from the real renderer.
// A floor's light is found by comparing it with the same floor unlit, and under an even light of known
// amount.
#include "game/cli/commands/poses.h"
#include "game/screens/screens.h"
#include "tools/bench/bench.h"
#include "tools/bench/light_reference.h"

#include <stdio.h>

enum { WIDTH = 1280, HEIGHT = 720, SAMPLES_A_SIDE = 8, SAMPLES_A_CELL = SAMPLES_A_SIDE * SAMPLES_A_SIDE };

static const float EVEN_INTENSITY = 0.35f;
static const float BRIGHTEST_LAMP = 0.6f;           // more would reach the roll-off, which is not undone here
static const rgba FLOOR = {0.08f, 0.08f, 0.08f, 1}; // not black, which would clip the dither

typedef struct {
    app *program;
    graphics studio;
    light_scene scene;
    float size;
    capture lit, unlit, even;
    bool ok;
} light_lab;

static void photograph(light_lab *lab, capture *out, const scene_lamp *lamps, int count, float bounce) {
    canvas *frame = lab->studio.frame;
    canvas_begin(frame, WIDTH, HEIGHT);
    frame->bounce = bounce;
    frame->grid = (tile_grid){.size = lab->size, .clip = frame->bounds};
    for (int y = 0; y < SCENE_SIDE; y++) {
        for (int x = 0; x < SCENE_SIDE; x++) {
            canvas_tile(
                frame,
                &(tile_desc){
                    .column = x, .row = y, .floor = FLOOR, .block = BLACK, .height = lab->scene.walls[y][x]});
        }
    }
    for (const scene_lamp *lamp = lamps; lamp < lamps + count; lamp++) {
        canvas_light(frame, &(light_desc){point_scale(lamp->centre, lab->size), lamp->radius * lab->size,
                                          WHITE, lamp->intensity, .shadowless = out == &lab->even});
    }
    lab->ok = lab->ok && renderer_capture(lab->studio.gpu, frame, out, &lab->program->problems);
}

static void calibrate(light_lab *lab) {
    photograph(lab, &lab->unlit, NULL, 0, 0);
    photograph(lab, &lab->even, &(scene_lamp){.radius = 10000, .intensity = EVEN_INTENSITY}, 1, 0);
}

static point sample_place(int x, int y, int sample) {
    const int row = sample / SAMPLES_A_SIDE;
    return (point){(float)x + ((float)(sample % SAMPLES_A_SIDE) + 0.5f) / SAMPLES_A_SIDE,
                   (float)y + ((float)row + 0.5f) / SAMPLES_A_SIDE};
}

// In linear light, over the four pixels round a place.
static double brightness(const light_lab *lab, const capture *picture, point at) {
    double sum = 0;
    for (int i = 0; i < 4 && lab->ok; i++) {
        const int x = (int)lroundf(at.x * lab->size) - i % 2;
        const int y = (int)lroundf(at.y * lab->size) - i / 2;
        const double shown = capture_pixel(picture, x, y).g;
        sum += shown * shown;
    }
    return sum;
}

// The renderer compresses light to L / (1 + L); this undoes it.
static double light_at(const light_lab *lab, point at) {
    const double even = EVEN_INTENSITY * LAMP_BRIGHTNESS;
    const double dark = brightness(lab, &lab->unlit, at);
    const double compressed = (brightness(lab, &lab->lit, at) - dark) /
                              fmax(brightness(lab, &lab->even, at) - dark, 1) * even / (1 + even);
    return compressed / (1 - compressed);
}

static double floor_light(const light_lab *lab, int first_column) {
    double sum = 0;
    for (int y = 0; y < SCENE_SIDE; y++) {
        for (int x = first_column; x < SCENE_SIDE; x++) {
            for (int i = 0; i < SAMPLES_A_CELL && !lab->scene.walls[y][x]; i++) {
                sum += light_at(lab, sample_place(x, y, i));
            }
        }
    }
    return sum;
}

// Two rooms side by side, with the lamp against the wall between them.
static double light_next_door(light_lab *lab, bool sealed) {
    enum { PARTITION = 5 };
    for (int y = 0; y < SCENE_SIDE; y++) {
        for (int x = 0; x < SCENE_SIDE; x++) {
            lab->scene.walls[y][x] = y < 4 || y > 6 || x < 2 || x > 8 || (sealed && x == PARTITION);
        }
    }
    calibrate(lab);
    photograph(lab, &lab->lit, &(scene_lamp){{PARTITION - 0.5f, 5.5f}, 7, BRIGHTEST_LAMP}, 1, 0);
    return floor_light(lab, PARTITION + 1);
}

static double measure_leak(light_lab *lab) {
    const double open = light_next_door(lab, false);
    return open > 0 ? light_next_door(lab, true) / open : 1;
}

// The walls and the lamps of a real frame of Klasik. The player's lamp, which reaches farthest, comes first.
static void read_klasik(light_lab *lab) {
    canvas *frame = lab->studio.frame;
    shell *host = shell_open(lab->program, &SCREENS, &(shell_desc){.frame = frame, .steady = true});
    if (host) {
        poses_show(host, "playing");
        shell_draw(host, WIDTH, HEIGHT);
    }
    shell_close(host);
    lab->ok = host && frame->tile_count == SCENE_SIDE * SCENE_SIDE;
    light_scene *board = &lab->scene;
    lab->size = frame->grid.size;
    for (int i = 0; i < frame->tile_count && lab->ok; i++) {
        board->walls[(int)frame->tiles[i].cell.y][(int)frame->tiles[i].cell.x] = frame->tiles[i].form.r > 100;
    }
    for (const light_instance *one = frame->lights; one < frame->lights + frame->light_count; one++) {
        const scene_lamp lamp = {
            point_scale(point_add(one->centre, point_scale(frame->grid.origin, -1)), 1 / lab->size),
            one->radius / lab->size,
            fminf(BRIGHTEST_LAMP, fmaxf(one->colour.r, fmaxf(one->colour.g, one->colour.b)))};
        if (one->casts_shadows > 0 && board->lamp_count < SCENE_LAMPS) {
            const int place = lamp.radius > board->lamps[0].radius ? 0 : board->lamp_count;
            board->lamps[board->lamp_count++] = board->lamps[0];
            board->lamps[place] = lamp;
        }
    }
    lab->ok = lab->ok && board->lamp_count > 0;
    calibrate(lab);
}

static double measure_error(light_lab *lab) {
    photograph(lab, &lab->lit, lab->scene.lamps, lab->scene.lamp_count, 0);
    double squares = 0, total = 0, count = 0;
    for (int y = 0; y < SCENE_SIDE; y++) {
        for (int x = 0; x < SCENE_SIDE; x++) {
            for (int i = 0; i < SAMPLES_A_CELL && !lab->scene.walls[y][x]; i++) {
                const point at = sample_place(x, y, i);
                const double wanted = light_reference_at(&lab->scene, at);
                squares += pow(light_at(lab, at) - wanted, 2);
                total += wanted;
                count++;
            }
        }
    }
    return total > 0 ? sqrt(squares / count) / (total / count) : 1;
}

// The player's lamp walks to an open neighbour, with the light that gets round corners too.
static double measure_shimmer(light_lab *lab) {
    enum { STEPS = 64 };
    scene_lamp *player = &lab->scene.lamps[0];
    const point from = {floorf(player->centre.x) + 0.5f, floorf(player->centre.y) + 0.5f};
    point to = from;
    for (int quarter = 0; quarter < 4 && lab->ok; quarter++) {
        const point next = point_toward(from, TAU * (float)quarter / 4, 1);
        to = lab->scene.walls[(int)next.y][(int)next.x] ? to : next;
    }
    double worst = point_distance(from, to) > 0 ? 0 : 1, before = 0;
    for (int step = 0; step <= STEPS; step++) {
        player->centre = point_mix(from, to, (float)step / STEPS);
        photograph(lab, &lab->lit, lab->scene.lamps, lab->scene.lamp_count, 1);
        const double now = floor_light(lab, 0);
        worst = step > 0 ? fmax(worst, fabs(now - before) / before) : worst;
        before = now;
    }
    return worst;
}

bool bench_light(app *program) {
    light_lab lab = {.program = program};
    if (!graphics_open_offscreen(&lab.studio, program)) {
        return false;
    }
    read_klasik(&lab);
    const double error = measure_error(&lab), shimmer = measure_shimmer(&lab), leak = measure_leak(&lab);
    buffer text = {0};
    json_writer json = {&text};
    json_open_object(&json, NULL);
    json_ratio(&json, "leak", llround(fabs(leak) * 1000), 1000);
    json_ratio(&json, "error", llround(error * 1000), 1000);
    json_ratio(&json, "shimmer", llround(shimmer * 1000), 1000);
    json_close_object(&json);
    if (lab.ok) {
        puts(buffer_text(&text));
    }
    buffer_free(&text);
    capture_free(&lab.lit);
    capture_free(&lab.unlit);
    capture_free(&lab.even);
    graphics_close(&lab.studio);
    return lab.ok;
}
