// The short-lived effects that events start: sparks, rings, beams, shock waves, floating numbers and a
// shaking board.
#pragma once

#include "engine/gfx/draw/particles.h"
#include "game/tower/view/board/lights.h"

typedef enum {
    TOWER_EFFECT_RING,
    TOWER_EFFECT_BLAST,
    TOWER_EFFECT_BEAM,
    TOWER_EFFECT_FLASH, // a small star, where a shot lands
    TOWER_EFFECT_NOVA,  // a great one, for a merge and for a boss
    TOWER_EFFECT_GHOST, // the fading picture of a killed enemy
    TOWER_EFFECT_GOLD,  // this and the next two are floating numbers
    TOWER_EFFECT_COST,
    TOWER_EFFECT_LIVES
} tower_effect_kind;

typedef struct {
    tower_effect_kind kind;
    point place, from;
    float radius; // in cells
    rgba colour;
    uint32_t emoji; // of a ghost
    big amount;
    float life, left; // seconds in all, and still to go
} tower_effect;

enum { TOWER_MAX_EFFECTS = 160 };

// Ready to use when zeroed. A new effect takes the place of the oldest.
typedef struct {
    particles sparks; // in cells, along the screen's axes
    tower_effect list[TOWER_MAX_EFFECTS];
    int next;
    tower_shock_wave shock_waves[TOWER_MAX_SHOCK_WAVES];
    float boss_alarm; // fades from 1 to 0 after a boss has entered
    float shake;      // in cells
    float leak_flash; // fades from 1 to 0 after an enemy has reached the home
} tower_effects;

void tower_effects_observe(tower_effects *effects, const tower_view_context *ctx, const tower_event *event);
void tower_effects_advance(tower_effects *effects, float seconds);
void tower_effects_turn(tower_effects *effects); // when the board is turned on its end, or back

// In this order: under the towers, over the enemies, and over their health bars.
void tower_effects_draw_under(const tower_effects *effects, const tower_view_context *ctx);
void tower_effects_draw(const tower_effects *effects, const tower_view_context *ctx);

void tower_effects_draw_sprites(const tower_effects *effects, const tower_view_context *ctx);

// From 0 to 1: how far the road and the frame have turned to the colour of danger.
float tower_effects_alarm(const tower_effects *effects, const tower_view_context *ctx);
point tower_effects_shake(const tower_effects *effects, const tower_view_context *ctx); // in whole pixels
