#include "engine/gfx/draw/instances.h"

#include "engine/gfx/light/walls.h"

enum { MOST_ATTRIBUTES = 7 };
enum { OUTLINE_VERTICES = 2 * (4 * 5 + 1) }; // a pair at five points of each corner, and the first again

// Every attribute has four components, unless it says otherwise.
typedef struct {
    GLenum type; // 0 ends the list
    size_t offset;
    bool pair;
} attribute;

static const struct {
    size_t stride;
    attribute attributes[MOST_ATTRIBUTES];
} LAYOUTS[INSTANCES_KIND_COUNT] = {
    [INSTANCES_EMITTER] = {sizeof(emitter_instance),
                           {{GL_FLOAT, offsetof(emitter_instance, centre)},
                            {GL_FLOAT, offsetof(emitter_instance, light)}}},
    [INSTANCES_TILE] = {sizeof(tile_instance),
                        {{GL_FLOAT, offsetof(tile_instance, cell), .pair = true},
                         {GL_UNSIGNED_BYTE, offsetof(tile_instance, floor)},
                         {GL_UNSIGNED_BYTE, offsetof(tile_instance, mark)},
                         {GL_UNSIGNED_BYTE, offsetof(tile_instance, block)},
                         {GL_UNSIGNED_BYTE, offsetof(tile_instance, rim)},
                         {GL_UNSIGNED_BYTE, offsetof(tile_instance, form)}}},
    [INSTANCES_LIGHT] = {sizeof(light_instance),
                         {{GL_FLOAT, offsetof(light_instance, centre)},
                          {GL_FLOAT, offsetof(light_instance, colour)}}},
    [INSTANCES_WALL] = {sizeof(wall_instance),
                        {{GL_FLOAT, offsetof(wall_instance, cell)},
                         {GL_FLOAT, offsetof(wall_instance, half_width)},
                         {GL_FLOAT, offsetof(wall_instance, visitor)},
                         {GL_UNSIGNED_BYTE, offsetof(wall_instance, sides)},
                         {GL_UNSIGNED_BYTE, offsetof(wall_instance, corners)},
                         {GL_UNSIGNED_BYTE, offsetof(wall_instance, holes)},
                         {GL_UNSIGNED_BYTE, offsetof(wall_instance, opening)}}},
    [INSTANCES_SHAPE] = {sizeof(shape_instance),
                         {{GL_FLOAT, offsetof(shape_instance, centre)},
                          {GL_FLOAT, offsetof(shape_instance, axis)},
                          {GL_FLOAT, offsetof(shape_instance, border)},
                          {GL_FLOAT, offsetof(shape_instance, top)},
                          {GL_FLOAT, offsetof(shape_instance, bottom)},
                          {GL_FLOAT, offsetof(shape_instance, border_colour)}}},
    [INSTANCES_SPRITE] = {sizeof(sprite_instance),
                          {{GL_FLOAT, offsetof(sprite_instance, box)},
                           {GL_UNSIGNED_SHORT, offsetof(sprite_instance, source)},
                           {GL_UNSIGNED_BYTE, offsetof(sprite_instance, tint)}}},
};

instance_list instances_create(instance_kind kind) {
    instance_list list = {.kind = kind};
    glGenVertexArrays(1, &list.vertex_array);
    glGenBuffers(1, &list.buffer);
    glBindVertexArray(list.vertex_array);
    for (GLuint i = 0; i < MOST_ATTRIBUTES && LAYOUTS[kind].attributes[i].type; i++) {
        glEnableVertexAttribArray(i);
    }
    return list;
}

void instances_free(instance_list *list) {
    glDeleteVertexArrays(1, &list->vertex_array);
    glDeleteBuffers(1, &list->buffer);
    *list = (instance_list){0};
}

void instances_upload(const instance_list *list, const void *items, int count) {
    glBindBuffer(GL_ARRAY_BUFFER, list->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(LAYOUTS[list->kind].stride * (size_t)count), items,
                 GL_STREAM_DRAW);
}

static void bind_from(const instance_list *list, int first, GLuint divisor) {
    const size_t stride = LAYOUTS[list->kind].stride;
    glBindVertexArray(list->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, list->buffer);
    // OpenGL 3.3 cannot start a draw at a later instance, so the attributes start there instead.
    for (GLuint i = 0; i < MOST_ATTRIBUTES && LAYOUTS[list->kind].attributes[i].type; i++) {
        const attribute *one = &LAYOUTS[list->kind].attributes[i];
        const uintptr_t offset = (size_t)first * stride + one->offset;
        glVertexAttribPointer(
            i, one->pair ? 2 : 4, one->type, one->type == GL_UNSIGNED_BYTE, (GLsizei)stride,
            (const void *)offset); // NOLINT(performance-no-int-to-ptr): GL's way to say offset
        glVertexAttribDivisor(i, divisor);
    }
}

void instances_draw(const instance_list *list, int first, int count) {
    bind_from(list, first, 1);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

void instances_draw_outlines(const instance_list *list, int first, int count) {
    bind_from(list, first, 1);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, OUTLINE_VERTICES, count);
}

void instances_draw_points(const instance_list *list, int first, int count) {
    bind_from(list, first, 0);
    glDrawArrays(GL_POINTS, 0, count);
}
