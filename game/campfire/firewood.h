// A log with its bark and its cut ends, whether on the pile, in his hands or in the fire.
#pragma once

#include "engine/gfx/voxel/scene3d.h"

typedef struct {
    float glow;  // how much of its own colour shows through the dark
    float burnt; // from 0 to 1, at which nothing is left
} firewood_look;

// `place` is the transform of a cylinder of the log's size.
void firewood_add(solid_list *list, mat4s place, firewood_look look);
