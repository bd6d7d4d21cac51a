// The renderer's insides, which the two halves of drawing a frame share: preparing its small pictures
// (prepare.c), and putting them together on the screen (compose.c). Internal to gfx.
#pragma once

#include "engine/gfx/backdrop/shader_backdrop.h"
#include "engine/gfx/frame/damage.h"
#include "engine/gfx/light/base_layer.h"
#include "engine/gfx/light/tile_pass.h"
#include "engine/gfx/readback/planes.h"
#include "engine/gfx/renderer.h"
#include "engine/gfx/voxel/scene3d_pass.h"
#include "engine/os/files/path.h"

struct renderer {
    os_path shader_folder;
    diag_list *problems;
    program_set programs;
    unsigned groups; // of programs, that have been asked for
    instance_list lists[INSTANCES_KIND_COUNT];
    GLuint no_attributes; // the core profile draws nothing without a vertex array
    target atlas;         // only read from
    uint64_t atlas_version;
    pyramid glow, veil;
    shader_backdrop backdrop;
    base_layer base_layer;
    tile_pass tiles;
    scene3d_pass *scene3d; // made on first use
    target unkeyed;        // the frame, before it goes onto the key colour or into a transparent window
    target offscreen;
    plane_set planes;
    damage_history history;
    target window_copy;
    rect lit;      // where this frame's glow can be more than black
    bool software; // the driver draws on the CPU, where other ways are quicker
    renderer_stats stats;
    pass_listener *listener;
};

// Both are false when the driver refuses a size.
bool frame_prepare(renderer *gpu, canvas *frame);
bool frame_compose(renderer *gpu, const canvas *frame, const target *surface);

static inline void end_pass(const renderer *gpu, render_pass pass) {
    if (gpu->listener) {
        gpu->listener->on_pass_end(gpu->listener, pass);
    }
}

// Shaders that do not build are reported once, and tried again at a reload.
static inline void require_programs(renderer *gpu, unsigned groups) {
    const unsigned missing = groups & ~gpu->groups;
    if (missing) {
        gpu->groups |= missing;
        programs_load(&gpu->programs, missing, gpu->shader_folder.text, gpu->problems);
    }
}

static inline bool shows_scene3d(renderer *gpu, const canvas *frame) {
    require_programs(gpu, frame->scene3d ? PROGRAMS_SCENE3D : 0);
    return frame->scene3d && gpu->programs.items[PROGRAM_SOLID].handle;
}

static inline rect covered_by_tiles(const renderer *gpu) {
    return gpu->tiles.shown ? gpu->tiles.cells.opaque : (rect){0};
}

static inline tile_pass_desc tile_pass_desc_of(const renderer *gpu, const canvas *frame) {
    return (tile_pass_desc){frame, &gpu->programs, gpu->lists, &gpu->glow, &gpu->atlas, gpu->no_attributes};
}

static inline base_layer_desc base_layer_desc_of(const renderer *gpu, const canvas *frame) {
    return (base_layer_desc){.frame = frame,
                             .programs = &gpu->programs,
                             .glow = &gpu->glow.finished,
                             .lit = gpu->lit,
                             .covered = covered_by_tiles(gpu),
                             .walls = gpu->tiles.shown ? &gpu->tiles.light : NULL,
                             .software = gpu->software,
                             .shader_picture = gpu->backdrop.picture,
                             .shader_version = gpu->backdrop.version};
}
