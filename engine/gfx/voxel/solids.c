#include "engine/gfx/voxel/solids.h"

#include <stdlib.h>

enum { ROWS = 3, INSTANCE_ATTRIBUTES = ROWS + 2, KINDS = SOLID_SHAPES * 2 };
enum { LONGEST_GAP = 4 }; // drawing this many unseen solids costs less than another draw call

static const float RING_WIDTH = 4;
static const float OUTERMOST_RING = 3;

static const void *offset_of(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): GL's way to say offset
}

void solid_batch_create(solid_batch *group, const solid_meshes *meshes) {
    glGenVertexArrays(1, &group->vertex_array);
    glGenBuffers(1, &group->buffer);
    glBindVertexArray(group->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, meshes->indices);
    glBindBuffer(GL_ARRAY_BUFFER, meshes->vertices);
    glEnableVertexAttribArray(0);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, NULL);
    for (GLuint i = 1; i <= INSTANCE_ATTRIBUTES; i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribDivisor(i, 1);
    }
}

void solid_batch_free(solid_batch *group) {
    glDeleteVertexArrays(1, &group->vertex_array);
    glDeleteBuffers(1, &group->buffer);
}

// Solids of one kind can share a draw call.
static int kind_of(const solid_instance *one) {
    return one->shape * 2 + one->casts_shadow;
}

static void upload(const solid_batch *group, GLenum usage) {
    glBindBuffer(GL_ARRAY_BUFFER, group->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof(solid_instance) * group->sorted.count,
                 group->sorted.items, usage);
}

void solid_batch_stream(solid_batch *group, const solid_list *list) {
    group->sorted.count = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        for (int i = 0; i < list->count; i++) {
            if (kind_of(&list->items[i]) == kind) {
                group->sorted.items[group->sorted.count++] = list->items[i];
            }
        }
    }
    upload(group, GL_STREAM_DRAW);
}

// By kind, then in rings about the origin, then around each ring.
static float rank_of(const solid_instance *one) {
    const float x = one->rows[0][3];
    const float z = one->rows[2][3];
    const float ring = fminf(floorf(hypotf(x, z) / RING_WIDTH), OUTERMOST_RING);
    return (float)kind_of(one) * (OUTERMOST_RING + 1) + ring + atan2f(x, z) / (TAU + 1);
}

static int by_rank(const void *a, const void *b) {
    const float difference = rank_of(a) - rank_of(b);
    return (difference > 0) - (difference < 0);
}

void solid_batch_keep(solid_batch *group, const solid_list *list) {
    group->sorted = *list;
    qsort(group->sorted.items, (size_t)list->count, sizeof(solid_instance), by_rank);
    upload(group, GL_STATIC_DRAW);
}

static bool is_seen(const solid_instance *one, const vec4s planes[6]) {
    const vec4s centre = {{one->rows[0][3], one->rows[1][3], one->rows[2][3], 1}};
    for (int i = 0; i < 6; i++) {
        if (glms_vec4_dot(planes[i], centre) < -one->radius) {
            return false;
        }
    }
    return true;
}

static void draw_run(const solid_batch *group, const solid_meshes *meshes, int first, int count) {
    // OpenGL 3.3 cannot start a draw at a later instance, so the attributes start there instead.
    const GLsizei stride = sizeof(solid_instance);
    const size_t start = (size_t)first * sizeof(solid_instance);
    for (GLuint row = 0; row < ROWS; row++) {
        glVertexAttribPointer(1 + row, 4, GL_FLOAT, GL_FALSE, stride, offset_of(start + row * sizeof(vec4)));
    }
    glVertexAttribPointer(1 + ROWS, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          offset_of(start + offsetof(solid_instance, colour)));
    glVertexAttribPointer(2 + ROWS, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          offset_of(start + offsetof(solid_instance, finish)));
    const int *indices = &meshes->first[group->sorted.items[first].shape];
    glDrawElementsInstanced(GL_TRIANGLES, indices[1] - indices[0], GL_UNSIGNED_SHORT,
                            offset_of((size_t)indices[0] * sizeof(uint16_t)), count);
}

void solid_batch_draw(const solid_batch *group, const solid_meshes *meshes, mat4s projection,
                      bool casters_only) {
    vec4s planes[6];
    glms_frustum_planes(projection, planes);
    glBindVertexArray(group->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, group->buffer);
    const solid_instance *items = group->sorted.items;
    int first = 0;
    int end = 0;
    for (int i = 0; i < group->sorted.count; i++) {
        if ((casters_only && !items[i].casts_shadow) || !is_seen(&items[i], planes)) {
            continue;
        }
        if (end > first && (i - end > LONGEST_GAP || kind_of(&items[i]) != kind_of(&items[first]))) {
            draw_run(group, meshes, first, end - first);
            first = end;
        }
        first = end > first ? first : i;
        end = i + 1;
    }
    if (end > first) {
        draw_run(group, meshes, first, end - first);
    }
}
