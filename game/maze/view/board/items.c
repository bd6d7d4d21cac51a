#include "game/maze/view/board/items.h"

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/board/board.h"
#include "game/maze/view/board/icons.h"
#include "game/maze/view/board/sprites.h"

void items_advance(items_view *items, const maze_state *state, float seconds) {
    const bool key_shows = maze_key_shows(state);
    items->arrival = motion_toward(items->arrival, 1, APPEAR_SECONDS * 1.5f, seconds);
    items->key_seen = motion_toward(items->key_seen, key_shows ? 1 : 0,
                                    APPEAR_SECONDS * (state->has_key ? 0.4f : 1), seconds);
    items->key_hint =
        motion_toward(items->key_hint, !key_shows && !state->has_key ? 1 : 0, APPEAR_SECONDS, seconds);
    items->door_open =
        motion_toward(items->door_open, maze_door_unlocked(state) ? 1 : 0, APPEAR_SECONDS, seconds);
    items->door_flare =
        motion_follow(items->door_flare, state->phase == MAZE_OPENING ? 1 : 0, 0.18f, seconds);
    items->door_rattle = motion_toward(items->door_rattle, 0, APPEAR_SECONDS, seconds);
}

static void draw_coin_face(const view_context *ctx, point centre, float diameter, float flatten, rgba deep) {
    const rgba gold = view_colour(ctx, THEME_COIN);
    sprite_draw_shadow(ctx, centre, diameter / 2);
    shape face = {
        .box = rect_around(centre, diameter, diameter), .radius = diameter, .flatten = flatten, .fill = deep};
    face.box.x += flatten * diameter * 0.12f; // the rim shows as it turns
    canvas_shape(ctx->frame, &face);
    face.box = rect_around(centre, diameter, diameter);
    face.fill = rgba_mix(gold, WHITE, 0.55f);
    face.fill_bottom = rgba_mix(gold, deep, 0.25f);
    canvas_shape(ctx->frame, &face);
    canvas_shape(ctx->frame, &(shape){.box = rect_around(centre, diameter * 0.72f, diameter * 0.72f),
                                      .radius = diameter,
                                      .flatten = flatten,
                                      .fill = gold,
                                      .border = diameter * 0.055f,
                                      .border_colour = deep});
    canvas_shape(ctx->frame, &(shape){.box = rect_around(centre, diameter * 0.11f, diameter * 0.36f),
                                      .radius = diameter,
                                      .flatten = flatten,
                                      .fill = deep});
}

static void draw_coin(const view_context *ctx, const atlas_entry *sprite, cell at, float presence,
                      float cover) {
    board_draw_porthole(ctx, at, cover);
    presence *= mix(1, BURIED_SCALE, cover);
    const double own_time =
        ctx->options.reduced_motion ? 0 : ctx->time + (double)(at.x * 7 + at.y * 13) * 0.137;
    const float facing = sqrtf(fabsf(cosf(TAU / 2 * motion_cycle(own_time, COIN_SPIN_PERIOD))));
    const float flatten = 0.84f * (1 - facing) * (1 - cover);
    point centre = view_point(ctx, cell_centre(at));
    centre.y += (motion_pulse(own_time, COIN_SPIN_PERIOD * 1.3f) - 0.5f) * 0.06f * ctx->size * (1 - cover);
    const float radius = COIN_RADIUS * ctx->size * presence;
    const rgba gold = view_colour(ctx, THEME_COIN);
    const rgba deep = {gold.r * 0.86f, gold.g * 0.66f, gold.b * 0.3f, 1};
    if (sprite) {
        sprite_draw(ctx, sprite, centre, (point){presence * (1 - flatten), presence}, 1);
    } else {
        draw_coin_face(ctx, centre, 2 * radius, flatten, deep);
    }
    canvas_glow_disc(ctx->frame, centre, radius, rgba_mix(gold, deep, 0.4f),
                     COIN_GLOW * mix(0.8f, 1, facing) * mix(1, BURIED_GLOW, cover) *
                         view_edge_fade(ctx, centre));
}

// Wide, and never quite centred on the key, so that it names a neighbourhood rather than a cell.
static void draw_key_hint(const view_context *ctx, float presence) {
    const double swells = floor(ctx->time / (double)KEY_HINT_PERIOD);
    const float swell = motion_pulse(ctx->time, KEY_HINT_PERIOD);
    const point centre =
        point_toward(cell_centre(ctx->state->key), (float)fmod(swells * 2.4, (double)TAU), KEY_HINT_DRIFT);
    for (int ring = 1; ring <= 3; ring++) {
        canvas_glow_disc(ctx->frame, view_point(ctx, centre),
                         KEY_HINT_RADIUS * ctx->size * (float)ring / 2.5f, view_colour(ctx, THEME_KEY),
                         KEY_HINT_GLOW / 2 * swell * swell * presence);
    }
}

static void draw_key(const view_context *ctx, float presence, float cover) {
    const float growth = ease_overshoot(presence) * mix(1, BURIED_SCALE, cover);
    const float size = ctx->size * growth;
    const float sway = motion_pulse(view_idle_time(ctx), 2.2f) - 0.5f;
    const point centre =
        point_add(view_point(ctx, cell_centre(ctx->state->key)), (point){0, sway * 0.06f * size});
    const rgba pink = view_colour(ctx, THEME_KEY);
    const atlas_entry *sprite =
        actor_sprite(ctx, ACTOR_KEY); // before it shows, so that no later frame loads it
    if (presence <= 0) {
        return;
    }
    board_draw_porthole(ctx, ctx->state->key, cover * presence);
    if (sprite) {
        sprite_draw(ctx, sprite, centre, (point){growth, growth}, 1);
    } else {
        sprite_draw_shadow(ctx, centre, 0.34f * size);
        icon_draw_key(ctx->frame, centre, size, KEY_ANGLE + sway * 0.25f, rgba_mix(pink, WHITE, 0.5f));
    }
    canvas_glow_disc(ctx->frame, centre, 0.24f * size, pink,
                     KEY_GLOW * presence * mix(1, BURIED_GLOW, cover) * view_edge_fade(ctx, centre));
}

static void draw_keyhole(const view_context *ctx, point centre, float size, rgba colour) {
    canvas_disc(ctx->frame, (point){centre.x, centre.y - 0.04f * size}, 0.088f * size, colour);
    canvas_shape(ctx->frame, &(shape){.box = rect_around((point){centre.x, centre.y + 0.07f * size},
                                                         0.15f * size, 0.27f * size),
                                      .radius = 0.015f * size,
                                      .taper = 0.75f,
                                      .fill = colour});
}

// Locked, it is a dark leaf with a keyhole. Open, the leaf swings aside from a bright way through.
static void draw_arch(const view_context *ctx, point centre, float size, float open, float flare) {
    const rgba locked = view_colour(ctx, THEME_DOOR_LOCKED);
    const rgba colour = rgba_mix(locked, view_colour(ctx, THEME_DOOR_OPEN), open);
    const rect arch = rect_around(centre, DOOR_WIDTH * size, DOOR_HEIGHT * size);
    const float breath = motion_pulse(view_idle_time(ctx), DOOR_BREATH_PERIOD);

    canvas_shape(ctx->frame, &(shape){.box = arch,
                                      .radius = size,
                                      .square_foot = true,
                                      .fill = rgba_shade(colour, 0.2f + 0.5f * flare),
                                      .fill_bottom = rgba_shade(colour, 0.45f),
                                      .border = 0.065f * size,
                                      .border_colour = rgba_mix(colour, WHITE, 0.25f + 0.3f * open)});
    const rect inside = rect_grow(arch, -0.115f * size);
    canvas_shape(ctx->frame, &(shape){.box = inside,
                                      .radius = size,
                                      .square_foot = true,
                                      .fill = rgba_fade(rgba_mix(colour, WHITE, 0.35f), open),
                                      .fill_bottom = rgba_fade(WHITE, open)});
    canvas_shape(ctx->frame, &(shape){.box = rect_move(inside, -open * inside.width / 2, 0),
                                      .radius = size,
                                      .square_foot = true,
                                      .flatten = open,
                                      .fill = rgba_fade(rgba_shade(locked, 0.82f), 1 - open * open),
                                      .fill_bottom = rgba_fade(rgba_shade(locked, 0.55f), 1 - open * open)});
    draw_keyhole(ctx, centre, size * (1 - open), rgba_mix(locked, WHITE, 0.9f));
    const point arrow = {centre.x, centre.y + (0.09f - 0.06f * breath) * size};
    canvas_shape(ctx->frame, &(shape){.box = rect_around(arrow, 0.3f * size * open, 0.25f * size * open),
                                      .radius = 0.02f * size,
                                      .taper = 1,
                                      .fill = rgba_shade(colour, 0.3f)});
}

static void draw_door(const items_view *items, const view_context *ctx) {
    const float open = ease_in_out(items->door_open);
    const float growth = ease_overshoot(items->arrival) * (1 + 0.22f * items->door_flare);
    const float size = ctx->size * growth;
    const float rattle = ctx->options.reduced_motion ? 0 : items->door_rattle;
    point centre = view_point(ctx, cell_centre(maze_current_level(ctx->state)->door));
    centre.x += sinf(rattle * TAU * 2.5f) * rattle * 0.07f * size;

    // Either state may have a figure, or keep the arch.
    const atlas_entry *shut = actor_sprite(ctx, ACTOR_DOOR_LOCKED);
    const atlas_entry *ajar = actor_sprite(ctx, ACTOR_DOOR_OPEN);
    ctx->frame->pen.opacity = mix(shut ? 0 : 1, ajar ? 0 : 1, open);
    draw_arch(ctx, centre, size, open, items->door_flare);
    ctx->frame->pen.opacity = 1;
    sprite_draw(ctx, shut, centre, (point){growth, growth}, 1 - open);
    sprite_draw(ctx, ajar, centre, (point){growth, growth}, open);

    const rgba colour =
        rgba_mix(view_colour(ctx, THEME_DOOR_LOCKED), view_colour(ctx, THEME_DOOR_OPEN), open);
    const float breath = motion_pulse(view_idle_time(ctx), DOOR_BREATH_PERIOD * (open > 0 ? 1 : 2.4f));
    const float flash = ctx->options.reduced_flashes ? 0 : items->door_rattle + 6 * items->door_flare;
    canvas_glow_disc(ctx->frame, centre, 0.36f * size, colour,
                     DOOR_GLOW * (0.85f + 0.3f * breath + 0.4f * open + flash) * view_edge_fade(ctx, centre));
}

// Only a mechanic buries anything. Elsewhere a wall over an item is the last level's, on its way down.
static float cover_of(const view_context *ctx, cell at) {
    return ctx->board && ctx->state->motion.active != 0 ? board_cover(ctx->board, at) : 0;
}

void items_draw(const items_view *items, const view_context *ctx) {
    const cell_range shown = view_visible_cells(ctx);
    const atlas_entry *sprite = actor_sprite(ctx, ACTOR_COIN);
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            if (grid_has(&ctx->state->coins, (cell){x, y})) {
                draw_coin(ctx, sprite, (cell){x, y}, ease_overshoot(items->arrival),
                          cover_of(ctx, (cell){x, y}));
            }
        }
    }
    draw_key_hint(ctx, items->key_hint);
    draw_key(ctx, items->key_seen, cover_of(ctx, ctx->state->key));
    draw_door(items, ctx);
}
