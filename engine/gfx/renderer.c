#include "engine/gfx/renderer.h"

#include "engine/base/hash.h"
#include "engine/gfx/backdrop/shader_backdrop.h"
#include "engine/gfx/damage.h"
#include "engine/gfx/draw/layers.h"
#include "engine/gfx/gl_variant.h"
#include "engine/gfx/light/base_layer.h"
#include "engine/gfx/light/tile_pass.h"
#include "engine/gfx/readback/planes.h"
#include "engine/gfx/voxel/scene3d_pass.h"
#include "engine/gfx/window_copy.h"
#include "engine/os/files/path.h"

#include <stdlib.h>
#include <string.h>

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
    gpu->history.scenery_hash = 0;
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

static void end_pass(const renderer *gpu, render_pass pass) {
    if (gpu->listener) {
        gpu->listener->on_pass_end(gpu->listener, pass);
    }
}

static void upload(renderer *gpu, canvas *frame) {
    instances_upload(&gpu->lists[INSTANCES_EMITTER], frame->emitters, frame->emitter_count);
    instances_upload(&gpu->lists[INSTANCES_SHAPE], frame->shapes, frame->shape_count);
    instances_upload(&gpu->lists[INSTANCES_SPRITE], frame->sprites, frame->sprite_count);
    tile_pass_find_images(&gpu->tiles, frame);
    atlas *cache = &frame->atlas;
    if (cache->changed_bottom > 0) {
        glBindTexture(GL_TEXTURE_2D, gpu->atlas.texture);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, cache->changed_top, ATLAS_SIDE,
                        cache->changed_bottom - cache->changed_top, GL_RGBA, GL_UNSIGNED_BYTE,
                        cache->pixels[cache->changed_top]);
        cache->changed_top = cache->changed_bottom = 0;
        gpu->atlas_version++;
    }
}

static rect emitter_bounds(const canvas *frame) {
    point low = {INFINITY, INFINITY};
    point high = {-INFINITY, -INFINITY};
    for (int i = 0; i < frame->emitter_count; i++) {
        const emitter_instance *one = &frame->emitters[i];
        low = (point){fminf(low.x, one->centre.x - one->half_size.x),
                      fminf(low.y, one->centre.y - one->half_size.y)};
        high = (point){fmaxf(high.x, one->centre.x + one->half_size.x),
                       fmaxf(high.y, one->centre.y + one->half_size.y)};
    }
    return (rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static void draw_bloom(renderer *gpu, const canvas *frame) {
    const int first = frame->quality == QUALITY_LOW ? 1 : 0;
    const target *base = &gpu->glow.levels[first];
    gpu->lit = (rect){0};
    if (frame->emitter_count == 0 || frame->glow_strength <= 0) {
        target_clear(&gpu->glow.levels[1]);
        return;
    }
    gpu->lit = rect_snap(rect_grow(emitter_bounds(frame), pyramid_reach(&gpu->glow)));
    target_clear(base);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    const program *in_use = target_use(base, &gpu->programs, PROGRAM_EMITTER, NULL);
    program_set_vector(in_use, UNIFORM_LIGHT, (float)base->width / base->extent.x, 0, 0, 0);
    instances_draw(&gpu->lists[INSTANCES_EMITTER], 0, frame->emitter_count);
    glBindVertexArray(gpu->no_attributes);
    pyramid_bloom(&gpu->glow, &gpu->programs, first, gpu->lit);
}

// Puts the bloom and the light map into the one picture that the backdrop and the tiles read.
static void draw_glow(renderer *gpu, const canvas *frame) {
    draw_bloom(gpu, frame);
    target_clear(&gpu->glow.finished);
    const rect board = gpu->tiles.shown ? gpu->tiles.light.area : (rect){0};
    pyramid_finish(&gpu->glow, &gpu->programs, gpu->lit, board, frame->glow_strength);
    if (gpu->tiles.shown) {
        pyramid_finish_lit(&gpu->glow, &gpu->programs, &gpu->tiles.light.picture, board,
                           frame->glow_strength);
        gpu->lit = rect_snap(rect_union(gpu->lit, board));
    }
}

static tile_pass_desc tile_pass_desc_of(const renderer *gpu, const canvas *frame) {
    return (tile_pass_desc){frame, &gpu->programs, gpu->lists, &gpu->glow, &gpu->atlas, gpu->no_attributes};
}

static rect board_area(const renderer *gpu, const canvas *frame) {
    return gpu->tiles.shown ? rect_overlap(gpu->tiles.cells.bounds, frame->grid.clip) : (rect){0};
}

static rect covered_by_tiles(const renderer *gpu) {
    return gpu->tiles.shown ? gpu->tiles.cells.opaque : (rect){0};
}

static base_layer_desc base_layer_desc_of(const renderer *gpu, const canvas *frame) {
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

// Shaders that do not build are reported once, and tried again at a reload.
static void require_programs(renderer *gpu, unsigned groups) {
    const unsigned missing = groups & ~gpu->groups;
    if (missing) {
        gpu->groups |= missing;
        programs_load(&gpu->programs, missing, gpu->shader_folder.text, gpu->problems);
    }
}

static bool shows_scene3d(renderer *gpu, const canvas *frame) {
    require_programs(gpu, frame->scene3d ? PROGRAMS_SCENE3D : 0);
    return frame->scene3d && gpu->programs.items[PROGRAM_SOLID].handle;
}

static void paint_backdrop_shader(renderer *gpu, const canvas *frame, rect covered) {
    shader_backdrop_draw(&gpu->backdrop, frame, covered, &gpu->programs, gpu->problems);
    gpu->stats.backdrop_has_news = gpu->backdrop.has_news;
    gpu->stats.backdrop_waits = gpu->backdrop.waits;
    end_pass(gpu, PASS_BACKDROP_SHADER);
}

static bool prepare_board(renderer *gpu, const canvas *frame) {
    for (int i = 0; i < frame->tile_count; i++) {
        require_programs(gpu, (unsigned)PROGRAMS_MATERIAL << frame->tiles[i].material);
    }
    const tile_pass_desc tiles = tile_pass_desc_of(gpu, frame);
    if (!tile_pass_paint(&gpu->tiles, &tiles)) {
        return false;
    }
    gpu->stats.cells_painted = gpu->tiles.cells_painted;
    end_pass(gpu, PASS_TILE_ART);
    glBindVertexArray(gpu->no_attributes);
    paint_backdrop_shader(gpu, frame, covered_by_tiles(gpu));
    if (!tile_pass_light(&gpu->tiles, &tiles)) {
        return false;
    }
    end_pass(gpu, PASS_LIGHT);
    draw_glow(gpu, frame);
    end_pass(gpu, PASS_GLOW);
    const base_layer_desc base = base_layer_desc_of(gpu, frame);
    const bool prepared = base_layer_prepare(&gpu->base_layer, &base);
    end_pass(gpu, PASS_BACKDROP);
    return prepared;
}

static bool prepare_scene3d(renderer *gpu, const canvas *frame) {
    paint_backdrop_shader(gpu, frame, frame->bounds); // which ends any trial
    if (!gpu->scene3d) {
        gpu->scene3d = scene3d_pass_create();
        glBindVertexArray(gpu->no_attributes);
    }
    const scene3d_pass_desc desc = {frame, &gpu->programs, &gpu->glow, gpu->no_attributes};
    const bool drawn = gpu->scene3d && scene3d_pass_draw(gpu->scene3d, &desc);
    end_pass(gpu, PASS_SCENE3D);
    return drawn;
}

static void draw_layer(renderer *gpu, const canvas *frame, const target *surface, canvas_layer layer) {
    layer_draw(&(layer_desc){frame, &gpu->programs, gpu->lists, &gpu->atlas, gpu->software}, surface, layer);
    glBindVertexArray(gpu->no_attributes);
    end_pass(gpu, layer == LAYER_WORLD ? PASS_WORLD_SHAPES : PASS_OVERLAY);
}

// A software rasteriser then draws what is queued while the next pass is set up. It also uses its 8-bit
// arithmetic only where a patch of the screen has no other kind of work queued.
static void start_software(const renderer *gpu) {
    if (gpu->software) {
        glFlush();
    }
}

static void draw_world(renderer *gpu, const canvas *frame, const target *surface) {
    target_bind(surface);
    if (shows_scene3d(gpu, frame)) {
        scene3d_pass_show(gpu->scene3d, &gpu->programs, surface);
        end_pass(gpu, PASS_SCENE3D);
    } else {
        const base_layer_desc base = base_layer_desc_of(gpu, frame);
        base_layer_draw(&gpu->base_layer, &base, surface);
        start_software(gpu);
        end_pass(gpu, PASS_BACKDROP);
        if (!rect_is_empty(rect_overlap(board_area(gpu, frame), target_drawable(surface)))) {
            const tile_pass_desc tiles = tile_pass_desc_of(gpu, frame);
            tile_pass_draw(&gpu->tiles, &tiles, surface);
            start_software(gpu);
            end_pass(gpu, PASS_TILES);
        }
    }
    draw_layer(gpu, frame, surface, LAYER_WORLD);
}

// Over a world that is drawn, it keeps that world's alpha: the veil covers the board, not the stream.
static void draw_veil(renderer *gpu, const canvas *frame, const target *surface, bool over_world) {
    target_bind(surface);
    glDisable(GL_BLEND);
    if (over_world) {
        const bool opaque = frame->background.kind == BACKGROUND_SCENE;
        glEnable(GL_BLEND);
        glBlendFuncSeparate(opaque ? GL_ONE : GL_DST_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    }
    const program *in_use = target_use(surface, &gpu->programs, PROGRAM_VEIL, &gpu->veil.levels[0]);
    program_set_vector(in_use, UNIFORM_LIGHT, 1 - frame->veil.dimming, frame->veil.amount, 0, 0);
    target_draw_area(in_use, frame->bounds);
}

static void draw_whole(renderer *gpu, const canvas *frame, const target *surface) {
    const bool veiled = frame->veil.amount > 0;
    const bool world_shows = frame->veil.amount < 1 || frame->background.kind != BACKGROUND_SCENE;
    if (veiled) {
        draw_world(gpu, frame, &gpu->veil.levels[0]);
        pyramid_blur(&gpu->veil, &gpu->programs, frame->veil.blur);
        end_pass(gpu, PASS_VEIL);
    }
    if (world_shows) {
        draw_world(gpu, frame, surface);
    }
    if (veiled) {
        draw_veil(gpu, frame, surface, world_shows);
        end_pass(gpu, PASS_VEIL);
    }
    draw_layer(gpu, frame, surface, LAYER_OVERLAY);
}

static void draw_part(renderer *gpu, const canvas *frame, target surface, rect part) {
    if (!rect_is_empty(part)) {
        surface.limit = part;
        draw_whole(gpu, frame, &surface);
    }
}

// A texture still holds the last frame. The window gets it back from the copy.
static void draw_damage(renderer *gpu, const canvas *frame, const target *surface, const damage *changed) {
    const bool in_window = !surface->framebuffer;
    for (int side = 0; in_window && side < RECT_SIDES; side++) {
        window_copy_restore(&gpu->window_copy, rect_beside(frame->bounds, changed->board, side));
    }
    draw_part(gpu, frame, *surface, changed->board);
    for (int side = 0; side < RECT_SIDES; side++) {
        draw_part(gpu, frame, *surface, changed->sides[side]);
    }
    for (int side = 0; in_window && side < RECT_SIDES; side++) {
        window_copy_save(&gpu->window_copy, changed->sides[side]);
    }
}

static damage find_damage(renderer *gpu, const canvas *frame, const target *surface) {
    const base_layer_desc base = base_layer_desc_of(gpu, frame);
    const bool plain = gpu->software && !frame->scene3d && frame->veil.amount <= 0;
    const uint64_t backdrop_hash = plain ? base_layer_hash(&gpu->base_layer, &base) : 0;
    const bool keeps =
        backdrop_hash && (surface->framebuffer || window_copy_fit(&gpu->window_copy, frame->bounds));
    const uint64_t hash = hash_number(hash_number(backdrop_hash, gpu->atlas_version), surface->framebuffer);
    return damage_find(&gpu->history, frame, board_area(gpu, frame), keeps ? hash : 0);
}

static bool draw_scene(renderer *gpu, canvas *frame, const target *surface) {
    const bool coarse = frame->quality == QUALITY_LOW && frame->tile_count > 0;
    if (!pyramid_fit(&gpu->glow, frame->bounds, coarse) ||
        (frame->veil.amount > 0 && !pyramid_fit(&gpu->veil, frame->bounds, 0))) {
        return false;
    }
    upload(gpu, frame);
    end_pass(gpu, PASS_UPLOAD);
    if (!(shows_scene3d(gpu, frame) ? prepare_scene3d(gpu, frame) : prepare_board(gpu, frame))) {
        return false;
    }
    const damage changed = find_damage(gpu, frame, surface);
    if (changed.is_partial) {
        draw_damage(gpu, frame, surface, &changed);
        gpu->stats.was_partial = true;
    } else {
        draw_whole(gpu, frame, surface);
    }
    return true;
}

static bool draw_frame(renderer *gpu, canvas *frame, const target *surface) {
    gpu->stats = (renderer_stats){0};
    const bool keyed = frame->background.kind == BACKGROUND_KEY_COLOUR;
    const bool in_clear_window = frame->background.kind == BACKGROUND_TRANSPARENT && !surface->framebuffer;
    if (!keyed && !in_clear_window) {
        return draw_scene(gpu, frame, surface);
    }
    if (!target_resize(&gpu->unkeyed, surface->width, surface->height, TARGET_BYTES)) {
        return false;
    }
    gpu->unkeyed.extent = surface->extent;
    if (!draw_scene(gpu, frame, &gpu->unkeyed)) {
        return false;
    }
    target_bind(surface);
    glDisable(GL_BLEND);
    const program *in_use =
        target_use(surface, &gpu->programs, keyed ? PROGRAM_KEY_COLOUR : PROGRAM_WINDOW_ALPHA, &gpu->unkeyed);
    program_set_colour(in_use, UNIFORM_COLOUR, frame->background.key_colour);
    program_set_vector(in_use, UNIFORM_LIGHT, frame->background.key_clearance, 0, 0, 0);
    target_draw_area(in_use, frame->bounds);
    end_pass(gpu, PASS_STREAM_BACKGROUND);
    return true;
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
