#include "engine/ui/neon/tube_path.h"

#include <stdlib.h>

enum { CURVE_PIECES = 10, DEGREES_A_PIECE = 10, MOST_NUMBERS = 6 };

typedef struct {
    tube_path *path;
    point offset, at;
    bool down, overflowed;
} path_pen;

static void line_to(path_pen *pen, point to) {
    const point from = pen->down ? pen->at : to;
    pen->at = to;
    pen->down = true;
    if (pen->path->count == TUBE_SEGMENTS) {
        pen->overflowed = true;
        return;
    }
    pen->path->segments[pen->path->count++] =
        (tube_segment){point_add(from, pen->offset), point_add(to, pen->offset)};
}

static void curve_to(path_pen *pen, point first, point second, point to) {
    const point from = pen->at;
    for (int piece = 1; piece <= CURVE_PIECES; piece++) {
        const float share = (float)piece / CURVE_PIECES;
        const point middle = point_mix(first, second, share);
        line_to(pen, point_mix(point_mix(point_mix(from, first, share), middle, share),
                               point_mix(middle, point_mix(second, to, share), share), share));
    }
}

static void arc(path_pen *pen, point centre, point radii, float from, float to) {
    const int pieces = clamp_int((int)fabsf(to - from) / DEGREES_A_PIECE, 1, TUBE_SEGMENTS);
    for (int piece = 0; piece <= pieces; piece++) {
        const float angle = mix(from, to, (float)piece / (float)pieces) * TAU / 360;
        line_to(pen, (point){centre.x + radii.x * cosf(angle), centre.y + radii.y * sinf(angle)});
    }
}

static bool read_points(const char **cursor, point *points, int count) {
    float numbers[MOST_NUMBERS] = {0};
    for (int i = 0; i < 2 * count; i++) {
        char *end;
        numbers[i] = (float)strtol(*cursor, &end, 10);
        if (end == *cursor) {
            return false;
        }
        *cursor = end;
        points[i / 2] = (point){numbers[i - i % 2], numbers[i]};
    }
    return true;
}

static bool follow(path_pen *pen, char verb, const char **cursor) {
    point given[MOST_NUMBERS / 2];
    if (verb == 'L' && read_points(cursor, given, 1)) {
        line_to(pen, given[0]);
    } else if (verb == 'Q' && read_points(cursor, given, 2)) {
        curve_to(pen, point_mix(pen->at, given[0], 2.0f / 3), point_mix(given[1], given[0], 2.0f / 3),
                 given[1]);
    } else if (verb == 'C' && read_points(cursor, given, 3)) {
        curve_to(pen, given[0], given[1], given[2]);
    } else if (verb == 'A' && read_points(cursor, given, 3)) {
        arc(pen, given[0], given[1], given[2].x, given[2].y);
    } else {
        return false;
    }
    return true;
}

bool tube_path_add(tube_path *path, const char *text, point offset) {
    path_pen pen = {path, offset};
    char verb = 0;
    while (*text) {
        if (*text == ' ') {
            text++;
        } else if (*text >= 'A' && *text <= 'Z') {
            verb = *text++;
            pen.down &= verb != 'M';
        } else if (!follow(&pen, verb, &text)) {
            return false;
        }
    }
    return !pen.overflowed;
}

rect tube_path_bounds(const tube_path *path) {
    point low = path->segments[0].from;
    point high = low;
    for (int i = 0; i < path->count; i++) { // every piece begins where another ends
        const point at = path->segments[i].to;
        low = (point){fminf(low.x, at.x), fminf(low.y, at.y)};
        high = (point){fmaxf(high.x, at.x), fmaxf(high.y, at.y)};
    }
    return (rect){low.x, low.y, high.x - low.x, high.y - low.y};
}
