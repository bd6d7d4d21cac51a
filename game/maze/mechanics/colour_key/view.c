// Coloured keys: a key that floats upright, with its colour's emblem for a bow. A gauge shows which are held.
#include "game/maze/view/board/tile_parts.h"

static const float FLOAT_PERIOD = 2.4f;

typedef struct {
    tile_signal signal;
} colour_key_view;
MECHANIC_VIEW_STATE(colour_key_view);

static void observe(void *self, const view_context *ctx, const maze_event *event, effects *fx) {
    colour_key_view *view = self;
    if (event->kind == EVENT_MECHANIC && event->mechanic == MECHANIC_COLOUR_KEY) {
        const rgba colour = tile_ink(tile_picture_in(ctx, event->detail).colour);
        const point at = cell_centre(event->at);
        effects_add_sparks(fx, at, 28, 9, colour);
        effects_add_ring(fx, at, 2.2f, 0.55f, colour);
        effects_add_flash(fx,
                          (flash_effect){at, .life = 0.6f, .light = {1.4f, 5}, .rays = 2, .colour = colour});
        tile_signal_send(&view->signal, ctx, event->at, event->detail, fx);
    }
}

static void advance(void *self, board_view *board, const view_context *ctx, float seconds) {
    (void)board;
    (void)ctx;
    tile_signal_advance(&((colour_key_view *)self)->signal, seconds);
}

static void draw_over(const void *self, const view_context *ctx) {
    tile_signal_draw(&((const colour_key_view *)self)->signal, ctx);
}

static void draw_tile(canvas *frame, const maze_theme *theme, const tile_picture *picture) {
    (void)theme;
    tile_picture key = *picture;
    const rgba ink = tile_ink(key.colour);
    const double own_time = key.time + (double)(FLOAT_PERIOD * tile_noise(&key, 0));
    shape shadow = tile_square(&key, 0.8f, 1);
    shadow.fill = rgba_fade(rgba_shade(key.colour, 0.06f), 0.85f);
    shadow.softness = 0.14f * key.size;
    canvas_shape(frame, &shadow);
    key.centre.y += key.time > 0 ? (motion_pulse(own_time, FLOAT_PERIOD) - 0.5f) * 0.06f * key.size : 0;
    const point lines[][2] = {
        {tile_point(&key, 0, 0.02f), tile_point(&key, 0, 0.37f)},
        {tile_point(&key, 0, 0.36f), tile_point(&key, 0.16f, 0.36f)},
        {tile_point(&key, 0, 0.21f), tile_point(&key, 0.12f, 0.21f)},
    };
    tile_draw_lines(frame, &key, lines, COUNT_OF(lines), 0.075f, ink);
    tile_draw_emblem(frame, key.variant, tile_point(&key, 0, -0.17f), 0.42f * key.size, ink);
    if (!key.is_plain) {
        neon_glint(frame, tile_point(&key, 0.25f, -0.3f),
                   mix(0.04f, 0.18f, motion_pulse(own_time, 1.4f)) * key.size, 0, ink);
    }
}

static bool is_held(const maze_state *state, int tile) {
    return state->motion.colour_key.held & tile_group_bit(&state->cells.tiles.defs[tile]);
}

// One tile for each colour that is held or lies on the board, in the order of their groups. Returns how many.
static int find_colours(const maze_state *state, int out[TILES_MOST]) {
    const maze_tiles *tiles = &state->cells.tiles;
    int count = 0;
    for (int group = 1; group <= tiles->count; group++) {
        for (int tile = 0; tile < tiles->count; tile++) {
            if (tiles->defs[tile].group == group && tiles->defs[tile].kind == MECHANIC_COLOUR_KEY &&
                (is_held(state, tile) || tiles_find(tiles, tile, &(cell){0, 0}))) {
                out[count++] = tile;
                break;
            }
        }
    }
    return count;
}

// A key that is held is white on a plate of its colour, and one that is not is a faint outline.
static void draw_pip(const view_context *ctx, int index, point centre, float size) {
    int tiles[TILES_MOST] = {0};
    find_colours(ctx->state, tiles);
    const tile_picture key = tile_picture_in(ctx, tiles[index]);
    const rgba ink = tile_ink(key.colour);
    const bool held = is_held(ctx->state, tiles[index]);
    canvas_shape(ctx->frame,
                 &(shape){.box = rect_snap(rect_around(centre, size, size)),
                          .radius = 0.3f * size,
                          .fill = held ? rgba_shade(ink, fminf(0.85f, 0.4f / fmaxf(rgba_luma(ink), 0.1f)))
                                       : rgba_fade(ink, 0.1f),
                          .border = held ? fmaxf(1, 0.06f * size) : 0,
                          .border_colour = neon_hot(ink, 0.6f)});
    tile_draw_emblem(ctx->frame, key.variant, centre, 0.56f * size, held ? WHITE : rgba_fade(ink, 0.45f));
}

static void glyph_key(canvas *frame, point centre, float size, rgba colour) {
    const float width = fmaxf(1, 0.13f * size);
    canvas_ring(frame, glyph_point(centre, size, -0.27f, 0), 0.2f * size, width, colour);
    canvas_line(frame, glyph_point(centre, size, -0.05f, 0), glyph_point(centre, size, 0.45f, 0), width,
                colour);
    for (int i = 0; i < 2; i++) {
        const float x = 0.2f + 0.24f * (float)i;
        canvas_line(frame, glyph_point(centre, size, x, 0), glyph_point(centre, size, x, 0.22f), width,
                    colour);
    }
}

static gauge describe_gauge(const view_context *ctx, const phrasebook *phrases) {
    (void)phrases;
    int tiles[TILES_MOST];
    gauge keys = {.icon = glyph_key, .pips = find_colours(ctx->state, tiles), .draw_pip = draw_pip};
    for (int i = 0; i < keys.pips; i++) {
        keys.lit += is_held(ctx->state, tiles[i]);
    }
    keys.colour = keys.pips > 0 ? view_colour(ctx, THEME_WALL_HIGHLIGHT) : (rgba){0};
    return keys;
}

const mechanic_view COLOUR_KEY_MECHANIC_VIEW = {
    .title = "colour_key.title",
    .title_only_alone = true,
    .observe = observe,
    .advance = advance,
    .draw_over = draw_over,
    .draw_tile = draw_tile,
    .describe_gauge = describe_gauge,
};
