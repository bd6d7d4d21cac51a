#include "engine/gfx/voxel/scene3d_pass.h"

#include "engine/gfx/voxel/shadows.h"

#include <stdlib.h>

struct scene3d_pass {
    solid_meshes meshes;
    solid_batch still, moving;
    uint64_t set_id; // of `still` and `floor`
    GLuint floor, uniforms;
    shadow_maps shadows;
    target surfaces; // their colours; the next two are attached to it
    GLuint normals, depths;
    target picture;
};

// As in scene.glsl.
typedef struct {
    mat4s unproject, to_sun;
    vec4s eye, sun_toward, lamp_at, halo_toward;
    rgba sun_colour, lamp_colour, ambient, zenith, horizon, halo;
    float fog_density, fog_start, floor_side, wind_phase;
    float sun_shadow_reach, lamp_shadow_reach, island_radius, glow_on_nothing;
} scene_block;

scene3d_pass *scene3d_pass_create(void) {
    scene3d_pass *pass = calloc(1, sizeof *pass);
    if (!pass) {
        return NULL;
    }
    pass->meshes = solid_meshes_create();
    solid_batch_create(&pass->still, &pass->meshes);
    solid_batch_create(&pass->moving, &pass->meshes);
    pass->floor = texture_create(GL_NEAREST);
    pass->normals = texture_create(GL_NEAREST);
    pass->depths = texture_create(GL_NEAREST);
    glGenBuffers(1, &pass->uniforms);
    if (!shadows_create(&pass->shadows)) {
        scene3d_pass_destroy(pass);
        return NULL;
    }
    return pass;
}

void scene3d_pass_destroy(scene3d_pass *pass) {
    if (!pass) {
        return;
    }
    solid_batch_free(&pass->still);
    solid_batch_free(&pass->moving);
    solid_meshes_free(&pass->meshes);
    shadows_free(&pass->shadows);
    target_free(&pass->surfaces);
    target_free(&pass->picture);
    const GLuint textures[] = {pass->floor, pass->normals, pass->depths};
    glDeleteTextures(COUNT_OF(textures), textures);
    glDeleteBuffers(1, &pass->uniforms);
    free(pass);
}

static bool resize_unfiltered(target *surface, pixel_grid grid) {
    if (!target_resize(surface, grid.columns, grid.rows, TARGET_BYTES)) {
        return false;
    }
    glBindTexture(GL_TEXTURE_2D, surface->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return true;
}

static bool resize(scene3d_pass *pass, pixel_grid grid) {
    if (!resize_unfiltered(&pass->picture, grid) || !resize_unfiltered(&pass->surfaces, grid)) {
        return false;
    }
    target_bind(&pass->surfaces);
    glBindTexture(GL_TEXTURE_2D, pass->normals);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, grid.columns, grid.rows, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT1, GL_TEXTURE_2D, pass->normals, 0);
    glBindTexture(GL_TEXTURE_2D, pass->depths);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, grid.columns, grid.rows, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_INT, NULL);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, pass->depths, 0);
    glDrawBuffers(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static bool fit(scene3d_pass *pass, rect screen) {
    const pixel_grid grid = scene3d_grid(screen);
    if ((pass->surfaces.width != grid.columns || pass->surfaces.height != grid.rows) && !resize(pass, grid)) {
        target_free(&pass->surfaces);
        return false;
    }
    pass->surfaces.extent = (point){(float)(grid.columns * grid.size), (float)(grid.rows * grid.size)};
    pass->picture.extent = pass->surfaces.extent;
    return true;
}

static void upload_set(scene3d_pass *pass, const scene3d_static *set) {
    if (!set) {
        pass->still.sorted.count = 0;
        pass->set_id = 0;
    } else if (set->id != pass->set_id) {
        solid_batch_keep(&pass->still, &set->solids);
        glBindTexture(GL_TEXTURE_2D, pass->floor);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, set->floor.width, set->floor.height, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, set->floor.rgba);
        pass->set_id = set->id;
    }
}

static void upload_uniforms(const scene3d_pass *pass, const canvas *frame, mat4s projection) {
    const scene3d *scene = frame->scene3d;
    const scene_block block = {
        .unproject = glms_mat4_inv(projection),
        .to_sun = shadows_sun_projection(&scene->sun),
        .eye = glms_vec4(scene->camera.eye, 1),
        .sun_toward = glms_vec4(glms_vec3_normalize(scene->sun.toward), 0),
        .lamp_at = glms_vec4(scene->lamp.at, scene->lamp.reach > 0 ? 1 / scene->lamp.reach : 0),
        .halo_toward = glms_vec4(glms_vec3_normalize(scene->sky.halo_toward), 0),
        .sun_colour = scene->sun.colour,
        .lamp_colour = scene->lamp.colour,
        .ambient = scene->ambient,
        .zenith = scene->sky.zenith,
        .horizon = scene->sky.horizon,
        .halo = scene->sky.halo,
        .fog_density = scene->sky.fog_density,
        .fog_start = scene->sky.fog_start,
        .floor_side = scene->set ? scene->set->floor_side : 0,
        .wind_phase = scene->wind_phase,
        .sun_shadow_reach = scene->sun.shadow_reach,
        .lamp_shadow_reach = scene->lamp.shadow_reach,
        .island_radius = frame->background.kind == BACKGROUND_SCENE ? 0 : scene->island_radius,
        .glow_on_nothing = frame->background.kind == BACKGROUND_TRANSPARENT ? 1 : 0,
    };
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, pass->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

static void draw_solids(scene3d_pass *pass, const scene3d_pass_desc *desc, mat4s projection) {
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    shadows_draw(&pass->shadows, &(shadow_desc){desc->frame->scene3d, desc->programs, &pass->meshes,
                                                &pass->still, &pass->moving});
    target_bind(&pass->surfaces);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    program_set_projection(programs_use(desc->programs, PROGRAM_SOLID), projection.raw[0]);
    solid_batch_draw(&pass->moving, &pass->meshes, projection, false);
    solid_batch_draw(&pass->still, &pass->meshes, projection, false);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBindVertexArray(desc->no_attributes);
}

static rect whole(const target *surface) {
    return (rect){0, 0, surface->extent.x, surface->extent.y};
}

static void draw_glow(const scene3d_pass *pass, const scene3d_pass_desc *desc) {
    if (desc->frame->glow_strength <= 0) {
        target_clear(&desc->glow->finished);
        return;
    }
    const target *base = &desc->glow->levels[1];
    target_clear(base);
    target_draw_area(target_use(base, desc->programs, PROGRAM_SOLID_EMISSION, &pass->surfaces),
                     whole(&pass->surfaces));
    pyramid_bloom(desc->glow, desc->programs, 1, whole(base));
    pyramid_finish(desc->glow, desc->programs, whole(base), (rect){0}, desc->frame->glow_strength);
}

static void draw_light(const scene3d_pass *pass, const scene3d_pass_desc *desc) {
    const GLuint textures[SAMPLER_COUNT] = {
        [SAMPLER_SECOND_PICTURE] = pass->surfaces.texture,
        [SAMPLER_NORMALS] = pass->normals,
        [SAMPLER_DEPTHS] = pass->depths,
        [SAMPLER_FLOOR] = pass->floor,
        [SAMPLER_SUN_SHADOWS] = pass->shadows.sun.texture,
        [SAMPLER_LAMP_SHADOWS] = pass->shadows.lamp.texture,
    };
    for (GLenum unit = SAMPLER_SECOND_PICTURE; unit < SAMPLER_COUNT; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, textures[unit]);
    }
    glActiveTexture(GL_TEXTURE0);
    target_bind(&pass->picture);
    const program *in_use =
        target_use(&pass->picture, desc->programs, PROGRAM_SCENE3D_LIGHT, &desc->glow->finished);
    program_set_vector(in_use, UNIFORM_SECOND_SOURCE, 2 / (float)pass->picture.width,
                       2 / (float)pass->picture.height, 0, 0);
    target_draw_area(in_use, whole(&pass->picture));
}

bool scene3d_pass_draw(scene3d_pass *pass, const scene3d_pass_desc *desc) {
    const scene3d *scene = desc->frame->scene3d;
    if (!fit(pass, desc->frame->bounds)) {
        return false;
    }
    const mat4s projection =
        scene3d_projection(&scene->camera, pass->picture.extent.x / pass->picture.extent.y);
    upload_set(pass, scene->set);
    solid_batch_stream(&pass->moving, &scene->moving);
    upload_uniforms(pass, desc->frame, projection);
    draw_solids(pass, desc, projection);
    draw_glow(pass, desc);
    draw_light(pass, desc);
    return true;
}

void scene3d_pass_show(const scene3d_pass *pass, const program_set *programs, const target *surface) {
    glDisable(GL_BLEND);
    target_draw_area(target_use(surface, programs, PROGRAM_ENLARGE, &pass->picture), whole(surface));
}
