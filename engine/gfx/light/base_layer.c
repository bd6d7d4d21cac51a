#include "engine/gfx/light/base_layer.h"

#include "engine/base/hash.h"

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

static bool glow_shows(const base_layer_desc *desc) {
    return !rect_is_empty(desc->lit) &&
           (desc->frame->quality == QUALITY_HIGH || desc->frame->tile_count == 0);
}

static bool shows_picture(const base_layer *layer, const canvas *frame) {
    return frame->backdrop.picture && layer->picture;
}

// At a whole multiple of the picture's size, so that the edge of the glow's reach leaves no seam.
static bool fold_glow(base_layer *layer, const base_layer_desc *desc) {
    const target *picture = desc->shader_picture;
    const rect screen = desc->frame->bounds;
    const int times = max_int(1, desc->glow->height / picture->height);
    if (!target_resize(&layer->folded, picture->width * times, picture->height * times, TARGET_AS_WINDOW)) {
        return false;
    }
    layer->folded.extent = (point){screen.width, screen.height};
    const float margin = 2 * screen.height / (float)layer->folded.height; // for the filter
    target_bind(&layer->folded);
    glDisable(GL_BLEND);
    const program *in_use = target_use(&layer->folded, desc->programs, PROGRAM_BACKDROP_FOLD, desc->glow);
    program_set_vector(in_use, UNIFORM_SECOND_SOURCE, 1 / screen.width, -1 / screen.height, 0, 1);
    texture_bind(SAMPLER_SECOND_PICTURE, picture->texture);
    const light_map *walls = desc->walls;
    const rect shadowed = walls ? walls->area : (rect){0};
    const rect span = walls ? walls->field_span : screen;
    texture_bind(SAMPLER_THIRD_PICTURE, walls ? walls->field.texture : picture->texture);
    program_set_vector(in_use, UNIFORM_LIGHT, span.x, span.y, 1, 0);
    program_set_vector(in_use, UNIFORM_COLOUR, 1 / span.width, 1 / span.height, 0, 0);
    program_set_vector(in_use, UNIFORM_SECOND_COLOUR, shadowed.x - span.x, shadowed.y - span.y,
                       rect_right(shadowed) - span.x, rect_bottom(shadowed) - span.y);
    target_draw_around(in_use, rect_grow(desc->lit, margin), rect_grow(desc->covered, -margin));
    return true;
}

bool base_layer_prepare(base_layer *layer, const base_layer_desc *desc) {
    const canvas *frame = desc->frame;
    if (frame->backdrop.picture) {
        upload_picture(layer, frame->backdrop.picture);
    }
    return !desc->shader_picture || !glow_shows(desc) || fold_glow(layer, desc);
}

static const program *use_enlarged(const base_layer_desc *desc, const target *surface,
                                   const target *picture) {
    return target_use(surface, desc->programs, desc->software ? PROGRAM_STRETCH : PROGRAM_BACKDROP_SHOWN,
                      picture);
}

static const program *use_unlit(const base_layer_desc *desc, const target *surface) {
    return desc->shader_picture ? use_enlarged(desc, surface, desc->shader_picture)
                                : use_backdrop(desc, surface, PROGRAM_BACKDROP_UNLIT);
}

static const program *use_lit(const base_layer *layer, const base_layer_desc *desc, const target *surface) {
    return desc->shader_picture ? use_enlarged(desc, surface, &layer->folded)
                                : use_backdrop(desc, surface, PROGRAM_BACKDROP);
}

void base_layer_draw(const base_layer *layer, const base_layer_desc *desc, const target *surface) {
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
    } else if (shows_picture(layer, frame)) {
        target_draw_around(use_picture(layer, desc, surface), whole, desc->covered);
    } else if (glow_shows(desc)) {
        target_draw_around(use_unlit(desc, surface), whole, lit);
        target_draw_around(use_lit(layer, desc, surface), lit, desc->covered);
    } else {
        target_draw_around(use_unlit(desc, surface), whole, desc->covered);
    }
}

uint64_t base_layer_hash(const base_layer *layer, const base_layer_desc *desc) {
    const canvas *frame = desc->frame;
    if (frame->background.kind != BACKGROUND_SCENE || shows_picture(layer, frame) || glow_shows(desc)) {
        return 0;
    }
    if (desc->shader_picture) {
        return hash_number(hash_number(HASH_START, desc->shader_version), desc->shader_picture->texture);
    }
    const rgba colours[] = {frame->backdrop.edge, frame->backdrop.light};
    return hash_bytes(HASH_START, (byte_span){(const uint8_t *)colours, sizeof colours});
}

void base_layer_free(base_layer *layer) {
    target_free(&layer->folded);
    glDeleteTextures(1, &layer->picture);
    *layer = (base_layer){0};
}
