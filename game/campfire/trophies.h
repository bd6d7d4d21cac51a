// The trophies that the player has won, on a shelf behind the knight's pack. There is no shelf until the
// first.
#pragma once

#include "engine/gfx/voxel/scene3d.h"

enum { CAMP_TROPHIES = 6 };

void trophies_draw(int count, solid_list *list);
