// Patrols: actors that walk to and fro along a path, or round it if it ends where it begins.
#pragma once

#include "game/maze/rules/mechanic/mechanic_data.h"

enum { PATROL_MOST_WAYPOINTS = 16 };

typedef struct {
    int count;                             // at least 2
    cell waypoints[PATROL_MOST_WAYPOINTS]; // each differs from the one before; the rest is zero
} patrol_path;

typedef struct {
    int count;
    patrol_path items[ACTORS_MOST];
} patrol_params;

typedef no_state patrol_state;
