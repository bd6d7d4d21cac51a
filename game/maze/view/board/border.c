#include "game/maze/view/board/border.h"

#include "game/maze/view/board/icons.h"

// Rides the edge of the window, on the way to a door that is out of sight.
typedef struct {
    point at;
    float angle, presence;
} door_marker;

static door_marker place_door_marker(const view_context *ctx) {
    const point door = view_point(ctx, cell_centre(maze_current_level(ctx->state)->door));
    const rect seen = ctx->window;
    const float beyond = fmaxf(fmaxf(seen.x - door.x, door.x - rect_right(seen)),
                               fmaxf(seen.y - door.y, door.y - rect_bottom(seen)));
    if (beyond <= 0 || ctx->sight.hides_door) {
        return (door_marker){0};
    }
    const float inset = 1.9f * MARKER_RADIUS * ctx->size;
    const point middle = rect_centre(seen);
    const point way = {door.x - middle.x, door.y - middle.y};
    const float share = 1 / fmaxf(fabsf(way.x) / fmaxf(seen.width / 2 - inset, 1),
                                  fabsf(way.y) / fmaxf(seen.height / 2 - inset, 1));
    return (door_marker){point_mix(middle, door, share), atan2f(way.y, way.x), saturate(beyond / ctx->size)};
}

static void draw_chevron(const view_context *ctx, point tip, float angle, rgba colour) {
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(ctx->frame, tip, point_toward(tip, angle + (float)side * TAU * 0.34f, 0.3f * ctx->size),
                    0.085f * ctx->size, colour);
    }
}

// The board sinks into the dark toward `angle`, under arrowheads. `hidden` is how much lies beyond.
static void draw_open_side(const view_context *ctx, const door_marker *marker, float angle, float hidden) {
    const bool sideways = fabsf(cosf(angle)) > 0.5f;
    const float length = sideways ? ctx->window.height : ctx->window.width;
    const float distance = (sideways ? ctx->window.width : ctx->window.height) / 2;
    const float presence = saturate(hidden / ctx->size);
    const float depth = EDGE_FADE * ctx->size;
    const point edge = point_toward(rect_centre(ctx->window), angle, distance);
    const rgba dark = rgba_shade(view_colour(ctx, THEME_FLOOR), 0.5f);
    canvas_shape(ctx->frame,
                 &(shape){.box = rect_around(point_toward(edge, angle, 1 - depth / 2), length + 2, depth),
                          .angle = angle + TAU / 4,
                          .fill = rgba_fade(dark, 0.92f * presence),
                          .fill_bottom = rgba_fade(WHITE, 0)});
    const rgba colour = rgba_mix(view_colour(ctx, THEME_WALL_HIGHLIGHT), WHITE, 0.4f);
    const float width = fmaxf(1, roundf(ctx->size * 0.03f));
    const rect line = rect_around(point_toward(edge, angle, -width / 2), sideways ? width : length,
                                  sideways ? length : width);
    canvas_shape(ctx->frame,
                 &(shape){.box = line, .fill = rgba_fade(border_rgba(&ctx->theme), 0.7f * presence)});
    canvas_glow_box(ctx->frame, line, border_rgba(&ctx->theme), BORDER_GLOW * presence);
    const float crowding =
        marker->presence * saturate(4 - 2.2f * point_distance(marker->at, edge) / ctx->size);
    for (int i = 0; i < 2; i++) {
        draw_chevron(ctx, point_toward(edge, angle, -(0.16f + 0.22f * (float)i) * ctx->size), angle,
                     rgba_fade(colour, presence * (1 - crowding) * (i ? 0.5f : 0.95f)));
    }
}

static void draw_door_marker(const view_context *ctx, const door_marker *marker) {
    const float radius = MARKER_RADIUS * ctx->size;
    const point at = marker->at;
    const float angle = marker->angle;
    const figure_id which = maze_door_unlocked(ctx->state) ? FIGURE_DOOR_OPEN : FIGURE_DOOR_LOCKED;
    const rgba colour = figure_rgba(&ctx->theme, which);
    ctx->frame->pen.opacity = marker->presence;
    canvas_shape(ctx->frame, &(shape){.box = rect_around(point_toward(at, angle, 1.25f * radius),
                                                         1.1f * radius, 0.9f * radius),
                                      .taper = 1,
                                      .angle = angle + TAU / 4,
                                      .fill = colour});
    canvas_shape(ctx->frame, &(shape){.box = rect_around(at, 2 * radius, 2 * radius),
                                      .radius = radius,
                                      .fill = view_colour(ctx, THEME_FLOOR),
                                      .border = 0.13f * radius,
                                      .border_colour = colour});
    icon_draw_figure(ctx->frame, &ctx->theme, which, at, 1.25f * radius);
    ctx->frame->pen.opacity = 1;
}

void border_draw(const view_context *ctx) {
    if (view_scrolls(ctx)) {
        const rect board = view_board_box(ctx);
        const rect seen = ctx->window;
        const rect clip = ctx->frame->pen.clip;
        ctx->frame->pen.clip = rect_overlap(seen, clip);
        const door_marker marker = place_door_marker(ctx);
        draw_open_side(ctx, &marker, 0, rect_right(board) - rect_right(seen));
        draw_open_side(ctx, &marker, TAU / 4, rect_bottom(board) - rect_bottom(seen));
        draw_open_side(ctx, &marker, TAU / 2, seen.x - board.x);
        draw_open_side(ctx, &marker, -TAU / 4, seen.y - board.y);
        draw_door_marker(ctx, &marker);
        ctx->frame->pen.clip = clip;
    }
}
