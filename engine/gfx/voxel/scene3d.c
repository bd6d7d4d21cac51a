#include "engine/gfx/voxel/scene3d.h"

static const float PIXELS_IN_PICTURE = 480 * 270;
static const float MOST_EMISSION = 5; // as in surface.glsl
static const float NEAREST = 0.2f;
static const float FARTHEST = 200;

pixel_grid scene3d_grid(rect screen) {
    const int size = max_int(1, (int)lroundf(sqrtf(screen.width * screen.height / PIXELS_IN_PICTURE)));
    return (pixel_grid){size, ((int)screen.width + size - 1) / size, ((int)screen.height + size - 1) / size};
}

void solid_add(solid_list *list, const solid *desc) {
    if (list->count == SOLID_LIST_SIZE) {
        return;
    }
    solid_instance *one = &list->items[list->count++];
    *one = (solid_instance){
        .colour = texel_of(desc->colour),
        .finish = texel_of((rgba){desc->emission / MOST_EMISSION, desc->shine, desc->grain, desc->sway}),
        .shape = (uint8_t)desc->shape,
        .casts_shadow = !desc->no_shadow,
    };
    float diagonal_squared = 0;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++) {
            one->rows[row][column] = desc->transform.raw[column][row];
        }
        diagonal_squared += glms_vec3_norm2(glms_vec3(desc->transform.col[row]));
    }
    one->radius = sqrtf(diagonal_squared) / 2;
}

mat4s solid_place(vec3s centre, vec3s size, float heading) {
    return glms_scale(glms_rotate_y(glms_translate_make(centre), heading), size);
}

mat4s solid_span(vec3s from, vec3s to, float thickness) {
    const vec3s along = glms_vec3_sub(to, from);
    const vec3s level = {{along.z, 0, -along.x}};
    const vec3s side = glms_vec3_norm2(level) > 1e-10f ? level : GLMS_XUP;
    return (mat4s){.col = {glms_vec4(glms_vec3_scale_as(side, thickness), 0), glms_vec4(along, 0),
                           glms_vec4(glms_vec3_scale_as(glms_vec3_cross(side, along), thickness), 0),
                           glms_vec4(glms_vec3_center(from, to), 1)}};
}

mat4s scene3d_projection(const scene3d_camera *camera, float aspect) {
    mat4s lens = glms_perspective(camera->view_angle, aspect, NEAREST, FARTHEST);
    lens.m21 = -2 * camera->target_above;
    return glms_mat4_mul(lens, glms_lookat(camera->eye, camera->target, GLMS_YUP));
}
