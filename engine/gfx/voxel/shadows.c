#include "engine/gfx/voxel/shadows.h"

// These, and the order of the lamp's views, are as in shadow.glsl.
enum { SUN_SIDE = 1024, LAMP_VIEWS = 4, LAMP_WIDTH = 192, LAMP_HEIGHT = 320 };
static const float LAMP_NEAREST = 0.2f;
static const point LAMP_SPREAD = {1.05f, 1.5f}; // tangents of half a view's angles
static const vec3s LAMP_FORWARD[LAMP_VIEWS] = {{{1, 0, 0}}, {{-1, 0, 0}}, {{0, 0, 1}}, {{0, 0, -1}}};

static bool create_map(target *map, int width, int height) {
    *map = (target){.texture = texture_create(GL_LINEAR), .width = width, .height = height};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, width, height, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, NULL);
    glGenFramebuffers(1, &map->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map->texture, 0);
    glDrawBuffers(1, &(GLenum){GL_NONE});
    glReadBuffer(GL_NONE);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool shadows_create(shadow_maps *maps) {
    return create_map(&maps->sun_on_set, SUN_SIDE, SUN_SIDE) && create_map(&maps->sun, SUN_SIDE, SUN_SIDE) &&
           create_map(&maps->lamp, LAMP_WIDTH * LAMP_VIEWS, LAMP_HEIGHT);
}

void shadows_free(shadow_maps *maps) {
    target_free(&maps->sun_on_set);
    target_free(&maps->sun);
    target_free(&maps->lamp);
}

mat4s shadows_sun_projection(const scene3d_sun *sun) {
    const float reach = fmaxf(sun->shadow_reach, 1);
    return glms_mat4_mul(glms_ortho(-reach, reach, -reach, reach, -2 * reach, 2 * reach),
                         glms_look(GLMS_VEC3_ZERO, glms_vec3_negate(sun->toward), GLMS_YUP));
}

static void cast(const shadow_desc *desc, const solid_batch *group, mat4s projection) {
    program_set_projection(programs_use(desc->programs, PROGRAM_SOLID_DEPTH), projection.raw[0]);
    solid_batch_draw(group, desc->meshes, projection, true);
}

static void draw_sun(shadow_maps *maps, const shadow_desc *desc) {
    const scene3d_sun *sun = &desc->scene->sun;
    const uint64_t set = desc->scene->set ? desc->scene->set->id : 0;
    const mat4s projection = shadows_sun_projection(sun);
    if (set != maps->kept_set || sun->shadow_reach != maps->kept_sun.shadow_reach ||
        !glms_vec3_eqv(sun->toward, maps->kept_sun.toward)) {
        target_bind(&maps->sun_on_set);
        glClear(GL_DEPTH_BUFFER_BIT);
        cast(desc, desc->still, projection);
        maps->kept_set = set;
        maps->kept_sun = *sun;
    }
    target_bind(&maps->sun);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, maps->sun_on_set.framebuffer);
    glBlitFramebuffer(0, 0, SUN_SIDE, SUN_SIDE, 0, 0, SUN_SIDE, SUN_SIDE, GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    cast(desc, desc->moving, projection);
}

static void draw_lamp(const shadow_maps *maps, const shadow_desc *desc) {
    const scene3d_lamp *lamp = &desc->scene->lamp;
    const point half = point_scale(LAMP_SPREAD, LAMP_NEAREST);
    const mat4s lens = glms_frustum(-half.x, half.x, -half.y, half.y, LAMP_NEAREST, lamp->shadow_reach);
    target_bind(&maps->lamp);
    glClear(GL_DEPTH_BUFFER_BIT);
    for (int view = 0; view < LAMP_VIEWS; view++) {
        const mat4s projection = glms_mat4_mul(lens, glms_look(lamp->at, LAMP_FORWARD[view], GLMS_YUP));
        glViewport(view * LAMP_WIDTH, 0, LAMP_WIDTH, LAMP_HEIGHT);
        cast(desc, desc->still, projection);
        cast(desc, desc->moving, projection);
    }
}

void shadows_draw(shadow_maps *maps, const shadow_desc *desc) {
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 4);
    if (desc->scene->sun.shadow_reach > 0) {
        draw_sun(maps, desc);
    }
    if (desc->scene->lamp.shadow_reach > 0) {
        draw_lamp(maps, desc);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}
