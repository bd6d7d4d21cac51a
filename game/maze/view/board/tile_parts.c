#include "game/maze/view/board/tile_parts.h"

#include "engine/base/rng.h"

static const float SIGNAL_SECONDS = 0.6f, LINK_SPACING = 0.34f, LINK_PERIOD = 0.7f;
static const float LEAST_TUBED_EMBLEM = 9; // in pixels
enum { MOST_CORNERS = 10, MOST_LINKS = 12, MOST_LINK_LIGHTS = 60 };

rgba tile_ink(rgba colour) {
    return neon_hot(colour, fmaxf(0, 0.42f - rgba_luma(colour)));
}

float tile_noise(const tile_picture *picture, int salt) {
    rng random =
        rng_seeded((uint64_t)picture->at.y * GRID_MAX_SIDE + (uint64_t)picture->at.x, (uint64_t)salt);
    return (float)rng_below(&random, 1000) / 1000;
}

void tile_draw_lines(canvas *frame, const tile_picture *picture, const point (*lines)[2], int count,
                     float width, rgba colour) {
    if (!picture->is_plain) {
        neon_lines(frame, lines, count, width * picture->size, colour);
        return;
    }
    for (int i = 0; i < count; i++) {
        canvas_line(frame, lines[i][0], lines[i][1], fmaxf(1, 1.2f * width * picture->size),
                    neon_hot(colour, 0.25f));
    }
}

void tile_draw_outline(canvas *frame, const tile_picture *picture, shape outline, float width, rgba colour) {
    if (picture->is_plain) {
        outline.border = fmaxf(1, width * picture->size);
        outline.border_colour = neon_hot(colour, 0.25f);
    }
    canvas_shape(frame, &outline);
    if (!picture->is_plain) {
        neon_outline(frame, outline, width * picture->size, colour);
    }
}

void tile_draw_emblem(canvas *frame, int variant, point centre, float size, rgba colour) {
    // Every other corner lies at `inner`, which makes a star or a tall diamond.
    static const struct {
        int corners;
        float turn, outer, inner, drop;
    } POLYGONS[] = {
        {3, 0, 0.56f, 0.56f, 0.1f},  {4, 0.125f, 0.55f, 0.55f, 0}, {10, 0, 0.6f, 0.27f, 0.04f},
        {4, 0, 0.58f, 0.37f, 0},     {6, 0, 0.5f, 0.5f, 0},        {3, 0.5f, 0.56f, 0.56f, -0.1f},
        {8, 0.125f, 0.68f, 0.2f, 0},
    };
    const int dots = variant / COUNT_OF(POLYGONS);
    variant %= COUNT_OF(POLYGONS);
    const int corners = POLYGONS[variant].corners;
    centre.y += POLYGONS[variant].drop * size;
    point sides[MOST_CORNERS][2];
    for (int i = 0; i < corners; i++) {
        const float angle = TAU * (POLYGONS[variant].turn - 0.25f + (float)i / (float)corners);
        sides[i][0] = sides[(i + corners - 1) % corners][1] =
            point_toward(centre, angle, size * (i % 2 ? POLYGONS[variant].inner : POLYGONS[variant].outer));
    }
    const float width = size < LEAST_TUBED_EMBLEM ? 1 : fmaxf(1.5f, (corners > 6 ? 0.12f : 0.15f) * size);
    neon_lines(frame, (const point(*)[2])sides, corners, width, colour);
    for (int i = 0; i < dots; i++) {
        canvas_disc(frame, point_toward(centre, TAU * (float)i / (float)dots, dots > 1 ? 0.15f * size : 0),
                    0.1f * size, neon_hot(colour, 0.8f));
    }
}

// The cells of its group's other kind, up to MOST_LINKS of them.
static int find_partners(const maze_tiles *tiles, int tile, point out[MOST_LINKS]) {
    int count = 0;
    for (int other = 0; other < tiles->count; other++) {
        const bool is_partner = tiles->defs[other].group == tiles->defs[tile].group &&
                                tiles->defs[other].kind != tiles->defs[tile].kind;
        for (cell at = {0, 0}; is_partner && count < MOST_LINKS && tiles_find(tiles, other, &at); at.x++) {
            out[count++] = cell_centre(at);
        }
    }
    return count;
}

void tile_draw_links(const view_context *ctx, cell from, int tile, float strength) {
    point ends[MOST_LINKS];
    const int count = strength > 0 ? find_partners(&ctx->state->cells.tiles, tile, ends) : 0;
    const rgba colour = neon_hot(tile_ink(tile_picture_in(ctx, tile).colour), 0.3f);
    const float drift = motion_cycle(view_idle_time(ctx), LINK_PERIOD);
    for (const point *end = ends; end < ends + count; end++) {
        const float length = point_distance(cell_centre(from), *end);
        const int lights = min_int((int)(length / LINK_SPACING), MOST_LINK_LIGHTS);
        for (int i = 0; i < lights; i++) {
            const float along = ((float)i + drift) / (float)lights;
            const float clear = saturate(4 * (fminf(along, 1 - along) * length - 0.4f)); // of the two tiles
            canvas_disc(ctx->frame, view_point(ctx, point_mix(cell_centre(from), *end, along)),
                        0.035f * ctx->size, rgba_fade(colour, 0.75f * strength * clear));
        }
    }
}

void tile_signal_send(tile_signal *signal, const view_context *ctx, cell from, int tile, effects *fx) {
    *signal = (tile_signal){from, tile, 1};
    point ends[MOST_LINKS];
    const int count = find_partners(&ctx->state->cells.tiles, tile, ends);
    for (int i = 0; i < count; i++) {
        effects_add_sparks(fx, ends[i], 12, 5, tile_ink(tile_picture_in(ctx, tile).colour));
    }
}

void tile_signal_advance(tile_signal *signal, float seconds) {
    signal->left = motion_toward(signal->left, 0, SIGNAL_SECONDS, seconds);
}

// Each beam is whole at once, as the rules have already acted, and then drains into its end.
void tile_signal_draw(const tile_signal *signal, const view_context *ctx) {
    point ends[MOST_LINKS];
    const int count = signal->left > 0 ? find_partners(&ctx->state->cells.tiles, signal->tile, ends) : 0;
    const float done = ctx->options.reduced_motion ? 0 : ease_in_out(1 - signal->left);
    const float strength = saturate(2 * signal->left) * (ctx->options.reduced_flashes ? 0.4f : 1);
    for (const point *end = ends; end < ends + count; end++) {
        const rgba colour = rgba_fade(tile_ink(tile_picture_in(ctx, signal->tile).colour), strength);
        const point head = view_point(ctx, *end),
                    tail = view_point(ctx, point_mix(cell_centre(signal->from), *end, done));
        const float back = atan2f(tail.y - head.y, tail.x - head.x);
        neon_ray(ctx->frame, head, back, point_distance(head, tail), 0.2f * ctx->size, colour);
        neon_ray(ctx->frame, head, back, point_distance(head, tail), 0.07f * ctx->size,
                 neon_hot(colour, 0.8f));
        neon_ring(ctx->frame, head, mix(0.4f, 0.8f, done) * ctx->size, 0.04f * ctx->size, colour);
    }
}
