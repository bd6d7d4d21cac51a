#include "game/tower/view/board/lights.h"

#include "engine/gfx/draw/easing.h"

// Towers and shots stand above the shadows' casters, so their lamps throw none.
static const struct {
    int most;
    bool shadowless;
} SHARES[LAMP_USE_COUNT] = {
    [LAMP_LANDMARK] = {8},     [LAMP_TOWER] = {TOWER_MAX_LAMPS_OF_USE, true},
    [LAMP_ENEMY] = {24, true}, [LAMP_SHOT] = {24, true},
    [LAMP_HIT] = {8},
};

static const float EXPOSURE = 0.38f, CROWDING = 3;
static const float SHOCK_WIDTH = 1.2f; // in cells, to each side of the crest

// Pale lights of different colours would add up to grey.
static rgba deepened(rgba colour) {
    const float most = fmaxf(fmaxf(colour.r, colour.g), fmaxf(colour.b, 0.01f));
    return (rgba){colour.r * colour.r / most, colour.g * colour.g / most, colour.b * colour.b / most,
                  colour.a};
}

void tower_lamp_add(const tower_view_context *ctx, tower_lamp_use use, point pixel, float radius, rgba colour,
                    float intensity) {
    int *count = &ctx->lamps->counts[use];
    light_desc *added = ctx->lamps->added[use];
    if (intensity <= 0 || *count == SHARES[use].most) {
        return;
    }
    float already = 0;
    for (int i = 0; i < *count; i++) {
        already +=
            added[i].intensity * saturate(1 - point_distance(pixel, added[i].centre) / added[i].radius);
    }
    added[*count] = (light_desc){pixel, radius * ctx->layout->cell, deepened(colour),
                                 EXPOSURE * intensity / (1 + CROWDING * already), SHARES[use].shadowless};
    canvas_light(ctx->frame, &added[(*count)++]);
}

rgba tower_light_sum(rgba a, rgba b) {
    const float strength = a.a + b.a;
    rgba sum = rgba_mix(a, b, strength > 0 ? b.a / strength : 0);
    sum.a = saturate(strength);
    return sum;
}

rgba tower_shock_light(const tower_shock_wave *waves, point place) {
    rgba sum = {0};
    for (const tower_shock_wave *wave = waves; wave < waves + TOWER_MAX_SHOCK_WAVES; wave++) {
        if (wave->left > 0) {
            const float left = wave->left / wave->life;
            const float off_crest = point_distance(place, wave->place) - wave->reach * ease_out(1 - left);
            sum = tower_light_sum(
                sum, rgba_fade(wave->colour, left * saturate(1 - fabsf(off_crest) / SHOCK_WIDTH)));
        }
    }
    return sum;
}
