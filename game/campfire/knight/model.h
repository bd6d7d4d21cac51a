// What the knight and his things are made of: a table of solids, each fixed to a joint.
#pragma once

#include "game/campfire/firewood.h"
#include "game/campfire/knight/rig.h"

typedef enum {
    MATERIAL_STEEL,
    MATERIAL_BRIGHT_STEEL,
    MATERIAL_MAIL,
    MATERIAL_SLIT,
    MATERIAL_GOLD,
    MATERIAL_LEATHER,
    MATERIAL_TABARD,
    MATERIAL_EMBLEM,
    MATERIAL_PLUME,
    MATERIAL_CAPE,
    MATERIAL_CAPE_FOLD,
    MATERIAL_BLADE,
    MATERIAL_BARK,
    MATERIAL_WOOD,
    MATERIAL_PEELED_WOOD,
    MATERIAL_MEAT,
    MATERIALS
} knight_material;

typedef struct {
    float browned, eaten; // from 0 to 1
} knight_food;

// A box of it, yet to be placed.
solid model_material(knight_material material);

// Everything but the cape and the logs.
void model_draw(const knight_rig *rig, knight_food food, solid_list *list);

void model_draw_log(const transform *log, firewood_look look, solid_list *list);

// The transform of a slab over four corners, given row by row.
mat4s model_panel(const vec3s corners[4], float thickness);
