#include "game/maze/view/board/frame.h"

#include "game/maze/view/board/signs.h"

static float tube_width(const stage *on) {
    return fmaxf(1, roundf(on->size * 0.03f));
}

rect frame_box(const stage *on) {
    return rect_grow(on->window, roundf(on->size * 0.07f) + tube_width(on));
}

// Shading the whole inside would cost as much as the board, so it is drawn corner by corner and side by side.
static void draw_outline(const stage *on, const shape *outline) {
    const rect box = rect_snap(outline->box);
    const float corner = outline->radius;
    const float depth = fminf(ceilf(outline->border) + 2, corner); // with room for the soft edge
    const point far = {rect_right(box) - corner, rect_bottom(box) - corner};
    const point straight = {box.width - 2 * corner, box.height - 2 * corner};
    const rect sides[] = {
        {box.x, box.y, corner, corner},
        {far.x, box.y, corner, corner},
        {box.x, far.y, corner, corner},
        {far.x, far.y, corner, corner},
        {box.x + corner, box.y, straight.x, depth},
        {box.x + corner, rect_bottom(box) - depth, straight.x, depth},
        {box.x, box.y + corner, depth, straight.y},
        {rect_right(box) - depth, box.y + corner, depth, straight.y},
    };
    const rect clip = on->frame->pen.clip;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        on->frame->pen.clip = rect_overlap(sides[i], clip);
        canvas_shape(on->frame, outline);
    }
    on->frame->pen.clip = clip;
}

static void draw_tube(const stage *on, rgba colour) {
    const rect box = frame_box(on);
    shape outline = {.box = box, .radius = ceilf(on->size * 0.24f)};
    if (on->frame->background.kind != BACKGROUND_SCENE || on->theme.background) {
        outline.border = on->window.x - box.x + 0.5f; // so that nothing shows between tube and tiles
        outline.border_colour = stage_colour(on, THEME_FLOOR);
        draw_outline(on, &outline);
    }
    outline.border = tube_width(on);
    outline.border_colour = rgba_fade(colour, 0.85f);
    draw_outline(on, &outline);
    const float tube = on->size * 0.05f;
    canvas_glow_box(on->frame, (rect){box.x, box.y, box.width, tube}, colour, FRAME_GLOW);
    canvas_glow_box(on->frame, (rect){box.x, rect_bottom(box) - tube, box.width, tube}, colour, FRAME_GLOW);
    canvas_glow_box(on->frame, (rect){box.x, box.y, tube, box.height}, colour, FRAME_GLOW);
    canvas_glow_box(on->frame, (rect){rect_right(box) - tube, box.y, tube, box.height}, colour, FRAME_GLOW);
}

// Rides the edge of the window, on the way to a door that is out of sight.
typedef struct {
    point at;
    float angle, presence;
} door_marker;

static door_marker place_door_marker(const stage *on) {
    const point door = stage_point(on, cell_centre(maze_current_level(on->state)->door));
    const rect seen = on->window;
    const float beyond = fmaxf(fmaxf(seen.x - door.x, door.x - rect_right(seen)),
                               fmaxf(seen.y - door.y, door.y - rect_bottom(seen)));
    if (beyond <= 0) {
        return (door_marker){0};
    }
    const float inset = 1.9f * MARKER_RADIUS * on->size;
    const point middle = rect_centre(seen);
    const point way = {door.x - middle.x, door.y - middle.y};
    const float share = 1 / fmaxf(fabsf(way.x) / fmaxf(seen.width / 2 - inset, 1),
                                  fabsf(way.y) / fmaxf(seen.height / 2 - inset, 1));
    return (door_marker){point_mix(middle, door, share), atan2f(way.y, way.x), saturate(beyond / on->size)};
}

static void draw_chevron(const stage *on, point tip, float angle, rgba colour) {
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(on->frame, tip, point_toward(tip, angle + (float)side * TAU * 0.34f, 0.3f * on->size),
                    0.085f * on->size, colour);
    }
}

// The board sinks into the dark toward `angle`, under arrowheads. `hidden` is how much lies beyond.
static void draw_open_side(const stage *on, const door_marker *marker, float angle, float hidden) {
    const bool sideways = fabsf(cosf(angle)) > 0.5f;
    const float length = sideways ? on->window.height : on->window.width;
    const float distance = (sideways ? on->window.width : on->window.height) / 2;
    const float presence = saturate(hidden / on->size);
    const float depth = EDGE_FADE * on->size;
    const point edge = point_toward(rect_centre(on->window), angle, distance);
    const rgba dark = rgba_shade(stage_colour(on, THEME_FLOOR), 0.5f);
    canvas_shape(on->frame,
                 &(shape){.box = rect_around(point_toward(edge, angle, 1 - depth / 2), length + 2, depth),
                          .angle = angle + TAU / 4,
                          .fill = rgba_fade(dark, 0.92f * presence),
                          .fill_bottom = rgba_fade(WHITE, 0)});
    const rgba colour = rgba_mix(stage_colour(on, THEME_WALL_HIGHLIGHT), WHITE, 0.4f);
    const float crowding =
        marker->presence * saturate(4 - 2.2f * point_distance(marker->at, edge) / on->size);
    for (int i = 0; i < 2; i++) {
        draw_chevron(on, point_toward(edge, angle, -(0.16f + 0.22f * (float)i) * on->size), angle,
                     rgba_fade(colour, presence * (1 - crowding) * (i ? 0.5f : 0.95f)));
    }
}

static void draw_door_marker(const stage *on, const door_marker *marker) {
    const float radius = MARKER_RADIUS * on->size;
    const point at = marker->at;
    const float angle = marker->angle;
    const theme_actor actor = maze_door_unlocked(on->state) ? ACTOR_DOOR_OPEN : ACTOR_DOOR_LOCKED;
    const rgba colour = actor_rgba(&on->theme, actor);
    on->frame->pen.opacity = marker->presence;
    canvas_shape(on->frame, &(shape){.box = rect_around(point_toward(at, angle, 1.25f * radius),
                                                        1.1f * radius, 0.9f * radius),
                                     .taper = 1,
                                     .angle = angle + TAU / 4,
                                     .fill = colour});
    canvas_shape(on->frame, &(shape){.box = rect_around(at, 2 * radius, 2 * radius),
                                     .radius = radius,
                                     .fill = stage_colour(on, THEME_FLOOR),
                                     .border = 0.13f * radius,
                                     .border_colour = colour});
    sign_draw(on->frame, &on->theme, actor, at, 1.25f * radius);
    on->frame->pen.opacity = 1;
}

void frame_draw(const stage *on, float alarm) {
    if (stage_scrolls(on)) {
        const rect board = stage_board(on);
        const rect seen = on->window;
        const rect clip = on->frame->pen.clip;
        on->frame->pen.clip = rect_overlap(seen, clip);
        const door_marker marker = place_door_marker(on);
        draw_open_side(on, &marker, 0, rect_right(board) - rect_right(seen));
        draw_open_side(on, &marker, TAU / 4, rect_bottom(board) - rect_bottom(seen));
        draw_open_side(on, &marker, TAU / 2, seen.x - board.x);
        draw_open_side(on, &marker, -TAU / 4, seen.y - board.y);
        draw_door_marker(on, &marker);
        on->frame->pen.clip = clip;
    }
    draw_tube(on, rgba_mix(frame_rgba(&on->theme), stage_colour(on, THEME_WARNING), alarm));
}
