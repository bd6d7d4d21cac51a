// One of a canvas's lists in a GPU buffer, drawn with instancing: one quad for each item. Internal to gfx.
#pragma once

#include "engine/base/common.h"

#include <glad/gl.h>

typedef enum {
    INSTANCES_EMITTER,
    INSTANCES_LIGHT,
    INSTANCES_TILE,
    INSTANCES_WALL,
    INSTANCES_SHAPE,
    INSTANCES_SPRITE,
    INSTANCES_KIND_COUNT
} instance_kind;

typedef struct {
    instance_kind kind;
    GLuint vertex_array, buffer;
} instance_list;

instance_list instances_create(instance_kind kind);
void instances_free(instance_list *list);

// `items` are the canvas's structs for this kind.
void instances_upload(const instance_list *list, const void *items, int count);
void instances_draw(const instance_list *list, int first, int count);
void instances_draw_outlines(const instance_list *list, int first, int count); // for outline.vert
void instances_draw_points(const instance_list *list, int first, int count);   // a vertex an item
