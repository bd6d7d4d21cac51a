// The body on which a tower's emoji stands. Its level shows without the number being read:
//
//   it grows, and shines farther, up to level 9;
//   from level 2 it has as many blades as its level, up to 12, shaped by the style of its shots;
//   every two levels make a tier, which adds a second ring, then gold, then satellites, then a corona.
#pragma once

#include "game/tower/view/context.h"

typedef struct {
    point centre; // in pixels
    float size;   // of a cell, in pixels, and more or less while it bounces
    int level;
    tower_shot_style style;
    rgba colour;
    float spin; // of its blades, as an angle
    float heat; // from 0 to 1, just after a shot
} tower_turret;

float tower_turret_growth(int level); // from 0 to 1
float tower_turret_radius(int level); // of its round body, in cells

// Its parts reach into the cells around, so draw each part of every tower before the next part of any.
void tower_turret_draw_foot(const tower_view_context *ctx, const tower_turret *turret);
void tower_turret_draw_blades(const tower_view_context *ctx, const tower_turret *turret);
void tower_turret_draw_body(const tower_view_context *ctx, const tower_turret *turret);
