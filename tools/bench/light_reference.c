#include "tools/bench/light_reference.h"

enum { RAYS = 96, STEPS_A_CELL = 40 };

static const float HALF_WIDTH = 0.44f, CORNER = 0.16f, LAMP_RADIUS = 0.25f;
static const float GOLDEN_ANGLE = 2.399963f; // spreads points evenly over a disc

static bool has_wall(const light_scene *board, int x, int y) {
    return x >= 0 && y >= 0 && x < SCENE_SIDE && y < SCENE_SIDE && board->walls[y][x];
}

static bool in_wall(const light_scene *board, point at) {
    const int x = (int)floorf(at.x), y = (int)floorf(at.y);
    if (!has_wall(board, x, y)) {
        return false;
    }
    const point own = {at.x - (float)x - 0.5f, at.y - (float)y - 0.5f};
    const int next_x = own.x < 0 ? x - 1 : x + 1, next_y = own.y < 0 ? y - 1 : y + 1;
    const bool across = has_wall(board, next_x, y), down = has_wall(board, x, next_y);
    const point beyond = {fabsf(own.x) - HALF_WIDTH, fabsf(own.y) - HALF_WIDTH};
    if (!across && !down) {
        return hypotf(fmaxf(beyond.x + CORNER, 0), fmaxf(beyond.y + CORNER, 0)) < CORNER;
    }
    return (across && beyond.y < 0) || (down && beyond.x < 0) ||
           (across && down && has_wall(board, next_x, next_y));
}

static bool sees(const light_scene *board, point from, point to) {
    const int steps = (int)(point_distance(from, to) * STEPS_A_CELL);
    for (int i = 1; i < steps; i++) {
        if (in_wall(board, point_mix(from, to, (float)i / (float)steps))) {
            return false;
        }
    }
    return true;
}

double light_reference_at(const light_scene *board, point at) {
    double sum = 0;
    for (const scene_lamp *lamp = board->lamps; lamp < board->lamps + board->lamp_count; lamp++) {
        const double far = pow(point_distance(at, lamp->centre) / lamp->radius, 2);
        int seen = 0;
        for (int ray = 0; ray < RAYS && far < 1; ray++) {
            seen += sees(board, at,
                         point_toward(lamp->centre, GOLDEN_ANGLE * (float)ray,
                                      LAMP_RADIUS * sqrtf(((float)ray + 0.5f) / RAYS)));
        }
        sum += (double)(LAMP_BRIGHTNESS * lamp->intensity) * pow(1 - far, 2) *
               (0.84 / (1 + 40 * far) + 0.16) * seen / RAYS;
    }
    return sum;
}
