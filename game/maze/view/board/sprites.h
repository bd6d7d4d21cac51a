// Sprites: the emoji and pictures that a theme puts in place of the game's own shapes.
#pragma once

#include "game/maze/view/context.h"

// Both give NULL where the usual shape stays: the theme names nothing, or an emoji that the font lacks.
const atlas_entry *sprite_find(canvas *frame, const theme_figure *figure, float side); // in pixels
const atlas_entry *figure_sprite(const view_context *ctx, figure_id which);

// `scale` is 1 each way at rest. Does nothing for a NULL sprite.
void sprite_draw(const view_context *ctx, const atlas_entry *sprite, point centre, point scale,
                 float opacity);

// Sets an actor off from the floor, which its own lamp has made bright.
void sprite_draw_shadow(const view_context *ctx, point centre, float radius);
