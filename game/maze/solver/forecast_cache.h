// Every state that the walls can be in on a beat, and which leads to which, worked out as it is asked for.
// A state is a page. Walls that repeat come back to the same page, however the player got there.
#pragma once

#include "game/maze/solver/grid_pool.h"
#include "game/maze/solver/wall_forecast.h"

enum { ATLAS_FIRST_PAGE = 0, ATLAS_FULL = -1 };

typedef struct {
    wall_forecast outlook; // scratch
    buffer pages, layouts;
    grid_pool floors;
    int *slots; // pages by identity, each one higher
} wall_atlas;

// False when memory runs out. Close it either way.
bool atlas_open(wall_atlas *atlas, const maze_state *from);
void atlas_close(wall_atlas *atlas);

// The page after a beat, or ATLAS_FULL. `entered` is as for wall_forecast_beat. `floor` gets the cells that
// stay open through the beat.
int atlas_turn(wall_atlas *atlas, int page, const cell *entered, grid *floor, work_budget *work);

int atlas_shifts_done(const wall_atlas *atlas, int page); // as wall_forecast_shifts_done
