// The fire: how well it burns, its flames and embers, and the light that they give.
#pragma once

#include "game/campfire/context.h"

typedef struct {
    int logs_added;
    float fuel;       // what its strength is heading for
    float strength;   // from FIRE_WEAKEST to 1
    float since_log;  // seconds
    float flare;      // leaps when a log lands, and dies away
    float slow_flare; // used instead of `flare` when flashes are reduced
} fire;

static const float FIRE_WEAKEST = 0.15f;

fire fire_start(void);
void fire_tick(fire *blaze);
void fire_add_log(fire *blaze);

float fire_height(const fire *blaze); // of its flames
scene3d_lamp fire_light(const fire *blaze, const camp_draw_context *ctx);
void fire_draw(const fire *blaze, const camp_draw_context *ctx, solid_list *list);
