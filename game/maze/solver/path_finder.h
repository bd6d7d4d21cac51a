// The quickest way from one cell to another among forecast walls, for a player who steps or waits on each
// beat of ROUTE_HUMAN_PACE ticks. It follows all the cells that the player could be on at once, as a grid.
#pragma once

#include "game/maze/solver/route.h"
#include "game/maze/solver/wall_forecast.h"

enum { LEG_NO_WAY = -1 };

typedef struct {
    cell at;
    int beat; // on which the player may step again
} waypoint;

typedef struct {
    wall_forecast outlook;
    bool steady; // one floor serves for every beat
    cell door;
    buffer floors; // grids: the cells that stay open through a beat
    buffer beats;  // ints: each beat's floor
    buffer trail;  // grids: where the player could be on each beat of a leg
    work_budget *work;
} leg_finder;

// Unless `walls` is NULL, they stand in for the forecast, and never move.
void legs_open(leg_finder *legs, const maze_state *from, const grid *walls, work_budget *work);
void legs_close(leg_finder *legs);

// How many beats it takes to each stop, or LEG_NO_WAY if more than `most`. False if the budget ran out.
bool legs_measure(leg_finder *legs, waypoint from, const cell *stops, int count, int most, int *beats);

// Adds the way to the nearest of `goals` to the route, and moves `player` there. False if it found none.
bool legs_walk(leg_finder *legs, waypoint *player, const grid *goals, maze_route *route);
