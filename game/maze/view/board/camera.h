// Fits the board into its room, or follows the player over one that is too large to read whole.
#pragma once

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/context.h"

// Lengths are in cells.
typedef struct {
    spring focus;
    point reach; // half of the window, as last drawn; 0 before that
} camera;

void camera_place(camera *cam, point at);
void camera_advance(camera *cam, const grid *board, point player, float seconds);

// The shape (width over height) that the board's window would like to have in `area`.
float camera_aspect(const grid *board, const view_options *options);

// Whether the board is legible when all of it is in `room`.
bool camera_shows_whole(const grid *board, rect room, const view_options *options);

// Sets the context's size, window and origin, all in whole pixels. `room` is the board's share of `area`.
void camera_aim(camera *cam, view_context *ctx, rect room, const view_options *options);
