// Where a campaign's levels lie on its map. They are strung along one winding line, the *route*, in order.
//
//     world    levels in a row that share a world's name, or, if they have none, a backdrop
//     along    the distance down the route, in steps: neighbours in a world are one step apart
//     across   the route's sway to either side, from -1 to 1
//     gate     the spot where one world ends and the next begins
//
//     map_route route = {0};
//     route_add_level(&route, true); // for each level; true where a world begins
//     const point middle = route_point(&route, 0.5f); // half way from the first level to the second
#pragma once

#include "engine/assets/pack.h"
#include "engine/gfx/geometry.h"

// The length of the shortest world, gate to gate. One of few levels is padded to it.
static const float ROUTE_LEAST_WORLD = 3.5f;
static const float ROUTE_LEAST_SWAY = 0.7f; // of a level

typedef struct {
    int first, count; // its levels
    float gate;       // along, where it begins
} route_world;

// Ready to use when zeroed.
typedef struct {
    route_world worlds[PACK_MAX_LEVELS];
    int world_of[PACK_MAX_LEVELS];
    int world_count, level_count;
} map_route;

void route_add_level(map_route *route, bool begins_world);

float route_along(const map_route *route, int level);

// x is along and y across. `level` may lie between two levels, and is kept within the route.
point route_point(const map_route *route, float level);

int route_nearest_level(const map_route *route, float along);

// From `along` to the nearer gate of the world that `level` is in; negative inside that world.
float route_distance_to_world(const map_route *route, int level, float along);

// The middle of a view that shows `level`, and as much of its world as lies within `reach` steps each way.
float route_view_centre(const map_route *route, int level, float reach);

// The first level of the next world for a `way` of 1, or of this or the last one for -1. It skips at most
// ROUTE_LONGEST_SKIP levels, and stops at the route's ends.
enum { ROUTE_LONGEST_SKIP = 10 };

int route_skip(const map_route *route, int level, int way);
