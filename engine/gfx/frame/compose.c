// The second half of a frame: draws it on the screen, bottom first.
#include "engine/base/hash.h"
#include "engine/gfx/draw/layers.h"
#include "engine/gfx/frame/renderer_state.h"
#include "engine/gfx/frame/window_copy.h"

static rect board_area(const renderer *gpu, const canvas *frame) {
    return gpu->tiles.shown ? rect_overlap(gpu->tiles.cells.bounds, frame->grid.clip) : (rect){0};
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
        if (rect_is_empty(surface->limit)) {
            start_software(gpu);
        }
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

static void draw_scene(renderer *gpu, const canvas *frame, const target *surface) {
    const damage changed = find_damage(gpu, frame, surface);
    gpu->stats.was_partial = changed.is_partial;
    if (changed.is_partial) {
        draw_damage(gpu, frame, surface, &changed);
    } else {
        draw_whole(gpu, frame, surface);
    }
}

bool frame_compose(renderer *gpu, const canvas *frame, const target *surface) {
    const bool keyed = frame->background.kind == BACKGROUND_KEY_COLOUR;
    const bool in_clear_window = frame->background.kind == BACKGROUND_TRANSPARENT && !surface->framebuffer;
    if (!keyed && !in_clear_window) {
        draw_scene(gpu, frame, surface);
        return true;
    }
    if (!target_resize(&gpu->unkeyed, surface->width, surface->height, TARGET_BYTES)) {
        return false;
    }
    gpu->unkeyed.extent = surface->extent;
    draw_scene(gpu, frame, &gpu->unkeyed);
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
