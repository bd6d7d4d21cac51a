// The first half of a frame: uploads its lists, and paints the pictures that the screen is then made from.
#include "engine/gfx/frame/renderer_state.h"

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

bool frame_prepare(renderer *gpu, canvas *frame) {
    const bool coarse = frame->quality == QUALITY_LOW && frame->tile_count > 0;
    if (!pyramid_fit(&gpu->glow, frame->bounds, coarse) ||
        (frame->veil.amount > 0 && !pyramid_fit(&gpu->veil, frame->bounds, 0))) {
        return false;
    }
    upload(gpu, frame);
    end_pass(gpu, PASS_UPLOAD);
    return shows_scene3d(gpu, frame) ? prepare_scene3d(gpu, frame) : prepare_board(gpu, frame);
}
