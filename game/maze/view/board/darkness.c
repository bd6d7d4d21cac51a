#include "game/maze/view/board/darkness.h"

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/board/icons.h"

// In cells. The light ends just short of the centres of the nearest cells that are out of sight.
static const float RIM = 0.95f, FADE = 1.25f, FLICKER = 0.11f, MOST_THINNING = 4;
static const float THINNING = 0.42f,
                   THINNING_SHARE = 0.6f; // the most that it dims, and its share of the radius
static const float KINDLE_SECONDS = 0.45f, LIFT_SECONDS = 1.3f, FIRST_SPARK = 0.55f;
static const float BACKDROP_LIGHT = 0.4f, LANTERN_INTENSITY = 0.95f, HAZE = 0.085f;
static const float SPILL = 0.13f, UNSEEN_FLOOR = 0.055f; // a share of the board, and an opacity
static const rgba LANTERN_COLOUR = RGBA_HEX(0xff9a3c, 1);

float darkness_radius_of(const maze_level *level) {
    return level->light_radius > 0 ? (float)level->light_radius + RIM : 0;
}

void darkness_advance(darkness_view *dark, const maze_state *state, bool is_lit, float seconds) {
    const maze_level *level = maze_current_level(state);
    const bool won =
        state->phase == MAZE_OPENING || state->phase == MAZE_LEVEL_DONE || state->phase == MAZE_WON;
    dark->kindled = motion_toward(dark->kindled, 1, KINDLE_SECONDS, seconds);
    dark->lifted = motion_toward(dark->lifted, won || is_lit ? 1 : 0, LIFT_SECONDS, seconds);
    dark->saw_door |= point_distance(cell_centre(state->player), cell_centre(level->door)) <
                      (float)level->light_radius + 0.5f;
}

// From 0 to 1. Three slow waves that never line up, as a flame's do not.
static float flicker(const view_context *ctx) {
    if (ctx->options.reduced_flashes || ctx->options.reduced_motion) {
        return 0;
    }
    return 0.5f * motion_pulse(ctx->time, 1.9f) + 0.3f * motion_pulse(ctx->time, 0.73f) +
           0.2f * motion_pulse(ctx->time, 0.37f);
}

void darkness_set_sight(const darkness_view *dark, view_context *ctx, point player) {
    const maze_level *level = maze_current_level(ctx->state);
    const bool is_dark = level->light_radius > 0 && dark->lifted < 1;
    const float kindled = ctx->options.reduced_motion ? 1 : mix(FIRST_SPARK, 1, ease_out(dark->kindled));
    const float whole = (float)(level->fixed_walls.width + level->fixed_walls.height);
    ctx->sight.centre = player;
    ctx->sight.radius = is_dark ? kindled * darkness_radius_of(level) - FLICKER * flicker(ctx) +
                                      whole * dark->lifted * dark->lifted
                                : 0;
    ctx->sight.hides_door = !maze_level_has_door(level) || (is_dark && !dark->saw_door);
}

// Whatever the theme, it is all but black.
static rgba dark_colour(const maze_theme *theme) {
    const rgba own = theme_rgba(theme, THEME_BACKGROUND);
    return rgba_shade(own, fminf(1, 0.02f / fmaxf(rgba_luma(own), 0.001f)));
}

// One ring, so wide that its outer edge lies beyond the box. Lengths are in pixels.
static void draw_cover(canvas *frame, rect box, point centre, float radius, float fade, rgba colour) {
    const rect clip = frame->pen.clip;
    const float width = point_distance(centre, rect_centre(box)) + box.width + box.height + fade;
    const float outer = radius - fade / 2 + width;
    frame->pen.clip = rect_overlap(box, clip);
    canvas_shape(frame, &(shape){.box = rect_around(centre, 2 * outer, 2 * outer),
                                 .radius = outer,
                                 .border = width,
                                 .border_colour = colour,
                                 .softness = fade / 2});
    frame->pen.clip = clip;
}

// From 1 down to 0 as the dark lifts.
static float night_of(const view_context *ctx) {
    return saturate(2 - ctx->sight.radius / darkness_radius_of(maze_current_level(ctx->state)) / 2);
}

// The dark spills onto the backdrop, or the board would look like a hole in the picture.
static void draw_spill(const view_context *ctx) {
    const float blur = roundf(SPILL * fminf(ctx->window.width, ctx->window.height));
    const rect board = ctx->window, all = rect_grow(board, 2 * blur), clip = ctx->frame->pen.clip;
    const rect sides[] = {{all.x, all.y, all.width, 2 * blur},
                          {all.x, rect_bottom(board), all.width, 2 * blur},
                          {all.x, board.y, 2 * blur, board.height},
                          {rect_right(board), board.y, 2 * blur, board.height}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        ctx->frame->pen.clip = rect_overlap(sides[i], clip);
        canvas_shape(ctx->frame, &(shape){.box = rect_grow(board, 0.8f * blur),
                                          .radius = 1.5f * blur,
                                          .fill = rgba_fade(dark_colour(&ctx->theme), night_of(ctx)),
                                          .softness = blur});
    }
    ctx->frame->pen.clip = clip;
}

// Faint lines between the cells, which give away nothing and show how far it is.
static void draw_unseen_floor(const view_context *ctx) {
    const cell_range shown = view_visible_cells(ctx);
    const rgba colour = rgba_fade(border_rgba(&ctx->theme), UNSEEN_FLOOR * night_of(ctx));
    const rect box = ctx->window;
    for (int x = shown.left + 1; x < shown.right; x++) {
        canvas_shape(ctx->frame, &(shape){.box = {ctx->origin.x + (float)x * ctx->size, box.y, 1, box.height},
                                          .fill = colour});
    }
    for (int y = shown.top + 1; y < shown.bottom; y++) {
        canvas_shape(ctx->frame, &(shape){.box = {box.x, ctx->origin.y + (float)y * ctx->size, box.width, 1},
                                          .fill = colour});
    }
}

void darkness_begin(const view_context *ctx) {
    const float radius = ctx->sight.radius;
    if (radius <= 0) {
        return;
    }
    canvas *frame = ctx->frame;
    if (ctx->theme.background_shader && frame->background.kind == BACKGROUND_SCENE &&
        frame->quality != QUALITY_LOW) {
        draw_spill(ctx);
    }
    frame->pen.lit.centre = view_point(ctx, ctx->sight.centre);
    frame->pen.lit.inner = (radius - FADE / 2) * ctx->size;
    frame->pen.lit.outer = radius * ctx->size;
    const float own = darkness_radius_of(maze_current_level(ctx->state));
    const float night = night_of(ctx);
    frame->backdrop.light =
        rgba_mix(frame->backdrop.light, frame->backdrop.edge, (1 - BACKDROP_LIGHT) * night);
    view_light(ctx, ctx->sight.centre, LANTERN_COLOUR, (lamp){LANTERN_INTENSITY, 1.9f * own},
               night * (1 - 0.2f * flicker(ctx)));
}

// The light that the air scatters, and dust that turns slowly in it. Neither tells what lies beneath.
static void draw_air(const view_context *ctx, float radius) {
    enum { MOTES = 14 };
    const point centre = view_point(ctx, ctx->sight.centre);
    const float reach = radius * ctx->size;
    canvas_shape(ctx->frame,
                 &(shape){.box = rect_around(centre, 1.7f * reach, 1.7f * reach),
                          .radius = reach,
                          .fill = rgba_fade(LANTERN_COLOUR, HAZE * night_of(ctx) * (1 - 0.3f * flicker(ctx))),
                          .softness = 0.75f * reach,
                          .additive = true});
    for (int i = 0; i < MOTES && !ctx->options.reduced_motion; i++) {
        const float own = (float)i * 0.618f;
        const float life = motion_cycle(ctx->time + (double)own * 7, 5 + (float)(i % 4));
        const float angle = TAU * (own + (i % 2 ? 0.1f : -0.1f) * life);
        point at = point_toward(centre, angle, mix(0.3f, 0.92f, (float)(i * 5 % MOTES) / MOTES) * reach);
        at.y -= (life - 0.5f) * 0.7f * ctx->size;
        canvas_shape(ctx->frame, &(shape){.box = rect_around(at, 0.045f * ctx->size, 0.045f * ctx->size),
                                          .radius = ctx->size,
                                          .fill = rgba_fade(rgba_mix(LANTERN_COLOUR, WHITE, 0.4f),
                                                            0.8f * sinf(life * TAU / 2) * night_of(ctx)),
                                          .softness = 0.02f * ctx->size,
                                          .additive = true});
    }
}

// It is what the player remembers, so it gives no light.
static void draw_remembered_door(const view_context *ctx) {
    const point door = cell_centre(maze_current_level(ctx->state)->door);
    const figure_id which = maze_door_unlocked(ctx->state) ? FIGURE_DOOR_OPEN : FIGURE_DOOR_LOCKED;
    ctx->frame->pen.opacity =
        0.45f * saturate(point_distance(door, ctx->sight.centre) - ctx->sight.radius + 0.5f);
    icon_draw_figure(ctx->frame, &ctx->theme, which, view_point(ctx, door), 0.62f * ctx->size);
    ctx->frame->pen.opacity = 1;
}

void darkness_cover(const view_context *ctx) {
    const float radius = ctx->sight.radius;
    canvas *frame = ctx->frame;
    const rect clip = frame->pen.clip;
    frame->pen.lit.outer = 0;
    frame->pen.clip = rect_overlap(ctx->window, ctx->options.area);
    const point centre = view_point(ctx, ctx->sight.centre);
    const float reach = radius * ctx->size;
    const rgba dark = dark_colour(&ctx->theme);
    // The light thins from well inside, and yet leaves the last cells in sight easy to read.
    draw_cover(frame, rect_around(centre, 2 * reach, 2 * reach), centre, reach,
               fminf(THINNING_SHARE * radius, MOST_THINNING) * ctx->size, rgba_fade(dark, THINNING));
    draw_cover(frame, ctx->window, centre, reach, FADE * ctx->size, dark);
    draw_unseen_floor(ctx);
    draw_air(ctx, darkness_radius_of(maze_current_level(ctx->state)));
    if (!ctx->sight.hides_door) {
        draw_remembered_door(ctx);
    }
    frame->pen.clip = clip;
    // The board's extent is no secret, and gives the eye something to hold.
    canvas_shape(frame, &(shape){.box = rect_grow(ctx->window, 1),
                                 .radius = 3,
                                 .border = fmaxf(1.5f, 0.03f * ctx->size),
                                 .border_colour = rgba_fade(border_rgba(&ctx->theme), 0.22f)});
}

void darkness_cover_overview(const overview *map, point centre, float radius, float margin) {
    if (radius <= 0) {
        return;
    }
    const float size = fminf(map->cell.x, map->cell.y);
    const point at = {map->box.x + centre.x * map->cell.x, map->box.y + centre.y * map->cell.y};
    draw_cover(map->frame, rect_grow(map->box, margin), at, radius * size, FADE * size,
               dark_colour(map->theme));
}
