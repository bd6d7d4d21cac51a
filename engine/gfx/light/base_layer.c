#include "engine/gfx/light/base_layer.h"

static const float BACKDROP_LIGHT_REACH = 0.56f; // of the screen's diagonal

enum { PICTURE_MIP_LEVELS = 12 };

// A picture too large for the driver leaves the plain backdrop.
static void upload_picture(base_layer *layer, const image *picture) {
    if (layer->picture && layer->picture_id == picture->id) {
        return;
    }
    glDeleteTextures(1, &layer->picture);
    layer->picture = 0;
    if (!texture_fits(picture->width, picture->height)) {
        return;
    }
    layer->picture = texture_create(GL_LINEAR);
    layer->picture_id = picture->id;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, PICTURE_MIP_LEVELS);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture->width, picture->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 picture->rgba);
    glGenerateMipmap(GL_TEXTURE_2D);
}

static const program *use_backdrop(const base_layer_desc *desc, const target *surface, program_id id) {
    const canvas *frame = desc->frame;
    const program *in_use = target_use(surface, desc->programs, id, desc->glow);
    const point centre = rect_centre(frame->bounds);
    const float reach = hypotf(frame->bounds.width, frame->bounds.height) * BACKDROP_LIGHT_REACH;
    program_set_vector(in_use, UNIFORM_LIGHT, centre.x, centre.y, 1 / reach, 0);
    program_set_colour(in_use, UNIFORM_COLOUR, frame->backdrop.edge);
    program_set_colour(in_use, UNIFORM_SECOND_COLOUR, frame->backdrop.light);
    return in_use;
}

// The picture covers the screen, centred and cropped.
static const program *use_picture(const base_layer *layer, const base_layer_desc *desc,
                                  const target *surface) {
    const program *in_use = use_backdrop(desc, surface, PROGRAM_BACKDROP_PICTURE);
    const rect screen = desc->frame->bounds;
    const point size = {(float)desc->frame->backdrop.picture->width,
                        (float)desc->frame->backdrop.picture->height};
    const float scale = fmaxf(screen.width / size.x, screen.height / size.y);
    const rect box = rect_around(rect_centre(screen), size.x * scale, size.y * scale);
    program_set_vector(in_use, UNIFORM_SECOND_SOURCE, 1 / box.width, 1 / box.height, -box.x / box.width,
                       -box.y / box.height);
    // One level for the whole picture, chosen here, spares every pixel the choice.
    const int deepest = (int)log2f(fmaxf(size.x, size.y));
    const int level = clamp_int((int)log2f(fmaxf(1, 1.3f / scale)), 0, deepest);
    glBindTexture(GL_TEXTURE_2D, layer->picture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, level);
    glBindTexture(GL_TEXTURE_2D, desc->glow->texture);
    texture_bind(SAMPLER_SECOND_PICTURE, layer->picture);
    return in_use;
}

// `picture` spans the frame's bounds.
static const program *use_shader_picture(const base_layer_desc *desc, const target *surface, program_id id,
                                         const target *picture) {
    const program *in_use = use_backdrop(desc, surface, id);
    const rect screen = desc->frame->bounds;
    program_set_vector(in_use, UNIFORM_SECOND_SOURCE, 1 / screen.width, -1 / screen.height, 0, 1);
    texture_bind(SAMPLER_SECOND_PICTURE, picture->texture);
    return in_use;
}

static const program *use_unlit(const base_layer_desc *desc, const target *surface) {
    return desc->shader_picture
               ? use_shader_picture(desc, surface, PROGRAM_BACKDROP_SHOWN, desc->shader_picture)
               : use_backdrop(desc, surface, PROGRAM_BACKDROP_UNLIT);
}

static bool glow_shows(const base_layer_desc *desc) {
    return !rect_is_empty(desc->lit) &&
           (desc->frame->quality == QUALITY_HIGH || desc->frame->tile_count == 0);
}

// At a whole multiple of the picture's size, so that the edge of the glow's reach leaves no seam.
static void fold_glow(base_layer *layer, const base_layer_desc *desc) {
    const target *picture = desc->shader_picture;
    const rect screen = desc->frame->bounds;
    const int times = max_int(1, desc->glow->height / picture->height);
    if (!target_resize(&layer->folded, picture->width * times, picture->height * times, TARGET_BYTES)) {
        return;
    }
    layer->folded.extent = (point){screen.width, screen.height};
    const float margin = 2 * screen.height / (float)layer->folded.height; // for the filter
    target_bind(&layer->folded);
    glDisable(GL_BLEND);
    const program *in_use = use_shader_picture(desc, &layer->folded, PROGRAM_BACKDROP_FOLD, picture);
    const light_map *walls = desc->walls;
    const rect shadowed = walls ? walls->area : (rect){0};
    const rect span = walls ? walls->field_span : screen;
    texture_bind(SAMPLER_THIRD_PICTURE, walls ? walls->field.texture : picture->texture);
    program_set_vector(in_use, UNIFORM_LIGHT, span.x, span.y, 1, 0);
    program_set_vector(in_use, UNIFORM_COLOUR, 1 / span.width, 1 / span.height, 0, 0);
    program_set_vector(in_use, UNIFORM_SECOND_COLOUR, shadowed.x - span.x, shadowed.y - span.y,
                       rect_right(shadowed) - span.x, rect_bottom(shadowed) - span.y);
    target_draw_around(in_use, rect_grow(desc->lit, margin), rect_grow(desc->covered, -margin));
}

void base_layer_prepare(base_layer *layer, const base_layer_desc *desc) {
    if (desc->frame->backdrop.picture) {
        upload_picture(layer, desc->frame->backdrop.picture);
    }
    if (desc->shader_picture && glow_shows(desc)) {
        fold_glow(layer, desc);
    }
}

static void draw_unlit(base_layer *layer, const base_layer_desc *desc, const target *surface, rect hole) {
    const rect whole = {0, 0, surface->extent.x, surface->extent.y};
    const bool caches = desc->caches && surface->framebuffer == 0;
    const uint64_t version = desc->shader_picture ? desc->shader_version + 1 : 0;
    const target *blank = caches ? backdrop_cache_due(&layer->cache, desc->frame, version) : NULL;
    if (blank) {
        target_bind(blank);
        target_draw_area(use_unlit(desc, blank), whole);
    }
    target_bind(surface);
    if (!caches || !layer->cache.painted) {
        target_draw_around(use_unlit(desc, surface), whole, hole);
        return;
    }
    for (int side = 0; side < RECT_SIDES; side++) {
        backdrop_cache_copy(&layer->cache, rect_beside(whole, hole, side));
    }
}

void base_layer_draw(base_layer *layer, const base_layer_desc *desc, const target *surface) {
    const canvas *frame = desc->frame;
    const rect whole = {0, 0, surface->extent.x, surface->extent.y};
    const rect lit = rect_overlap(desc->lit, whole);
    target_bind(surface);
    glDisable(GL_BLEND);
    if (frame->background.kind != BACKGROUND_SCENE) {
        target_clear(surface);
        if (frame->background.kind == BACKGROUND_TRANSPARENT) {
            target_draw_around(use_backdrop(desc, surface, PROGRAM_BACKDROP_CLEAR), lit, desc->covered);
        }
    } else if (frame->backdrop.picture && layer->picture) {
        target_draw_around(use_picture(layer, desc, surface), whole, desc->covered);
    } else if (!glow_shows(desc)) {
        draw_unlit(layer, desc, surface, desc->covered);
    } else {
        draw_unlit(layer, desc, surface, lit);
        target_draw_around(desc->shader_picture
                               ? use_shader_picture(desc, surface, PROGRAM_BACKDROP_SHOWN, &layer->folded)
                               : use_backdrop(desc, surface, PROGRAM_BACKDROP),
                           lit, desc->covered);
    }
}

void base_layer_free(base_layer *layer) {
    target_free(&layer->folded);
    backdrop_cache_free(&layer->cache);
    glDeleteTextures(1, &layer->picture);
    *layer = (base_layer){0};
}
