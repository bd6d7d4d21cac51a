// Everything that stands still: the ground, the forest, what grows, and the knight's things.
// It is the same for every seed, since the cameras are composed on it.
#pragma once

#include "game/campfire/layout.h"

enum { CLEARING_TEXELS = 400 };

typedef struct {
    scene3d_static set;
    texel floor[CLEARING_TEXELS][CLEARING_TEXELS];
} clearing;

// `place` is zeroed, and must not move afterwards.
void clearing_build(clearing *place);

// Its parts, in forest.c, undergrowth.c and props.c.
void forest_plant(solid_list *list);
void undergrowth_plant(solid_list *list);
void props_lay_out(solid_list *list);

// 1 where the knight has trodden the earth bare, falling to 0 in the grass.
float clearing_wear(vec3s at);
