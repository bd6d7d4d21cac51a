#include "engine/gfx/light/base_layer.h"

static const float BACKDROP_LIGHT_REACH = 0.56f; // of the screen's diagonal

enum { SHEET_COLUMNS = 8, SHEET_ROWS = 5, LARGEST_TILE_ART = 400 }; // as in tile_sheet.glsl
enum { PICTURE_MIP_LEVELS = 12 };

// Shaping every block for every pixel of every frame costs a third of the frame; this is done once a size.
static void paint_tile_sheet(target *sheet, const program_set *programs, float cell_size) {
    const int side = clamp_int((int)cell_size, 1, LARGEST_TILE_ART);
    if (sheet->width == side * SHEET_COLUMNS ||
        !target_resize(sheet, side * SHEET_COLUMNS, side * SHEET_ROWS, TARGET_BYTES)) {
        return;
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    sheet->extent = (point){1, 1};
    target_bind(sheet);
    glDisable(GL_BLEND);
    const program *in_use = target_use(sheet, programs, PROGRAM_TILE_ART, NULL);
    program_set_vector(in_use, UNIFORM_LIGHT, (float)side, 0, 0, 0);
    target_draw_area(in_use, (rect){0, 0, 1, 1});
}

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

void base_layer_prepare(base_layer *layer, const canvas *frame, const program_set *programs) {
    if (frame->tile_count > 0) {
        paint_tile_sheet(&layer->tile_sheet, programs, frame->grid.size);
    }
    if (frame->backdrop.picture) {
        upload_picture(layer, frame->backdrop.picture);
    }
}

static void bind_second_picture(GLuint texture) {
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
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
    bind_second_picture(layer->picture);
    return in_use;
}

enum { SIDES = 4 };

// The part of `outer` above, below, left or right of `hole`. The four cover all that the hole does not.
static rect beside(rect outer, rect hole, int side) {
    hole = rect_overlap(hole, outer);
    if (rect_is_empty(hole)) {
        return side == 0 ? outer : (rect){0};
    }
    const rect parts[SIDES] = {
        {outer.x, outer.y, outer.width, hole.y - outer.y},
        {outer.x, rect_bottom(hole), outer.width, rect_bottom(outer) - rect_bottom(hole)},
        {outer.x, hole.y, hole.x - outer.x, hole.height},
        {rect_right(hole), hole.y, rect_right(outer) - rect_right(hole), hole.height},
    };
    return parts[side];
}

static void draw_around(const program *in_use, rect outer, rect hole) {
    for (int side = 0; side < SIDES; side++) {
        target_draw_area(in_use, beside(outer, hole, side));
    }
}

static void draw_unlit(base_layer *layer, const base_layer_desc *desc, const target *surface, rect hole) {
    const rect whole = {0, 0, surface->extent.x, surface->extent.y};
    const bool caches = desc->caches && surface->framebuffer == 0;
    const target *blank = caches ? backdrop_cache_due(&layer->cache, desc->frame) : NULL;
    if (blank) {
        target_bind(blank);
        target_draw_area(use_backdrop(desc, blank, PROGRAM_BACKDROP_UNLIT), whole);
    }
    target_bind(surface);
    if (!caches || !layer->cache.painted) {
        draw_around(use_backdrop(desc, surface, PROGRAM_BACKDROP_UNLIT), whole, hole);
        return;
    }
    for (int side = 0; side < SIDES; side++) {
        backdrop_cache_copy(&layer->cache, beside(whole, hole, side));
    }
}

static void draw_backdrop(base_layer *layer, const base_layer_desc *desc, const target *surface) {
    const canvas *frame = desc->frame;
    const rect whole = {0, 0, surface->extent.x, surface->extent.y};
    const rect lit = rect_overlap(desc->lit, whole);
    const rect tiled = frame->tile_count > 0 ? frame->grid.clip : (rect){0};
    if (frame->background.kind != BACKGROUND_SCENE) {
        target_clear(surface);
        if (frame->background.kind == BACKGROUND_TRANSPARENT) {
            draw_around(use_backdrop(desc, surface, PROGRAM_BACKDROP_CLEAR), lit, tiled);
        }
    } else if (frame->backdrop.picture && layer->picture) {
        draw_around(use_picture(layer, desc, surface), whole, tiled);
    } else if (rect_is_empty(lit) || (frame->quality == QUALITY_LOW && frame->tile_count > 0)) {
        draw_unlit(layer, desc, surface, tiled);
    } else {
        draw_unlit(layer, desc, surface, lit);
        draw_around(use_backdrop(desc, surface, PROGRAM_BACKDROP), lit, tiled);
    }
}

int base_layer_draw(base_layer *layer, const base_layer_desc *desc, const target *surface) {
    glDisable(GL_BLEND);
    draw_backdrop(layer, desc, surface);
    if (desc->frame->tile_count == 0) {
        return 0;
    }
    const tile_grid *board = &desc->frame->grid;
    const program *in_use = target_use(surface, desc->programs, PROGRAM_TILE, desc->glow);
    bind_second_picture(layer->tile_sheet.texture);
    program_set_vector(in_use, UNIFORM_AREA, board->origin.x, board->origin.y, board->size, 0);
    program_set_colour(in_use, UNIFORM_COLOUR, board->highlight);
    target_clip(surface, board->clip);
    instances_draw(desc->tiles, 0, desc->frame->tile_count);
    return 1;
}

void base_layer_free(base_layer *layer) {
    target_free(&layer->tile_sheet);
    backdrop_cache_free(&layer->cache);
    glDeleteTextures(1, &layer->picture);
    *layer = (base_layer){0};
}
