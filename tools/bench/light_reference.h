// Direct light by brute force, to judge the renderer's by: many rays to each lamp's disc, in tiny steps. It
// shares no code with the renderer, only the size of a wall and of a lamp, and how light falls off.
// Lengths are in cells.
#pragma once

#include "engine/gfx/geometry.h"

enum { SCENE_SIDE = 13, SCENE_LAMPS = 32 };

static const float LAMP_BRIGHTNESS = 0.9f; // under a lamp of intensity 1, as in lamp.vert

typedef struct {
    point centre;
    float radius, intensity;
} scene_lamp;

typedef struct {
    bool walls[SCENE_SIDE][SCENE_SIDE]; // of MATERIAL_BLOCKS
    scene_lamp lamps[SCENE_LAMPS];
    int lamp_count;
} light_scene;

double light_reference_at(const light_scene *board, point at);
