// What events leave behind for a moment: sparks, rings, beams, floating gold and a shaking board.
#pragma once

#include "engine/gfx/draw/particles.h"
#include "game/tower/view/stage.h"

typedef enum {
    FLARE_RING,
    FLARE_BLAST,
    FLARE_BEAM,
    FLARE_GHOST,
    FLARE_GOLD,
    FLARE_COST,
    FLARE_LIVES
} flare_kind;

typedef struct {
    flare_kind kind;
    point place, from;
    float radius; // in cells
    rgba colour;
    uint32_t emoji; // of a ghost
    big amount;
    float life, left; // seconds
} tower_flare;

enum { TOWER_FLARES = 160 };

// Ready to use when zeroed. A new flare takes the place of the oldest.
typedef struct {
    particles sparks; // in cells, along the screen's axes
    tower_flare flares[TOWER_FLARES];
    int next_flare;
    float quake; // in cells
    float wound; // from 1 to 0, after a leak
} tower_effects;

void tower_effects_observe(tower_effects *effects, const tower_stage *on, const tower_event *event);
void tower_effects_advance(tower_effects *effects, float seconds);
void tower_effects_draw(const tower_effects *effects, const tower_stage *on);
point tower_effects_shake(const tower_effects *effects, const tower_stage *on); // in whole pixels
