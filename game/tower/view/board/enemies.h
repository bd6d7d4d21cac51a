// Draws the enemies on the road, with their health bars and the badges of their traits.
#pragma once

#include "game/tower/view/context.h"

typedef struct {
    uint32_t id;
    float health, trailing; // from 0 to 1; `trailing` lags, to show the damage just taken
    float hit_flash;        // from 1 to 0
    bool faces_right;
    point pixel, heading; // in the frame being drawn
} enemy_motion;

// Ready to use when zeroed. An enemy's slot comes from its id. Should two share one, a flash may be missed.
typedef struct {
    enemy_motion motions[2 * TOWER_MAX_ENEMIES];
} enemies_view;

void enemies_view_advance(enemies_view *enemies, const tower_state *state, float seconds);
void enemies_view_draw(enemies_view *enemies, const tower_view_context *ctx);

// Health bars and badges, which go over the shots and hits. Call it after enemies_view_draw.
void enemies_view_draw_bars(enemies_view *enemies, const tower_view_context *ctx);

float enemies_view_side(const tower_course *course, int age, int breed); // in cells

static inline bool tower_breed_is_fast(const tower_breed *breed) {
    return breed->speed_percent >= 125;
}
