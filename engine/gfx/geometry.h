// Points, rectangles and colours on the screen: pixels from the top left, y down.
#pragma once

#include "engine/base/common.h"

#include <math.h>

#define TAU 6.2831853f

typedef struct {
    float x, y;
} point;

typedef struct {
    float x, y, width, height;
} rect;

// Not premultiplied.
typedef struct {
    float r, g, b, a;
} rgba;

// An initialiser, for constants.
#define RGBA_HEX(hex, alpha) \
    { (float)((hex) >> 16 & 255) / 255, (float)((hex) >> 8 & 255) / 255, (float)((hex)&255) / 255, (alpha) }

static const rgba WHITE = {1, 1, 1, 1};
static const rgba BLACK = {0, 0, 0, 1};

static inline float clamp(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
}

static inline float saturate(float value) {
    return clamp(value, 0, 1);
}

static inline float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline point point_add(point a, point b) {
    return (point){a.x + b.x, a.y + b.y};
}

static inline point point_scale(point a, float factor) {
    return (point){a.x * factor, a.y * factor};
}

static inline point point_mix(point from, point to, float share) {
    return (point){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

static inline float point_distance(point a, point b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

// The point at `distance` from `from`; angles turn clockwise from the right.
static inline point point_toward(point from, float angle, float distance) {
    return (point){from.x + cosf(angle) * distance, from.y + sinf(angle) * distance};
}

static inline rect rect_around(point centre, float width, float height) {
    return (rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline point rect_centre(rect box) {
    return (point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline float rect_right(rect box) {
    return box.x + box.width;
}

static inline float rect_bottom(rect box) {
    return box.y + box.height;
}

static inline rect rect_grow(rect box, float margin) {
    return (rect){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

static inline rect rect_move(rect box, float x, float y) {
    return (rect){box.x + x, box.y + y, box.width, box.height};
}

// On whole pixels, where thin edges are sharp.
static inline rect rect_snap(rect box) {
    return (rect){roundf(box.x), roundf(box.y), roundf(box.width), roundf(box.height)};
}

static inline rect rect_overlap(rect a, rect b) {
    const float x = fmaxf(a.x, b.x);
    const float y = fmaxf(a.y, b.y);
    return (rect){x, y, fmaxf(0, fminf(rect_right(a), rect_right(b)) - x),
                  fmaxf(0, fminf(rect_bottom(a), rect_bottom(b)) - y)};
}

static inline bool rect_is_empty(rect box) {
    return box.width <= 0 || box.height <= 0;
}

// The smallest that holds both. An empty one counts for nothing.
static inline rect rect_union(rect a, rect b) {
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(a) ? b : a;
    }
    const float x = fminf(a.x, b.x);
    const float y = fminf(a.y, b.y);
    return (rect){x, y, fmaxf(rect_right(a), rect_right(b)) - x, fmaxf(rect_bottom(a), rect_bottom(b)) - y};
}

static inline bool rect_contains(rect box, point at) {
    return at.x >= box.x && at.y >= box.y && at.x < rect_right(box) && at.y < rect_bottom(box);
}

static inline bool rect_encloses(rect outer, rect inner) {
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

enum { RECT_SIDES = 4 };

// The part of `outer` above, below, left or right of `hole`. The four cover all that the hole does not.
static inline rect rect_beside(rect outer, rect hole, int side) {
    hole = rect_overlap(hole, outer);
    if (rect_is_empty(hole)) {
        return side == 0 ? outer : (rect){0};
    }
    const rect parts[RECT_SIDES] = {
        {outer.x, outer.y, outer.width, hole.y - outer.y},
        {outer.x, rect_bottom(hole), outer.width, rect_bottom(outer) - rect_bottom(hole)},
        {outer.x, hole.y, hole.x - outer.x, hole.height},
        {rect_right(hole), hole.y, rect_right(outer) - rect_right(hole), hole.height},
    };
    return parts[side];
}

static inline rgba rgba_from_hex(uint32_t hex) {
    return (rgba)RGBA_HEX(hex, 1);
}

static inline bool rgba_same_colour(rgba a, rgba b) {
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

static inline rgba rgba_fade(rgba colour, float opacity) {
    return (rgba){colour.r, colour.g, colour.b, colour.a * opacity};
}

static inline rgba rgba_shade(rgba colour, float brightness) {
    return (rgba){colour.r * brightness, colour.g * brightness, colour.b * brightness, colour.a};
}

// As amounts of light, which can be added. Squaring is close to sRGB's curve, and far quicker to undo.
static inline rgba rgba_linear(rgba colour) {
    return (rgba){colour.r * colour.r, colour.g * colour.g, colour.b * colour.b, colour.a};
}

// How light it looks, from 0 to 1.
static inline float rgba_luma(rgba colour) {
    return 0.2126f * colour.r + 0.7152f * colour.g + 0.0722f * colour.b;
}

static inline rgba rgba_grey(rgba colour) {
    const float luma = rgba_luma(colour);
    return (rgba){luma, luma, luma, colour.a};
}

static inline rgba rgba_mix(rgba from, rgba to, float share) {
    return (rgba){mix(from.r, to.r, share), mix(from.g, to.g, share), mix(from.b, to.b, share),
                  mix(from.a, to.a, share)};
}

// The same hue at full brightness, or less for a very dark colour.
static inline rgba rgba_brightest(rgba colour) {
    return rgba_shade(colour, 1 / fmaxf(0.3f, fmaxf(colour.r, fmaxf(colour.g, colour.b))));
}
