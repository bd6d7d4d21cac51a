// The knight at the campfire: told what to do at any moment, he finds his own way to doing it.
// Metres, y up, the fire at the origin. The same calls always give the same knight.
#pragma once

#include "engine/gfx/voxel/scene3d.h"
#include "game/campfire/actions.h"

typedef struct {
    campfire_action action; // the one chosen last; wood gives way to sitting once the logs are thrown
    bool arrived;           // he is at that action's place and doing it
    vec3s position;         // on the ground under him
    float facing;   // he looks along (sin facing, 0, cos facing); continuous, so it may pass a full turn
    vec3s focus;    // what a camera should frame: near his chest, and steadier than he is
    vec3s smoke_at; // the food on his stick
    float smoke;    // how much rises from it, from 0 to 1
} knight_status;

typedef struct knight knight;

// He starts at the place of `action`, doing it. Null when memory runs out.
knight *knight_create(campfire_action action);
void knight_destroy(knight *hero);

// Each choice of wood adds one log; choosing any other action again changes nothing.
void knight_choose(knight *hero, campfire_action action);

// Advances by 1 / TICKS_PER_SECOND and returns the campfire_event bits of that tick.
unsigned knight_tick(knight *hero);

knight_status knight_get_status(const knight *hero);

// Adds him, and the things that he handles, to `list`. The Zs over him as he sleeps turn to face `eye`.
void knight_draw(const knight *hero, vec3s eye, solid_list *list);
