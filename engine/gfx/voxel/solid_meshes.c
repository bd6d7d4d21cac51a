// Every shape is a lathe of a few rings. Corners are shared and there are no normals: the fragment shader
// finds a face's own, which leaves a third as many vertices to transform.
#include "engine/gfx/voxel/solids.h"

enum { MOST_RINGS = 4, MOST_VERTICES = 128, MOST_INDICES = 512 };

// Bottom to top. A radius is to the middle of a side, and 0 makes a point.
typedef struct {
    int sides, ring_count;
    struct {
        float height, radius;
    } rings[MOST_RINGS];
} profile;

static const profile PROFILES[SOLID_SHAPES] = {
    [SOLID_BOX] = {4, 2, {{-0.5f, 0.5f}, {0.5f, 0.5f}}},
    [SOLID_PYRAMID] = {4, 2, {{-0.5f, 0.5f}, {0.5f, 0}}},
    [SOLID_CYLINDER] = {8, 2, {{-0.5f, 0.5f}, {0.5f, 0.5f}}},
    [SOLID_CONE] = {7, 2, {{-0.5f, 0.45f}, {0.5f, 0}}},
    [SOLID_BALL] = {6, 4, {{-0.5f, 0.22f}, {-0.2f, 0.44f}, {0.2f, 0.44f}, {0.5f, 0.22f}}},
};

typedef struct {
    vec3s vertices[MOST_VERTICES];
    uint16_t indices[MOST_INDICES];
    int vertex_count, index_count;
} mesh_builder;

static void add_triangle(mesh_builder *mesh, int a, int b, int c) {
    if (a != b && b != c && c != a) {
        mesh->indices[mesh->index_count++] = (uint16_t)a;
        mesh->indices[mesh->index_count++] = (uint16_t)b;
        mesh->indices[mesh->index_count++] = (uint16_t)c;
    }
}

static void add_shape(mesh_builder *mesh, const profile *form) {
    enum { MOST_SIDES = 8 };
    int corners[MOST_RINGS][MOST_SIDES] = {{0}};
    const int sides = form->sides;
    for (int ring = 0; ring < form->ring_count; ring++) {
        const float radius = form->rings[ring].radius / cosf(TAU / 2 / (float)sides);
        for (int i = 0; i < sides; i++) {
            const float angle = TAU * ((float)i + 0.5f) / (float)sides;
            if (radius > 0 || i == 0) {
                mesh->vertices[mesh->vertex_count++] =
                    (vec3s){{radius * sinf(angle), form->rings[ring].height, radius * cosf(angle)}};
            }
            corners[ring][i] = mesh->vertex_count - 1;
        }
    }
    const int top = form->ring_count - 1;
    for (int i = 0; i < sides; i++) {
        const int next = (i + 1) % sides;
        add_triangle(mesh, corners[0][0], corners[0][next], corners[0][i]);
        add_triangle(mesh, corners[top][0], corners[top][i], corners[top][next]);
        for (int ring = 0; ring < top; ring++) {
            add_triangle(mesh, corners[ring][i], corners[ring][next], corners[ring + 1][next]);
            add_triangle(mesh, corners[ring][i], corners[ring + 1][next], corners[ring + 1][i]);
        }
    }
}

solid_meshes solid_meshes_create(void) {
    solid_meshes meshes = {0};
    mesh_builder mesh = {0};
    for (int form = 0; form < SOLID_SHAPES; form++) {
        add_shape(&mesh, &PROFILES[form]);
        meshes.first[form + 1] = mesh.index_count;
    }
    glGenBuffers(1, &meshes.vertices);
    glBindBuffer(GL_ARRAY_BUFFER, meshes.vertices);
    glBufferData(GL_ARRAY_BUFFER, sizeof mesh.vertices, mesh.vertices, GL_STATIC_DRAW);
    glGenBuffers(1, &meshes.indices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, meshes.indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof mesh.indices, mesh.indices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
    return meshes;
}

void solid_meshes_free(solid_meshes *meshes) {
    glDeleteBuffers(1, &meshes->vertices);
    glDeleteBuffers(1, &meshes->indices);
    *meshes = (solid_meshes){0};
}
