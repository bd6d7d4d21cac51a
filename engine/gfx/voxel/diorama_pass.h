// Draws a diorama: its solids' surfaces go into small buffers, and each large pixel is then lit once.
// Internal to gfx.
#pragma once

#include "engine/gfx/light/pyramid.h"
#include "engine/gfx/voxel/diorama.h"

typedef struct diorama_pass diorama_pass;

typedef struct {
    const canvas *frame; // which has a diorama
    const program_set *programs;
    const pyramid *glow;
    GLuint no_attributes; // the vertex array that is bound before and after
} diorama_pass_desc;

// NULL when memory or the driver refuses.
diorama_pass *diorama_pass_create(void);
void diorama_pass_destroy(diorama_pass *pass);

// Makes the small picture. False when the driver refuses its size.
bool diorama_pass_draw(diorama_pass *pass, const diorama_pass_desc *desc);

// Covers `surface`, which is bound, with that picture.
void diorama_pass_show(const diorama_pass *pass, const program_set *programs, const target *surface);
