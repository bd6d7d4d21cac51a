#include "engine/gfx/draw/canvas.h"

#include "engine/base/hash.h"

#include <stdlib.h>

static const float FAINTEST_LIGHT = 1e-4f; // anything less cannot change a pixel

static const float SMALLEST_SKIPPED_HOLE = 96; // pixels across; a smaller one is not worth a batch

canvas *canvas_create(const char *font_folder, diag_list *problems) {
    canvas *frame = calloc(1, sizeof *frame);
    if (!frame) {
        DIAG_FAIL(problems, NOWHERE, "diag.no_memory");
        return NULL;
    }
    frame->fonts = fonts_open(font_folder, problems);
    if (!frame->fonts) {
        free(frame);
        return NULL;
    }
    return frame;
}

void canvas_destroy(canvas *frame) {
    if (frame) {
        fonts_close(frame->fonts);
        free(frame);
    }
}

void canvas_begin(canvas *frame, int width, int height) {
    frame->bounds = (rect){0, 0, (float)width, (float)height};
    frame->pen = (canvas_pen){.opacity = 1, .scale = 1, .clip = frame->bounds};
    frame->backdrop = (backdrop){0};
    frame->grid = (tile_grid){0};
    frame->scene3d = NULL;
    frame->veil = (veil){0};
    frame->glow_strength = frame->bounce = 1;
    frame->quality = QUALITY_HIGH;
    frame->light_count = 0;
    frame->shape_count = frame->sprite_count = frame->tile_count = frame->emitter_count = frame->batch_count =
        0;
    atlas_make_room(&frame->atlas);
}

static bool same_rect(rect a, rect b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

// Counts one more instance, the `index`th of its kind, into the last batch or a new one.
static bool join_batch(canvas *frame, batch_kind kind, int index) {
    if (frame->batch_count > 0) {
        batch *last = &frame->batches[frame->batch_count - 1];
        if (last->kind == kind && last->layer == frame->pen.layer && same_rect(last->clip, frame->pen.clip)) {
            last->count++;
            return true;
        }
    }
    if (frame->batch_count == CANVAS_BATCHES) {
        return false;
    }
    frame->batches[frame->batch_count++] = (batch){kind, frame->pen.layer, frame->pen.clip, index, 1};
    return true;
}

static rect placed(const canvas_pen *pen, rect box) {
    return (rect){mix(pen->pivot.x, box.x, pen->scale) + pen->offset.x,
                  mix(pen->pivot.y, box.y, pen->scale) + pen->offset.y, box.width * pen->scale,
                  box.height * pen->scale};
}

static rgba premultiplied(const canvas *frame, rgba colour, bool additive) {
    const float alpha = saturate(colour.a * frame->pen.opacity);
    rgba result = rgba_shade(colour, alpha);
    // Light with no alpha would be lost where nothing lies behind it.
    const bool backed = frame->background.kind == BACKGROUND_SCENE;
    result.a = !additive ? alpha : backed ? 0 : fmaxf(result.r, fmaxf(result.g, result.b));
    return result;
}

// A shadow or a halo would leave a blot on the key colour.
static bool stains_key_colour(const canvas *frame, const shape *desc) {
    const bool is_solid = desc->border > 0 && desc->border_colour.a >= 1;
    return frame->background.kind == BACKGROUND_KEY_COLOUR && desc->softness > 0 && !is_solid &&
           !rect_encloses(frame->grid.clip, rect_overlap(placed(&frame->pen, desc->box), frame->pen.clip));
}

static uint8_t to_byte(float value) {
    return (uint8_t)(int)(saturate(value) * 255 +
                          0.5f); // NOLINT(bugprone-incorrect-roundings): never negative
}

texel texel_of(rgba colour) {
    return (texel){to_byte(colour.r), to_byte(colour.g), to_byte(colour.b), to_byte(colour.a)};
}

static batch_kind kind_of(const shape *desc, float scale) {
    const float depth = desc->border + desc->softness;
    const float hole = (fminf(desc->box.width, desc->box.height) - 2 * depth) * scale;
    const bool hollow = desc->fill.a <= 0 && desc->fill_bottom.a <= 0 && desc->taper == 0;
    return hollow && hole >= SMALLEST_SKIPPED_HOLE ? BATCH_OUTLINES : BATCH_SHAPES;
}

void canvas_shape(canvas *frame, const shape *desc) {
    const canvas_pen *pen = &frame->pen;
    const bool invisible =
        pen->opacity <= 0 || (desc->fill.a <= 0 && desc->fill_bottom.a <= 0 && desc->border_colour.a <= 0);
    if (invisible || stains_key_colour(frame, desc) || rect_is_empty(desc->box) ||
        frame->shape_count == CANVAS_SHAPES ||
        !join_batch(frame, kind_of(desc, pen->scale), frame->shape_count)) {
        return;
    }
    const rect box = placed(pen, desc->box);
    const float radius = fminf(desc->radius * pen->scale, fminf(box.width, box.height) / 2);
    const rgba bottom = desc->fill_bottom;
    const bool gradient = bottom.r + bottom.g + bottom.b + bottom.a > 0;
    frame->shapes[frame->shape_count++] = (shape_instance){
        .centre = rect_centre(box),
        .half_size = {box.width / 2, box.height / 2},
        .axis = {cosf(desc->angle), sinf(desc->angle)},
        .top_radius = radius,
        .bottom_radius = desc->square_foot ? radius / 6 : radius,
        .border = desc->border * pen->scale,
        .softness = desc->softness * pen->scale,
        .taper = desc->taper,
        .width_scale = fmaxf(1 - desc->flatten, 0.05f),
        .top = premultiplied(frame, desc->fill, desc->additive),
        .bottom = premultiplied(frame, gradient ? bottom : desc->fill, desc->additive),
        .border_colour = premultiplied(frame, desc->border_colour, desc->additive),
    };
}

rect canvas_instance_bounds(const canvas *frame, const batch *run, int index) {
    if (run->kind == BATCH_SPRITES) {
        const rect box = frame->sprites[index].box; // a mirrored one has a negative size
        return rect_overlap((rect){box.x + fminf(box.width, 0), box.y + fminf(box.height, 0),
                                   fabsf(box.width), fabsf(box.height)},
                            run->clip);
    }
    const shape_instance *one = &frame->shapes[index];
    const point size = {2 * (one->half_size.x + one->softness + 1),
                        2 * (one->half_size.y + one->softness + 1)};
    const point axis = {fabsf(one->axis.x), fabsf(one->axis.y)};
    return rect_overlap(
        rect_around(one->centre, size.x * axis.x + size.y * axis.y, size.x * axis.y + size.y * axis.x),
        run->clip);
}

void canvas_disc(canvas *frame, point centre, float radius, rgba colour) {
    canvas_shape(
        frame,
        &(shape){.box = rect_around(centre, 2 * radius, 2 * radius), .radius = radius, .fill = colour});
}

void canvas_ring(canvas *frame, point centre, float radius, float width, rgba colour) {
    const float diameter = 2 * radius + width;
    canvas_shape(frame, &(shape){.box = rect_around(centre, diameter, diameter),
                                 .radius = diameter,
                                 .border = width,
                                 .border_colour = colour});
}

void canvas_line(canvas *frame, point from, point to, float width, rgba colour) {
    canvas_shape(frame, &(shape){.box = rect_around(point_mix(from, to, 0.5f),
                                                    point_distance(from, to) + width, width),
                                 .radius = width,
                                 .angle = atan2f(to.y - from.y, to.x - from.x),
                                 .fill = colour});
}

void canvas_sprite(canvas *frame, const atlas_entry *picture, rect box, rgba tint) {
    if (!picture || picture->width == 0 || frame->pen.opacity <= 0 || frame->sprite_count == CANVAS_SPRITES ||
        !join_batch(frame, BATCH_SPRITES, frame->sprite_count)) {
        return;
    }
    frame->sprites[frame->sprite_count++] = (sprite_instance){
        .box = placed(&frame->pen, box),
        .source = {(uint16_t)picture->x, (uint16_t)picture->y, (uint16_t)picture->width,
                   (uint16_t)picture->height},
        .tint = texel_of(premultiplied(frame, tint, false)),
    };
}

const atlas_entry *canvas_picture(canvas *frame, const image *picture, int side) {
    const uint64_t key = hash_number(hash_number(HASH_START, picture->id), (uint64_t)side);
    const atlas_entry *entry = atlas_find(&frame->atlas, key);
    if (entry) {
        return entry;
    }
    const int longest = max_int(picture->width, picture->height);
    entry = atlas_add(&frame->atlas, key, max_int(1, side * picture->width / longest),
                      max_int(1, side * picture->height / longest));
    if (entry) {
        atlas_paint_scaled(&frame->atlas, entry, picture->rgba, picture->width, picture->height);
    }
    return entry;
}

void canvas_tile(canvas *frame, const tile_desc *desc) {
    if (frame->tile_count < CANVAS_TILES) {
        frame->tiles[frame->tile_count++] = (tile_instance){
            .cell = {(float)desc->column, (float)desc->row},
            .floor = texel_of(desc->floor),
            .mark = texel_of(desc->mark),
            .block = texel_of(desc->block),
            .rim = texel_of(desc->rim.a > 0 ? desc->rim : rgba_brightest(desc->block)),
            .form = texel_of((rgba){desc->height / TILE_TALLEST, desc->flash, desc->charge, desc->opening}),
            .glow = texel_of(desc->glow),
            .slide = desc->slide,
            .group = desc->group,
            .material = (uint8_t)desc->material,
            .dissolve = to_byte(desc->dissolve),
            .apart = desc->apart,
            .low = desc->low,
        };
    }
}

static float lit_share(const canvas_pen *pen, rect box) {
    if (pen->lit.outer <= 0) {
        return 1;
    }
    const float distance = point_distance(rect_centre(box), pen->lit.centre);
    return saturate((pen->lit.outer - distance) / fmaxf(pen->lit.outer - pen->lit.inner, 1));
}

void canvas_light(canvas *frame, const light_desc *desc) {
    const rect box = placed(&frame->pen, rect_around(desc->centre, 2 * desc->radius, 2 * desc->radius));
    const float intensity =
        desc->intensity * desc->colour.a * frame->pen.opacity * lit_share(&frame->pen, box);
    if (intensity > FAINTEST_LIGHT && !rect_is_empty(rect_overlap(box, frame->pen.clip)) &&
        frame->light_count < CANVAS_LIGHTS) {
        frame->lights[frame->light_count++] = (light_instance){
            .centre = rect_centre(box),
            .radius = box.width / 2,
            .casts_shadows = desc->shadowless ? 0.0f : 1.0f,
            .colour = rgba_shade(rgba_linear(desc->colour), intensity),
        };
    }
}

static void add_emitter(canvas *frame, rect box, rgba colour, float intensity, bool round) {
    box = placed(&frame->pen, box);
    intensity *= colour.a * frame->pen.opacity * lit_share(&frame->pen, box);
    if (intensity > 0 && !rect_encloses(frame->pen.clip, box)) { // it fades in as it scrolls into view
        const rect shown = rect_overlap(box, frame->pen.clip);
        intensity *= rect_is_empty(shown) ? 0 : shown.width * shown.height / (box.width * box.height);
    }
    if (intensity > FAINTEST_LIGHT && !rect_is_empty(box) && frame->emitter_count < CANVAS_EMITTERS) {
        frame->emitters[frame->emitter_count++] = (emitter_instance){
            .centre = rect_centre(box),
            .half_size = {box.width / 2, box.height / 2},
            .light = {colour.r * intensity, colour.g * intensity, colour.b * intensity, round ? 1.0f : 0.0f},
        };
    }
}

void canvas_glow_disc(canvas *frame, point centre, float radius, rgba colour, float intensity) {
    add_emitter(frame, rect_around(centre, 2 * radius, 2 * radius), colour, intensity, true);
}

void canvas_glow_box(canvas *frame, rect box, rgba colour, float intensity) {
    add_emitter(frame, box, colour, intensity, false);
}
