// The four figures of the glow's quality, from frames read back from the real renderer.
// Glow is a frame with the bloom less the same frame without it.
#include "game/cli/commands/poses.h"
#include "game/screens/screens.h"
#include "tools/bench/bench.h"

#include <stdio.h>

enum { WIDTH = 1920, HEIGHT = 1080, BAND_COLUMNS = 480, LARGEST_RADIUS = 1080 };

static const float DISC_RADIUS = 0.01f, INTENSITY = 4; // the radius as a share of the height
static const rgba DARK = {0.05f, 0.05f, 0.05f, 1};     // not black, which would clip the dither

typedef struct {
    app *program;
    graphics studio;
    capture lit, unlit;
    bool ok;
} glow_lab;

static void photograph(glow_lab *lab, capture *out, int height, point centre, float radius) {
    canvas *frame = lab->studio.frame;
    canvas_begin(frame, height * WIDTH / HEIGHT, height);
    frame->backdrop = (backdrop){DARK, DARK};
    frame->glow_strength = out == &lab->lit ? 1 : 0;
    canvas_glow_disc(frame, centre, radius, WHITE, INTENSITY);
    lab->ok = lab->ok && renderer_capture(lab->studio.gpu, frame, out, &lab->program->problems);
}

static double glow_at(const glow_lab *lab, int x, int y) {
    return lab->ok ? capture_pixel(&lab->lit, x, y).g - capture_pixel(&lab->unlit, x, y).g : 0;
}

// (max - min) / mean of the summed glow, as a 3 px source crosses 16 px in eighths of a pixel.
static double measure_flicker(glow_lab *lab) {
    enum { STEPS = 16 * 8, REACH = 280 };
    double least = INFINITY, most = 0, total = 0;
    photograph(lab, &lab->unlit, HEIGHT, (point){0}, 0);
    for (int step = 0; step < STEPS; step++) {
        photograph(lab, &lab->lit, HEIGHT, (point){WIDTH / 2.0f + (float)step / 8, HEIGHT / 2.0f}, 1.5f);
        double sum = 0;
        for (int y = HEIGHT / 2 - REACH; y < HEIGHT / 2 + REACH; y++) {
            for (int x = WIDTH / 2 - REACH; x < WIDTH / 2 + REACH; x++) {
                sum += glow_at(lab, x, y);
            }
        }
        least = fmin(least, sum);
        most = fmax(most, sum);
        total += sum;
    }
    return total > 0 ? (most - least) / (total / STEPS) : 1;
}

// The glow at a distance from `centre`, as the mean of four directions a quarter turn apart.
static double glow_around(const glow_lab *lab, point centre, float angle, float distance) {
    enum { FAN = 5 }; // rays two degrees apart, which average the dither out
    double sum = 0;
    for (int ray = 0; ray < 4 * FAN; ray++) {
        const int quarter = ray / FAN;
        const int degrees = 90 * quarter + 2 * (ray % FAN) - (FAN - 1);
        const point at = point_toward(centre, angle + TAU * (float)degrees / 360, distance);
        const point corner = {floorf(at.x - 0.5f), floorf(at.y - 0.5f)};
        const point share = {at.x - 0.5f - corner.x, at.y - 0.5f - corner.y};
        for (int i = 0; i < 4; i++) {
            const float weight = (i % 2 ? share.x : 1 - share.x) * (i / 2 ? share.y : 1 - share.y);
            sum += (double)weight * glow_at(lab, (int)corner.x + i % 2, (int)corner.y + i / 2);
        }
    }
    return sum / (4 * FAN);
}

// Counts the samples above the level, since the dither makes the first one below it a matter of luck.
static double distance_to_level(const glow_lab *lab, point centre, float angle, double level) {
    int tenths = 1;
    for (int sample = 1; sample < 3000; sample++) {
        tenths += glow_around(lab, centre, angle, (float)sample / 10) > level;
    }
    return tenths;
}

// Diagonal / axis where the halo falls to 50, 25 and 10%; the farthest from 1 over six positions.
static double measure_roundness(glow_lab *lab) {
    static const double LEVELS[] = {0.5, 0.25, 0.1};
    double worst = 1;
    photograph(lab, &lab->unlit, HEIGHT, (point){0}, 0);
    for (int position = 0; position < 6; position++) {
        const point centre = {WIDTH / 2.0f + (float)position * 11.3f,
                              HEIGHT / 2.0f + (float)position * 17.7f};
        photograph(lab, &lab->lit, HEIGHT, centre, DISC_RADIUS * HEIGHT);
        for (int i = 0; i < COUNT_OF(LEVELS); i++) {
            const double level = glow_around(lab, centre, 0, 0) * LEVELS[i];
            const double ratio =
                distance_to_level(lab, centre, TAU / 8, level) / distance_to_level(lab, centre, 0, level);
            worst = fabs(ratio - 1) > fabs(worst - 1) ? ratio : worst;
        }
    }
    return worst;
}

// The radius that holds 90% of the glow, as a share of the height.
static double measure_radius(glow_lab *lab, int height) {
    const int width = height * WIDTH / HEIGHT;
    const point centre = {(float)width / 2, (float)height / 2};
    photograph(lab, &lab->unlit, height, centre, 0);
    photograph(lab, &lab->lit, height, centre, DISC_RADIUS * (float)height);
    double rings[LARGEST_RADIUS] = {0};
    double total = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const int ring = (int)point_distance(centre, (point){(float)x + 0.5f, (float)y + 0.5f});
            if (ring < height / 2) {
                rings[ring] += glow_at(lab, x, y);
                total += glow_at(lab, x, y);
            }
        }
    }
    double missing = total * 0.9;
    int ring = 0;
    for (; ring < height / 2 - 1 && rings[ring] < missing; ring++) {
        missing -= rings[ring];
    }
    return total > 0 ? (ring + missing / rings[ring]) / height : 0;
}

// The longest run of identical pixels in a row, at the left of a real frame of play.
static int measure_band(glow_lab *lab) {
    shell *host =
        shell_open(lab->program, &SCREENS, &(shell_desc){.frame = lab->studio.frame, .steady = true});
    lab->ok = lab->ok && host;
    if (lab->ok) {
        poses_show(host, "playing");
        shell_draw(host, WIDTH, HEIGHT);
        lab->studio.frame->batch_count = 0; // the background alone, without the words on it
        lab->ok = renderer_capture(lab->studio.gpu, lab->studio.frame, &lab->lit, &lab->program->problems);
    }
    shell_close(host);
    int longest = 0;
    for (int y = 0; y < HEIGHT && lab->ok; y++) {
        for (int x = 1, run = 1; x < BAND_COLUMNS; x++) {
            const texel left = capture_pixel(&lab->lit, x - 1, y);
            const texel here = capture_pixel(&lab->lit, x, y);
            run = left.r == here.r && left.g == here.g && left.b == here.b ? run + 1 : 1;
            longest = max_int(longest, run);
        }
    }
    return longest;
}

bool bench_glow(app *program) {
    glow_lab lab = {.program = program, .ok = true};
    if (!graphics_open_offscreen(&lab.studio, program)) {
        return false;
    }
    buffer text = {0};
    json_writer json = {&text};
    json_open_object(&json, NULL);
    json_ratio(&json, "flicker", llround(measure_flicker(&lab) * 1000), 1000);
    json_ratio(&json, "roundness", llround(measure_roundness(&lab) * 1000), 1000);
    const double small_radius = measure_radius(&lab, 720);
    json_ratio(&json, "radius_ratio",
               small_radius > 0 ? llround(measure_radius(&lab, 2160) / small_radius * 1000) : 0, 1000);
    json_int(&json, "band_px", measure_band(&lab));
    json_close_object(&json);
    if (lab.ok) {
        puts(buffer_text(&text));
    }
    buffer_free(&text);
    capture_free(&lab.lit);
    capture_free(&lab.unlit);
    graphics_close(&lab.studio);
    return lab.ok;
}
