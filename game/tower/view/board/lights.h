// Light on the tower defense's board, of which a frame has a bounded amount however crowded the board is.
//
//   lamp         lights the ground and the scenery around it, and may throw shadows of towers and scenery
//   shock wave   a ring of light that runs outward through the ground
#pragma once

#include "game/tower/view/context.h"

// Each use has its own share of the lamps, so that a hail of shots cannot put out the towers.
typedef enum { LAMP_LANDMARK, LAMP_TOWER, LAMP_ENEMY, LAMP_SHOT, LAMP_HIT, LAMP_USE_COUNT } tower_lamp_use;

enum { TOWER_MAX_LAMPS_OF_USE = 40, TOWER_MAX_SHOCK_WAVES = 4 };

// The lamps of this frame so far, by use. Ready to use when zeroed.
struct tower_lamps {
    int counts[LAMP_USE_COUNT];
    light_desc added[LAMP_USE_COUNT][TOWER_MAX_LAMPS_OF_USE];
};

// `radius` is in cells. A lamp is dimmed where others of its use already shine, so that a crowd does not turn
// the ground white. One beyond its use's share is left out.
void tower_lamp_add(const tower_view_context *ctx, tower_lamp_use use, point pixel, float radius, rgba colour,
                    float intensity);

typedef struct {
    point place;
    float reach; // in cells
    rgba colour;
    float life, left; // seconds in all, and still to go
} tower_shock_wave;

// The light that TOWER_MAX_SHOCK_WAVES waves leave at a place; alpha is its strength.
rgba tower_shock_light(const tower_shock_wave *waves, point place);

// Two lights on one floor, as one. Alpha is the strength of each.
rgba tower_light_sum(rgba a, rgba b);
