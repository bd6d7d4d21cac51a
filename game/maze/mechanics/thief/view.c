// A thief is a round face in a mask. The coins that it has taken circle it.
#include "game/maze/view/actors/figure.h"

#include "engine/gfx/draw/easing.h"
#include "game/maze/view/neon.h"

enum { MOST_SHOWN_COINS = 10 };

static void draw_actor(canvas *frame, const actor_picture *picture) {
    const float size = picture->size;
    const point brow = {picture->centre.x, picture->centre.y - 0.03f * size};
    const float behind = cosf(picture->facing) >= 0 ? TAU / 2 : 0;
    const point knot = point_toward(brow, behind, 0.3f * size);
    const float flutter = 0.3f * motion_pulse(picture->time, 0.5f);
    const point ribbons[2][2] = {{knot, point_toward(knot, behind + 0.3f + flutter, 0.19f * size)},
                                 {knot, point_toward(knot, behind - 0.6f + flutter, 0.19f * size)}};
    neon_lines(frame, ribbons, 2, 0.05f * size, picture->colour);
    canvas_shape(frame, &(shape){.box = rect_around(picture->centre, 0.62f * size, 0.62f * size),
                                 .radius = size,
                                 .fill = picture->colour,
                                 .fill_bottom = rgba_shade(picture->colour, 0.5f)});
    neon_ring(frame, picture->centre, 0.3f * size, 0.04f * size, picture->colour);
    canvas_shape(frame, &(shape){.box = rect_around(brow, 0.64f * size, 0.25f * size),
                                 .radius = 0.1f * size,
                                 .fill = rgba_shade(picture->colour, 0.06f)});
    actor_draw_eyes(frame, picture);
}

static void draw_loot(canvas *frame, const actor_picture *picture) {
    const int count = min_int(picture->loot, MOST_SHOWN_COINS);
    for (int i = 0; i < count; i++) {
        const float angle = TAU * (motion_cycle(picture->time, 2.4f) + (float)i / (float)count - 0.25f);
        const point at = point_toward(picture->centre, angle, 0.46f * picture->size);
        canvas_disc(frame, at, 0.13f * picture->size, rgba_shade(picture->coin_colour, 0.3f));
        canvas_disc(frame, at, 0.1f * picture->size, neon_hot(picture->coin_colour, 0.2f));
        canvas_glow_disc(frame, at, 0.1f * picture->size, picture->coin_colour, COIN_GLOW);
    }
}

const mechanic_view THIEF_MECHANIC_VIEW = {
    .title = "thief.title",
    .draw_actor = draw_actor,
    .draw_over_actor = draw_loot,
    .actor_colour = 0xb8ff3d,
};
