// What every part of the tower defense's view is given, and the small drawing helpers that they share.
//
//   place   a position on the map, in cells from its corner; tower_view_pixel finds it on the screen
//   age     a stretch of waves with its own enemies and colour
#pragma once

#include "engine/ui/context.h"
#include "engine/ui/view_options.h"
#include "game/tower/rules/scenery.h"
#include "game/tower/rules/tower.h"
#include "game/tower/view/layout.h"

typedef struct tower_lamps tower_lamps; // see board/lights.h

typedef struct {
    const tower_state *state;
    const tower_scenery *scenery;
    view_options options;
    const tower_layout *layout;
    rgba age_colour; // fades from one age's to the next
    float between;   // how far real time has gone from the last tick to the next, from 0 to 1
    double time;     // in seconds
    // Only while drawing.
    ui_context *ui;
    canvas *frame;
    tower_lamps *lamps;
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

// Waves of `period` seconds. They stand still for a player who has turned flashes or motion down.
float tower_view_pulse(const tower_view_context *ctx, float period);             // from 0 to 1
float tower_view_sway(const tower_view_context *ctx, float period, float phase); // from -1 to 1
float tower_view_spin(const tower_view_context *ctx, float period);              // an angle

// How strong halos are, by the map's and the player's settings: from 0 to a little over 1.
static inline float tower_view_glow(const tower_view_context *ctx) {
    return fminf(ctx->frame->glow_strength, 1.3f);
}

// The pixel that is `along` cells down the road, whose corners are rounded.
point tower_view_road_pixel(const tower_view_context *ctx, float along);

typedef struct {
    uint32_t emoji;
    point centre;
    float side;    // in pixels. Each size is rasterised anew, so animate `stretch` instead
    point stretch; // 0 means 1; a negative x mirrors it
    rgba tint;     // 0 means white
} tower_sprite;

void tower_sprite_draw(canvas *frame, const tower_sprite *sprite);

// A soft disc of light. Unlike the bloom, it is drawn over shapes and sprites.
void tower_halo_draw(canvas *frame, point centre, float radius, rgba colour);

// A line of light with square ends, whose colour runs from one end to the other.
void tower_streak_draw(canvas *frame, point head, point tail, float width, rgba head_colour,
                       rgba tail_colour);

// A star of `count` rays that fade outward, long and short by turns.
void tower_rays_draw(canvas *frame, point centre, int count, float angle, float length, float width,
                     rgba colour);

// A ring with a pale core and a halo.
void tower_neon_ring_draw(const tower_view_context *ctx, point centre, float radius, float width,
                          rgba colour);

// Bold text in a dark pill with a coloured edge, kept inside the area. Wraps where it must.
void tower_tag_draw(const tower_view_context *ctx, const char *text, point centre, float size, rgba colour);
