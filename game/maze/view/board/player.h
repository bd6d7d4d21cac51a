// The player's disc, with its trail, shield and compass needle.
#pragma once

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/context.h"

enum { TRAIL_POINTS = 20 };

typedef struct {
    cell cell;                 // where the last event left it
    spring glide;              // in cells
    point trail[TRAIL_POINTS]; // where it has been at even moments, the newest first
    float trail_due;
    struct {
        cell from;
        float left; // from 1 down to 0
    } slide;        // toward `cell`
    // Each runs from 0 to 1.
    float presence, shield, needle, danger;
} player_view;

void player_place(player_view *player, cell at);

// For a move that was no step. It glides to a neighbouring cell, and appears afresh on any other.
void player_move(player_view *player, cell to);

// For pushes in a straight line, which the rules have already finished. It glides there at an even pace.
void player_slide(player_view *player, cell from, cell to);
float player_slide_seconds(cell from, cell to);

static inline bool player_is_sliding(const player_view *player) {
    return player->slide.left > 0;
}

void player_bump(player_view *player, direction way);
void player_advance(player_view *player, const maze_state *state, float seconds);
void player_draw(const player_view *player, const view_context *ctx);
