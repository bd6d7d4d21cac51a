// The light and debris that events leave behind.
//
// - A ring is a shock wave: a circle of light that grows and fades.
// - A flash is a light on the board that dies away, with or without rays.
// - A comet flies from the player to the door that has just been unlocked.
// - A pickup is what rises from a cell whose coin or key was taken.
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
    lamp light;
    float rays; // their length; 0 for none
    rgba colour;
} flash_effect;

typedef struct {
    point from, to;
    float age, life;
    bool has_key;
} comet_effect;

static const float COMET_ARRIVAL = 0.7f; // the share of its life after which its head is at the door

typedef struct {
    point at;
    float age, life;
    bool is_key;
} pickup_effect;

enum { MOST_RINGS = 8, MOST_FLASHES = 8, MOST_PICKUPS = 6 };

// Ready to use when zeroed. Lengths are in cells.
typedef struct {
    particles sparks;
    ring_effect rings[MOST_RINGS];
    flash_effect flashes[MOST_FLASHES];
    pickup_effect pickups[MOST_PICKUPS];
    comet_effect comet;
    unsigned rings_made, flashes_made, pickups_made;
    float shake;
    float burst_in; // seconds until a crushed player bursts
    float door_spark_due;
} effects;

// A ring that grows to `reach` in `life` seconds, and a burst of sparks that fly `speed` cells a second.
void effects_add_ring(effects *all, point at, float reach, float life, rgba colour);
void effects_add_sparks(effects *all, point at, int count, float speed, rgba colour);

// `age` is left zero. The oldest flash gives way when there are too many.
void effects_add_flash(effects *all, flash_effect flash);

// Sparks from the walls that have just slammed shut, and motes from those that have begun to dissolve.
void effects_add_wall_debris(effects *all, const board_view *board, const view_context *ctx);

void effects_observe(effects *all, const maze_event *event, const view_context *ctx);
void effects_advance(effects *all, const view_context *ctx, float seconds);
void effects_draw(const effects *all, const view_context *ctx);

// How far the board is thrown off its place just now, in cells.
point effects_shake(const effects *all, const view_context *ctx);
