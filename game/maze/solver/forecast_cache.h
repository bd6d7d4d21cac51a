// The moments that a wall forecast can reach, and which leads to which, worked out as they are asked for.
//
// Each moment has a number. Walls that repeat come back to the same number, however the player got there, so
// a search can tell that it has been there before.
#pragma once

#include "game/maze/solver/grid_pool.h"
#include "game/maze/solver/wall_forecast.h"

enum { FORECAST_CACHE_START = 0, FORECAST_CACHE_FULL = -1 };

typedef struct {
    wall_forecast forecast; // scratch
    buffer moments, layouts;
    grid_pool floors;
    int *slots; // a hash table by identity: a moment's number plus one, or 0
} forecast_cache;

// False when memory runs out. Close it either way.
bool forecast_cache_open(forecast_cache *cache, const maze_state *from);
void forecast_cache_close(forecast_cache *cache);

// The moment that follows after one turn, or FORECAST_CACHE_FULL. `entered` is as for wall_forecast_turn.
// `floor` gets the cells that stay open through the turn.
int forecast_cache_next(forecast_cache *cache, int number, const cell *entered, grid *floor,
                        work_budget *work);

int forecast_cache_shifts_done(const forecast_cache *cache, int number); // as wall_forecast_shifts_done
