// A patrol is a spinning saw on a dotted rail.
#include "game/maze/view/actors/figure.h"

#include "engine/gfx/draw/easing.h"
#include "game/maze/rules/actors/kind.h"
#include "game/maze/view/neon.h"

enum { TEETH = 7, DOTS_A_CELL = 3, MOST_RAIL_DOTS = 2000 };

static void draw_actor(canvas *frame, const actor_picture *picture) {
    const float size = picture->size;
    for (int i = 0; i < TEETH; i++) {
        const float way = TAU * (motion_cycle(picture->time, 1.6f) + (float)i / TEETH);
        canvas_shape(frame, &(shape){.box = rect_around(point_toward(picture->centre, way, 0.31f * size),
                                                        0.26f * size, 0.42f * size),
                                     .taper = 1,
                                     .angle = way + 0.39f * TAU,
                                     .fill = neon_hot(picture->colour, 0.5f),
                                     .fill_bottom = rgba_shade(picture->colour, 0.6f)});
    }
    actor_draw_plate(frame, picture, 0.5f, 1);
    const point visor[1][2] = {{actor_point(picture, 0.07f, -0.1f), actor_point(picture, 0.07f, 0.1f)}};
    neon_lines(frame, visor, 1, 0.1f * picture->size, neon_hot(picture->colour, 0.4f));
}

// Only a straight leg has a rail, since any other bends round the walls. Returns the dots that it drew.
static int draw_rail(const view_context *ctx, cell from, cell to, rgba colour) {
    const int dots = from.x == to.x || from.y == to.y ? DOTS_A_CELL * cell_distance(from, to) : 0;
    int drawn = 0;
    for (int i = 1; i < dots; i++) {
        const point at = point_mix(cell_centre(from), cell_centre(to), (float)i / (float)dots);
        if (rect_contains(ctx->window, view_point(ctx, at)) &&
            !maze_is_blocked(ctx->state, (cell){(int)at.x, (int)at.y})) {
            canvas_disc(ctx->frame, view_point(ctx, at), 0.03f * ctx->size, colour);
            drawn++;
        }
    }
    return drawn;
}

static void draw_under(const void *self, const view_context *ctx) {
    (void)self;
    const maze_level *level = maze_current_level(ctx->state);
    const maze_actors *all = &ctx->state->actors;
    int dots = 0;
    for (const maze_actor *one = all->items; one < all->items + all->count; one++) {
        if (actor_def_of(ctx->state, one)->kind != MECHANIC_PATROL) {
            continue;
        }
        const tile_look look = actor_look(&ctx->theme, one->def);
        const rgba colour = rgba_fade(actor_colour(&ctx->theme, MECHANIC_PATROL, &look), 0.55f);
        const patrol_path *path = &level->patrol.items[actor_record(level, one)];
        for (int i = 0; i < path->count; i++) {
            const cell at = path->waypoints[i];
            dots += i > 0 && dots < MOST_RAIL_DOTS ? draw_rail(ctx, path->waypoints[i - 1], at, colour) : 0;
            if (!maze_is_blocked(ctx->state, at)) {
                canvas_ring(ctx->frame, view_point(ctx, cell_centre(at)), 0.11f * ctx->size,
                            0.035f * ctx->size, colour);
            }
        }
    }
}

static const char *loss_text(const maze_state *state) {
    return maze_lost_to(state, MECHANIC_PATROL) ? "patrol.lost" : NULL;
}

const mechanic_view PATROL_MECHANIC_VIEW = {
    .title = "patrol.title",
    .draw_under = draw_under,
    .draw_actor = draw_actor,
    .actor_colour = 0xff6a3d,
    .loss_text = loss_text,
    .loss_title = "patrol.lost_title",
};
