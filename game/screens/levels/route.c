#include "game/screens/levels/route.h"

static const float GATE_ROOM = 0.5f; // added to the step between two worlds
static const float BEND = 0.62f;     // of a curve's length; above a half, the route swells around each level

static float world_length(const route_world *world) {
    return fmaxf(ROUTE_LEAST_WORLD, (float)world->count + GATE_ROOM);
}

void route_add_level(map_route *route, bool begins_world) {
    if (route->world_count == 0) {
        route->worlds[route->world_count++] = (route_world){0};
    } else if (begins_world) {
        const route_world *last = &route->worlds[route->world_count - 1];
        route->worlds[route->world_count++] =
            (route_world){route->level_count, 0, last->gate + world_length(last)};
    }
    route->worlds[route->world_count - 1].count++;
    route->world_of[route->level_count++] = route->world_count - 1;
}

float route_along(const map_route *route, int level) {
    const route_world *world = &route->worlds[route->world_of[level]];
    return world->gate + (world_length(world) - (float)(world->count - 1)) / 2 +
           (float)(level - world->first);
}

// Levels take turns on each side, by uneven amounts.
static point level_point(const map_route *route, int level) {
    const float sway = mix(ROUTE_LEAST_SWAY, 1, 0.5f + 0.5f * sinf((float)level * 2.3f + 1));
    return (point){route_along(route, level), level % 2 ? -sway : sway};
}

point route_point(const map_route *route, float level) {
    level = clamp(level, 0, (float)(route->level_count - 1));
    const point from = level_point(route, (int)level);
    const point to = level_point(route, min_int((int)level + 1, route->level_count - 1));
    const float done = level - floorf(level);
    const float left = 1 - done;
    // A cubic Bézier curve, level at both ends.
    const float along = 3 * done * left * (left * BEND + done * (1 - BEND)) + done * done * done;
    return (point){mix(from.x, to.x, along), mix(from.y, to.y, done * done * (3 - 2 * done))};
}

int route_nearest_level(const map_route *route, float along) {
    int low = 0;
    for (int high = route->level_count - 1; low < high;) {
        const int middle = (low + high) / 2;
        if (along > (route_along(route, middle) + route_along(route, middle + 1)) / 2) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

float route_distance_to_world(const map_route *route, int level, float along) {
    const route_world *world = &route->worlds[route->world_of[level]];
    return fmaxf(world->gate - along, along - world->gate - world_length(world));
}

float route_view_centre(const map_route *route, int level, float reach) {
    const route_world *world = &route->worlds[route->world_of[level]];
    const float first = route_along(route, world->first);
    const float last = route_along(route, world->first + world->count - 1);
    reach = clamp(reach, 0, (last - first) / 2);
    return clamp(route_along(route, level), first + reach, last - reach);
}

int route_skip(const map_route *route, int level, int way) {
    const route_world *world = &route->worlds[route->world_of[way > 0 ? level : max_int(0, level - 1)]];
    const int goal = way > 0 ? min_int(world->first + world->count, route->level_count - 1) : world->first;
    return clamp_int(goal, level - ROUTE_LONGEST_SKIP, level + ROUTE_LONGEST_SKIP);
}
