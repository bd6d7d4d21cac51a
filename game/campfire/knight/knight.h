// The knight at the campfire: told what to do at any moment, he finds his own way to doing it.
// Metres, y up, the fire at the origin. The same calls always give the same knight.
#pragma once

#include "engine/gfx/diorama.h"

typedef enum {
    KNIGHT_SIT,
    KNIGHT_WOOD,
    KNIGHT_SWORD,
    KNIGHT_GAZE,
    KNIGHT_SLEEP,
    KNIGHT_ROAST,
    KNIGHT_ACTION_COUNT
} knight_action;

// Bits of what happened in one tick.
typedef enum {
    KNIGHT_FOOTSTEP = 1 << 0,
    KNIGHT_SWORD_DRAWN = 1 << 1,
    KNIGHT_SWORD_SWISH = 1 << 2,
    KNIGHT_SWORD_PLANTED = 1 << 3,
    KNIGHT_SWORD_SHEATHED = 1 << 4,
    KNIGHT_LOG_PICKED = 1 << 5,
    KNIGHT_LOG_LANDED = 1 << 6, // in the fire
    KNIGHT_SIZZLE = 1 << 7,
    KNIGHT_SNORE = 1 << 8,
    KNIGHT_LOG_THROWN = 1 << 9,
    KNIGHT_RUSTLE = 1 << 10, // he sits, lies down or gets up
    KNIGHT_BITE = 1 << 11,
} knight_event;

typedef struct {
    knight_action action; // the one chosen last; wood gives way to sitting once the logs are thrown
    bool arrived;         // he is at that action's place and doing it
    vec3s position;       // on the ground under him
    float facing;   // he looks along (sin facing, 0, cos facing); continuous, so it may pass a full turn
    vec3s focus;    // what a camera should frame: near his chest, and steadier than he is
    vec3s smoke_at; // the food on his stick
    float smoke;    // how much rises from it, from 0 to 1
} knight_status;

typedef struct knight knight;

// He starts at the place of `action`, doing it. Null when memory runs out.
knight *knight_create(knight_action action);
void knight_destroy(knight *hero);

// Each choice of wood adds one log; choosing any other action again changes nothing.
void knight_choose(knight *hero, knight_action action);

// Advances by 1 / TICKS_PER_SECOND and returns the knight_event bits of that tick.
unsigned knight_tick(knight *hero);

knight_status knight_describe(const knight *hero);

// Adds him, and the things that he handles, to `list`. The letters of his sleep turn to face `eye`.
void knight_draw(const knight *hero, vec3s eye, solid_list *list);
