// Draws the towers. Each is an emoji on a turret (turret.h), with a badge for its level.
#pragma once

#include "game/tower/view/context.h"

typedef struct {
    uint32_t id;
    point place;       // it slides after a move
    point aim;         // the place of its last target
    float recoil, pop; // fade from 1 to 0 after a shot, and after a change to the tower
} tower_motion;

// Ready to use when zeroed.
typedef struct {
    tower_motion motions[TOWER_MAX_TOWERS];
} towers_view;

void towers_view_observe(towers_view *towers, const tower_state *state, const tower_event *event);
void towers_view_advance(towers_view *towers, const tower_state *state, float seconds);

// The tower with the id `lifted` is being carried, and is drawn faintly in its cell.
void towers_view_draw(const towers_view *towers, const tower_view_context *ctx, uint32_t lifted);

// Draws a tower that stands on no cell, such as the one being carried.
void towers_view_draw_loose(const tower_view_context *ctx, int kind, int level, point centre);
