// Where a random item can be had among tiles. Behind a one-way tile, a slide or a crumbling bridge there may
// be no way back, so being in reach is not enough.
#pragma once

#include "game/maze/rules/level.h"

enum { ITEM_ROOM_GRADES = 3 };

// The level's free cells, from the best to all of them; each grade holds the one before:
// 1. The areas that one way from the start, by a drawn key, to the door leads through. Within an area the
//    player can go anywhere and come back, so one run can take every item in them.
// 2. What the player can reach, and where no actor begins.
// 3. The rest, which a script may open.
typedef struct {
    grid grades[ITEM_ROOM_GRADES];
} item_room;

item_room item_room_of(const maze_level *level);
