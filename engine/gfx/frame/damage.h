// Finds the parts of a frame that differ from the one before, so that only those are drawn again. That pays
// on a software rasteriser while the backdrop stands still. It calls no GL. Internal to gfx.
//
// The board counts as changed in every frame. On each of its four sides, the damage is the box round the
// shapes and sprites there that have changed.
#pragma once

#include "engine/gfx/draw/canvas.h"

enum { DAMAGE_MOST_INSTANCES = 1024 }; // beside the board

typedef struct {
    uint64_t hash;
    rect bounds;
} drawn_instance;

// Ready to use when zeroed.
typedef struct {
    uint64_t scenery_hash;
    bool kept; // the last frame's picture beside the board
    int count;
    drawn_instance instances[DAMAGE_MOST_INSTANCES];
} damage_history;

typedef struct {
    bool is_partial; // otherwise the whole frame is to be drawn, and need not be kept
    rect board;
    rect sides[RECT_SIDES]; // as rect_beside orders them; all of these are whole pixels, and none overlap
} damage;

// `scenery_hash` stands for all that shows beside the board apart from the shapes and sprites; 0 if that
// moves.
damage damage_find(damage_history *history, const canvas *frame, rect board, uint64_t scenery_hash);

void damage_forget(damage_history *history); // the next frame is then drawn whole
