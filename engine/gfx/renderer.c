#include "engine/gfx/renderer.h"

#include "engine/gfx/frame/renderer_state.h"
#include "engine/gfx/gl_variant.h"

#include <stdlib.h>
#include <string.h>

renderer *renderer_create(gl_loader loader, const char *shader_folder, diag_list *problems) {
    if (!gl_variant_load(loader)) {
        DIAG_FAIL(problems, NOWHERE, "window.no_opengl", "glad");
        return NULL;
    }
    renderer *gpu = calloc(1, sizeof *gpu);
    if (!gpu) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    if (!programs_load(&gpu->programs, PROGRAMS_FLAT, shader_folder, problems)) {
        free(gpu);
        return NULL;
    }
    gpu->problems = problems;
    gpu->groups = PROGRAMS_FLAT;
    gpu->shader_folder = path_of(shader_folder);
    for (int kind = 0; kind < INSTANCES_KIND_COUNT; kind++) {
        gpu->lists[kind] = instances_create((instance_kind)kind);
    }
    glGenVertexArrays(1, &gpu->no_attributes);
    glBindVertexArray(gpu->no_attributes);
    gpu->atlas =
        (target){.texture = texture_create(GL_LINEAR), ATLAS_SIDE, ATLAS_SIDE, {ATLAS_SIDE, ATLAS_SIDE}};
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, ATLAS_SIDE, ATLAS_SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    gpu->software = renderer_is_software();
    gpu->backdrop.cache = (shader_cache){problems, .software = gpu->software};
    glDisable(GL_DITHER); // the shaders do their own
    return gpu;
}

void renderer_destroy(renderer *gpu) {
    if (!gpu) {
        return;
    }
    programs_free(&gpu->programs);
    for (int kind = 0; kind < INSTANCES_KIND_COUNT; kind++) {
        instances_free(&gpu->lists[kind]);
    }
    glDeleteVertexArrays(1, &gpu->no_attributes);
    target_free(&gpu->atlas);
    shader_backdrop_free(&gpu->backdrop);
    base_layer_free(&gpu->base_layer);
    tile_pass_free(&gpu->tiles);
    scene3d_pass_destroy(gpu->scene3d);
    target_free(&gpu->unkeyed);
    target_free(&gpu->offscreen);
    target_free(&gpu->window_copy);
    planes_free(&gpu->planes);
    pyramid_free(&gpu->glow);
    pyramid_free(&gpu->veil);
    free(gpu);
}

bool renderer_reload_shaders(renderer *gpu, diag_list *problems) {
    if (!programs_load(&gpu->programs, gpu->groups, gpu->shader_folder.text, problems)) {
        return false;
    }
    base_layer_free(&gpu->base_layer); // the old shaders painted what these keep
    damage_forget(&gpu->history);
    tile_pass_free(&gpu->tiles);
    scene3d_pass_destroy(gpu->scene3d);
    gpu->scene3d = NULL;
    return true;
}

void renderer_set_shader_policy(renderer *gpu, const shader_policy *policy) {
    gpu->backdrop.cache.policy = *policy;
}

void renderer_set_pass_listener(renderer *gpu, pass_listener *listener) {
    gpu->listener = listener;
}

static bool draw_frame(renderer *gpu, canvas *frame, const target *surface) {
    gpu->stats = (renderer_stats){0};
    return frame_prepare(gpu, frame) && frame_compose(gpu, frame, surface);
}

void renderer_draw(renderer *gpu, canvas *frame) {
    const rect size = frame->bounds;
    if (!rect_is_empty(size)) {
        draw_frame(gpu, frame,
                   &(target){.width = (int)size.width,
                             .height = (int)size.height,
                             .extent = {size.width, size.height}});
    }
}

static bool fail_too_large(const canvas *frame, diag_list *problems) {
    return DIAG_FAIL(problems, NOWHERE, "gfx.too_large", NUMERAL((int)frame->bounds.width),
                     NUMERAL((int)frame->bounds.height));
}

bool renderer_draw_offscreen(renderer *gpu, canvas *frame, diag_list *problems) {
    const rect size = frame->bounds;
    if (gpu->offscreen.width != (int)size.width || gpu->offscreen.height != (int)size.height) {
        damage_forget(&gpu->history); // the last picture goes, even if this frame then fails
    }
    const bool ready = !rect_is_empty(size) &&
                       target_resize(&gpu->offscreen, (int)size.width, (int)size.height, TARGET_AS_WINDOW);
    gpu->offscreen.extent = (point){size.width, size.height};
    return (ready && draw_frame(gpu, frame, &gpu->offscreen)) || fail_too_large(frame, problems);
}

bool renderer_read(renderer *gpu, canvas *frame, pixel_destination to, diag_list *problems) {
    require_programs(gpu, PROGRAMS_READBACK);
    if (!gpu->programs.items[PROGRAM_READ_RGBA].handle || !renderer_draw_offscreen(gpu, frame, problems)) {
        return false;
    }
    const plane_source source = {&gpu->programs, &gpu->offscreen,
                                 frame->background.kind == BACKGROUND_TRANSPARENT};
    if (!planes_read(&gpu->planes, &source, to)) {
        return fail_too_large(frame, problems);
    }
    return renderer_check(problems) && (!frame->scene3d || shows_scene3d(gpu, frame));
}

bool renderer_capture(renderer *gpu, canvas *frame, capture *out, diag_list *problems) {
    out->width = (int)frame->bounds.width;
    out->height = (int)frame->bounds.height;
    const size_t size = pixel_layout_bytes(PIXELS_RGBA, out->width, out->height);
    buffer_clear(&out->bytes);
    if (!texture_fits(out->width, out->height) || !buffer_reserve(&out->bytes, size)) {
        return fail_too_large(frame, problems);
    }
    out->bytes.size = size;
    return renderer_read(gpu, frame, (pixel_destination){PIXELS_RGBA, .memory = out->bytes.data}, problems);
}

void renderer_finish(void) {
    glFinish();
}

bool renderer_check(diag_list *problems) {
    const GLenum error = glGetError();
    return error == GL_NO_ERROR || DIAG_FAIL(problems, NOWHERE, "gfx.gl_error", NUMERAL(error));
}

renderer_stats renderer_get_stats(const renderer *gpu) {
    return gpu->stats;
}

const char *renderer_driver_name(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name ? name : "";
}

bool renderer_is_software(void) {
    return strncmp(renderer_driver_name(), "llvmpipe", strlen("llvmpipe")) == 0;
}
