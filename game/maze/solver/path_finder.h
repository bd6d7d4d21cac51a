// The quickest way from one cell to another among forecast walls, for a player who steps or waits on each
// turn. It follows all the cells that the player could be on at once, as a grid.
#pragma once

#include "game/maze/solver/route.h"
#include "game/maze/solver/wall_forecast.h"

enum { PATH_NO_WAY = -1 };

typedef struct {
    cell at;
    int turn; // on which the player may step again
} waypoint;

typedef struct {
    wall_forecast forecast;
    bool still; // one floor serves for every turn
    cell door;
    buffer floors; // grids: the cells that stay open through a turn
    buffer turns;  // ints: each turn's floor
    buffer trail;  // grids: where the player could be on each turn of the path being walked
    work_budget *work;
} path_finder;

// Unless `walls` is NULL, they stand in for the forecast, and never move.
void path_finder_open(path_finder *paths, const maze_state *from, const grid *walls, work_budget *work);
void path_finder_close(path_finder *paths);

// How many turns it takes to each stop, or PATH_NO_WAY if more than `most`. False if the budget ran out.
bool path_finder_measure(path_finder *paths, waypoint from, const cell *stops, int count, int most,
                         int *turns);

// Adds the way to the nearest of `goals` to the route, and moves `player` there. False if it found none.
bool path_finder_walk(path_finder *paths, waypoint *player, const grid *goals, maze_route *route);
