#include "game/maze/view/board/ghost.h"

// A rival sends no events, so a jump is told by its length.
static bool has_jumped(const ghost_view *ghost, const maze_state *rival) {
    return (rival->motion.traits & TRAIT_MOVES_PLAYER) && cell_distance(ghost->cell, rival->player) > 1;
}

void ghost_advance(ghost_view *ghost, const maze_state *rival, const maze_state *own, float seconds) {
    const bool same_level = rival && rival->level_index == own->level_index;
    if (same_level && (ghost->presence <= 0 || has_jumped(ghost, rival))) {
        *ghost = (ghost_view){.glide = {cell_centre(rival->player)},
                              .presence = fminf(ghost->presence, JUMP_PRESENCE)};
    } else if (same_level) {
        spring_follow(&ghost->glide, cell_centre(rival->player), GHOST_LAG, seconds);
    }
    ghost->cell = same_level ? rival->player : ghost->cell;
    const bool racing = same_level && maze_is_undecided(rival);
    ghost->presence = motion_toward(ghost->presence, racing ? 1 : 0, APPEAR_SECONDS, seconds);
}

// A sheet with eyes, which nobody can take for the player.
void ghost_draw(const ghost_view *ghost, const view_context *ctx) {
    const float size = ctx->size;
    const point velocity = ghost->glide.velocity;
    const point lean = point_scale(velocity, 1 / fmaxf(point_distance(velocity, (point){0}), 5));
    point centre = view_point(ctx, ghost->glide.at);
    centre.y += (motion_pulse(view_idle_time(ctx), 1.9f) - 0.5f) * 0.05f * size;
    const rgba colour = rgba_fade(rgba_mix(view_colour(ctx, THEME_SHIELD), WHITE, 0.45f), ghost->presence);
    canvas_shape(ctx->frame, &(shape){.box = rect_around(centre, 0.6f * size, 0.72f * size),
                                      .radius = size,
                                      .square_foot = true,
                                      .angle = lean.x * 0.22f,
                                      .fill = rgba_fade(colour, 0.78f),
                                      .fill_bottom = rgba_fade(colour, 0.04f),
                                      .softness = 0.012f * size});
    for (int side = -1; side <= 1; side += 2) {
        const point eye = {centre.x + ((float)side * 0.11f + lean.x * 0.07f) * size,
                           centre.y + (lean.y * 0.06f - 0.09f) * size};
        canvas_shape(ctx->frame, &(shape){.box = rect_around(eye, 0.1f * size, 0.16f * size),
                                          .radius = size,
                                          .fill = rgba_fade(view_colour(ctx, THEME_PLAYER_CENTRE),
                                                            0.9f * ghost->presence)});
    }
    canvas_glow_disc(ctx->frame, centre, 0.28f * size, colour, GHOST_GLOW);
    view_light(ctx, ghost->glide.at, colour, GHOST_LIGHT, 1);
}
