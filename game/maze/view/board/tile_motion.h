// The animation that all tiles share. Each eases toward its pose, and a cell whose tile is replaced, as by a
// script, changes smoothly: the old tile shrinks away and the new one grows, or slides in from the next cell.
#pragma once

#include "game/maze/view/mechanic_view.h"

typedef struct {
    cell at, from; // `from` is `at` unless the tile has slid
    int old_tile;  // NO_TILE if there was none, or it has slid away
    float left;    // from 1 down to 0
} tile_change;

enum { MOST_TILE_CHANGES = 32 }; // any more show at once

typedef struct {
    tile_pose poses[TILES_MOST];
    tile_change changes[MOST_TILE_CHANGES];
    int change_count;
    maze_tiles shown; // as of the last frame
} tile_motion;

void tile_motion_begin(tile_motion *motion, const maze_state *state);

// While `is_sliding`, what the player will do at the end of the slide waits for them.
void tile_motion_advance(tile_motion *motion, const maze_state *state, bool is_sliding, float seconds);

const tile_change *tile_motion_change_at(const tile_motion *motion, cell at); // NULL for none

// The pose that a tile comes to rest in. `state` is NULL for the level as it begins.
tile_pose tile_pose_of(const maze_state *state, const maze_tiles *tiles, int tile);
