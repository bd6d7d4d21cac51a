// A picture at five halving sizes, for the dual filter that blurs the glow and the veil.
// Its base has a fixed number of lines, so a blur looks the same at any resolution. Internal to gfx.
#pragma once

#include "engine/gfx/target.h"

enum { PYRAMID_LEVELS = 5 };

typedef struct {
    target levels[PYRAMID_LEVELS];
    target finished; // see glow.glsl
} pyramid;

// `finished` takes the size of `finished_level`.
bool pyramid_fit(pyramid *stack, rect screen, int finished_level);
void pyramid_free(pyramid *stack);

// How far from its source, in screen pixels, the deepest blur carries light.
float pyramid_reach(const pyramid *stack);

// Blurs level 0 in place, through `depth` smaller levels.
void pyramid_blur(const pyramid *stack, const program_set *programs, int depth);

// Turns the emitters in level `first` (0, or 1 to save time) into their glow, in level 1: a tight core and a
// wide halo. They lie within `lit`, less the reach, and the rest is left black.
void pyramid_bloom(const pyramid *stack, const program_set *programs, int first, rect lit);

// Writes that glow into `finished`, within `area` but outside `hole`.
void pyramid_finish(const pyramid *stack, const program_set *programs, rect area, rect hole, float strength);

// The same with a light map added, within `area`.
void pyramid_finish_lit(const pyramid *stack, const program_set *programs, const target *light, rect area,
                        float strength);
