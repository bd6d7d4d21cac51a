#include "game/maze/view/board/icons.h"

#include "game/maze/view/neon.h"

void icon_draw_key(canvas *frame, point centre, float size, float angle, rgba colour) {
    const float width = fmaxf(size * 0.11f, fminf(1.2f, size));
    const point bow = point_toward(centre, angle, -0.22f * size);
    const point inner = point_toward(centre, angle, 0.2f * size);
    const point outer = point_toward(centre, angle, 0.38f * size);
    const float across = angle + TAU / 4;
    const point lines[][2] = {
        {point_toward(bow, angle, 0.18f * size), outer},
        {inner, point_toward(inner, across, 0.14f * size)},
        {outer, point_toward(outer, across, 0.17f * size)},
    };
    const rgba dark = rgba_shade(colour, 0.1f);
    canvas_disc(frame, bow, 0.17f * size + width, dark);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        canvas_line(frame, lines[i][0], lines[i][1], 2 * width, dark);
    }
    neon_ring(frame, bow, 0.17f * size, width, colour);
    neon_lines(frame, lines, COUNT_OF(lines), width, colour);
}

static void draw_door(canvas *frame, point centre, float size, rgba colour, bool open) {
    const shape arch = {.box = rect_around(centre, 0.9f * DOOR_WIDTH * size, 0.92f * DOOR_HEIGHT * size),
                        .radius = size,
                        .square_foot = true,
                        .fill = open ? neon_hot(colour, 0.3f) : rgba_shade(colour, 0.45f),
                        .fill_bottom = open ? WHITE : rgba_shade(colour, 0.8f)};
    canvas_shape(frame, &arch);
    neon_outline(frame, arch, 0.08f * size, colour);
    if (!open) {
        canvas_line(frame, (point){centre.x, centre.y - 0.04f * size},
                    (point){centre.x, centre.y + 0.12f * size}, 0.14f * size, WHITE);
    }
}

void icon_draw_figure(canvas *frame, const maze_theme *theme, figure_id which, point centre, float size) {
    const rgba colour = figure_rgba(theme, which);
    switch (which) {
    case FIGURE_KEY:
        icon_draw_key(frame, centre, size, KEY_ANGLE, colour);
        break;
    case FIGURE_DOOR_LOCKED:
    case FIGURE_DOOR_OPEN:
        draw_door(frame, centre, size, colour, which == FIGURE_DOOR_OPEN);
        break;
    case FIGURE_PLAYER:
        canvas_disc(frame, centre, 0.37f * size, neon_hot(colour, 0.25f));
        canvas_disc(frame, centre, 0.13f * size, theme_rgba(theme, THEME_PLAYER_CENTRE));
        break;
    default:
        canvas_disc(frame, centre, COIN_RADIUS * size, colour);
        break;
    }
}
