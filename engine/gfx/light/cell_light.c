#include "engine/gfx/light/cell_light.h"

static const float CONDUCTANCE = 1.4f;   // about the square of how many cells the light spreads
static const float LAMP_BOUNCE = 0.018f; // for each cell of a lamp's radius
static const float GLOW_KEPT = 0.2f, GLOW_SPREAD = 0.11f;
enum { SWEEPS = 6 };

static rgba colour_of(texel bytes) {
    return (rgba){(float)bytes.r / 255, (float)bytes.g / 255, (float)bytes.b / 255, (float)bytes.a / 255};
}

static void add(rgba *sum, rgba light, float share) {
    sum->r += light.r * share;
    sum->g += light.g * share;
    sum->b += light.b * share;
}

static rgba floor_glow(const tile_instance *one) {
    const rgba glow = colour_of(one->glow);
    return rgba_shade(rgba_linear(glow), glow.a);
}

// Shared among the four nearest cells, so that it moves smoothly.
static void add_lamp(cell_light *light, const wall_grid *cells, const canvas *frame,
                     const light_instance *lamp) {
    const tile_grid *board = &frame->grid;
    const point at = {(lamp->centre.x - board->origin.x) / board->size - 0.5f - (float)cells->left,
                      (lamp->centre.y - board->origin.y) / board->size - 0.5f - (float)cells->top};
    if (!rect_contains((rect){0, 0, (float)cells->columns - 1, (float)cells->rows - 1}, at)) {
        return;
    }
    const int column = (int)at.x, row = (int)at.y;
    const point share = {at.x - (float)column, at.y - (float)row};
    const float power = LAMP_BOUNCE * frame->bounce * lamp->radius / board->size;
    for (int i = 0; i < 4; i++) {
        rgba *source = &light->sources[(row + i / 2) * cells->columns + column + i % 2];
        add(source, lamp->colour,
            power * source->a * (i % 2 ? share.x : 1 - share.x) * (i / 2 ? share.y : 1 - share.y));
    }
}

// A Gauss-Seidel step. An open cell has a tile, and so is not in the grid's outer ring.
static void relax(cell_light *light, int at, int stride) {
    const int neighbours[4] = {at - 1, at + 1, at - stride, at + stride};
    rgba sum = light->sources[at];
    float weight = 1;
    for (int i = 0; i < 4; i++) {
        const float flow = CONDUCTANCE * sum.a * light->sources[neighbours[i]].a;
        add(&sum, light->diffused[neighbours[i]], flow);
        weight += flow;
    }
    light->diffused[at] = rgba_shade(sum, 1 / weight);
}

static texel weighted(rgba light, float weight) {
    const float scale = 1 / fmaxf(1, fmaxf(light.r, fmaxf(light.g, light.b)));
    return texel_of((rgba){sqrtf(light.r * scale) * weight, sqrtf(light.g * scale) * weight,
                           sqrtf(light.b * scale) * weight, weight});
}

static texel rim_light(const tile_instance *one, const tile_grid *board, float solid) {
    const rgba form = colour_of(one->form);
    const rgba rim =
        rgba_mix(rgba_linear(colour_of(one->rim)), rgba_linear(tile_charge_colour(board)), form.b);
    return weighted(rgba_shade(rim, 0.45f + 0.55f * fmaxf(form.g, form.b)), solid);
}

void cell_light_compute(cell_light *light, const wall_grid *cells, const canvas *frame) {
    const int count = cells->columns * cells->rows;
    for (int i = 0; i < count; i++) {
        const tile_instance *one = cells->tiles[i];
        const float solid = (float)cells->walls[i].shadow / 255;
        light->sources[i] = one ? rgba_shade(floor_glow(one), GLOW_SPREAD) : (rgba){0};
        light->sources[i].a = one && one->floor.a > 0 ? 1 - solid : 0;
        light->diffused[i] = (rgba){0};
        light->rims[i] = one && solid > 0 ? rim_light(one, &frame->grid, solid) : (texel){0};
    }
    for (int i = 0; i < frame->light_count; i++) {
        add_lamp(light, cells, frame, &frame->lights[i]);
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int i = 0; i < count; i++) {
            const int at = sweep % 2 ? count - 1 - i : i;
            if (light->sources[at].a > 0) {
                relax(light, at, cells->columns);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        if (cells->tiles[i]) {
            add(&light->diffused[i], floor_glow(cells->tiles[i]), GLOW_KEPT);
        }
        light->spread[i] = weighted(light->diffused[i], light->sources[i].a);
    }
}
