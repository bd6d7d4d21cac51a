// Steers the knight across the camp, round the fire and whatever else stands in the way.
#pragma once

#include "game/campfire/layout.h"

// The heading on which to set out from `from` for `goal`.
float route_heading(camp_spot from, camp_spot goal);

// Moves `spot`, on the way to `goal`, clear of all those things.
camp_spot route_keep_clear(camp_spot spot, camp_spot goal);

// So far to the left of `from` and so far ahead of it, with the same heading.
camp_spot route_offset(camp_spot from, float left, float ahead);
