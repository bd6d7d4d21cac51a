// The knight's cape: a net of points that hangs from his shoulders, clear of his body, the fire and the
// ground.
#pragma once

#include "game/campfire/knight/rig.h"

enum { CAPE_ROWS = 7, CAPE_COLUMNS = 5 };

typedef struct {
    vec3s at[CAPE_ROWS][CAPE_COLUMNS]; // the first row is pinned, and the first column is on his right
    vec3s before[CAPE_ROWS][CAPE_COLUMNS];
} knight_cape;

// Hangs it, at rest.
void cape_start(knight_cape *cape, const knight_rig *rig);

// `wind` is from 0 to 1, and blows from ahead of him.
void cape_tick(knight_cape *cape, const knight_rig *rig, float wind, double time);

void cape_draw(const knight_cape *cape, solid_list *list);
