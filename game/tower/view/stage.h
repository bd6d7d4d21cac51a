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
} tower_stage;

static inline rgba tower_theme_rgba(const tower_theme *theme, tower_colour which) {
    return rgba_from_hex(theme->colours[which]);
}

static inline rgba tower_stage_colour(const tower_stage *on, tower_colour which) {
    return tower_theme_rgba(&on->scenery->theme, which);
}

static inline rgba tower_kind_colour(const tower_stage *on, int kind) {
    return rgba_from_hex(on->scenery->kinds[kind].colour);
}

static inline point tower_stage_pixel(const tower_stage *on, point place) {
    return tower_layout_pixel(on->layout, place);
}

static inline const char *tower_stage_words(const tower_stage *on, const char *key) {
    return phrase_text(on->ui->phrases, key);
}

// Green and red, or a pair that the player's palette keeps apart.
rgba tower_stage_good(const tower_stage *on);
rgba tower_stage_bad(const tower_stage *on);

// From 0 to 1 and back, or steady for a player who wants no such thing.
float tower_stage_pulse(const tower_stage *on, float period);
float tower_stage_sway(const tower_stage *on, float period, float phase); // from -1 to 1

// On the road, `along` cells from its start, with its corners rounded.
point tower_stage_road(const tower_stage *on, float along);

typedef struct {
    uint32_t emoji;
    point centre;
    float side;    // in pixels. Each side is painted once, so animate `stretch` instead
    point stretch; // 0 means 1; a negative x mirrors it
    rgba tint;     // 0 means white
} tower_figure;

void tower_figure_draw(canvas *frame, const tower_figure *figure);

// A soft light that also falls on shapes and sprites, as the bloom does not.
void tower_halo_draw(canvas *frame, point centre, float radius, rgba colour);

// Bold text in a dark pill with a coloured edge, kept inside the area. Wraps where it must.
void tower_tag_draw(const tower_stage *on, const char *text, point centre, float size, rgba colour);
