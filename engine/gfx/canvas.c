#include "engine/gfx/canvas.h"

#include <stdlib.h>

static const float TALLEST_BLOCK = 1.25f; // tile.vert scales back by the same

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
    frame->veil = (veil){0};
    frame->glow_strength = 1;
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

static rgba premultiplied(rgba colour, float opacity, bool additive) {
    const float alpha = saturate(colour.a * opacity);
    return (rgba){colour.r * alpha, colour.g * alpha, colour.b * alpha, additive ? 0 : alpha};
}

static uint8_t to_byte(float value) {
    return (uint8_t)(int)(saturate(value) * 255 +
                          0.5f); // NOLINT(bugprone-incorrect-roundings): never negative
}

texel texel_of(rgba colour) {
    return (texel){to_byte(colour.r), to_byte(colour.g), to_byte(colour.b), to_byte(colour.a)};
}

void canvas_shape(canvas *frame, const shape *desc) {
    const canvas_pen *pen = &frame->pen;
    const bool invisible =
        pen->opacity <= 0 || (desc->fill.a <= 0 && desc->fill_bottom.a <= 0 && desc->border_colour.a <= 0);
    if (invisible || rect_is_empty(desc->box) || frame->shape_count == CANVAS_SHAPES ||
        !join_batch(frame, BATCH_SHAPES, frame->shape_count)) {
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
        .top = premultiplied(desc->fill, pen->opacity, desc->additive),
        .bottom = premultiplied(gradient ? bottom : desc->fill, pen->opacity, desc->additive),
        .border_colour = premultiplied(desc->border_colour, pen->opacity, desc->additive),
    };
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
        .tint = texel_of(premultiplied(tint, frame->pen.opacity, false)),
    };
}

void canvas_tile(canvas *frame, const tile *desc) {
    if (frame->tile_count < CANVAS_TILES) {
        frame->tiles[frame->tile_count++] = (tile_instance){
            .cell = {(float)desc->column, (float)desc->row},
            .floor = texel_of(desc->floor),
            .mark = texel_of(desc->mark),
            .block = texel_of(desc->block),
            .form = texel_of((rgba){desc->height / TALLEST_BLOCK, desc->flash, desc->shadow, 0}),
        };
    }
}

static void add_emitter(canvas *frame, rect box, rgba colour, float intensity, bool round) {
    intensity *= colour.a * frame->pen.opacity;
    box = placed(&frame->pen, box);
    if (intensity > 0 && frame->emitter_count < CANVAS_EMITTERS &&
        !rect_is_empty(rect_overlap(box, frame->pen.clip))) {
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
