#include "game/campfire/knight/route.h"

#include "game/campfire/knight/rig.h"

enum { OBSTACLES = 6 };

static const float BODY_RADIUS = 0.55f;
static const float PILLOW_AHEAD = -0.85f; // of the middle of the bedroll

typedef struct {
    point centre;
    float radius; // that his middle keeps out of
} obstacle;

static point flat(camp_spot spot) {
    return (point){spot.x, spot.z};
}

camp_spot route_offset(camp_spot from, float left, float ahead) {
    const float sine = sinf(from.heading);
    const float cosine = cosf(from.heading);
    return (camp_spot){from.x + left * cosine + ahead * sine, from.z - left * sine + ahead * cosine,
                       from.heading};
}

// Each shrinks as he nears a goal inside it, so that he can step up to the fire and the woodpile.
static void list_obstacles(obstacle *list, camp_spot from, camp_spot goal) {
    const float slack = 0.25f * point_distance(flat(from), flat(goal)) - 0.01f;

    list[0] = (obstacle){{0, 0}, CAMP_FIRE_RADIUS};
    list[1] = (obstacle){flat(CAMP_WOODPILE), CAMP_WOODPILE_RADIUS};
    list[2] = (obstacle){flat(CAMP_PACK), CAMP_PACK_RADIUS};
    list[3] = (obstacle){flat(CAMP_STUMP), CAMP_STUMP_RADIUS};
    list[4] = (obstacle){flat(route_offset(CAMP_SEAT, RIG_BOARD.x, RIG_BOARD.z)), 0};
    list[5] = (obstacle){flat(route_offset(CAMP_BEDROLL, 0, PILLOW_AHEAD)), 0};
    for (obstacle *each = list; each < list + OBSTACLES; each++) {
        each->radius = fminf(each->radius + BODY_RADIUS, point_distance(each->centre, flat(goal)) + slack);
    }
}

static float bearing(camp_spot from, point to) {
    return atan2f(to.x - from.x, to.y - from.z);
}

// How far he must turn to one side of `direct` to pass all that is in the way, which may be several things in
// a row.
static float detour(const obstacle *list, camp_spot from, float direct, float range, float side) {
    float turn = 0;
    for (int i = 0; i < OBSTACLES * OBSTACLES; i++) {
        const obstacle *each = &list[i % OBSTACLES];
        const float distance = point_distance(flat(from), each->centre);
        const float off = side * remainderf(bearing(from, each->centre) - direct, TAU);
        const float tangent = asinf(saturate(each->radius / distance));
        if (fabsf(off - turn) < tangent && distance < range) {
            turn = off + tangent;
        }
    }
    return turn;
}

float route_heading(camp_spot from, camp_spot goal) {
    obstacle list[OBSTACLES];
    list_obstacles(list, from, goal);
    const float direct = bearing(from, flat(goal));
    const float range = point_distance(flat(from), flat(goal));
    const float left = detour(list, from, direct, range, 1);
    const float right = detour(list, from, direct, range, -1);
    return direct + (left < right ? left : -right);
}

camp_spot route_keep_clear(camp_spot spot, camp_spot goal) {
    obstacle list[OBSTACLES];
    list_obstacles(list, spot, goal);
    // The fire comes last, so that he always ends clear of it. He leaves the pile's side a step at a time.
    for (int i = OBSTACLES - 1; i >= 0; i--) {
        const float distance = point_distance(flat(spot), list[i].centre);
        const float push = clamp(list[i].radius - distance, 0, 0.15f) / distance;
        spot.x += (spot.x - list[i].centre.x) * push;
        spot.z += (spot.z - list[i].centre.y) * push;
    }
    return spot;
}
