// What every part of the tower defense's picture is given.
#pragma once

#include "engine/ui/context.h"
#include "engine/ui/view_options.h"
#include "game/tower/rules/scenery.h"
#include "game/tower/rules/tower.h"
#include "game/tower/view/layout.h"

typedef struct {
    const tower_state *state;
    const tower_scenery *scenery;
    view_options options;
    const tower_layout *layout;
    rgba age_colour;
    float between; // ticks
    double time;
    // Only while drawing.
    ui_context *ui;
    canvas *frame;
} tower_view_context;

static inline rgba tower_theme_rgba(const tower_theme *theme, tower_colour which) {
    return rgba_from_hex(theme->colours[which]);
}

static inline rgba tower_view_colour(const tower_view_context *ctx, tower_colour which) {
    return tower_theme_rgba(&ctx->scenery->theme, which);
}

static inline rgba tower_kind_colour(const tower_view_context *ctx, int kind) {
    return rgba_from_hex(ctx->scenery->kinds[kind].colour);
}

static inline point tower_view_pixel(const tower_view_context *ctx, point place) {
    return tower_layout_pixel(ctx->layout, place);
}

static inline const char *tower_view_text(const tower_view_context *ctx, const char *key) {
    return phrase_text(ctx->ui->phrases, key);
}

// Green and red, or a pair that the player's palette keeps apart.
rgba tower_view_good_colour(const tower_view_context *ctx);
rgba tower_view_bad_colour(const tower_view_context *ctx);

// From 0 to 1 and back, or steady for a player who wants no such thing.
float tower_view_pulse(const tower_view_context *ctx, float period);
float tower_view_sway(const tower_view_context *ctx, float period, float phase); // from -1 to 1

// On the road, `along` cells from its start, with its corners rounded.
point tower_view_road_place(const tower_view_context *ctx, float along);

typedef struct {
    uint32_t emoji;
    point centre;
    float side;    // in pixels. Each side is painted once, so animate `stretch` instead
    point stretch; // 0 means 1; a negative x mirrors it
    rgba tint;     // 0 means white
} tower_sprite;

void tower_sprite_draw(canvas *frame, const tower_sprite *sprite);

// A soft light that also falls on shapes and sprites, as the bloom does not.
void tower_halo_draw(canvas *frame, point centre, float radius, rgba colour);

// Bold text in a dark pill with a coloured edge, kept inside the area. Wraps where it must.
void tower_tag_draw(const tower_view_context *ctx, const char *text, point centre, float size, rgba colour);
