#include "game/tower/view/board/road.h"

#include "engine/gfx/draw/easing.h"
#include "game/tower/view/style.h"

enum { STREAK_SEGMENTS = 6 };

static const float HALO_WIDTH = 0.2f;                       // to each side of a rim
static const float CREST_SPACING = 11, CREST_PERIOD = 2.6f; // of the waves of light that run down the road

// Streaks of light run in lanes, each of which repeats every `spacing` cells and `period` seconds.
static const struct {
    float offset, spacing, period, length, width;
} LANES[] = {
    {-0.27f, 2.3f, 1.5f, 1.1f, 0.022f},
    {-0.15f, 3.7f, 1.5f, 1.5f, 0.034f},
    {0.16f, 3.1f, 1.4f, 1.4f, 0.034f},
    {0.28f, 1.9f, 1.4f, 0.9f, 0.022f},
};

// How the road passes through one of its cells. The ways are unit steps along the screen's axes.
typedef struct {
    point centre; // in pixels
    point back, ahead;
    float turn; // 0 where it runs straight, else 1 or -1
} road_piece;

static point way_between(const tower_view_context *ctx, tower_cell from, tower_cell to) {
    const point a = tower_layout_turn(ctx->layout, tower_cell_place(from));
    const point b = tower_layout_turn(ctx->layout, tower_cell_place(to));
    return (point){roundf(b.x - a.x), roundf(b.y - a.y)};
}

static road_piece piece_at(const tower_view_context *ctx, int index) {
    const tower_map *map = &ctx->state->course->map;
    const tower_cell at = map->path[index];
    const bool first = index == 0, last = index == map->path_length - 1;
    const point back = point_scale(way_between(ctx, at, map->path[first ? 1 : index - 1]), first ? -1 : 1);
    const point ahead = last ? point_scale(back, -1) : way_between(ctx, at, map->path[index + 1]);
    return (road_piece){tower_view_pixel(ctx, tower_cell_place(at)), back, ahead,
                        back.x * ahead.y - back.y * ahead.x};
}

static point pivot_of(const road_piece *piece, float size) {
    return point_add(piece->centre, point_scale(point_add(piece->back, piece->ahead), size / 2));
}

// The pixel that is `along` cells down the road, and `offset` cells to the right of its middle.
static point lane_pixel(const tower_view_context *ctx, float along, float offset) {
    const float size = ctx->layout->cell;
    along = clamp(along, 0, (float)(ctx->state->course->map.path_length - 1));
    const road_piece piece = piece_at(ctx, (int)roundf(along));
    const float past = along - roundf(along);
    if (piece.turn == 0) {
        const point way = piece.ahead;
        return point_add(piece.centre, (point){(way.x * past - way.y * offset) * size,
                                               (way.y * past + way.x * offset) * size});
    }
    const float angle = atan2f(-piece.ahead.y, -piece.ahead.x) - piece.turn * (past + 0.5f) * TAU / 4;
    return point_toward(pivot_of(&piece, size), angle, (0.5f + piece.turn * offset) * size);
}

// From 0 to 1.
static float crest_at(const tower_view_context *ctx, float along) {
    const float wave = saturate(tower_view_sway(ctx, CREST_PERIOD, -along / CREST_SPACING));
    return ctx->options.reduced_flashes ? 0 : wave * wave;
}

static rgba rim_colour(const tower_view_context *ctx, float alarm) {
    return rgba_mix(tower_view_colour(ctx, TOWER_COLOUR_PATH_EDGE), tower_view_bad_colour(ctx), alarm);
}

// The flow leaves the portal in the colour of the age, and takes on the road's own.
static rgba flow_colour(const tower_view_context *ctx, float along, float alarm) {
    return rgba_mix(rim_colour(ctx, alarm), ctx->age_colour, saturate(1 - along / 5) * (1 - alarm));
}

rgba tower_road_light(const tower_view_context *ctx, int index, float alarm) {
    return rgba_fade(flow_colour(ctx, (float)index, alarm),
                     ROAD_LIGHT * (1 + 3 * crest_at(ctx, (float)index)));
}

// A rim along the outline of a rounded box, which is filled with `bed`.
static void draw_rim(const tower_view_context *ctx, rect box, float radius, rgba colour, rgba bed) {
    const float size = ctx->layout->cell, width = fmaxf(1.5f, RIM_WIDTH * size), halo = HALO_WIDTH * size;
    canvas_shape(ctx->frame,
                 &(shape){rect_grow(box, width / 2), radius + width / 2, .fill = bed, .border = width,
                          .border_colour = rgba_mix(rgba_shade(colour, 0.7f), WHITE, 0.42f)});
    canvas_shape(ctx->frame,
                 &(shape){rect_grow(box, 0.25f * halo), radius + 0.25f * halo, .border = 0.5f * halo,
                          .border_colour = rgba_fade(colour, 0.75f * tower_view_glow(ctx)),
                          .softness = 0.75f * halo, .additive = true});
}

static void draw_round_rim(const tower_view_context *ctx, point centre, float radius, rgba colour, rgba bed) {
    const float pixels = radius * ctx->layout->cell;
    draw_rim(ctx, rect_around(centre, 2 * pixels, 2 * pixels), pixels, colour, bed);
}

static rect stretched(rect box, point way, float length) {
    return (rect){box.x + fminf(way.x, 0) * length, box.y + fminf(way.y, 0) * length,
                  box.width + fabsf(way.x) * length, box.height + fabsf(way.y) * length};
}

// Each piece is drawn too long and clipped where it meets the next, so that soft edges join without a seam.
static void draw_piece(const tower_view_context *ctx, int index, bool crossing, rgba colour, rect within) {
    const road_piece piece = piece_at(ctx, index);
    const float size = ctx->layout->cell, half = ROAD_HALF_WIDTH * size;
    const bool from_back = index > 0, goes_on = index < ctx->state->course->map.path_length - 1;
    const rgba bed = rgba_fade(rgba_mix(tower_view_colour(ctx, TOWER_COLOUR_PATH), colour, 0.2f), 0.72f),
               bare = {0};
    const rect own = rect_around(piece.centre, size, size);
    const float margin = crossing ? 0 : ceilf(HALO_WIDTH * size);
    const rect clip = rect_grow(own, margin);
    const rect cut = rect_overlap(
        rect_move(clip, -margin * piece.back.x * (float)from_back, -margin * piece.back.y * (float)from_back),
        rect_move(clip, -margin * piece.ahead.x * (float)goes_on, -margin * piece.ahead.y * (float)goes_on));
    ctx->frame->pen.clip = rect_overlap(rect_overlap(cut, clip), within);
    if (crossing) {
        canvas_shape(ctx->frame, &(shape){rect_grow(own, 2), .fill = bed});
        for (int i = 0; i < 4; i++) {
            const point corner = {own.x + (i % 2 ? size : 0), own.y + (i / 2 ? size : 0)};
            draw_round_rim(ctx, corner, 0.5f - ROAD_HALF_WIDTH, colour, bare);
        }
    } else if (piece.turn != 0) {
        draw_round_rim(ctx, pivot_of(&piece, size), 0.5f + ROAD_HALF_WIDTH, colour, bed);
        draw_round_rim(ctx, pivot_of(&piece, size), 0.5f - ROAD_HALF_WIDTH, colour, bare);
    } else {
        const rect box =
            stretched(rect_around(piece.centre, 2 * half, 2 * half), piece.back, from_back ? size : 0);
        draw_rim(ctx, stretched(box, piece.ahead, goes_on ? size : 0), half, colour, bed);
    }
}

static void draw_channel(const tower_view_context *ctx, rgba colour) {
    const tower_map *map = &ctx->state->course->map;
    const rect clip = ctx->frame->pen.clip;
    uint8_t visits[TOWER_MAX_SIDE][TOWER_MAX_SIDE] = {0};
    for (int i = 0; i < map->path_length; i++) {
        visits[map->path[i].y][map->path[i].x]++;
    }
    for (int i = 0; i < map->path_length; i++) {
        uint8_t *count = &visits[map->path[i].y][map->path[i].x];
        if (*count > 0) {
            draw_piece(ctx, i, *count > 1, colour, rect_overlap(clip, ctx->layout->board));
            *count = 0;
        }
    }
    ctx->frame->pen.clip = clip;
}

// Things in the flow grow as they leave the portal and shrink as they reach the home.
static float presence_at(const tower_view_context *ctx, float along) {
    return saturate(2 * fminf(along, (float)(ctx->state->course->map.path_length - 1) - along) - 0.9f);
}

static float drift_of(const tower_view_context *ctx, float period) {
    return ctx->options.reduced_motion ? 0.5f : motion_cycle(ctx->time, period);
}

static void draw_streaks(const tower_view_context *ctx, float alarm) {
    const float span = (float)ctx->state->course->map.path_length;
    for (int lane = 0; lane < COUNT_OF(LANES); lane++) {
        const float spacing = LANES[lane].spacing, step = LANES[lane].length / STREAK_SEGMENTS;
        for (int i = 0; (float)i * spacing < span; i++) {
            const float head = ((float)i + drift_of(ctx, LANES[lane].period)) * spacing;
            const rgba colour = rgba_fade(rgba_mix(flow_colour(ctx, head, alarm), WHITE, 0.1f),
                                          presence_at(ctx, head) * (0.7f + 0.3f * crest_at(ctx, head)));
            point from = lane_pixel(ctx, head, LANES[lane].offset);
            tower_halo_draw(ctx->frame, from, 1.7f * LANES[lane].width * ctx->layout->cell, colour);
            for (int part = 0; part < STREAK_SEGMENTS; part++) {
                const point to = lane_pixel(ctx, head - step * (float)(part + 1), LANES[lane].offset);
                const float left = 1 - (float)part / STREAK_SEGMENTS, next = left - 1.0f / STREAK_SEGMENTS;
                tower_streak_draw(ctx->frame, from, to, LANES[lane].width * ctx->layout->cell,
                                  rgba_fade(colour, left * left), rgba_fade(colour, next * next));
                from = to;
            }
        }
    }
}

static void draw_arrowheads(const tower_view_context *ctx, float alarm) {
    for (int i = 0; i < ctx->state->course->map.path_length - 1; i++) {
        const float along = (float)i + drift_of(ctx, FLOW_PERIOD), crest = crest_at(ctx, along);
        const point tip = lane_pixel(ctx, along, 0), tail = lane_pixel(ctx, along - 0.1f, 0);
        const float angle = atan2f(tail.y - tip.y, tail.x - tip.x);
        const float size = ctx->layout->cell * presence_at(ctx, along);
        const rgba colour = rgba_mix(rgba_shade(flow_colour(ctx, along, alarm), 0.9f), WHITE, 0.6f * crest);
        for (int half = 0; half < 2 && ctx->options.quality == QUALITY_HIGH;
             half++) { // the wave of light that it rides
            const float near = along - 0.5f * (float)half;
            tower_halo_draw(
                ctx->frame, lane_pixel(ctx, near, 0), 0.44f * size,
                rgba_fade(flow_colour(ctx, near, alarm), 0.3f * crest_at(ctx, near) * tower_view_glow(ctx)));
        }
        for (int side = -1; side <= 1; side += 2) {
            canvas_line(ctx->frame, tip, point_toward(tip, angle + (float)side * TAU / 8, 0.11f * size),
                        0.036f * size, colour);
        }
    }
}

void tower_road_draw(const tower_view_context *ctx, float alarm) {
    draw_channel(ctx, rim_colour(ctx, alarm));
    draw_streaks(ctx, alarm);
    draw_arrowheads(ctx, alarm);
}
