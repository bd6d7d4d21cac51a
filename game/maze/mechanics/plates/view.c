// Plates: a trigger is a diamond with a bolt, and a hold is round with a snowflake.
#include "game/maze/view/mechanic_view.h"

#include "engine/gfx/draw/easing.h"

static const float PRESS_SECONDS = 0.09f, PULSE_SECONDS = 0.7f, PLATE_GLOW = 0.9f, TRAVEL = 0.07f;
static const lamp PLATE_LIGHT = {0.45f, 2.5f};
enum { MOST_USE_PIPS = 4, DIAL_TICKS = 20 };

typedef struct {
    float pressed[PLATES_MOST], spent[PLATES_MOST], pulse[PLATES_MOST]; // each from 0 to 1
    int holding; // one more than the index of the plate whose hold is running
} plates_view;
MECHANIC_VIEW_STATE(plates_view);

static rgba colour_of(const maze_theme *theme, const plate_desc *plate) {
    return theme_rgba(theme, plate->effect == PLATE_HOLD ? THEME_SHIELD : THEME_SHIFT_RING);
}

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    (void)fx;
    plates_view *view = self;
    const plates_params *plates = &maze_current_level(ctx->state)->plates;
    for (int i = 0; i < plates->count && event->kind == EVENT_MECHANIC && event->mechanic == MECHANIC_PLATES;
         i++) {
        if (cell_equal(plates->items[i].at, event->at)) {
            // Steps on and off would otherwise strobe it.
            view->pulse[i] = view->pulse[i] > 0.3f ? view->pulse[i] : 1;
            view->holding = plates->items[i].effect == PLATE_HOLD ? i + 1 : view->holding;
        }
    }
}

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    (void)board;
    plates_view *view = self;
    const maze_state *state = ctx->state;
    const maze_level *level = maze_current_level(state);
    view->holding = state->motion.held > 0 ? view->holding : 0;
    for (int i = 0; i < level->plates.count; i++) {
        const bool spent = plate_is_spent(level, &state->motion.plates, i);
        const bool down =
            spent || view->holding == i + 1 || cell_equal(state->player, level->plates.items[i].at);
        view->pressed[i] = motion_toward(view->pressed[i], down ? 1 : 0, PRESS_SECONDS, seconds);
        view->spent[i] = motion_toward(view->spent[i], spent ? 1 : 0, APPEAR_SECONDS, seconds);
        view->pulse[i] = motion_toward(view->pulse[i], 0, PULSE_SECONDS, seconds);
    }
}

static shape outline_of(const plate_desc *plate, point centre, float size) {
    const bool round = plate->effect == PLATE_HOLD;
    const float side = (round ? 0.74f : 0.63f) * size;
    return (shape){.box = rect_around(centre, side, side),
                   .radius = round ? size : 0.1f * size,
                   .angle = round ? 0 : TAU / 8};
}

static void glyph_bolt(canvas *frame, point centre, float size, rgba colour) {
    for (int half = 0; half < 2; half++) {
        const float side = half ? -1 : 1;
        glyph_triangle(
            frame,
            rect_around(glyph_point(centre, size, -0.02f * side, -0.25f * side), 0.4f * size, 0.7f * size),
            TAU * (0.07f + 0.5f * (float)half), colour);
    }
}

static void draw_pad(canvas *frame, const plate_desc *plate, point centre, float size, rgba colour,
                     float pressed) {
    shape pad = outline_of(plate, (point){centre.x, centre.y + TRAVEL / 2 * size}, size);
    pad.fill = rgba_shade(colour, 0.5f);
    canvas_shape(frame, &pad);
    centre.y += TRAVEL * (pressed - 0.5f) * size;
    pad = outline_of(plate, centre, size);
    pad.fill = rgba_shade(colour, mix(0.2f, 0.4f, pressed));
    pad.border = fmaxf(1, 0.05f * size);
    pad.border_colour = colour;
    canvas_shape(frame, &pad);
    (plate->effect == PLATE_HOLD ? glyph_snowflake : glyph_bolt)(
        frame, centre, 0.48f * size, rgba_mix(colour, WHITE, 0.5f * rgba_luma(colour)));
}

static void draw_uses(const view_context *ctx, const plate_desc *plate, int used, rgba colour) {
    const point centre = view_point(ctx, point_add(cell_centre(plate->at), (point){0, 0.39f}));
    const bool counted = plate->uses > MOST_USE_PIPS;
    const float spacing = 0.17f * ctx->size;
    const float height = (counted ? 0.3f : 0.21f) * ctx->size;
    canvas_shape(
        ctx->frame,
        &(shape){.box = rect_around(centre, (counted ? 2.4f : (float)plate->uses + 0.3f) * spacing, height),
                 .radius = height,
                 .fill = rgba_shade(colour, 0.1f)});
    if (counted) {
        const text_style style = {
            .weight = FONT_HEAVY, .size = 0.25f * ctx->size, .colour = rgba_mix(colour, WHITE, 0.6f)};
        text_draw(ctx->frame, &style, numeral_of(plate->uses - used).text, centre);
    }
    for (int i = 0; i < plate->uses && !counted; i++) {
        canvas_disc(ctx->frame,
                    (point){centre.x + ((float)i - (float)(plate->uses - 1) / 2) * spacing, centre.y},
                    0.06f * ctx->size,
                    i < plate->uses - used ? rgba_mix(colour, WHITE, 0.6f) : rgba_shade(colour, 0.35f));
    }
}

// What is left of the hold, as a dial that runs down.
static void draw_dial(const view_context *ctx, const plate_desc *plate, rgba colour) {
    const float left = ((float)ctx->state->motion.held - ctx->between) / (float)plate->ticks * DIAL_TICKS;
    const point centre = view_point(ctx, cell_centre(plate->at));
    for (int i = 0; i < DIAL_TICKS; i++) {
        const float angle = TAU * ((float)i / DIAL_TICKS - 0.25f);
        canvas_line(ctx->frame, point_toward(centre, angle, 0.46f * ctx->size),
                    point_toward(centre, angle, 0.56f * ctx->size), 0.055f * ctx->size,
                    rgba_fade(rgba_mix(colour, WHITE, 0.6f), saturate(left - (float)i)));
    }
}

static void draw_under(const void *self, const view_context *ctx) {
    const plates_view *view = self;
    const plates_params *plates = &maze_current_level(ctx->state)->plates;
    for (int i = 0; i < plates->count; i++) {
        const plate_desc *plate = &plates->items[i];
        if (!range_has(view_visible_cells(ctx), plate->at)) {
            continue;
        }
        const point centre = view_point(ctx, cell_centre(plate->at));
        const float cover = board_cover(ctx->board, plate->at);
        const float spent = view->spent[i];
        const rgba own = colour_of(&ctx->theme, plate);
        const rgba colour =
            rgba_mix(own, rgba_mix(view_colour(ctx, THEME_FLOOR), rgba_grey(own), 0.36f), spent);
        board_draw_porthole(ctx, plate->at, cover);
        draw_pad(ctx->frame, plate, centre, ctx->size * mix(1, BURIED_SCALE, cover), colour,
                 view->pressed[i]);
        canvas_glow_disc(ctx->frame, centre, 0.3f * ctx->size, own,
                         PLATE_GLOW * (1 - spent) * (1 - cover) * view_edge_fade(ctx, centre));
        view_light(ctx, cell_centre(plate->at), own, PLATE_LIGHT,
                   (1 - spent) * (1 - cover) * view_edge_fade(ctx, centre) *
                       (1 + view->pulse[i] * (ctx->options.reduced_flashes ? 0.0f : 1.0f)));
        if (plate->uses > 0) {
            draw_uses(ctx, plate, ctx->state->motion.plates.used[i], colour);
        }
    }
}

static void draw_over(const void *self, const view_context *ctx) {
    const plates_view *view = self;
    const plates_params *plates = &maze_current_level(ctx->state)->plates;
    for (int i = 0; i < plates->count; i++) {
        const plate_desc *plate = &plates->items[i];
        const rgba colour = colour_of(&ctx->theme, plate);
        const float left = ctx->options.reduced_motion ? 0 : view->pulse[i];
        shape wave = outline_of(plate, view_point(ctx, cell_centre(plate->at)),
                                ctx->size * mix(1, 3, ease_out(1 - left)));
        wave.border = 0.1f * ctx->size * left;
        wave.border_colour = rgba_fade(colour, left * left * (ctx->options.reduced_flashes ? 0.4f : 1));
        canvas_shape(ctx->frame, &wave);
        if (view->holding == i + 1) {
            draw_dial(ctx, plate, colour);
        }
    }
}

static void draw_overview(const overview *map, const maze_level *level, const maze_motion *motion) {
    for (int i = 0; i < level->plates.count; i++) {
        const plate_desc *plate = &level->plates.items[i];
        shape pad = outline_of(plate, rect_centre(overview_box(map, range_of_cell(plate->at))),
                               fmaxf(1.25f * map->cell.x, 8));
        pad.border = 0.24f * pad.box.width;
        pad.border_colour =
            rgba_fade(colour_of(map->theme, plate), plate_is_spent(level, &motion->plates, i) ? 0.3f : 1);
        pad.fill = theme_rgba(map->theme, THEME_FLOOR);
        canvas_shape(map->frame, &pad);
    }
}

static bool has_object_at(const maze_level *level, cell at) {
    for (int i = 0; i < level->plates.count; i++) {
        if (cell_equal(at, level->plates.items[i].at)) {
            return true;
        }
    }
    return false;
}

const mechanic_view PLATES_MECHANIC_VIEW = {
    .title = "plates.title",
    .observe = observe,
    .advance = advance,
    .draw_under = draw_under,
    .draw_over = draw_over,
    .has_object_at = has_object_at,
    .draw_overview = draw_overview,
};
