#include "game/maze/view/board/icons.h"

void icon_draw_key(canvas *frame, point centre, float size, float angle, rgba metal) {
    const float stroke = fmaxf(size * 0.095f, fminf(1.2f, size));
    canvas_ring(frame, point_toward(centre, angle, -0.21f * size), 0.135f * size, stroke, metal);
    canvas_line(frame, point_toward(centre, angle, -0.06f * size), point_toward(centre, angle, 0.36f * size),
                stroke, metal);
    for (int tooth = 0; tooth < 2; tooth++) {
        const point root = point_toward(centre, angle, (tooth ? 0.33f : 0.17f) * size);
        canvas_line(frame, root, point_toward(root, angle + TAU / 4, (tooth ? 0.15f : 0.11f) * size),
                    stroke * 0.9f, metal);
    }
}

static void draw_door(canvas *frame, point centre, float size, rgba colour, bool open) {
    canvas_shape(frame, &(shape){.box = rect_around(centre, DOOR_WIDTH * size, DOOR_HEIGHT * size),
                                 .radius = size,
                                 .square_foot = true,
                                 .fill = open ? rgba_mix(colour, WHITE, 0.5f) : colour,
                                 .fill_bottom = open ? WHITE : rgba_shade(colour, 0.55f),
                                 .border = fmaxf(1, 0.07f * size),
                                 .border_colour = rgba_mix(colour, WHITE, open ? 0 : 0.35f)});
    if (!open) {
        canvas_line(frame, (point){centre.x, centre.y - 0.04f * size},
                    (point){centre.x, centre.y + 0.12f * size}, 0.14f * size, WHITE);
    }
}

void icon_draw_actor(canvas *frame, const maze_theme *theme, theme_actor actor, point centre, float size) {
    const rgba colour = actor_rgba(theme, actor);
    switch (actor) {
    case ACTOR_KEY:
        icon_draw_key(frame, centre, size * 1.1f, KEY_ANGLE, rgba_mix(colour, WHITE, 0.5f));
        break;
    case ACTOR_DOOR_LOCKED:
    case ACTOR_DOOR_OPEN:
        draw_door(frame, centre, size, colour, actor == ACTOR_DOOR_OPEN);
        break;
    case ACTOR_PLAYER:
        canvas_disc(frame, centre, 0.37f * size, rgba_mix(colour, WHITE, 0.25f));
        canvas_disc(frame, centre, 0.13f * size, theme_rgba(theme, THEME_PLAYER_CENTRE));
        break;
    default:
        canvas_disc(frame, centre, COIN_RADIUS * size, colour);
        break;
    }
}
