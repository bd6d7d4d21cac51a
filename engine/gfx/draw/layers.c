#include "engine/gfx/draw/layers.h"

#include "engine/gfx/draw/point_sprites.h"

static bool misses(const canvas *frame, const batch *run, int index, rect area) {
    return rect_is_empty(rect_overlap(canvas_instance_bounds(frame, run, index), area));
}

// Drops the instances at either end that lie outside `area`.
static batch trimmed(const canvas *frame, batch run, rect area) {
    while (run.count > 0 && misses(frame, &run, run.first, area)) {
        run.first++;
        run.count--;
    }
    while (run.count > 0 && misses(frame, &run, run.first + run.count - 1, area)) {
        run.count--;
    }
    return run;
}

static void draw_batch(const layer_desc *desc, const target *surface, const batch *run) {
    const instance_list *shapes = &desc->lists[INSTANCES_SHAPE], *sprites = &desc->lists[INSTANCES_SPRITE];
    if (run->kind == BATCH_SHAPES) {
        target_use(surface, desc->programs, PROGRAM_SHAPE, NULL);
        instances_draw(shapes, run->first, run->count);
    } else if (run->kind == BATCH_OUTLINES) {
        target_use(surface, desc->programs, PROGRAM_OUTLINE, NULL);
        instances_draw_outlines(shapes, run->first, run->count);
    } else if (desc->software && point_sprites_can_draw(desc->frame, run)) {
        point_sprites_draw(sprites, run, surface,
                           target_use(surface, desc->programs, PROGRAM_DOT, desc->atlas));
    } else {
        target_use(surface, desc->programs, PROGRAM_SPRITE, desc->atlas);
        instances_draw(sprites, run->first, run->count);
    }
}

void layer_draw(const layer_desc *desc, const target *surface, canvas_layer layer) {
    const canvas *frame = desc->frame;
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (const batch *run = frame->batches; run < frame->batches + frame->batch_count; run++) {
        const batch needed =
            run->layer == layer ? trimmed(frame, *run, target_drawable(surface)) : (batch){0};
        if (needed.count > 0) {
            target_clip(surface, needed.clip);
            draw_batch(desc, surface, &needed);
        }
    }
}
