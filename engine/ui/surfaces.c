#include "engine/ui/surfaces.h"

#include "engine/ui/style.h"

void ui_glass(const ui_context *ui, rect box, float radius, float lift) {
    canvas_shape(ui->frame, &(shape){
                                .box = box,
                                .radius = radius,
                                .fill = rgba_mix(UI_GLASS_TOP, UI_CYAN, 0.2f * lift),
                                .fill_bottom = rgba_mix(UI_GLASS_BOTTOM, UI_CYAN, 0.12f * lift),
                                .border = ui_pixels(ui, 0.9f),
                                .border_colour = rgba_mix(UI_EDGE, UI_CYAN, 0.7f * lift),
                            });
}

void ui_opaque_glass(const ui_context *ui, rect box, float radius, float lift) {
    canvas_shape(ui->frame, &(shape){.box = box, .radius = radius, .fill = UI_CARD_BOTTOM});
    ui_glass(ui, box, radius, lift);
}

void ui_plate(const ui_context *ui, rect box, float radius) {
    canvas_shape(ui->frame, &(shape){.box = box, .radius = radius, .fill = UI_CARD_BOTTOM});
    canvas_shape(
        ui->frame,
        &(shape){.box = box, .radius = radius, .border = ui_pixels(ui, 0.9f), .border_colour = UI_EDGE});
}

void ui_neon(const ui_context *ui, rect box, float radius, rgba accent, float lift) {
    canvas_shape(ui->frame, &(shape){
                                .box = rect_grow(box, ui->scale),
                                .radius = radius + 4 * ui->scale,
                                .fill = rgba_fade(accent, 0.3f + 0.25f * lift),
                                .softness = 13 * ui->scale,
                                .additive = true,
                            });
    canvas_shape(ui->frame, &(shape){
                                .box = box,
                                .radius = radius,
                                .fill = rgba_mix(accent, WHITE, 0.45f + 0.15f * lift),
                                .fill_bottom = rgba_mix(rgba_shade(accent, 0.94f), WHITE, 0.1f * lift),
                                .border = ui_pixels(ui, 0.9f),
                                .border_colour = rgba_fade(WHITE, 0.45f),
                            });
}

// The tube's middle is on the edge of `box`.
static void draw_tube(const ui_context *ui, rect box, float radius, rgba colour, float width) {
    const struct {
        float width, softness;
        rgba colour;
    } layers[] = {{3.4f * width, 1.6f * width, rgba_fade(colour, 0.55f)},
                  {width, 0, colour},
                  {0.5f * width, 0, rgba_mix(colour, WHITE, 0.88f)}};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        canvas_shape(ui->frame, &(shape){.box = rect_grow(box, layers[i].width / 2),
                                         .radius = radius + layers[i].width / 2,
                                         .border = layers[i].width,
                                         .border_colour = layers[i].colour,
                                         .softness = layers[i].softness});
    }
}

void ui_tube_frame(const ui_context *ui, rect box, float radius, rgba colour, float lift) {
    canvas_shape(ui->frame, &(shape){.box = rect_grow(box, 3 * ui->scale),
                                     .radius = radius + 12 * ui->scale,
                                     .fill = rgba_fade(colour, 0.4f * lift),
                                     .softness = 22 * ui->scale,
                                     .additive = true});
    canvas_shape(ui->frame, &(shape){.box = box,
                                     .radius = radius,
                                     .fill = rgba_mix(UI_CARD_BOTTOM, colour, 0.14f + 0.56f * lift),
                                     .fill_bottom = rgba_mix(UI_CARD_BOTTOM, colour, 0.06f + 0.36f * lift)});
    draw_tube(ui, box, radius, colour, mix(2.2f, 4.2f, lift) * ui->scale);
}

void ui_tube_ring(const ui_context *ui, point centre, float radius, rgba colour) {
    draw_tube(ui, rect_around(centre, 2 * radius, 2 * radius), radius, colour, 4.5f * ui->scale);
}

void ui_shadow(const ui_context *ui, rect box, float radius, float depth) {
    depth *= ui->scale;
    canvas_shape(ui->frame, &(shape){.box = rect_move(box, 0, depth / 2),
                                     .radius = radius + depth / 2,
                                     .fill = UI_SHADOW,
                                     .softness = depth});
}

void ui_chevron(const ui_context *ui, point centre, float size, float angle, rgba colour) {
    const point tip = point_toward(centre, angle, size * 0.25f);
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(ui->frame, tip, point_toward(tip, angle + (float)side * TAU * 3 / 8, size * 0.7f),
                    size * 0.26f, colour);
    }
}
