#include "game/maze/level/map_file/tileset_picture.h"

#include "engine/assets/image_file.h"

#include <math.h>
#include <stdlib.h>

// An icon is a few shapes, in a tile that runs from -32 to 32 across and down.
typedef enum { SHAPE_NONE, SHAPE_LINE, SHAPE_OUTLINE, SHAPE_SOLID, SHAPE_TINT } shape_kind;

// A line joins the two points. The others are a box between them, with rounded corners.
typedef struct {
    shape_kind kind;
    float x0, y0, x1, y1;
    float radius; // of the corners; for a line, half its width
} icon_shape;

enum { MOST_SHAPES = 9 };

#define LINE(x0, y0, x1, y1) \
    { SHAPE_LINE, x0, y0, x1, y1, 1.8F }
#define THIN(x0, y0, x1, y1) \
    { SHAPE_LINE, x0, y0, x1, y1, 0.9F }
#define ROUND(kind, x, y, radius) \
    { kind, (x) - (radius), (y) - (radius), (x) + (radius), (y) + (radius), radius }
#define SQUARE(kind, half, radius) \
    { kind, -(half), -(half), half, half, radius }
#define SPIKE(x, y) LINE((x)-8, (y) + 7, x, (y)-7), LINE(x, (y)-7, (x) + 8, (y) + 7)

static const icon_shape ICONS[ICON_COUNT][MOST_SHAPES] = {
    [ICON_WALL] = {SQUARE(SHAPE_TINT, 32, 0), SQUARE(SHAPE_TINT, 28, 6), SQUARE(SHAPE_OUTLINE, 28, 6)},
    [ICON_SHIFTING] = {THIN(-22, -22, -11, -22), THIN(-22, -22, -22, -11), THIN(22, -22, 11, -22),
                       THIN(22, -22, 22, -11), THIN(-22, 22, -11, 22), THIN(-22, 22, -22, 11),
                       THIN(22, 22, 11, 22), THIN(22, 22, 22, 11), SQUARE(SHAPE_TINT, 13, 3)},
    [ICON_START] = {ROUND(SHAPE_TINT, 0, 0, 18), ROUND(SHAPE_OUTLINE, 0, 0, 18), ROUND(SHAPE_SOLID, 0, 0, 8)},
    [ICON_DOOR] = {{SHAPE_TINT, -15, -22, 15, 22, 7},
                   {SHAPE_OUTLINE, -15, -22, 15, 22, 7},
                   ROUND(SHAPE_SOLID, 6, 2, 3)},
    [ICON_KEY] = {ROUND(SHAPE_OUTLINE, -12, 0, 9), LINE(-3, 0, 21, 0), LINE(21, 0, 21, 9),
                  LINE(12, 0, 12, 7)},
    [ICON_COIN] = {ROUND(SHAPE_TINT, 0, 0, 13), ROUND(SHAPE_OUTLINE, 0, 0, 13), LINE(0, -5, 0, 5)},
    [ICON_ICE] = {SQUARE(SHAPE_TINT, 31, 2), THIN(-20, -6, -6, -20), THIN(-16, 10, 10, -16),
                  THIN(8, 20, 20, 8)},
    [ICON_PORTAL] = {ROUND(SHAPE_TINT, 0, 0, 22), ROUND(SHAPE_OUTLINE, 0, 0, 22),
                     ROUND(SHAPE_OUTLINE, 2, -2, 12), ROUND(SHAPE_SOLID, 3, -3, 3)},
    [ICON_ARROW] = {LINE(-15, -14, -2, 0), LINE(-2, 0, -15, 14), LINE(3, -14, 16, 0), LINE(16, 0, 3, 14)},
    [ICON_SPIKES] = {SPIKE(-12, -11), SPIKE(12, -11), SPIKE(-12, 11), SPIKE(12, 11)},
    [ICON_TIMED_SPIKES] = {SPIKE(-12, -11), SPIKE(12, 11), ROUND(SHAPE_OUTLINE, 12, -11, 4),
                           ROUND(SHAPE_OUTLINE, -12, 11, 4)},
    [ICON_CRUMBLE] = {SQUARE(SHAPE_TINT, 27, 4), THIN(-26, -10, -8, -4), THIN(-8, -4, 2, -13),
                      THIN(2, -13, 6, -26), THIN(-8, -4, 0, 9), THIN(0, 9, -6, 26), THIN(0, 9, 14, 4),
                      THIN(14, 4, 26, 12)},
    [ICON_LOCK] = {SQUARE(SHAPE_TINT, 27, 6),
                   SQUARE(SHAPE_OUTLINE, 27, 6),
                   ROUND(SHAPE_SOLID, 0, -6, 7),
                   {SHAPE_SOLID, -3, -4, 3, 15, 2}},
    [ICON_SWITCH] = {SQUARE(SHAPE_OUTLINE, 18, 9), SQUARE(SHAPE_SOLID, 9, 4)},
    [ICON_GATE] = {SQUARE(SHAPE_TINT, 27, 3), LINE(-25, -24, 25, -24), LINE(-25, 24, 25, 24),
                   LINE(-18, -24, -18, 24), LINE(-6, -24, -6, 24), LINE(6, -24, 6, 24),
                   LINE(18, -24, 18, 24)},
    [ICON_OPEN_GATE] = {LINE(-25, -24, 25, -24), LINE(-25, 24, 25, 24), THIN(-18, -24, -18, -16),
                        THIN(0, -24, 0, -16), THIN(18, -24, 18, -16), THIN(-18, 24, -18, 16),
                        THIN(0, 24, 0, 16), THIN(18, 24, 18, 16)},
};

static float clamp_unit(float value) {
    return fminf(fmaxf(value, 0), 1);
}

// In pixels; negative inside the shape.
static float distance_to(const icon_shape *shape, float x, float y) {
    const float width = shape->x1 - shape->x0;
    const float height = shape->y1 - shape->y0;
    x -= shape->x0;
    y -= shape->y0;
    if (shape->kind == SHAPE_LINE) {
        const float along = clamp_unit((x * width + y * height) / (width * width + height * height));
        return hypotf(x - along * width, y - along * height) - shape->radius;
    }
    const float across = fabsf(x - width / 2) - width / 2 + shape->radius;
    const float down = fabsf(y - height / 2) - height / 2 + shape->radius;
    const float box =
        hypotf(fmaxf(across, 0), fmaxf(down, 0)) + fminf(fmaxf(across, down), 0) - shape->radius;
    return shape->kind == SHAPE_OUTLINE ? fabsf(box) - 1.6F : box;
}

// Each shape is a neon tube over the game's floor: a core that is nearly white, in a halo of its colour.
static void paint_pixel(const tileset_look *look, float x, float y, uint8_t *rgba) {
    const bool on_edge = fmaxf(fabsf(x), fabsf(y)) > 31;
    const uint32_t floor_colour = on_edge ? 0x12244a : 0x0a1630;
    for (int turn = 0; turn < look->quarter_turns; turn++) {
        const float turned = y;
        y = -x;
        x = turned;
    }
    float tint = 0;
    float nearest = TILESET_TILE_SIDE;
    for (int i = 0; i < MOST_SHAPES && ICONS[look->icon][i].kind != SHAPE_NONE; i++) {
        const icon_shape *shape = &ICONS[look->icon][i];
        const float distance = distance_to(shape, x, y);
        if (shape->kind == SHAPE_TINT) {
            tint += 0.2F * clamp_unit(0.5F - distance);
        } else {
            nearest = fminf(nearest, distance);
        }
    }
    const float light = clamp_unit(tint + 0.4F * expf(-fmaxf(nearest, 0) / 4) + clamp_unit(0.5F - nearest));
    const float white = 0.4F * clamp_unit(-nearest / 1.5F);
    for (int channel = 0; channel < 3; channel++) {
        const float below = (float)(floor_colour >> (16 - 8 * channel) & 0xff);
        const float lit = below + ((float)(look->colour >> (16 - 8 * channel) & 0xff) - below) * light;
        rgba[channel] = (uint8_t)lroundf(lit + (255 - lit) * white);
    }
    rgba[3] = 255;
}

void tileset_picture_append(const tileset_look *looks, int count, buffer *out) {
    enum { SIDE = TILESET_TILE_SIDE, WIDTH = TILESET_COLUMNS * SIDE };
    const float centre = (SIDE - 1) / 2.0F;
    const int height = count / TILESET_COLUMNS * SIDE;
    uint8_t *pixels = calloc((size_t)height * WIDTH, 4);
    uint8_t *pixel = pixels;
    for (int y = 0; pixels && y < height; y++) {
        for (int x = 0; x < WIDTH; x++, pixel += 4) {
            paint_pixel(&looks[y / SIDE * TILESET_COLUMNS + x / SIDE], (float)(x % SIDE) - centre,
                        (float)(y % SIDE) - centre, pixel);
        }
    }
    out->failed |= !pixels || !image_file_append_png(&(image){WIDTH, height, pixels}, out);
    free(pixels);
}
