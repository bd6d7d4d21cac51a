// The light and debris that events leave behind: sparks, rings, floating numbers and a shake.
#pragma once

#include "engine/gfx/draw/particles.h"
#include "game/maze/view/context.h"

typedef struct {
    point at;
    float age, life, reach;
    rgba colour;
} ring_effect;

typedef struct {
    point at;
    float age, life;
} coin_effect;

enum { MOST_RINGS = 8, MOST_COIN_EFFECTS = 6 };

// Ready to use when zeroed. Lengths are in cells.
typedef struct {
    particles sparks;
    ring_effect rings[MOST_RINGS];
    coin_effect coins[MOST_COIN_EFFECTS];
    unsigned rings_made, coins_made;
    float shake;
    float door_spark_due;
} effects;

// A ring that grows to `reach` in `life` seconds, and a burst of sparks that fly `speed` cells a second.
void effects_add_ring(effects *all, point at, float reach, float life, rgba colour);
void effects_add_sparks(effects *all, point at, int count, float speed, rgba colour);

void effects_observe(effects *all, const maze_event *event, const view_context *ctx);
void effects_advance(effects *all, const view_context *ctx, float seconds);
void effects_draw(const effects *all, const view_context *ctx);

// How far the board is thrown off its place just now, in cells.
point effects_shake(const effects *all, const view_context *ctx);
