// A list of solids on the GPU, drawn as instances of a few meshes. Internal to gfx.
#pragma once

#include "engine/gfx/voxel/scene3d.h"

#include <glad/gl.h>

typedef struct {
    GLuint vertices, indices;
    int first[SOLID_SHAPES + 1]; // index of each shape
} solid_meshes;

typedef struct {
    GLuint vertex_array, buffer;
    solid_list sorted;
} solid_batch;

solid_meshes solid_meshes_create(void);
void solid_meshes_free(solid_meshes *meshes);

void solid_batch_create(solid_batch *group, const solid_meshes *meshes);
void solid_batch_free(solid_batch *group);

// For a list that is drawn once, and for one that stays: that is sorted so that neighbours cull together.
void solid_batch_stream(solid_batch *group, const solid_list *list);
void solid_batch_keep(solid_batch *group, const solid_list *list);

// Draws, with the program in use, those that `projection` can see.
void solid_batch_draw(const solid_batch *group, const solid_meshes *meshes, mat4s projection,
                      bool casters_only);
