// Draws a 3D scene: its solids' surfaces go into small buffers, and each large pixel is then lit once.
// Internal to gfx.
#pragma once

#include "engine/gfx/light/pyramid.h"
#include "engine/gfx/voxel/scene3d.h"

typedef struct scene3d_pass scene3d_pass;

typedef struct {
    const canvas *frame; // which has a scene3d
    const program_set *programs;
    const pyramid *glow;
    GLuint no_attributes; // the vertex array that is bound before and after
} scene3d_pass_desc;

// NULL when memory or the driver refuses.
scene3d_pass *scene3d_pass_create(void);
void scene3d_pass_destroy(scene3d_pass *pass);

// Makes the small picture. False when the driver refuses its size.
bool scene3d_pass_draw(scene3d_pass *pass, const scene3d_pass_desc *desc);

// Covers `surface`, which is bound, with that picture.
void scene3d_pass_show(const scene3d_pass *pass, const program_set *programs, const target *surface);
