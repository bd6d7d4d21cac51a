// The road: a channel between two neon rims, in which light flows from the portal to the home.
#pragma once

#include "game/tower/view/context.h"

// `alarm` is from 0 to 1, and turns the road toward the colour of danger.
void tower_road_draw(const tower_view_context *ctx, float alarm);

// The light that the road sheds on its cell number `index`; alpha is its strength.
rgba tower_road_light(const tower_view_context *ctx, int index, float alarm);
