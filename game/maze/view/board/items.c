#include "game/maze/view/board/items.h"

#include "engine/base/rng.h"
#include "engine/gfx/draw/easing.h"
#include "game/maze/view/board/board.h"
#include "game/maze/view/board/icons.h"
#include "game/maze/view/board/sprites.h"
#include "game/maze/view/glyphs.h"
#include "game/maze/view/neon.h"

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

// A ring of light round a gold face with a star on it. Its far rim shows as it turns.
static void draw_coin_face(const view_context *ctx, point centre, float radius, float flatten, rgba deep) {
    const rgba gold = view_colour(ctx, THEME_COIN);
    sprite_draw_shadow(ctx, centre, radius);
    shape face = {
        .box = rect_around(centre, 1.8f * radius, 1.8f * radius), .radius = radius, .flatten = flatten};
    shape far_rim = face;
    far_rim.box = rect_move(rect_grow(face.box, 0.1f * radius), 0.3f * flatten * radius, 0);
    far_rim.fill = deep;
    canvas_shape(ctx->frame, &far_rim);
    face.fill = rgba_shade(deep, 0.5f);
    face.fill_bottom = deep;
    canvas_shape(ctx->frame, &face);
    neon_outline(ctx->frame, face, 0.24f * radius, gold);
    const float arms[] = {0.62f * radius, 0.5f * radius * (1 - flatten)}; // upright, and level
    for (int arm = 0; arm < 4; arm++) {
        const float angle = TAU * ((float)arm - 1) / 4;
        const float length = arms[arm % 2];
        glyph_triangle(
            ctx->frame,
            rect_around(point_toward(centre, angle, 0.48f * length), 0.62f * arms[1 - arm % 2], length),
            angle + TAU / 4, neon_hot(gold, 0.8f));
    }
}

static void draw_coin(const view_context *ctx, const atlas_entry *sprite, cell at, float presence,
                      float cover, bool has_lamp) {
    board_draw_porthole(ctx, at, cover);
    presence *= mix(1, BURIED_SCALE, cover);
    const double own_time =
        ctx->options.reduced_motion ? 0 : ctx->time + (double)(at.x * 7 + at.y * 13) * 0.137;
    const float facing = sqrtf(fabsf(cosf(TAU / 2 * motion_cycle(own_time, COIN_SPIN_PERIOD))));
    const float flatten = 0.45f * (1 - facing) * (1 - cover);
    point centre = view_point(ctx, cell_centre(at));
    centre.y += (motion_pulse(own_time, COIN_SPIN_PERIOD * 1.3f) - 0.5f) * 0.06f * ctx->size * (1 - cover);
    const float radius = COIN_RADIUS * ctx->size * presence;
    const rgba gold = view_colour(ctx, THEME_COIN);
    const rgba deep = {gold.r * 0.86f, gold.g * 0.66f, gold.b * 0.3f, 1};
    if (sprite) {
        sprite_draw(ctx, sprite, centre, (point){presence * (1 - flatten), presence}, 1);
    } else {
        draw_coin_face(ctx, centre, radius, flatten, deep);
        const float gleam = saturate(8 * motion_pulse(own_time, 2 * COIN_SPIN_PERIOD) - 7) * (1 - cover);
        neon_glint(ctx->frame, point_toward(centre, -TAU / 8, 0.9f * radius), 1.3f * radius * gleam, 0, gold);
    }
    const rgba amber = rgba_mix(gold, deep, 0.6f);
    canvas_glow_disc(ctx->frame, centre, radius, amber,
                     COIN_GLOW * mix(0.8f, 1, facing) * mix(1, BURIED_GLOW, cover) *
                         view_edge_fade(ctx, centre));
    if (has_lamp) {
        view_light(ctx, cell_centre(at), amber, COIN_LIGHT,
                   presence * (1 - cover) * view_edge_fade(ctx, centre));
    }
}

// The patch is flat on top, and its middle wanders round a point that is off the key. So neither the
// brightest place nor the middle, in one frame or over many, is the key's cell.
floor_patch items_key_hint(const items_view *items, const view_context *ctx) {
    const cell key = ctx->state->key;
    rng random = rng_seeded(ctx->state->seed, (uint64_t)key.y * GRID_MAX_SIDE + (uint64_t)key.x);
    const point anchor =
        point_toward(cell_centre(key), TAU * (float)rng_below(&random, 360) / 360, KEY_HINT_OFFSET);
    const float swell = mix(1, 0.55f, motion_pulse(ctx->time, KEY_HINT_PERIOD));
    const float lit = ctx->sight.radius > 0
                          ? saturate(ctx->sight.radius - point_distance(cell_centre(key), ctx->sight.centre))
                          : 1;
    const rgba pink = ctx->options.palette == PALETTE_THEME ? KEY_HINT_COLOUR : view_colour(ctx, THEME_KEY);
    return (floor_patch){
        point_toward(anchor, TAU * motion_cycle(view_idle_time(ctx), 3 * KEY_HINT_PERIOD), KEY_HINT_DRIFT),
        KEY_HINT_RADIUS, rgba_fade(pink, KEY_HINT_FLOOR_LIGHT * swell * items->key_hint * lit)};
}

// With less white in it, so that its light stays coloured where it is bright.
static rgba pure_colour(rgba colour) {
    const float white = fminf(colour.r, fminf(colour.g, colour.b));
    const float most = fmaxf(colour.r, fmaxf(colour.g, colour.b));
    return rgba_mix(colour, (rgba){most, most, most, colour.a}, -0.5f * white);
}

static void draw_key(const view_context *ctx, float presence, float cover) {
    const float growth = ease_overshoot(presence) * mix(1, BURIED_SCALE, cover);
    const float size = ctx->size * growth;
    const float sway = motion_pulse(view_idle_time(ctx), 2.2f) - 0.5f;
    const point centre =
        point_add(view_point(ctx, cell_centre(ctx->state->key)), (point){0, sway * 0.06f * size});
    const rgba pink = view_colour(ctx, THEME_KEY);
    const atlas_entry *sprite =
        figure_sprite(ctx, FIGURE_KEY); // before it shows, so that no later frame loads it
    if (presence <= 0) {
        return;
    }
    board_draw_porthole(ctx, ctx->state->key, cover * presence);
    if (sprite) {
        sprite_draw(ctx, sprite, centre, (point){growth, growth}, 1);
    } else {
        sprite_draw_shadow(ctx, centre, 0.36f * size);
        icon_draw_key(ctx->frame, centre, size, KEY_ANGLE + sway * 0.25f, pink);
        neon_glint(ctx->frame, point_toward(centre, -TAU * 0.42f, 0.3f * size),
                   mix(0.08f, 0.24f, motion_pulse(view_idle_time(ctx), 1.4f)) * size * (1 - cover), 0, pink);
    }
    canvas_glow_disc(ctx->frame, centre, 0.24f * size, pink,
                     KEY_GLOW * presence * mix(1, BURIED_GLOW, cover) * view_edge_fade(ctx, centre));
    view_light(ctx, cell_centre(ctx->state->key), pure_colour(pink), KEY_LIGHT, presence * (1 - cover));
}

static void draw_keyhole(const view_context *ctx, point centre, float size, rgba colour) {
    canvas_disc(ctx->frame, (point){centre.x, centre.y - 0.04f * size}, 0.088f * size, colour);
    canvas_shape(ctx->frame, &(shape){.box = rect_around((point){centre.x, centre.y + 0.07f * size},
                                                         0.15f * size, 0.27f * size),
                                      .radius = 0.015f * size,
                                      .taper = 0.75f,
                                      .fill = colour});
}

static shape arch_of(rect box) {
    return (shape){.box = box, .radius = box.width / 2, .square_foot = true};
}

// A bright way through, down which arches run toward the far end.
static void draw_passage(const view_context *ctx, rect doorway, float size, rgba colour) {
    enum { ARCHES = 3 };
    shape way = arch_of(doorway);
    way.fill = rgba_shade(colour, 0.08f);
    way.fill_bottom = rgba_shade(colour, 0.5f);
    canvas_shape(ctx->frame, &way);
    for (int i = 0; i <= ARCHES; i++) {
        const float depth = ((float)i + motion_cycle(view_idle_time(ctx), DOOR_BREATH_PERIOD)) / ARCHES;
        const float scale = i == ARCHES ? 0.42f : mix(1, 0.42f, depth);
        const float height = doorway.height * mix(0.25f, 1, scale);
        shape arch = arch_of((rect){rect_centre(doorway).x - scale * doorway.width / 2,
                                    rect_bottom(doorway) - height, scale * doorway.width, height});
        arch.fill = i == ARCHES ? neon_hot(colour, 0.92f) : rgba_fade(neon_hot(colour, 0.3f), 0.3f * depth);
        arch.border = 0.025f * size;
        arch.border_colour = rgba_fade(neon_hot(colour, 0.7f), saturate(depth * 3));
        canvas_shape(ctx->frame, &arch);
    }
}

// A dark leaf with a keyhole between two bolts, which swings aside as the door opens.
static void draw_leaf(const view_context *ctx, rect doorway, float size, float open) {
    const rgba locked = rgba_fade(view_colour(ctx, THEME_DOOR_LOCKED), 1 - open * open);
    shape leaf = arch_of(rect_move(doorway, -open * doorway.width / 2, 0));
    leaf.flatten = open;
    leaf.fill = rgba_shade(locked, 0.14f);
    leaf.fill_bottom = rgba_shade(locked, 0.5f);
    canvas_shape(ctx->frame, &leaf);
    const point lock = point_add(rect_centre(leaf.box), (point){0, 0.02f * size});
    leaf = arch_of(rect_grow(leaf.box, -0.085f * size));
    leaf.flatten = open;
    leaf.border = fmaxf(1, 0.02f * size);
    leaf.border_colour = locked;
    canvas_shape(ctx->frame, &leaf);
    neon_halo(ctx->frame, lock, 0.3f * size * (1 - open), rgba_fade(locked, 0.8f));
    draw_keyhole(ctx, lock, size * (1 - open), neon_hot(locked, 0.88f));
}

static void draw_arch(const view_context *ctx, point centre, float size, float open) {
    const rgba colour =
        rgba_mix(view_colour(ctx, THEME_DOOR_LOCKED), view_colour(ctx, THEME_DOOR_OPEN), open);
    const rect doorway = rect_around(centre, 0.92f * DOOR_WIDTH * size, 0.92f * DOOR_HEIGHT * size);
    if (open > 0) {
        draw_passage(ctx, doorway, size, view_colour(ctx, THEME_DOOR_OPEN));
    }
    if (open < 1) {
        draw_leaf(ctx, doorway, size, open);
    }
    neon_outline(ctx->frame, arch_of(doorway), 0.065f * size, colour);
    const float foot = rect_bottom(doorway);
    const point step[][2] = {{{centre.x - 0.41f * size, foot}, {centre.x + 0.41f * size, foot}}};
    neon_lines(ctx->frame, step, 1, 0.065f * size, colour);
    canvas_shape(ctx->frame,
                 &(shape){.box = rect_around((point){centre.x, doorway.y}, 0.11f * size, 0.11f * size),
                          .angle = TAU / 8,
                          .fill = neon_hot(colour, 0.85f)});
}

// Beams that turn slowly behind an open door, and reach across the board as the player goes through.
static void draw_beams(const view_context *ctx, point centre, float open, float flare) {
    enum { BEAMS = 10 };
    const float turned = motion_cycle(view_idle_time(ctx), 22);
    const rgba colour = rgba_fade(view_colour(ctx, THEME_DOOR_OPEN), open * mix(0.3f, 0.7f, flare));
    for (int i = 0; i < BEAMS; i++) {
        const float length = mix(1.1f, 6.5f, flare) * (i % 2 ? 0.68f : 1) * ctx->size;
        neon_ray(ctx->frame, centre, TAU * (turned + (float)i / BEAMS), length,
                 mix(0.3f, 0.55f, flare) * ctx->size, colour);
    }
}

static void draw_door(const items_view *items, const view_context *ctx) {
    const float open = ease_in_out(items->door_open);
    const float growth = ease_overshoot(items->arrival) * (1 + 0.22f * items->door_flare);
    const float size = ctx->size * growth;
    const float rattle = ctx->options.reduced_motion ? 0 : items->door_rattle;
    point centre = view_point(ctx, cell_centre(maze_current_level(ctx->state)->door));
    centre.x += sinf(rattle * TAU * 2.5f) * rattle * 0.07f * size;

    // Either state may have a figure, or keep the arch.
    const atlas_entry *shut = figure_sprite(ctx, FIGURE_DOOR_LOCKED);
    const atlas_entry *ajar = figure_sprite(ctx, FIGURE_DOOR_OPEN);
    draw_beams(ctx, centre, open, ctx->options.reduced_flashes ? 0 : items->door_flare);
    sprite_draw_shadow(ctx, centre, 0.42f * size);
    ctx->frame->pen.opacity = mix(shut ? 0 : 1, ajar ? 0 : 1, open);
    draw_arch(ctx, centre, size, open);
    ctx->frame->pen.opacity = 1;
    sprite_draw(ctx, shut, centre, (point){growth, growth}, 1 - open);
    sprite_draw(ctx, ajar, centre, (point){growth, growth}, open);

    const rgba colour =
        rgba_mix(view_colour(ctx, THEME_DOOR_LOCKED), view_colour(ctx, THEME_DOOR_OPEN), open);
    const float breath = motion_pulse(view_idle_time(ctx), DOOR_BREATH_PERIOD * (open > 0 ? 1 : 2.4f));
    const float flash = ctx->options.reduced_flashes ? 0 : items->door_rattle + 6 * items->door_flare;
    canvas_glow_disc(ctx->frame, centre, 0.36f * size, colour,
                     DOOR_GLOW * (0.85f + 0.3f * breath + flash / 3) * view_edge_fade(ctx, centre));
    view_light(ctx, cell_centre(maze_current_level(ctx->state)->door), pure_colour(colour), DOOR_LIGHT,
               items->arrival * (0.9f + 0.2f * breath + 0.9f * flash));
}

// Only a mechanic buries anything. Elsewhere a wall over an item is the last level's, on its way down.
static float cover_of(const view_context *ctx, cell at) {
    return ctx->board && ctx->state->motion.active != 0 ? board_cover(ctx->board, at) : 0;
}

void items_draw(const items_view *items, const view_context *ctx) {
    const cell_range shown = view_visible_cells(ctx);
    const atlas_entry *sprite = figure_sprite(ctx, FIGURE_COIN);
    const bool lamps = board_coins_have_lamps(ctx);
    for (int y = shown.top; y < shown.bottom; y++) {
        for (int x = shown.left; x < shown.right; x++) {
            if (grid_has(&ctx->state->coins, (cell){x, y})) {
                draw_coin(ctx, sprite, (cell){x, y}, ease_overshoot(items->arrival),
                          cover_of(ctx, (cell){x, y}), lamps);
            }
        }
    }
    draw_key(ctx, items->key_seen, cover_of(ctx, ctx->state->key));
    const cell door = maze_current_level(ctx->state)->door;
    if (maze_level_has_door(maze_current_level(ctx->state)) && view_sees(ctx, cell_centre(door), 1)) {
        draw_door(items, ctx);
    }
}
